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
    search,
    setup::{Ticks, WorldName},
};

/// The time from Go to the first strike. It is short, because a fast player needs only five seconds for the first boss.
const FIRST_STRIKE: Ticks = Ticks::from_millis(2000);
/// The time from one strike to the next.
const PERIOD: Ticks = Ticks::from_millis(4000);
/// How long a strike is announced beforehand.
const WARNING: Ticks = Ticks::from_millis(1000);
/// The number of places off the player's route at which a boss strikes.
const DECOYS: usize = 2;
/// The most that a strike may add to the cost of the player's best route.
const LONGEST_DELAY: u32 = 8;
/// The most places that are tried for one change, which limits the work in a tick.
const MOST_TRIES: usize = 16;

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
    let strikes_at = |time: Ticks| time.0 % PERIOD.0 == FIRST_STRIKE.0;
    if strikes_at(clock.race + WARNING) {
        let plan = stage.plan;
        let seed = format!("boss {} {} {} {}", plan.seed.0, plan.stage.0, plan.retry, clock.race.0);
        let mut boss = Boss {
            world: plan.stage.world(),
            dice: Dice::new(Seed::from_text(&seed)),
            board: Board::clone(&editor.course),
            sparks: sparks.iter().map(|spark| spark.0).collect(),
        };
        stage.announced = boss.choose_changes(&racers);
        if !stage.announced.is_empty() {
            stage.news = Some((StageNews::BossAnnounced, clock.race));
        }
    } else if strikes_at(clock.race) {
        // The player has moved since the announcement, so each change is checked again, and is dropped if it is unsafe.
        let mut made = Vec::new();
        for edits in std::mem::take(&mut stage.announced) {
            if let Some(changed) = changes::try_change(&editor.course, &edits, &racers) {
                editor.replace(changed);
                made.extend(edits);
            }
        }
        if !made.is_empty() {
            // What is left of a Flare's marks moves to the new best route, so that they never mislead.
            let passed = stage.lit_moves.iter().rposition(|&(cell, _)| cell == player.cell()).unwrap_or_default();
            let route = player.own_best_route(&editor.course).into_iter().take(stage.lit_moves.len() - passed);
            stage.lit_moves = route.map(|made| (made.from, made.direction)).collect();
            stage.boss_edits.extend(&made);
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
    /// Chooses one change on the player's best route, and the decoys. The player is `racers[0]`.
    ///
    /// No two changes share a cell, so none undoes another. No change shortens the route or puts a spark out of reach.
    fn choose_changes(&mut self, racers: &[&Mover]) -> Vec<Vec<BoardEdit>> {
        let player = racers[0];
        let cost_on = |board: &Board| player.own_best_route(board).iter().map(|made| made.cost).sum::<u32>();
        let cost = cost_on(&self.board);
        let sparks = self.count_reachable_sparks(&self.board, player);

        let route = player.own_best_route(&self.board);
        let is_off_the_route = |&(cell, _): &Place| route.iter().all(|made| made.from != cell);
        let elsewhere: Vec<Place> = self.own_half().into_iter().filter(is_off_the_route).collect();
        // The next few cells are spared, because the player would be past them, or on them, within the warning.
        let ahead = route.iter().skip(3).map(|made| (made.from, made.direction)).collect();

        let mut chosen: Vec<Vec<BoardEdit>> = Vec::new();
        for (places, is_a_decoy) in
            std::iter::once((ahead, false)).chain(std::iter::repeat_n((elsewhere, true), DECOYS))
        {
            let taken: Vec<Cell> = chosen.iter().flatten().flat_map(|edit| edit.cells()).collect();
            let tricks = self.draw_tricks(places, &taken);
            let fair_tricks = tricks.into_iter().filter_map(|edits| {
                let changed = changes::try_change(&self.board, &edits, racers)?.board;
                let delay = cost_on(&changed).checked_sub(cost)?;
                let is_fair = delay <= LONGEST_DELAY && self.count_reachable_sparks(&changed, player) >= sparks;
                is_fair.then_some((delay, edits, changed))
            });
            // A change on the route that costs the player nothing is made only if no other is fair.
            let mut fair = None;
            for (delay, edits, changed) in fair_tricks {
                fair = Some((edits, changed));
                if is_a_decoy || delay > 0 {
                    break;
                }
            }
            if let Some((edits, board)) = fair {
                self.board = board;
                chosen.push(edits);
            }
        }
        chosen
    }

    /// Returns the edits of the trick at some of `places`, in random order. None of them touches a cell in `taken`.
    fn draw_tricks(&mut self, mut places: Vec<Place>, taken: &[Cell]) -> Vec<Vec<BoardEdit>> {
        self.dice.shuffle(&mut places);
        let is_clear =
            |edits: &Vec<BoardEdit>| !edits.iter().flat_map(|edit| edit.cells()).any(|cell| taken.contains(&cell));
        places.into_iter().filter_map(|place| self.trick_at(place)).filter(is_clear).take(MOST_TRIES).collect()
    }

    fn count_reachable_sparks(&self, board: &Board, player: &Mover) -> usize {
        let board = player.footing.effective_board(board);
        let stops = search::stands(&board, player.next_stop(&board));
        self.sparks.iter().filter(|&&spark| stops.iter().any(|stop| stop.cell == spark)).count()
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
                let can_swing = |&side: &Direction| changes::is_an_inner_wall(&self.board, cell, side);
                let mut walls: Vec<_> = Direction::ALL.into_iter().filter(can_swing).collect();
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
