//! The standings that are computed from the records. None of them is stored, so none can disagree with the records.

mod bests;
mod campaign;
mod daily;
mod ladder;
mod marks;
mod packs;
mod persona;
mod rank;
mod rush;

pub use bests::{BestPace, Medal, WinCount, bests, fastest_run_on, paces, wins};
pub use campaign::{Campaign, LevelStanding, STARS_TO_OPEN_A_WORLD};
pub use daily::Daily;
pub use ladder::Ladder;
pub use marks::{Best, RoundTargets, before};
pub use packs::PackProgress;
pub use persona::Persona;
pub use rank::Rank;
pub use rush::RushStanding;

#[cfg(test)]
pub(crate) use examples::finished_duel;

#[cfg(test)]
mod examples {
    use crate::{
        game::{Conduct, Outcome, SeatResult, Verdict},
        records::{About, Contest, Fingerprint, Record, RoundId},
        setup::{Mode, Racer, RobotKind, Speed, Ticks},
    };

    /// Returns the record of a fair Duel of 50 moves that was finished at `pace`.
    pub fn finished_duel(contest: Contest, robot_speed: Speed, pace: f64) -> Record {
        let time = Ticks((50.0 / pace * 120.0) as u32);
        let has_won = pace > robot_speed.cells_per_second();
        let person = SeatResult { racer: Racer::Person, is_local: true, has_won, moves: 50, finish: Some(time) };
        let racer = Racer::Robot(RobotKind::Oracle);
        let robot = SeatResult { racer, is_local: false, has_won: !has_won, moves: 50, finish: None };
        let outcome = Outcome { time, seats: vec![person, robot], spent: 50, rival_moves: 50, lives: None };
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
            verdict: Verdict { outcome, shortest: 50, conduct: Conduct::default() },
            ghost: None,
            stars: None,
            guests: Vec::new(),
        }
    }
}
