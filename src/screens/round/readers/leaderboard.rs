//! Reads the status of every seat.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::{Clock, Finished, Outcome, OvertimeLeft, Phase, Round, SeatNumber, Waiting},
    matches::Series,
    screens::round::model::{Entrant, Leaderboard},
    setup::{Party, Ticks},
    view::{Face, Faces},
    words::Words,
};

#[derive(SystemParam)]
pub(super) struct LeaderboardReader<'w, 's> {
    series: Res<'w, Series>,
    round: Res<'w, Round>,
    words: Res<'w, Words>,
    clock: Res<'w, Clock>,
    phase: Res<'w, Phase>,
    outcome: Option<Res<'w, Outcome>>,
    overtime: OvertimeLeft<'w, 's>,
    seats: Query<'w, 's, (&'static SeatNumber, Option<&'static Finished>, Option<&'static Waiting>)>,
}

impl LeaderboardReader<'_, '_> {
    /// Returns `None` if the round's seats have no guests.
    pub fn leaderboard(&self) -> Option<Leaderboard> {
        let outcome = self.outcome.as_deref();
        let seats = self.seats.iter().sort::<&SeatNumber>();
        let seated = Party::of(&self.round.setup)?;
        let is_over = *self.phase == Phase::Over && self.round.setup.seating().scores_each_seat;
        let has_other_handicaps = |next: &Party| {
            let mut pairs = next.members.iter().zip(&seated.members);
            pairs.any(|(next, now)| next.guest != now.guest || next.driver != now.driver)
        };
        let next = is_over.then(|| self.series.next_party()).flatten().filter(has_other_handicaps);
        let entrants = seated.members.into_iter().zip(seats).map(|(member, seat)| {
            let (&SeatNumber(seat), finished, waiting) = seat;
            let finish = finished.map(|finished| finished.0);
            Entrant {
                name: self.words.guest(&member.guest, member.racer(), seat),
                member,
                face: Face::by_place(finish, outcome).unwrap_or(Faces::of(*self.phase, outcome).player),
                wins: self.series.score.wins_of(seat),
                finish,
                wait_left: waiting.map(|until| until.0 - self.clock.race).filter(|&left| left > Ticks::ZERO),
            }
        });
        let time_left = (*self.phase == Phase::Overtime).then(|| self.overtime.left_for_people());
        Some(Leaderboard { entrants: entrants.collect(), time_left, next_members: next.map(|next| next.members) })
    }
}
