//! Reads how the rival is doing.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::{Clock, Explorer, Finished, MainRival, Monster, Mover, ObjectiveStatus, Round, Steering, Values},
    matches::Series,
    maze::Cell,
    screens::round::model::RivalProgress,
    setup::{Opponent, RobotKind, Run, Speed, Ticks},
    view::Figure,
};

type MainRivalsState = (&'static Mover, Option<&'static Finished>, Option<&'static Explorer>);

#[derive(SystemParam)]
pub(super) struct RivalReader<'w, 's> {
    series: Res<'w, Series>,
    round: Res<'w, Round>,
    values: Res<'w, Values>,
    clock: Res<'w, Clock>,
    objective: Res<'w, ObjectiveStatus>,
    main_rival: Option<Single<'w, 's, MainRivalsState, With<MainRival>>>,
    monsters: Query<'w, 's, (&'static Monster, &'static Mover)>,
    robots_and_monsters: Query<'w, 's, &'static Mover, Without<Steering>>,
}

impl RivalReader<'_, '_> {
    pub fn opponent(&self) -> Opponent {
        self.series.opponent_in(&self.round)
    }

    pub fn progress(&self) -> RivalProgress {
        match (self.objective.rhythm, self.ghost()) {
            (Some(rhythm), _) => RivalProgress::Monsters(rhythm),
            (None, Some(ghost)) => RivalProgress::Ghost { finish: ghost.finish },
            (None, None) => RivalProgress::Robot {
                kind: self.series.setup.lineup.rival.robot,
                to_go: self.cost_to_go(),
                moves: self.main_rival.as_deref().map_or(0, |(robot, ..)| robot.spent()),
            },
        }
    }

    pub fn speed(&self) -> Speed {
        self.robots_and_monsters.iter().next().map_or(self.series.setup.lineup.rival.speed, |rival| rival.speed)
    }

    /// Returns the rival's figure. Of several monsters it is the one nearest `player`, which made the last catch.
    pub fn figure(&self, player: Cell) -> Figure {
        let distance = |mover: &Mover| mover.destination().manhattan(player);
        let nearest = self.monsters.iter().min_by_key(|&(&monster, mover)| (distance(mover), monster));
        nearest.map_or(Figure::of_opponent(self.opponent()), |(&monster, _)| Figure::Monster(monster))
    }

    pub fn ghost(&self) -> Option<&Run> {
        self.round.setup.ghosts().next()
    }

    pub fn is_oracle(&self) -> bool {
        self.round.setup.robots().next() == Some(RobotKind::Oracle)
    }

    /// Returns the time that the rival took or would have taken, where that can be known.
    pub fn time(&self) -> Option<Ticks> {
        let &(robot, finish, _) = self.main_rival.as_deref()?;
        let known = finish.map(|finish| finish.0).or(self.ghost().map(|ghost| ghost.finish));
        // The time can be predicted only for Oracle. Any other robot's time depends on walls that it has yet to meet.
        known.or_else(|| self.is_oracle().then(|| self.clock.race + robot.time_for(self.cost_to_go())))
    }

    /// Returns the cost that the robot believes to be left. For any robot but Oracle, the true cost would tell the
    /// player when the robot had gone wrong.
    fn cost_to_go(&self) -> u32 {
        let Some(&(robot, _, explorer)) = self.main_rival.as_deref() else { return 0 };
        let believed = match explorer {
            Some(explorer) => explorer.distance(robot.cell()),
            None if self.is_oracle() => robot.cost_to_go(&self.round.board, &self.values),
            None => self.round.board.goals().iter().map(|goal| goal.manhattan(robot.cell())).min(),
        };
        believed.unwrap_or_default()
    }
}
