//! Decides when the result card appears. The card takes room from the maze, so it waits for a player who runs on after
//! a loss.

use bevy::prelude::*;

use super::SummaryReader;
use crate::{
    game::{Clock, Mover, Outcome, Phase, Round, Trail, Viewpoint},
    matches::{MatchStep, Series},
    screens::Screen,
    setup::Ticks,
    sound::Cue,
};

/// A player who has stood still for this long is taken to have stopped.
const STOPPED_AFTER: Ticks = Ticks::from_millis(1200);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CardIsUp>();
    let has_come_up = resource_changed::<CardIsUp>.and_eager(resource_equals(CardIsUp(true)));
    let raise = (update_card_is_up, sound_fanfare.run_if(has_come_up)).chain();
    app.add_systems(Update, raise.run_if(in_state(Screen::Round)).in_set(MatchStep::Ask));
}

/// Whether the result card is shown.
#[derive(Resource, Default, PartialEq)]
pub struct CardIsUp(pub bool);

type PlayerQuery = (&'static Mover, Ref<'static, Trail>);

/// Shows the card once the round is decided and is either over or the player has stopped. Standing still is not enough
/// if the round cannot be scored yet, or if the player must finish the maze.
fn update_card_is_up(
    mut card: ResMut<CardIsUp>,
    outcome: Option<Res<Outcome>>,
    phase: Res<Phase>,
    clock: Res<Clock>,
    (series, round): (Res<Series>, Res<Round>),
    player: Single<PlayerQuery, With<Viewpoint>>,
    mut moved_at: Local<Ticks>,
) {
    let (mover, trail) = &*player;
    let is_moving = mover.step().is_some() || trail.is_changed();
    *moved_at = if is_moving { clock.total } else { clock.total.min(*moved_at) };
    let has_stopped = clock.total - *moved_at >= STOPPED_AFTER && !series.must_finish && round.is_settled(*phase);
    let is_up = outcome.is_some() && (card.0 || *phase == Phase::Over || has_stopped);
    card.set_if_neq(CardIsUp(is_up));
}

/// Plays the fanfare if the round has a special moment to celebrate.
fn sound_fanfare(reader: SummaryReader, mut cues: MessageWriter<Cue>) {
    cues.write_batch(reader.summary(false).and_then(|summary| summary.moment).map(|_| Cue::Fanfare));
}
