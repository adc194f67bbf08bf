//! The countdown, the race clock and the phases of a round.

use bevy::prelude::*;

use super::{Tick, TickStep};
use crate::setup::Ticks;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Go>();
    app.add_systems(
        Tick,
        (
            advance_race_clock.in_set(TickStep::Move),
            count_down.in_set(TickStep::CountDown),
            count_ticks.after(TickStep::ReadIntents).before(TickStep::ChangeBoard),
        ),
    );
}

/// The stage that the round is in.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    #[default]
    Countdown,
    Racing,
    /// A life has just been lost, and everything stands still for a moment.
    Caught,
    /// The round is decided, but racers may still finish.
    Overtime,
    Over,
}

impl Phase {
    /// Whether racers move in this phase.
    pub fn is_running(self) -> bool {
        matches!(self, Self::Racing | Self::Overtime)
    }

    /// The run condition for systems that run only while racers move.
    pub(super) fn running(phase: Res<Self>) -> bool {
        phase.is_running()
    }
}

/// The round's three timers.
#[derive(Resource, Clone, Copy, Debug)]
pub struct Clock {
    /// The time that is left in the countdown.
    pub countdown: Ticks,
    /// The number of ticks played, including the countdown and the freezes after catches. Logs use this as their
    /// timestamp.
    pub total: Ticks,
    /// The race clock: the time since [`Go`]. It runs only while racers move.
    pub race: Ticks,
}

impl Clock {
    pub const COUNTDOWN: Ticks = Ticks::from_millis(3000);
}

impl Default for Clock {
    fn default() -> Self {
        Self { countdown: Self::COUNTDOWN, total: Ticks::ZERO, race: Ticks::ZERO }
    }
}

/// Sent when the countdown ends.
#[derive(Message)]
pub struct Go;

fn count_ticks(mut clock: ResMut<Clock>, phase: Res<Phase>) {
    if *phase != Phase::Over {
        clock.total.advance();
    }
}

fn advance_race_clock(mut clock: ResMut<Clock>) {
    clock.race.advance();
}

pub(super) fn count_down(mut clock: ResMut<Clock>, mut phase: ResMut<Phase>, mut go: MessageWriter<Go>) {
    if *phase == Phase::Countdown {
        clock.countdown = clock.countdown - Ticks(1);
        if clock.countdown == Ticks::ZERO {
            *phase = Phase::Racing;
            go.write(Go);
        }
    }
}
