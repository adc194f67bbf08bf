//! The stored types and names that records and replays share.

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

use crate::{
    game::{self, Lives, LocalResult, SeatResult},
    records::{self, Fingerprint, RoundId},
    setup::{self, Mode, Racer, RobotKind, Speed, Ticks},
    storage::names::{Fault, Names},
};

pub const MODES: Names<Mode> = Names {
    known: &[(Mode::Race, "race"), (Mode::Duel, "duel"), (Mode::Chase, "chase")],
    unknown: "its mode is unknown",
};
pub const ROBOTS: Names<RobotKind> = Names {
    known: &[(RobotKind::Oracle, "oracle"), (RobotKind::Explorer, "explorer")],
    unknown: "its robot is unknown",
};
pub const WINNERS: Names<LocalResult> = Names {
    known: &[(LocalResult::Won, "player"), (LocalResult::Lost, "robot"), (LocalResult::Drew, "draw")],
    unknown: "its winner is unknown",
};

pub fn read_speed(cells_per_second: f64) -> Result<Speed, Fault> {
    Speed::try_from(cells_per_second).map_err(|_| "one of its speeds is not from 0.5 to 15")
}

/// A round's id, time, contest and maze fingerprint.
#[derive(Serialize, Deserialize)]
pub struct About {
    id: u64,
    played_at: Timestamp,
    contest: Contest,
    maze: u32,
    maze_was_seen: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Contest {
    Casual,
    Ladder,
    Daily(Date),
}

impl About {
    pub fn read(&self) -> records::About {
        records::About {
            id: RoundId(self.id),
            played_at: self.played_at,
            contest: match self.contest {
                Contest::Casual => records::Contest::Casual,
                Contest::Ladder => records::Contest::Ladder,
                Contest::Daily(date) => records::Contest::Daily(date),
            },
            maze: Fingerprint(self.maze),
            maze_was_seen: self.maze_was_seen,
            own_seat: None,
            utc_offset: None,
        }
    }

    pub fn write(about: records::About) -> Option<Self> {
        Some(Self {
            id: about.id.0,
            played_at: about.played_at,
            contest: match about.contest {
                records::Contest::Casual => Contest::Casual,
                records::Contest::Ladder => Contest::Ladder,
                records::Contest::Daily(date) => Contest::Daily(date),
                _ => return None,
            },
            maze: about.maze.0,
            maze_was_seen: about.maze_was_seen,
        })
    }
}

#[derive(Serialize, Deserialize)]
pub struct Movement {
    speed: f64,
    hold_to_run: u32,
    run_grace: u32,
    auto_run: bool,
}

impl Movement {
    pub fn read(&self) -> Result<setup::Movement, Fault> {
        Ok(setup::Movement {
            speed: read_speed(self.speed)?,
            hold_to_run: Ticks(self.hold_to_run),
            run_grace: Ticks(self.run_grace),
            auto_run: self.auto_run,
        })
    }

    pub fn write(setup::Movement { speed, hold_to_run, run_grace, auto_run }: setup::Movement) -> Self {
        Self { speed: speed.into(), hold_to_run: hold_to_run.0, run_grace: run_grace.0, auto_run }
    }
}

/// The flags that say whether a round was played fairly.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Conduct {
    assisted: bool,
    practice: bool,
    speed_changed: bool,
}

impl Conduct {
    pub fn read(self) -> game::Conduct {
        game::Conduct { assisted: self.assisted, practice: self.practice, speed_changed: self.speed_changed }
    }

    pub fn write(game::Conduct { assisted, practice, speed_changed }: game::Conduct) -> Self {
        Self { assisted, practice, speed_changed }
    }
}

/// A round's result. Times are in ticks.
#[derive(Serialize, Deserialize)]
pub struct Verdict {
    outcome: Outcome,
    shortest: u32,
    finish: Option<u32>,
    conduct: Conduct,
}

#[derive(Serialize, Deserialize)]
struct Outcome {
    winner: String,
    time: u32,
    player_moves: u32,
    robot_moves: u32,
    lives: Option<u32>,
}

impl Verdict {
    /// Converts the result of the player and one rival. `robot` is `None` in Chase.
    pub fn read(&self, robot: Option<RobotKind>, contest: records::Contest) -> Result<game::Verdict, Fault> {
        let winner = WINNERS.read(&self.outcome.winner)?;
        let time = Ticks(self.outcome.time);
        let Outcome { player_moves, robot_moves, lives, .. } = self.outcome;
        let mut seats = vec![undecided_seat(Racer::Person, player_moves, self.finish)];
        if let Some(robot) = robot {
            // Only the Ladder and the Daily can be given up, and there Oracle's route is as long as the player's.
            let was_given_up = contest != records::Contest::Casual && robot_moves < self.shortest;
            let has_arrived = winner == LocalResult::Drew || winner == LocalResult::Lost && !was_given_up;
            seats.push(undecided_seat(Racer::Robot(robot), robot_moves, has_arrived.then_some(time.0)));
        }
        let outcome =
            game::Outcome { time, seats, spent: player_moves, rival_moves: robot_moves, lives: lives.map(Lives) };
        Ok(game::Verdict {
            outcome: with_winners(outcome, winner)?,
            shortest: self.shortest,
            conduct: self.conduct.read(),
        })
    }

    pub fn write(verdict: &game::Verdict) -> Option<Self> {
        let outcome = Outcome {
            winner: WINNERS.write(verdict.outcome.local_result())?,
            time: verdict.outcome.time.0,
            player_moves: verdict.outcome.viewpoint()?.moves,
            robot_moves: verdict.outcome.rival_moves,
            lives: verdict.outcome.lives.map(|lives| lives.0),
        };
        let finish = verdict.finish().map(|time| time.0);
        Some(Self { outcome, shortest: verdict.shortest, finish, conduct: Conduct::write(verdict.conduct) })
    }
}

/// Returns a stored seat's result, before [`with_winners`] has said whether it won. Every stored person is local.
pub fn undecided_seat(racer: Racer, moves: u32, finish: Option<u32>) -> SeatResult {
    SeatResult { racer, is_local: racer == Racer::Person, has_won: false, moves, finish: finish.map(Ticks) }
}

/// Marks the seats that won. The formats store only which side won, as `result`.
pub fn with_winners(mut outcome: game::Outcome, result: LocalResult) -> Result<game::Outcome, Fault> {
    let was_first = |seat: &SeatResult| seat.finish == Some(outcome.time);
    for (is_local, has_won) in [(true, result != LocalResult::Lost), (false, result != LocalResult::Won)] {
        let has_arrived = outcome.seats.iter().any(|seat| seat.is_local == is_local && was_first(seat));
        // People win together when they escape with their lives, and when their rival gives up.
        let wins_as_a_whole = result != LocalResult::Lost && (outcome.lives.is_some() || !has_arrived);
        for seat in outcome.seats.iter_mut().filter(|seat| seat.is_local == is_local) {
            seat.has_won = has_won && (wins_as_a_whole || was_first(seat));
        }
    }
    if outcome.local_result() == result { Ok(outcome) } else { Err("it is a draw with nobody") }
}
