//! What the shortcuts do in a running round.

use bevy::prelude::*;

use super::{CardIsUp, Request, requests};
use crate::{
    game::{Clock, Intents, Outcome, Phase, Round, Viewpoint},
    input::Shortcut,
    matches::{MatchStep, Series, contests::Restart},
    screens::RoundState,
    setup::Intent,
    view::{Aids, Zoom},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (send_requests, give_a_hint, toggle_aids_and_zoom)
            .chain()
            .run_if(RoundState::is_in_view)
            .in_set(MatchStep::Ask),
    );
    // Shortcuts are cleared in every frame, because keys that were pressed on another screen were meant for that
    // screen.
    app.add_systems(Last, |mut shortcuts: ResMut<Messages<Shortcut>>| shortcuts.clear());
}

/// Turns shortcuts into requests.
fn send_requests(
    mut commands: Commands,
    mut shortcuts: MessageReader<Shortcut>,
    mut requests: MessageWriter<Request>,
    series: Res<Series>,
    phase: Res<Phase>,
    card: Res<CardIsUp>,
    outcome: Option<Res<Outcome>>,
) {
    let is_match_over =
        outcome.is_some() && series.local_result().is_some() && !(series.must_finish && phase.is_running());
    requests.write_batch(shortcuts.read().filter_map(|shortcut| match shortcut {
        Shortcut::Confirm => Some(Request::Proceed),
        Shortcut::Replay if card.0 => Some(Request::WatchReplay),
        Shortcut::Restart if series.terms().restart == Restart::FromThePause && !card.0 => {
            commands.run_system_cached_with(requests::explain_ignored_key, "restart-from-the-pause");
            None
        }
        Shortcut::Restart => Some(Request::Restart),
        Shortcut::TrySpeed => Some(Request::TrySpeed),
        Shortcut::Ghost => Some(Request::RaceGhost),
        Shortcut::Hint => Some(Request::Hint),
        Shortcut::SaveRun => Some(Request::SaveRun),
        Shortcut::Copy => Some(Request::Copy),
        Shortcut::Back if is_match_over => Some(Request::QuitToMenu),
        Shortcut::Back => Some(Request::Pause),
        Shortcut::Away if *phase != Phase::Over => Some(Request::Pause),
        _ => None,
    }));
}

/// Shows a hint if help is allowed, or the best route once the round is decided. Either is logged as assistance.
fn give_a_hint(
    mut requests: MessageReader<Request>,
    mut aids: ResMut<Aids>,
    clock: Res<Clock>,
    round: Res<Round>,
    series: Res<Series>,
    phase: Res<Phase>,
    mut intents: Single<&mut Intents, With<Viewpoint>>,
) {
    for _ in requests.read().filter(|&&request| request == Request::Hint && series.allows_help_in(*phase)) {
        match *phase {
            Phase::Overtime => aids.route = true,
            Phase::Over if round.setup.terms().has_one_best_route => aids.route = true,
            _ => aids.hint = Some(clock.race),
        }
        intents.push(Intent::Assist);
    }
}

/// Toggles the value grid and the rival's plans, and zooms. An aid that counts as help is logged as assistance.
fn toggle_aids_and_zoom(
    mut shortcuts: MessageReader<Shortcut>,
    mut aids: ResMut<Aids>,
    mut zoom: ResMut<Zoom>,
    series: Res<Series>,
    phase: Res<Phase>,
    mut intents: Single<&mut Intents, With<Viewpoint>>,
) {
    for shortcut in shortcuts.read() {
        match shortcut {
            Shortcut::Values if series.allows_help_in(*phase) => aids.values ^= true,
            Shortcut::Plans if series.setup.has_plans() => aids.plans ^= true,
            Shortcut::ZoomIn => zoom.0 += 1,
            Shortcut::ZoomOut => zoom.0 -= 1,
            _ => continue,
        }
        if *shortcut == Shortcut::Values || aids.plans && series.setup.mode.terms().plans_are_help {
            intents.push(Intent::Assist);
        }
    }
}
