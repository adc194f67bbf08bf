//! Reads the models of the HUD and the result out of the world.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::Series;
use crate::{
    game::{Clock, Conduct, Finished, Key, Lives, Mover, Outcome, Phase, Player, Rhythm, Robot, Round, Values},
    ui::{
        hud::{Hud, Rival},
        result::{RivalResult, Summary},
    },
};

type Racer = (&'static Mover, Option<&'static Finished>);

#[derive(SystemParam)]
pub(super) struct Scoreboard<'w, 's> {
    series: Res<'w, Series>,
    round: Res<'w, Round>,
    values: Res<'w, Values>,
    clock: Res<'w, Clock>,
    phase: Res<'w, Phase>,
    conduct: Res<'w, Conduct>,
    outcome: Option<Res<'w, Outcome>>,
    lives: Option<Res<'w, Lives>>,
    rhythm: Option<Res<'w, Rhythm>>,
    keys: Query<'w, 's, (), With<Key>>,
    player: Single<'w, 's, Racer, With<Player>>,
    robot: Option<Single<'w, 's, Racer, With<Robot>>>,
}

impl Scoreboard<'_, '_> {
    pub fn hud(&self) -> Hud {
        let rival = match (self.lives.as_deref(), self.rhythm.as_deref()) {
            (Some(&lives), Some(&rhythm)) => Rival::Monsters {
                rhythm,
                lives,
                keys_left: self.keys.count(),
                has_caught: *self.phase == Phase::Caught,
            },
            _ => Rival::Robot { to_go: self.robot_to_go(), route: self.round.shortest },
        };
        Hud {
            clock: *self.clock,
            round: self.series.round,
            best_of: self.series.setup.best_of,
            wins: self.series.score.wins(),
            player_moves: self.player.0.moves(),
            rival,
            robot_speed: self.series.setup.rival_speed(),
            conduct: *self.conduct,
        }
    }

    /// `None` until the round is decided.
    pub fn summary(&self) -> Option<Summary> {
        let outcome = self.outcome.as_deref()?;
        let rival = match self.robot.as_deref() {
            Some((_, Some(finish))) => RivalResult::Robot(finish.0),
            Some((robot, None)) => RivalResult::Robot(self.clock.race + robot.time_for(self.robot_to_go())),
            None => RivalResult::Monsters(outcome.lives?),
        };
        Some(Summary {
            winner: outcome.winner,
            match_winner: self.series.winner(),
            wins: self.series.score.wins(),
            player_time: self.player.1.map(|finish| finish.0),
            can_still_finish: *self.phase == Phase::Overtime,
            rival,
            player_moves: self.player.0.moves(),
            shortest: self.round.shortest,
        })
    }

    fn robot_to_go(&self) -> u32 {
        self.robot.as_ref().and_then(|robot| self.values.distance(robot.0.cell())).unwrap_or_default()
    }
}
