//! The pause, in which game time stops and the input devices stop steering.

pub mod draw;
pub mod handicaps;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    RoundState, RushState,
    round::{HudReader, Request, bar, model::Entrant},
    settings::SettingsEditor,
};
use crate::{
    game::{AtThisScreen, Controlled, Course, Outcome, Script},
    input::{Pads, Shortcut},
    matches::{MatchStep, Series},
    setup::Opponent,
    widgets::{Screens, layout::Flex},
};

pub(super) fn plugin(app: &mut App) {
    app.add_computed_state::<Halted>();
    app.add_systems(OnEnter(Halted), (stop_time, disable_steering));
    app.add_systems(OnExit(Halted), (start_time, enable_steering));
    app.add_sub_state::<PauseSheet>();
    app.add_systems(Update, restart_by_key.run_if(in_state(PauseSheet::Pause)).in_set(MatchStep::Ask));
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(PauseSheet::Pause)));
    app.add_systems(EguiPrimaryContextPass, show_handicaps.run_if(in_state(PauseSheet::Handicaps)));
    app.add_systems(EguiPrimaryContextPass, show_settings.run_if(in_state(PauseSheet::Settings)));
}

/// The part of the pause menu that is shown.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(RoundState = RoundState::Paused)]
enum PauseSheet {
    #[default]
    Pause,
    Handicaps,
    Settings,
}

/// The state in which game time stands still: during the pause, and during the countdown after it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Halted;

impl ComputedStates for Halted {
    type SourceStates = (Option<RoundState>, Option<RushState>);

    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute((round, rush): Self::SourceStates) -> Option<Self> {
        let is_round_halted = matches!(round, Some(RoundState::Paused | RoundState::Resuming));
        (is_round_halted || rush.is_some_and(|rush| rush != RushState::Running)).then_some(Self)
    }
}

fn stop_time(mut time: ResMut<Time<Virtual>>) {
    time.pause();
    // This frame's time step has already been computed. It is set to zero, so that the game does not advance by it.
    time.advance_by(std::time::Duration::ZERO);
}

fn start_time(mut time: ResMut<Time<Virtual>>) {
    time.unpause();
}

/// Stops the input devices from steering the people at this screen.
fn disable_steering(mut commands: Commands, people: Query<Entity, With<AtThisScreen>>) {
    for person in &people {
        commands.entity(person).remove::<Controlled>();
    }
}

/// Lets the input devices steer again, except in a replay.
fn enable_steering(mut commands: Commands, people: Query<Entity, (With<AtThisScreen>, Without<Script>)>) {
    for person in &people {
        commands.entity(person).insert(Controlled);
    }
}

fn restart_by_key(mut shortcuts: MessageReader<Shortcut>, mut requests: MessageWriter<Request>) {
    requests.write_batch(shortcuts.read().filter(|&&shortcut| shortcut == Shortcut::Restart).map(|_| Request::Restart));
}

fn show(
    mut screens: Screens,
    mut commands: Commands,
    reader: HudReader,
    series: Res<Series>,
    course: Res<Course>,
    outcome: Option<Res<Outcome>>,
    pads: Res<Pads>,
) {
    let mut hud = reader.hud();
    let is_unplugged = |entrant: &Entrant| entrant.member.guest.controls.is_some_and(|own| pads.is_missing(own));
    let model = draw::PauseModel {
        mode: series.setup.mode,
        robot_speed: series.setup.lineup.rival.speed,
        has_ghost: hud.rival.opponent() == Opponent::Ghost,
        is_practice: series.is_practice,
        is_undecided: outcome.is_none(),
        has_handicaps: series.setup.seating().scores_each_seat,
        terms: series.terms(),
        terrain: course.mix(),
        unplugged: hud.leaderboard.as_ref().map(|leaderboard| leaderboard.names_of(is_unplugged)).unwrap_or_default(),
    };
    // The bar shows the chosen speed, although the rival takes that speed only when time runs again.
    hud.rival.speed = model.robot_speed;
    hud.rival.line = None;
    hud.timing.beat = None;
    let action = screens.show("pause", |page| {
        page.fill(page.window, 0.0, page.theme.background);
        page.filled(Flex::column(0.0), 0.0, page.theme.panel, |page| bar::show(page, &hud));
        draw::show(page, &model)
    });
    let request = match action {
        None => return,
        Some(draw::Action::ChangeHandicaps) => return commands.set_state(PauseSheet::Handicaps),
        Some(draw::Action::OpenSettings) => return commands.set_state(PauseSheet::Settings),
        Some(draw::Action::Resume) => Request::Resume,
        Some(draw::Action::SetRobotSpeed(speed)) => Request::SetRobotSpeed(speed),
        Some(draw::Action::Restart) => Request::Restart,
        Some(draw::Action::Suspend) => Request::Suspend,
        Some(draw::Action::QuitToMenu) => Request::QuitToMenu,
    };
    commands.write_message(request);
}

fn show_handicaps(mut commands: Commands, mut screens: Screens, mut series: ResMut<Series>) {
    let Some(party) = &mut series.setup.lineup.party else { return };
    if screens.show("handicaps", |page| handicaps::show(page, party)) {
        commands.set_state(PauseSheet::Pause);
    }
}

fn show_settings(mut commands: Commands, mut editor: SettingsEditor, mut series: ResMut<Series>) {
    let movement_before = editor.settings.options.movement;
    if editor.show() {
        commands.set_state(PauseSheet::Pause);
    }
    // A round keeps its movement options, because its replay depends on them. The next round takes the new ones.
    if editor.settings.options.movement != movement_before {
        series.setup.lineup.movement = editor.settings.options.movement;
    }
}
