//! Draws what only a stage of Rush has: sparks, the changes to its board, a Flare's moves and a stalled robot.

mod changes;
mod flare;
mod sparks;
mod stall;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use super::{ViewStep, visible};
use crate::game::RushStage;

pub(super) fn plugin(app: &mut App) {
    // These systems run after the racers have been placed, and before figures get their sprites.
    let figures = (
        (sparks::spawn_figures, sparks::notice_collection, sparks::twinkle, sparks::fly_to_player).chain(),
        (changes::update_warnings, changes::pulse_warnings).chain(),
        stall::update_sign,
    );
    app.add_systems(Update, figures.run_if(resource_exists::<RushStage>).in_set(ViewStep::Frame));

    let flashes = (visible::clear::<changes::Flash>, changes::spawn_flashes).chain();
    let lit_moves = (visible::clear::<flare::LitMove>, flare::spawn_lit_moves).chain();
    let boss_marks = (visible::clear::<changes::BossMark>, changes::spawn_boss_marks).chain();
    let shapes = (
        flashes,
        boss_marks.run_if(visible::is_stale),
        lit_moves.run_if(visible::is_stale.or_eager(flare::has_changed)),
    );
    app.add_systems(Update, shapes.run_if(resource_exists::<RushStage>).in_set(ViewStep::Draw));
}
