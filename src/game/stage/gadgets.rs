//! What each gadget does. A gadget that would do nothing keeps its charge.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{RushStage, Spark, StageNews, sparks};
use crate::{
    game::{
        BoardEdit, Clock, Intents, Mover, Person, Robot,
        changes::{self, BoardEditor, ChangedBoard},
    },
    maze::{Board, Direction, Move, Tile},
    rush::Gadget,
    search::CostGrid,
    setup::{Intent, Ticks},
};

/// Everything that a gadget can affect.
#[derive(SystemParam)]
pub(super) struct Targets<'w, 's> {
    commands: Commands<'w, 's>,
    stage: ResMut<'w, RushStage>,
    editor: BoardEditor<'w>,
    clock: Res<'w, Clock>,
    player: Single<'w, 's, &'static Mover, (With<Person>, Without<Robot>)>,
    robot: Single<'w, 's, &'static mut Mover, With<Robot>>,
    sparks: Query<'w, 's, (Entity, &'static Spark)>,
}

/// Uses the gadget at most once in a tick, so that a second press cannot replace the news of the first.
pub(super) fn use_gadget(intents: Single<&Intents, With<Person>>, mut targets: Targets) {
    let mut has_tried = false;
    for &intent in intents.iter() {
        match (intent, targets.stage.plan.loadout.gadget) {
            (Intent::Press(direction), _) => targets.stage.aim = Some(direction),
            (Intent::UseGadget, Some(gadget)) if !has_tried => {
                has_tried = true;
                let news = targets.try_gadget(gadget);
                targets.stage.news = Some((news, targets.clock.race));
            }
            _ => {}
        }
    }
}

impl Targets<'_, '_> {
    fn try_gadget(&mut self, gadget: Gadget) -> StageNews {
        if !self.stage.is_charged() {
            return StageNews::NotCharged;
        }
        let strength = self.stage.plan.loadout.gadget_strength();
        let time_before = self.robot.time_to_exit(&self.editor.course, &self.editor.values);
        let has_worked = match gadget {
            Gadget::MudPie => self.throw_mud(strength),
            Gadget::Hammer => self.break_walls(strength),
            Gadget::Flare => self.light_the_way(strength),
            Gadget::Barricade => self.barricade(strength),
            Gadget::Net => self.fetch_sparks(strength),
            Gadget::ShortCircuit => {
                self.robot.stall(Ticks::from_millis(1000 * strength));
                true
            }
        };
        if !has_worked {
            return StageNews::HadNoEffect(gadget);
        }
        self.stage.last_delay = self.robot.time_to_exit(&self.editor.course, &self.editor.values) - time_before;
        self.stage.haul.charge = 0;
        self.stage.haul.gadget_uses += 1;
        StageNews::Used(gadget)
    }

    fn try_change(&self, edits: &[BoardEdit]) -> Option<ChangedBoard> {
        changes::try_change(&self.editor.course, edits, &[&self.player, &self.robot])
    }

    /// Makes a change that has been tried. Returns whether there was one.
    fn commit(&mut self, change: Option<(Vec<BoardEdit>, ChangedBoard)>) -> bool {
        let Some((edits, changed)) = change else { return false };
        self.editor.replace(changed);
        self.stage.last_change = Some((self.clock.race, edits));
        true
    }

    fn robots_route(&self) -> Vec<Move> {
        self.robot.way_on(&self.editor.course, &self.editor.values).collect()
    }

    /// Makes the first of `changes` that adds `enough` to the cost of the robot's route, or else the one that adds
    /// most. A change that adds nothing, or more than `longest_delay`, is never made.
    fn delay_the_robot(
        &mut self,
        changes: impl Iterator<Item = Vec<BoardEdit>>,
        enough: u32,
        longest_delay: u32,
    ) -> bool {
        let cost_on = |board: &Board, values: &CostGrid| self.robot.cost_to_go(board, values).unwrap_or_default();
        let before = cost_on(&self.editor.course, &self.editor.values);
        let mut best = None;
        let mut best_delay = 0;
        for edits in changes {
            let Some(changed) = self.try_change(&edits) else { continue };
            let delay = cost_on(&changed.board, &changed.values).saturating_sub(before);
            if delay > best_delay && delay <= longest_delay {
                best = Some((edits, changed));
                best_delay = delay;
            }
            if best_delay >= enough {
                break;
            }
        }
        self.commit(best)
    }

    /// Lays mud on a stretch of the robot's route that has up to `cells` cells of plain floor.
    fn throw_mud(&mut self, cells: u32) -> bool {
        let board = &self.editor.course;
        let is_plain = |&cell: &_| board.tile(cell) == Tile::Floor && board.takes_terrain(cell);
        let ahead = self.robots_route().into_iter().map(|made| made.to.cell).filter(is_plain);
        let mut edits: Vec<BoardEdit> = Vec::new();
        // A route that fetches a key passes some cells twice.
        for edit in ahead.filter(|&cell| !self.robot.occupies(cell)).map(|cell| BoardEdit::Lay(cell, Tile::Mud)) {
            if !edits.contains(&edit) {
                edits.push(edit);
            }
        }
        let length = (cells as usize).min(edits.len()).max(1);
        let full_delay = length as u32 * (Tile::Mud.cost() - Tile::Floor.cost());
        self.delay_the_robot(edits.windows(length).map(<[_]>::to_vec), full_delay, u32::MAX)
    }

    /// Closes a wall on the robot's route, for a detour of up to `longest_detour`.
    fn barricade(&mut self, longest_detour: u32) -> bool {
        let walls = self.robots_route().into_iter().map(|made| vec![BoardEdit::CloseWall(made.from, made.direction)]);
        self.delay_the_robot(walls, longest_detour, longest_detour)
    }

    /// Opens the wall at which the player aims, and up to `walls` in all in a straight line behind it. A player who
    /// is moving strikes from the cell on which they will stop.
    fn break_walls(&mut self, walls: u32) -> bool {
        let board = &self.editor.course;
        let from = self.player.next_stop(&self.player.footing.effective_board(board)).cell;
        let is_a_wall = |&direction: &Direction| !board.is_open(from, direction);
        let Some(aim) = self.stage.aim.filter(is_a_wall).or(self.player.heading().filter(is_a_wall)) else {
            return false;
        };
        let line = std::iter::successors(Some(from), |&cell| board.size().neighbour(cell, aim));
        let in_own_half = line.take_while(|&cell| !board.is_goal(cell) && !board.is_a_hole(cell));
        let closed = in_own_half.filter(|&cell| !board.is_open(cell, aim));
        let edits: Vec<_> = closed.take(walls as usize).map(|cell| BoardEdit::OpenWall(cell, aim)).collect();
        let first_few = |count| self.try_change(&edits[..count]).map(|changed| (edits[..count].to_vec(), changed));
        self.commit((1..=edits.len()).rev().find_map(first_few))
    }

    /// Shows the next `moves` moves of the player's best route.
    fn light_the_way(&mut self, moves: u32) -> bool {
        let way = self.player.own_best_route(&self.editor.course).into_iter().take(moves as usize);
        let lit: Vec<_> = way.map(|made| (made.from, made.direction)).collect();
        let shows_more = lit.iter().any(|made| !self.stage.lit_moves.contains(made));
        if shows_more {
            self.stage.lit_moves = lit;
        }
        shows_more
    }

    /// Collects the `count` sparks that are nearest to the player.
    fn fetch_sparks(&mut self, count: u32) -> bool {
        let mut sparks: Vec<_> = self.sparks.iter().map(|(spark, &Spark(cell))| (spark, cell)).collect();
        sparks.sort_by_key(|&(_, cell)| (cell.manhattan(self.player.cell()), cell));
        for &(spark, _) in sparks.iter().take(count as usize) {
            sparks::take(&mut self.commands, spark, &mut self.stage, &mut self.robot);
        }
        !sparks.is_empty()
    }
}
