//! Decides when a program has used too much time without moving, or without arriving.
//!
//! Only the time that the game spends waiting for the program and answering it is counted. A pause, a countdown or a
//! slow robot on the screen costs the program nothing.

use std::time::Duration;

use super::Fault;

/// However slowly a program moves, a run may have this many moves for each cell, and at least [`MIN_MOVE_ALLOWANCE`].
const MOVE_ALLOWANCE_PER_CELL: u64 = 20;
const MIN_MOVE_ALLOWANCE: u64 = 10_000;

/// The time, moves and crashes that a program has used so far. Each `count` method returns the fault by which the
/// program loses, if there is one.
pub(super) struct Usage {
    /// A run is ended only when it has more moves than this and has also passed [`Fault::TIME_LIMIT`].
    move_allowance: u64,
    moves_in_run: u32,
    time_in_run: Duration,
    time_since_move: Duration,
    crashes_since_move: u32,
}

impl Usage {
    pub fn new(cell_count: usize) -> Self {
        Self {
            move_allowance: (MOVE_ALLOWANCE_PER_CELL * cell_count as u64).max(MIN_MOVE_ALLOWANCE),
            moves_in_run: 0,
            time_in_run: Duration::ZERO,
            time_since_move: Duration::ZERO,
            crashes_since_move: 0,
        }
    }

    /// Starts the count for a run again. The way back to the start is counted as a run of its own.
    pub fn begin_run(&mut self) {
        self.moves_in_run = 0;
        self.time_in_run = Duration::ZERO;
    }

    pub fn count_time(&mut self, time: Duration) -> Result<(), Fault> {
        self.time_in_run += time;
        self.time_since_move += time;
        if self.time_since_move > Fault::TIME_LIMIT { Err(Fault::Idle) } else { Ok(()) }
    }

    pub fn count_move(&mut self) -> Result<(), Fault> {
        if u64::from(self.moves_in_run) >= self.move_allowance && self.time_in_run > Fault::TIME_LIMIT {
            return Err(Fault::Lost(self.moves_in_run));
        }
        self.moves_in_run = self.moves_in_run.saturating_add(1);
        self.time_since_move = Duration::ZERO;
        self.crashes_since_move = 0;
        Ok(())
    }

    /// Four crashes show a program every wall of its cell, so only one that ignores the answers reaches this limit.
    pub fn count_crash(&mut self) -> Result<(), Fault> {
        self.crashes_since_move += 1;
        if self.crashes_since_move > Fault::MOST_CRASHES { Err(Fault::Stuck) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CONTEST_CELLS: usize = 16 * 16;
    const SECOND: Duration = Duration::from_secs(1);

    /// Makes moves that each take `pace`, until the program loses.
    fn move_until_lost(usage: &mut Usage, pace: Duration) -> Fault {
        loop {
            if let Err(fault) = usage.count_time(pace).and_then(|()| usage.count_move()) {
                return fault;
            }
        }
    }

    #[test]
    fn a_program_has_60_seconds_for_each_move() {
        let mut usage = Usage::new(CONTEST_CELLS);
        assert_eq!(usage.count_time(60 * SECOND), Ok(()));
        assert_eq!(usage.count_move(), Ok(()));
        assert_eq!(usage.count_time(60 * SECOND), Ok(()));
        assert_eq!(usage.count_time(Duration::from_millis(1)), Err(Fault::Idle));
    }

    #[test]
    fn a_fast_program_may_make_as_many_moves_as_fit_in_60_seconds_in_each_run() {
        let mut usage = Usage::new(CONTEST_CELLS);
        assert_eq!(move_until_lost(&mut usage, Duration::from_micros(100)), Fault::Lost(600_000));
        usage.begin_run();
        assert_eq!(move_until_lost(&mut usage, Duration::from_micros(100)), Fault::Lost(600_000));
    }

    #[test]
    fn a_slow_program_may_make_20_moves_for_each_cell_and_at_least_10_000() {
        assert_eq!(move_until_lost(&mut Usage::new(CONTEST_CELLS), SECOND), Fault::Lost(10_000));
        assert_eq!(move_until_lost(&mut Usage::new(100 * 100), SECOND), Fault::Lost(200_000));
    }

    #[test]
    fn a_program_may_crash_1000_times_between_two_moves() {
        let mut usage = Usage::new(CONTEST_CELLS);
        assert_eq!((0..1000).try_for_each(|_| usage.count_crash()), Ok(()));
        assert_eq!(usage.count_move(), Ok(()));
        assert_eq!((0..1000).try_for_each(|_| usage.count_crash()), Ok(()));
        assert_eq!(usage.count_crash(), Err(Fault::Stuck));
    }
}
