//! Reads the model of the HUD.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{leaderboard::LeaderboardReader, rival::RivalReader, situation::Situation};
use crate::{
    game::{Clock, Conduct, LocalResult, Phase},
    matches::RoundsBegun,
    screens::round::{
        countdown::Beat,
        model::{Guidance, Hud, MatchStatus, PlayerStatus, RivalStatus, Timing},
        target::Target,
    },
    setup::Ticks,
    words::{Line, Occasion},
};

/// The time for which the rule of each kind of terrain is shown at the start of a round.
const TERRAIN_RULE_DURATION: Ticks = Ticks::from_millis(4000);
/// The time for which a line that the rival says is shown.
const LINE_DURATION: Ticks = Ticks::from_millis(2500);
/// The time from the start of one of the rival's lines to the start of the next.
const LINE_INTERVAL: Ticks = Ticks::from_millis(11_000);
/// The rival says about this many lines during a race. Each round starts this much further on in the list of lines.
const CHATS_A_ROUND: usize = 3;

#[derive(SystemParam)]
pub struct HudReader<'w, 's> {
    situation: Situation<'w, 's>,
    rival: RivalReader<'w, 's>,
    leaderboard: LeaderboardReader<'w, 's>,
    clock: Res<'w, Clock>,
    conduct: Res<'w, Conduct>,
    rounds_begun: Res<'w, RoundsBegun>,
}

impl HudReader<'_, '_> {
    pub fn hud(&self) -> Hud {
        let Situation { phase, objective, profile, .. } = &self.situation;
        let face = self.situation.faces().rival;
        Hud {
            timing: Timing { clock: *self.clock, phase: **phase, beat: Beat::at_the_start(**phase, *self.clock) },
            player: self.player(),
            rival: RivalStatus { progress: self.rival.progress(), face, line: self.line(), speed: self.rival.speed() },
            objective: **objective,
            series: self.match_status(),
            guidance: Guidance { target: self.target(), help: self.help(), is_new_player: profile.records.is_empty() },
            level: self.situation.level(),
            leaderboard: self.leaderboard.leaderboard(),
        }
    }

    fn player(&self) -> PlayerStatus {
        let Situation { player, round, objective, .. } = &self.situation;
        PlayerStatus {
            face: self.situation.faces().player,
            moves: player.moves(),
            keys: player.position().keys,
            is_trapped: self.situation.is_trapped() && round.setup.seating().follows_one_seat,
            is_at_a_locked_exit: objective.is_exit_shut() && round.board.is_goal(player.cell()),
            conduct: *self.conduct,
        }
    }

    fn match_status(&self) -> MatchStatus {
        let Situation { series, phase, .. } = &self.situation;
        MatchStatus {
            caption: self.situation.caption(),
            best_of: series.setup.best_of,
            wins: series.score.wins(),
            terms: series.terms(),
            must_finish: series.must_finish,
            can_skip: series.is_extra_run || **phase == Phase::Overtime && !series.must_finish,
        }
    }

    /// Returns what the rival is saying: its comment on the result once there is one, and before that a greeting or
    /// chat.
    fn line(&self) -> Option<Line> {
        let occasion = match self.situation.outcome.as_deref().map(|outcome| outcome.local_result()) {
            Some(LocalResult::Won) => Occasion::Loses,
            Some(LocalResult::Lost) => Occasion::Wins,
            Some(LocalResult::Drew) => Occasion::Draws,
            None => return line_at(self.clock.race, self.rounds_begun.0.saturating_sub(1)),
        };
        Some(Line { occasion, turn: self.situation.earlier_results() })
    }

    /// Returns the time to beat: a ghost's time, or else a medal's or the player's best, or else Oracle's.
    fn target(&self) -> Option<Target> {
        let marks = self.situation.marks()?;
        let robots_time = || self.rival.time().filter(|_| self.rival.is_oracle()).map(Target::Robot);
        let own = || Target::of(marks, self.situation.round.shortest, *self.conduct, self.clock.race);
        self.rival.ghost().map(|ghost| Target::Ghost(ghost.finish)).or_else(own).or_else(robots_time)
    }

    /// Returns the level's own line of help. Without one, the round begins with the rule of each kind of terrain in
    /// turn.
    fn help(&self) -> Option<String> {
        let Situation { series, round, words, .. } = &self.situation;
        let own = series.setup.mazes.level().and_then(|level| level.help.as_ref()).map(|help| words.phrase(help));
        let turn = (self.clock.total.0 / TERRAIN_RULE_DURATION.0) as usize;
        own.or_else(|| round.board.mix().kinds().nth(turn).map(|kind| words.rule_of(kind)))
    }
}

/// Returns what the rival says during the race. This depends on the clock alone, so it reveals nothing of how the
/// player is doing.
fn line_at(race: Ticks, earlier_rounds: usize) -> Option<Line> {
    let line = match (race.0 / LINE_INTERVAL.0) as usize {
        0 => Line { occasion: Occasion::Greets, turn: earlier_rounds },
        chats => Line { occasion: Occasion::Chats, turn: CHATS_A_ROUND * earlier_rounds + chats },
    };
    (race.0 % LINE_INTERVAL.0 < LINE_DURATION.0).then_some(line)
}
