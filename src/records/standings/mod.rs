//! What follows from the records. None of it is stored, so none of it can disagree with them.

mod bests;
mod campaign;
mod daily;
mod ladder;
mod marks;
mod rank;

pub use bests::{BestPace, Medal, WinCount, bests, fastest_run_on, paces, wins};
pub use campaign::{Campaign, STARS_TO_OPEN_A_WORLD};
pub use daily::Daily;
pub use ladder::Ladder;
pub use marks::{Best, Marks, before};
pub use rank::Rank;

#[cfg(test)]
pub(crate) use examples::finished_duel;

#[cfg(test)]
mod examples {
    use crate::{
        game::{Conduct, Outcome, SeatResult, Verdict, Winner},
        records::{About, Contest, Fingerprint, Record, RoundId},
        setup::{Mode, Racer, RobotKind, Speed, Ticks},
    };

    /// A fair Duel of 50 moves, finished at `pace`.
    pub fn finished_duel(contest: Contest, robot_speed: Speed, pace: f64) -> Record {
        let time = Ticks((50.0 / pace * 120.0) as u32);
        let winner = if pace > robot_speed.cells_per_second() { Winner::Player } else { Winner::Robot };
        let outcome = Outcome { winner, time, moves: [50, 50, 0, 0], spent: 50, rival_moves: 50, lives: None };
        let seats = vec![
            SeatResult { racer: Racer::Person, finish: Some(time) },
            SeatResult { racer: Racer::Robot(RobotKind::Oracle), finish: None },
        ];
        Record {
            about: About {
                id: RoundId::random(),
                played_at: jiff::Timestamp::UNIX_EPOCH,
                contest,
                maze: Fingerprint(0),
                maze_was_seen: false,
                own_seat: None,
                utc_offset: None,
            },
            mode: Mode::Duel,
            robot: RobotKind::Oracle,
            robot_speed,
            auto_run: false,
            code: Some(String::new()),
            verdict: Verdict { outcome, shortest: 50, seats, conduct: Conduct::default() },
            ghost: None,
            stars: None,
            guests: Vec::new(),
        }
    }
}
