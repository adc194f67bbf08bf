//! How the rounds in a room add up to a match.

use serde::{Deserialize, Serialize};

use super::{Ending, RoomSeat};
use crate::{game::Lane, maze::Board, search::CostGrid, setup::Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomContest {
    /// Whoever arrives gets one point, and another for each racer whom they beat or equal.
    Cup,
    /// The slowest racers of each round drop out. The others get one point.
    Knockout,
}

/// How far one racer got in a round.
#[derive(Clone, Copy, Debug)]
pub(super) struct Performance {
    pub seat: RoomSeat,
    pub finish: Option<Ticks>,
    /// The least cost from where the racer stopped to the exit. It ranks those who did not arrive.
    pub cost_to_go: u32,
    pub moves: u32,
    pub ending: Ending,
}

/// What a round has earned one racer.
#[derive(Clone, Copy, Debug)]
pub(super) struct Award {
    pub performance: Performance,
    pub place: Option<usize>,
    pub points: u32,
    pub drops_out: bool,
}

/// Better ranks are less.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    ArrivedAt(Ticks),
    StoppedShortBy(u32),
}

impl Performance {
    /// Measures how far the racer in `lane` has got. `values` has the costs of `board`.
    pub fn of(seat: RoomSeat, lane: &Lane, board: &Board, values: &CostGrid) -> Self {
        let cost_to_go = lane.mover().cost_to_go(board, values).unwrap_or(u32::MAX);
        let ending = match lane.finish() {
            Some(_) => Ending::Arrived,
            None if lane.is_done() => Ending::GaveUp,
            None => Ending::OutOfTime,
        };
        Self { seat, finish: lane.finish(), cost_to_go, moves: lane.mover().moves(), ending }
    }

    pub fn rank(&self) -> Rank {
        self.finish.map_or(Rank::StoppedShortBy(self.cost_to_go), Rank::ArrivedAt)
    }
}

impl RoomContest {
    /// Returns how many of a round's `racers` drop out, unless some tie. `rounds_left` includes that round. A Knockout
    /// drops as many as it must to leave one after its last round.
    pub fn dropouts(self, racers: usize, rounds_left: u32) -> usize {
        match self {
            Self::Cup => 0,
            Self::Knockout => racers.saturating_sub(1).div_ceil(rounds_left.max(1) as usize),
        }
    }

    /// Scores a round, and lists the best racer first. Racers who tie at a Knockout's cut all stay.
    pub(super) fn score(self, mut performances: Vec<Performance>, rounds_left: u32) -> Vec<Award> {
        performances.sort_by_key(Performance::rank);
        let count = performances.len();
        let survivors = count - self.dropouts(count, rounds_left);
        let award = |&performance: &Performance| {
            let ahead = performances.partition_point(|other| other.rank() < performance.rank());
            let place = performance.finish.map(|_| ahead + 1);
            let drops_out = ahead >= survivors;
            let points = match self {
                Self::Cup => place.map_or(0, |_| (count - ahead) as u32),
                Self::Knockout => u32::from(!drops_out),
            };
            Award { performance, place, points, drops_out }
        };
        performances.iter().map(award).collect()
    }
}
