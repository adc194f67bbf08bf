//! The countdown, the race clock and the phases of a round.

use bevy::prelude::*;

use super::{Tick, TickStep};
use crate::setup::Ticks;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Go>();
    app.add_systems(
        Tick,
        (
            run_clock.in_set(TickStep::Move),
            count_down.in_set(TickStep::CountDown),
            count_ticks.after(TickStep::Listen).before(TickStep::Hunt),
        ),
    );
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    #[default]
    Countdown,
    Racing,
    /// A life was just lost, and all stand still for a moment.
    Caught,
    /// The round is decided, and people may still finish.
    Overtime,
    Over,
}

impl Phase {
    /// Whether racers move.
    pub fn is_running(self) -> bool {
        matches!(self, Self::Racing | Self::Overtime)
    }

    pub(super) fn running(phase: Res<Self>) -> bool {
        phase.is_running()
    }
}

#[derive(Resource, Clone, Copy, Debug)]
pub struct Clock {
    /// What is left of the countdown.
    pub countdown: Ticks,
    /// Ticks played, the countdown and all standing still included. Logs are kept by this.
    pub total: Ticks,
    /// Time since [`Go`].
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

/// The countdown has ended.
#[derive(Message)]
pub struct Go;

fn count_ticks(mut clock: ResMut<Clock>, phase: Res<Phase>) {
    if *phase != Phase::Over {
        clock.total.advance();
    }
}

fn run_clock(mut clock: ResMut<Clock>) {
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
