//! Checks what every stage's maze guarantees, without using the generator's own checks.

use std::collections::BTreeSet;

use pathfinding::prelude::{bfs_reach, dijkstra_all};

use super::*;
use crate::{
    formats::{self, Format},
    maze::{Direction, Position, Tile},
    search::{CostGrid, ValueGrid, traps},
};

/// The stages that are tested, which include one whole cycle of overtime.
const LAST_TESTED_STAGE: u32 = 48;

/// A generated maze, with what the tests need to know about it.
struct Sample {
    stage: StageNumber,
    maze: StageMaze,
    costs: CostGrid,
    best: u32,
}

impl Sample {
    fn new(seed: Seed, stage: StageNumber, retry: u32) -> Self {
        let maze = StageMaze::generate(seed, stage, retry);
        let costs = CostGrid::new(&maze.board);
        let best = costs.cost(maze.board.start()).unwrap();
        Self { stage, maze, costs, best }
    }

    fn board(&self) -> &Board {
        &self.maze.board
    }

    fn starts(&self) -> [Cell; 2] {
        [self.board().start(), self.board().robot_start().unwrap()]
    }

    /// Lists the floor of the half that has `start`, without the goal.
    fn half(&self, start: Cell) -> BTreeSet<Cell> {
        let board = self.board();
        let neighbours =
            |&cell: &Cell| board.neighbours(cell).map(|(_, next)| next).filter(|&next| !board.is_goal(next));
        bfs_reach(start, neighbours).collect()
    }

    /// Whether the route that is shortest on the bare walls is blocked, or costs at least 20% more than the best.
    fn is_a_puzzle(&self) -> bool {
        let board = self.board();
        let route: Vec<Cell> = ValueGrid::new(board).walk(board, board.start()).collect();
        let mut at = Position::from(board.start());
        let mut steps = 0;
        let mut cost = 0;
        while steps + 1 < route.len() {
            let direction = Direction::between(route[steps], route[steps + 1]).unwrap();
            if !board.allows(at, direction) {
                return true;
            }
            for made in board.stride(at, direction) {
                steps += 1;
                if made.to.cell != route[steps] {
                    return true;
                }
                at = made.to;
                cost += made.cost;
            }
        }
        cost * 5 >= self.best * 6
    }

    /// How much a stop on each of `cells` adds to the best route's cost.
    fn detours(&self, cells: &[Cell]) -> Vec<u32> {
        let board = self.board();
        let strides = |&at: &Position| {
            Direction::ALL.into_iter().filter(move |_| !board.is_goal(at.cell)).filter_map(move |direction| {
                let cost: u32 = board.stride(at, direction).map(|made| made.cost).sum();
                Some((board.stride(at, direction).last()?.to, cost))
            })
        };
        let reached = dijkstra_all(&Position::from(board.start()), strides);
        let detour = |&cell: &Cell| {
            let stops = reached.iter().filter(|(at, _)| at.cell == cell);
            let totals = stops.filter_map(|(&at, &(_, cost))| Some(cost + self.costs.cost(at)?));
            totals.min().expect("the player can stop on a spark and then finish") - self.best
        };
        cells.iter().map(detour).collect()
    }

    fn assert_all_guarantees(&self) {
        self.assert_fair_duel();
        self.assert_outline_and_rooms();
        self.assert_terrain();
        self.assert_no_trap();
        self.assert_loops();
        self.assert_sparks();
        assert!(self.stage.0 < 5 || self.is_a_puzzle());
    }

    fn assert_fair_duel(&self) {
        let board = self.board();
        let size = board.size();
        let middle = size.width() / 2;
        let [player, robot] = self.starts();
        assert!(size.width() <= 33 && size.height() <= 15 && !board.is_made_of_blocks());
        assert_eq!(board.goals(), [Cell::new(middle, size.height() / 2)]);
        assert!(self.half(player).iter().all(|cell| cell.x < middle));
        assert!(self.half(robot).iter().all(|cell| cell.x > middle));
        assert_eq!(self.best, self.stage.route_cost());
        assert_eq!(self.costs.cost(robot), Some(self.best));

        let mirror = |cell: Cell| Cell::new(size.width() - 1 - cell.x, cell.y);
        let mirrored_route: Vec<Cell> = self.costs.route(board, robot).into_iter().map(mirror).collect();
        assert_ne!(self.costs.route(board, player), mirrored_route);
        for (cell, _) in board.tiles() {
            assert!(board.twin(cell).is_none_or(|twin| (twin.x < middle) == (cell.x < middle)));
        }
    }

    fn assert_outline_and_rooms(&self) {
        let board = self.board();
        let is_room_corner = |&cell: &Cell| {
            let opposite = Cell::new(cell.x + 1, cell.y + 1);
            let is_open_here = board.is_open(cell, Direction::East) && board.is_open(cell, Direction::South);
            is_open_here && board.is_open(opposite, Direction::West) && board.is_open(opposite, Direction::North)
        };
        let halves = self.starts().map(|start| self.half(start));
        assert!(halves.iter().all(|half| half.iter().any(is_room_corner)));

        let hole_count = board.size().cells().filter(|&cell| board.is_a_hole(cell)).count();
        assert!(hole_count > board.size().height() as usize);
        assert_eq!(hole_count + halves[0].len() + halves[1].len() + 1, board.size().cell_count());
    }

    fn assert_terrain(&self) {
        let board = self.board();
        let own = terrain_of(self.stage.world());
        let earlier = self.stage.earlier_terrain();
        let mixed_in: Vec<TerrainKind> = board.mix().kinds().filter(|kind| !own.contains(kind)).collect();
        assert!(mixed_in.iter().all(|kind| earlier.contains(kind)));
        assert!(earlier.is_empty() || (1..=2).contains(&mixed_in.len()));
        assert!(earlier.is_empty() || mixed_in.contains(&TerrainKind::Mud) || mixed_in.contains(&TerrainKind::Ice));
        for half in self.starts().map(|start| self.half(start)) {
            for &kind in own {
                let count = half.iter().filter(|&&cell| TerrainKind::of(board.tile(cell)) == Some(kind)).count();
                let least = if matches!(kind, TerrainKind::Mud | TerrainKind::Ice) { half.len() / 8 } else { 1 };
                assert!(count >= least, "{count} cells of {kind:?}");
            }
        }
    }

    fn assert_no_trap(&self) {
        let without_ice = self.board().without(TerrainKind::Ice.into());
        for board in [self.board(), &without_ice] {
            assert_eq!(board.flaw(), None);
            assert_eq!(traps(board, &CostGrid::new(board)), []);
        }
    }

    fn assert_loops(&self) {
        for start in self.starts() {
            let closable = self.costs.walk(self.board(), start).filter(|made| {
                let mut board = self.board().clone();
                board.maze_mut().close(made.from, made.direction);
                let costs = CostGrid::new(&board);
                costs.cost(start) > Some(self.best) && board.flaw().is_none() && traps(&board, &costs).is_empty()
            });
            assert_eq!(closable.take(2).count(), 2);
        }
    }

    fn assert_sparks(&self) {
        let StageMaze { board, sparks, spare_sparks } = &self.maze;
        assert_eq!((sparks.len(), spare_sparks.len()), (5, 4));
        let all = [sparks.as_slice(), spare_sparks].concat();
        for (index, &spark) in all.iter().enumerate() {
            assert!(board.tile(spark) == Tile::Floor && !board.is_start_or_goal(spark));
            assert!(all[..index].iter().all(|other| other.manhattan(spark) > 1));
        }
        assert!(self.costs.route(board, board.start()).contains(&sparks[0]));

        let detours = self.detours(&all);
        assert!(detours[0] == 0 && detours[..5].is_sorted(), "{detours:?}");
        assert!(detours[1] <= 4 && detours[4] >= self.best / 3, "{detours:?}");
        assert!(detours[1..].iter().all(|detour| (1..=self.best / 2 + 1).contains(detour)), "{detours:?}");
    }
}

fn level_text(maze: &StageMaze) -> String {
    String::from_utf8(formats::draw(&maze.board, &[], "Stage", Format::Level)).unwrap()
}

#[test]
fn stages_pass_through_the_worlds_and_then_start_over() {
    let facts = |number| {
        let stage = StageNumber(number);
        (stage.world(), stage.is_boss(), stage.is_overtime(), stage.route_cost())
    };
    assert_eq!(facts(1), (WorldName::Garden, false, false, 20));
    assert_eq!(facts(4), (WorldName::Garden, true, false, 25));
    assert_eq!(facts(5), (WorldName::Marsh, false, false, 27));
    assert_eq!(facts(24), (WorldName::Core, true, false, 60));
    assert_eq!(facts(25), (WorldName::Garden, false, true, 60));
    assert_eq!(facts(32), (WorldName::Marsh, true, true, 60));
    assert_eq!(StageNumber::FIRST.next(), StageNumber(2));
}

#[test]
fn every_maze_keeps_the_guarantees() {
    for number in 1..=LAST_TESTED_STAGE {
        for attempt in 0..4 {
            println!("stage {number}, attempt {attempt}");
            Sample::new(Seed(number * 100 + attempt), StageNumber(number), attempt % 2).assert_all_guarantees();
        }
    }
}

#[test]
fn extreme_arguments_give_a_good_maze() {
    Sample::new(Seed(u32::MAX), StageNumber(u32::MAX), u32::MAX).assert_all_guarantees();
    Sample::new(Seed(0), StageNumber(0), 0).assert_all_guarantees();
}

#[test]
fn the_seed_the_stage_and_the_retry_each_change_the_maze() {
    let board = |seed, stage, retry| StageMaze::generate(Seed(seed), StageNumber(stage), retry).board;
    let first = board(1, 26, 0);
    assert_eq!(first, board(1, 26, 0));
    for other in [board(2, 26, 0), board(1, 50, 0), board(1, 26, 1)] {
        assert_ne!(first, other);
    }
}

#[test]
fn every_stage_of_a_cycle_has_its_own_outline() {
    // All the mazes of overtime have one size, so only their shapes can tell them apart.
    let holes = |number| {
        let board = StageMaze::generate(Seed(7), StageNumber(number), 0).board;
        board.size().cells().filter(|&cell| board.is_a_hole(cell)).collect::<Vec<Cell>>()
    };
    let outlines: BTreeSet<Vec<Cell>> = (25..=48).map(holes).collect();
    assert_eq!(outlines.len(), 24);
}

#[test]
fn a_seed_gives_the_same_stages_in_every_release() {
    let checksum = |number| {
        let maze = StageMaze::generate(Seed::from_text("hello"), StageNumber(number), 0);
        let sparks: Vec<String> = maze.sparks.iter().chain(&maze.spare_sparks).map(Cell::to_string).collect();
        let text = level_text(&maze) + &sparks.join(" ");
        crc32fast::hash(text.as_bytes())
    };
    assert_eq!(
        [1, 6, 11, 16, 19, 24, 25].map(checksum),
        [3028268945, 2877283834, 2922166319, 446151240, 1959022352, 1520674112, 433677806]
    );
}

/// Checks the guarantees on many more mazes than the quick test does.
#[test]
#[ignore = "checks thousands of mazes"]
fn a_hundred_seeds_keep_the_guarantees_at_every_stage() {
    for number in 1..=LAST_TESTED_STAGE {
        for seed in 0..100 {
            println!("stage {number}, seed {seed}");
            Sample::new(Seed(seed), StageNumber(number), 0).assert_all_guarantees();
        }
    }
}
