//! How the rounds in a room add up to a match.

use serde::{Deserialize, Serialize};

use super::protocol::RoomSeat;
use crate::setup::Ticks;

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
enum Rank {
    ArrivedAt(Ticks),
    StoppedShortBy(u32),
}

impl Performance {
    fn rank(&self) -> Rank {
        self.finish.map_or(Rank::StoppedShortBy(self.cost_to_go), Rank::ArrivedAt)
    }
}

impl RoomContest {
    /// Scores a round, and lists the best racer first. `rounds_left` includes this round.
    ///
    /// A Knockout drops as many racers as it must to leave one after its last round. Racers who tie at the cut all stay.
    pub(super) fn score(self, mut performances: Vec<Performance>, rounds_left: u32) -> Vec<Award> {
        performances.sort_by_key(Performance::rank);
        let count = performances.len();
        let survivors = count - count.saturating_sub(1).div_ceil(rounds_left as usize);
        let award = |&performance: &Performance| {
            let ahead = performances.partition_point(|other| other.rank() < performance.rank());
            let place = performance.finish.map(|_| ahead + 1);
            let drops_out = self == Self::Knockout && ahead >= survivors;
            let points = match self {
                Self::Cup => place.map_or(0, |_| (count - ahead) as u32),
                Self::Knockout => u32::from(!drops_out),
            };
            Award { performance, place, points, drops_out }
        };
        performances.iter().map(award).collect()
    }
}
