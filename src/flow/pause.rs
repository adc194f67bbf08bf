//! Pausing: game time stops, and the devices stop steering.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{Pause, Request, scoreboard::Scoreboard};
use crate::{
    game::{Outcome, Viewpoint},
    input::Controlled,
    matches::Series,
    setup::Opponent,
    ui::{
        hud::{self, Hud},
        pause::{self, Action},
    },
    widgets::Screens,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Pause::Paused), (stop_time, let_go));
    app.add_systems(OnExit(Pause::Paused), (start_time, take_hold));
    app.add_systems(EguiPrimaryContextPass, show_pause.run_if(in_state(Pause::Paused)));
}

fn stop_time(mut time: ResMut<Time<Virtual>>) {
    time.pause();
    // This frame's time has already been measured out, and must not reach the rules.
    time.advance_by(std::time::Duration::ZERO);
}

fn start_time(mut time: ResMut<Time<Virtual>>) {
    time.unpause();
}

fn let_go(mut commands: Commands, player: Single<Entity, With<Viewpoint>>) {
    commands.entity(*player).remove::<Controlled>();
}

fn take_hold(mut commands: Commands, player: Single<Entity, With<Viewpoint>>) {
    commands.entity(*player).insert(Controlled);
}

fn show_pause(
    mut screens: Screens,
    mut requests: MessageWriter<Request>,
    scoreboard: Scoreboard,
    series: Res<Series>,
    outcome: Option<Res<Outcome>>,
) {
    let model = pause::Pause {
        mode: series.setup.mode,
        robot_speed: series.setup.rival_speed(),
        has_ghost: scoreboard.opponent() == Opponent::Ghost,
        is_undecided: outcome.is_none(),
        terms: series.terms(),
    };
    let action = screens.show("pause", |page| {
        let action = pause::show(page, &model);
        // The rival takes a new speed only when time runs again.
        hud::show_bar(page, &Hud { robot_speed: model.robot_speed, ..scoreboard.hud() });
        action
    });
    requests.write_batch(action.map(|action| match action {
        Action::Resume => Request::Resume,
        Action::SetRobotSpeed(speed) => Request::SetRobotSpeed(speed),
        Action::Restart => Request::Restart,
        Action::QuitToMenu => Request::QuitToMenu,
    }));
}
