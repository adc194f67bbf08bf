//! Gets a round built and onto the screen, and clears it away.

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use bevy_egui::EguiPrimaryContextPass;

use super::{Pause, Screen, Series};
use crate::{
    game::{self, Conduct, Intent, Intents, Round},
    input::Controlled,
    setup::{Mode, RoundSetup},
    ui::{Screens, loading},
    view::{Aids, Zoom},
};

/// A smaller maze is ready within a frame, and a loading screen would only flicker.
const MOST_CELLS_WITHOUT_LOADING: usize = 40_000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, finish_loading.run_if(in_state(Screen::Loading)));
    app.add_systems(EguiPrimaryContextPass, show_loading.run_if(in_state(Screen::Loading)));
    app.add_systems(OnEnter(Screen::Round), start);
    app.add_systems(OnExit(Screen::Round), game::end_round);
}

#[derive(Resource)]
struct Building(Task<Round>);

#[derive(Resource)]
struct Upcoming(Round);

pub(super) fn load(In(setup): In<RoundSetup>, mut commands: Commands, mut screen: ResMut<NextState<Screen>>) {
    if setup.cell_count() <= MOST_CELLS_WITHOUT_LOADING {
        commands.run_system_cached_with(enter, Round::prepare(setup));
    } else {
        commands.insert_resource(Building(AsyncComputeTaskPool::get().spawn(async { Round::prepare(setup) })));
        screen.set(Screen::Loading);
    }
}

/// Setting the state that is already current exits and enters it, which throws the old round away.
pub(super) fn enter(
    In(round): In<Round>,
    mut commands: Commands,
    mut screen: ResMut<NextState<Screen>>,
    mut pause: ResMut<NextState<Pause>>,
) {
    commands.insert_resource(Upcoming(round));
    screen.set(Screen::Round);
    pause.set(Pause::Running);
}

fn finish_loading(mut commands: Commands, mut building: If<ResMut<Building>>) {
    if let Some(round) = check_ready(&mut building.0.0) {
        commands.remove_resource::<Building>();
        commands.run_system_cached_with(enter, round);
    }
}

fn show_loading(mut screens: Screens) {
    screens.show("loading", loading::show);
}

fn start(world: &mut World) {
    let Some(Upcoming(round)) = world.remove_resource() else { return };
    let player = game::start_round(world, round);
    world.entity_mut(player).insert(Controlled);
    world.resource_mut::<Conduct>().practice = world.resource::<Series>().is_practice;
    let setup = &world.resource::<Series>().setup;
    let plans = setup.show_plans && setup.mode == Mode::Chase;
    if let (true, Some(mut intents)) = (plans, world.get_mut::<Intents>(player)) {
        intents.push(Intent::Assist);
    }
    world.insert_resource(Aids { plans, ..default() });
    world.insert_resource(Zoom::default());
}
