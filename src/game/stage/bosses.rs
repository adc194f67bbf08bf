//! The bosses, each of which changes the player's half on a timer with a trick of its own.
//!
//! A trick strikes once on the player's best route, and twice anywhere else in that half. The marks that announce it
//! therefore do not show the way.

use bevy::prelude::*;

use super::{RushStage, Spark, StageNews};
use crate::{
    game::{
        BoardEdit, Clock, Mover, Person, Robot,
        changes::{self, BoardEditor},
    },
    generate::{Dice, Seed},
    maze::{Board, Cell, Direction, Tile},
    setup::{Ticks, WorldName},
};

/// The time from one strike to the next, and from Go to the first.
const PERIOD: Ticks = Ticks::from_millis(4000);
/// How long a strike is announced beforehand.
const WARNING: Ticks = Ticks::from_millis(1000);
/// The number of places off the player's route at which a boss strikes.
const DECOYS: usize = 2;
/// The most that a strike on the player's route may add to its cost.
const LONGEST_DELAY: u32 = 8;
/// The most places that are tried for one strike, which limits the work in a tick.
const MOST_TRIES: usize = 12;

/// A place at which a trick can strike: a cell, and the direction in which a racer leaves it.
type Place = (Cell, Direction);

pub(super) fn play_trick(
    mut stage: ResMut<RushStage>,
    mut editor: BoardEditor,
    clock: Res<Clock>,
    player: Single<&Mover, With<Person>>,
    robot: Single<&Mover, With<Robot>>,
    sparks: Query<&Spark>,
) {
    if !stage.plan.stage.is_boss() {
        return;
    }
    let racers = [*player, *robot];
    if (clock.race + WARNING).0.is_multiple_of(PERIOD.0) {
        let plan = stage.plan;
        let seed = format!("boss {} {} {} {}", plan.seed.0, plan.stage.0, plan.retry, clock.race.0);
        let mut boss = Boss {
            world: plan.stage.world(),
            dice: Dice::new(Seed::from_text(&seed)),
            board: Board::clone(&editor.course),
            sparks: sparks.iter().map(|spark| spark.0).collect(),
        };
        let cost = player.cost_to_go(&editor.course, &editor.values).unwrap_or_default();
        let route = player.way_on(&editor.course, &editor.values).map(|made| (made.from, made.direction));
        stage.announced = boss.choose_changes(route.collect(), cost, &racers);
        if !stage.announced.is_empty() {
            stage.news = Some((StageNews::BossAnnounced, clock.race));
        }
    } else if clock.race.0.is_multiple_of(PERIOD.0) {
        // The player has moved since the announcement, so each change is checked again, and is dropped if it is unsafe.
        let mut made = Vec::new();
        for edits in std::mem::take(&mut stage.announced) {
            if let Some(changed) = changes::try_change(&editor.course, &edits, &racers) {
                editor.replace(changed);
                made.extend(edits);
            }
        }
        if !made.is_empty() {
            stage.last_change = Some((clock.race, made));
            stage.news = Some((StageNews::BossStruck, clock.race));
        }
    }
}

/// A boss that is choosing its next strike.
struct Boss {
    world: WorldName,
    dice: Dice,
    /// The board with the changes that have been chosen so far.
    board: Board,
    sparks: Vec<Cell>,
}

impl Boss {
    /// Chooses one change on the player's `route`, whose cost is `cost`, and the decoys. The player is `racers[0]`.
    fn choose_changes(&mut self, route: Vec<Place>, cost: u32, racers: &[&Mover]) -> Vec<Vec<BoardEdit>> {
        let elsewhere: Vec<Place> = self.own_half().into_iter().filter(|place| !route.contains(place)).collect();
        // The next few cells are spared, because the player would be past them, or on them, within the warning.
        let ahead = route.into_iter().skip(3).collect();
        let mut chosen = Vec::new();
        for mut places in std::iter::once(ahead).chain(std::iter::repeat_n(elsewhere, DECOYS)) {
            self.dice.shuffle(&mut places);
            let mut tricks = Vec::new();
            for place in places {
                tricks.extend(self.trick_at(place));
                if tricks.len() == MOST_TRIES {
                    break;
                }
            }
            let fair = tricks.into_iter().find_map(|edits| {
                let changed = changes::try_change(&self.board, &edits, racers)?;
                let new_cost = racers[0].cost_to_go(&changed.board, &changed.values).unwrap_or(cost);
                (new_cost <= cost + LONGEST_DELAY).then_some((edits, changed.board))
            });
            if let Some((edits, board)) = fair {
                self.board = board;
                chosen.push(edits);
            }
        }
        chosen
    }

    /// Lists every open way out of a cell in the player's half.
    fn own_half(&self) -> Vec<Place> {
        let middle = self.board.goals()[0].x;
        let cells = self.board.size().cells().filter(|cell| cell.x < middle);
        cells.flat_map(|cell| self.board.exits(cell).map(move |direction| (cell, direction))).collect()
    }

    /// Whether a tile can be laid on `cell` without covering anything.
    fn is_bare(&self, cell: Cell) -> bool {
        self.board.tile(cell) == Tile::Floor && self.board.takes_terrain(cell) && !self.sparks.contains(&cell)
    }

    /// Returns the edits of this boss's trick at `place`, or `None` if the trick makes no sense there.
    fn trick_at(&mut self, (cell, direction): Place) -> Option<Vec<BoardEdit>> {
        let line = std::iter::successors(Some(cell), |&from| self.board.step(from, direction));
        let stretch = |length, tile| {
            let cells = line.clone().take(length).take_while(|&cell| self.is_bare(cell));
            Some(cells.map(|cell| BoardEdit::Lay(cell, tile)).collect::<Vec<_>>()).filter(|edits| !edits.is_empty())
        };
        match self.world {
            // Sprout grows a hedge.
            WorldName::Garden => Some(vec![BoardEdit::CloseWall(cell, direction)]),
            WorldName::Marsh => stretch(2, Tile::Mud),
            WorldName::Glacier => stretch(3, Tile::Ice),
            // Piston turns an arrow round, or sets a new one, against the way.
            WorldName::Foundry => {
                let takes_an_arrow = self.is_bare(cell) || matches!(self.board.tile(cell), Tile::Arrow(_));
                takes_an_arrow.then(|| vec![BoardEdit::Lay(cell, Tile::Arrow(direction.opposite()))])
            }
            // Tumbler swings a wall of the cell round, to another of its sides.
            WorldName::Vault => {
                let mut walls: Vec<_> =
                    Direction::ALL.into_iter().filter(|&side| !self.board.is_open(cell, side)).collect();
                self.dice.shuffle(&mut walls);
                Some(vec![BoardEdit::OpenWall(cell, *walls.first()?), BoardEdit::CloseWall(cell, direction)])
            }
            // Prime moves one end of a portal to the cell.
            WorldName::Core => {
                let middle = self.board.goals()[0].x;
                let is_an_own_portal = |&(end, tile): &(Cell, Tile)| matches!(tile, Tile::Portal(_)) && end.x < middle;
                let mut ends: Vec<_> = self.board.tiles().filter(is_an_own_portal).collect();
                self.dice.shuffle(&mut ends);
                let &(end, portal) = ends.first().filter(|_| self.is_bare(cell))?;
                Some(vec![BoardEdit::Lay(end, Tile::Floor), BoardEdit::Lay(cell, portal)])
            }
        }
    }
}
