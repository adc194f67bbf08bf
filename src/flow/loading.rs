//! Gets a round ready. A large one is built on another thread, behind a screen that shows how far that has come.

use std::{
    panic,
    sync::{Arc, Mutex},
    thread::{self, JoinHandle},
};

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    Screen,
    rounds::{self, Upcoming},
};
use crate::{
    game::{Preparation, Round},
    setup::RoundSetup,
    ui::{Screens, loading},
};

/// A smaller maze is ready within a frame, and a loading screen would only flicker.
const MOST_CELLS_WITHOUT_LOADING: usize = 40_000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, finish.run_if(in_state(Screen::Loading)));
    app.add_systems(OnExit(Screen::Loading), |mut commands: Commands| commands.remove_resource::<Building>());
    app.add_systems(EguiPrimaryContextPass, show_loading.run_if(in_state(Screen::Loading)));
}

#[derive(Resource)]
struct Building {
    /// `None` once it has given its round. The screen is up for one more frame.
    builder: Option<JoinHandle<Round>>,
    step: Arc<Mutex<Preparation>>,
}

pub(super) fn load(In(setup): In<RoundSetup>, mut commands: Commands, mut screen: ResMut<NextState<Screen>>) {
    if setup.cell_count() <= MOST_CELLS_WITHOUT_LOADING {
        return commands.run_system_cached_with(rounds::enter, Upcoming::Fresh(Round::prepare(setup, drop)));
    }
    let step = Arc::<Mutex<Preparation>>::default();
    let reported = Arc::clone(&step);
    let report = move |step| _ = reported.lock().map(|mut reported| *reported = step);
    // On two cores Bevy's pool has one thread, which must stay free to compile the shaders of this very screen.
    let builder = thread::spawn(|| Round::prepare(setup, report));
    commands.insert_resource(Building { builder: Some(builder), step });
    NextState::set_if_neq(&mut screen, Screen::Loading);
}

fn finish(mut commands: Commands, mut building: ResMut<Building>) {
    if let Some(builder) = building.builder.take_if(|builder| builder.is_finished()) {
        let round = builder.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
        commands.run_system_cached_with(rounds::enter, Upcoming::Fresh(round));
    }
}

fn show_loading(mut screens: Screens, building: Res<Building>) {
    let step = building.step.lock().map(|step| *step).unwrap_or_default();
    screens.show("loading", |page| loading::show(page, step));
}
