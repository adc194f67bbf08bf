//! The screen that is shown while a job takes longer than a frame.

pub mod draw;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{Home, Screen};
use crate::{
    jobs::{Job, JobIsSlow, SlowJobDone},
    widgets::Screens,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ReturnScreen>();
    app.add_observer(open);
    app.add_observer(close);
    app.add_observer(cancel);
    app.add_systems(OnExit(Screen::Loading), |mut commands: Commands| commands.remove_resource::<Job>());
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Loading)));
}

#[derive(Event)]
pub struct CancelJob;

/// The screen to return to after the job, unless the job's result leads elsewhere.
#[derive(Resource, Default)]
struct ReturnScreen(Screen);

fn open(
    _: On<JobIsSlow>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
    home: Res<Home>,
    mut return_screen: ResMut<ReturnScreen>,
) {
    let heading_for = match *next {
        NextState::Pending(screen) | NextState::PendingIfNeq(screen) => screen,
        NextState::Unchanged => **screen,
    };
    return_screen.0 = match heading_for {
        Screen::Loading => return_screen.0,
        // Leaving a round or a replay for the loading screen closes it, so there is no going back to it.
        Screen::Round | Screen::Replay | Screen::Rush | Screen::Room => home.0,
        screen => screen,
    };
    NextState::set_if_neq(&mut next, Screen::Loading);
}

fn close(_: On<SlowJobDone>, mut commands: Commands, return_screen: Res<ReturnScreen>) {
    commands.set_state(return_screen.0);
}

fn cancel(_: On<CancelJob>, mut commands: Commands, return_screen: Res<ReturnScreen>) {
    commands.remove_resource::<Job>();
    commands.set_state(return_screen.0);
}

fn show(mut commands: Commands, mut screens: Screens, job: Option<Res<Job>>) {
    let Some(job) = job else { return screens.show("loading", draw::show_blank) };
    if screens.show("loading", |page| draw::show(page, job.step(), job.began.elapsed())) {
        commands.trigger(CancelJob);
    }
}
