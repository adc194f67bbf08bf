//! No change of the board leaves a racer without a route, or inside a wall.

use std::{iter, sync::Arc};

use pathfinding::prelude::bfs;
use proptest::{prelude::*, sample::select};

use super::{
    test_round::{DOWN, LEFT, RIGHT, UP},
    test_stage::*,
};
use crate::{
    formats::board_from_map,
    game::{BoardEdit, Course, Mover, Values, changes},
    maze::{Board, Cell, Direction, Position, Tile, strategies::seeded},
    search::{self, CostGrid},
    setup::Speed,
};

/// Something that happens during a stage.
#[derive(Clone, Copy, Debug)]
enum Happening {
    Tap(Direction),
    UseGadget,
    /// Tries an edit beside a racer, where it is most likely to do harm. Without a tile, it opens or closes a wall.
    Edit {
        is_at_the_robot: bool,
        steps: [Option<Direction>; 2],
        side: Direction,
        tile: Option<Tile>,
    },
}

fn any_happening() -> impl Strategy<Value = Happening> {
    let direction = || select(&Direction::ALL);
    let tile = prop_oneof![select(&[Tile::Floor, Tile::Mud, Tile::Ice]), direction().prop_map(Tile::Arrow)];
    let steps = prop::array::uniform2(prop::option::of(direction()));
    let edit = (any::<bool>(), steps, direction(), prop::option::of(tile))
        .prop_map(|(is_at_the_robot, steps, side, tile)| Happening::Edit { is_at_the_robot, steps, side, tile });
    prop_oneof![4 => direction().prop_map(Happening::Tap), 1 => Just(Happening::UseGadget), 4 => edit]
}

fn bring_about(stage: &mut TestStage, happening: Happening) {
    match happening {
        Happening::Tap(direction) => _ = stage.taps(&[direction]),
        Happening::UseGadget => _ = stage.use_charged_gadget(),
        Happening::Edit { is_at_the_robot, steps, side, tile } => {
            let board = stage.board();
            let racer = if is_at_the_robot { stage.robot() } else { stage.player() };
            let step = |cell, direction| board.size().neighbour(cell, direction).unwrap_or(cell);
            let cell = steps.into_iter().flatten().fold(racer.cell(), step);
            let edit = match tile {
                Some(tile) => BoardEdit::Lay(cell, tile),
                None if board.is_open(cell, side) => BoardEdit::CloseWall(cell, side),
                None => BoardEdit::OpenWall(cell, side),
            };
            if let Some(changed) = changes::try_change(board, &[edit], &[stage.player(), stage.robot()]) {
                stage.world().resource_mut::<Course>().0 = Arc::new(changed.board);
                stage.world().resource_mut::<Values>().0 = Arc::new(changed.values);
            }
        }
    }
}

/// Whether `racer` can finish its move and then reach the exit. This search shares no code with the check of a change.
fn has_a_route(racer: &Mover, board: &Board) -> bool {
    let footing = racer.footing;
    let stop_after = |from: Position, direction: Direction| {
        let first = footing.make_move(board, from, direction);
        iter::successors(first, |&last| footing.next_slide_move(board, last)).last().map(|made| made.to)
    };
    let next_stop = racer.step().map_or(Some(racer.position()), |direction| stop_after(racer.position(), direction));
    let stops_from = |&at: &Position| Direction::ALL.into_iter().filter_map(move |direction| stop_after(at, direction));
    next_stop.is_some_and(|start| bfs(&start, stops_from, |at| board.is_goal(at.cell)).is_some())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, max_shrink_iters: 50, ..seeded() })]

    #[test]
    fn no_sequence_of_changes_gadgets_and_moves_leaves_a_racer_without_a_route_or_inside_a_wall(
        seed in 0..1000_u32,
        boss in 1..=12_u32,
        gadget in select(&["mud-pie", "hammer", "barricade"]),
        perks in prop::sample::subsequence(&["skates", "boots", "overcharge", "static"], 0..=4),
        happenings in prop::collection::vec((any_happening(), 0..30_u32), 120),
    ) {
        let plan = plan_at(seed, 4 * boss, &[&[gadget][..], &perks].concat());
        let mut stage = TestStage::new(plan, &plan.generate_maze());
        for (happening, ticks) in happenings {
            bring_about(&mut stage, happening);
            for ticks in [0, ticks] {
                let board = stage.ticks(ticks).board().clone();
                for racer in [stage.player(), stage.robot()] {
                    prop_assert!(racer.step().is_none_or(|step| board.is_open(racer.cell(), step)), "{:?}", racer);
                    prop_assert!(has_a_route(racer, &board), "{:?}", racer);
                }
            }
        }
    }
}

const RING: &str = "
+---+---+---+---+
| S           G |
+   +---+   +---+
|           |   |
+   +---+---+---+
|   |   |   |   |
+---+---+---+---+";

fn is_allowed(edits: &[BoardEdit], racer: &Mover) -> bool {
    changes::try_change(&board_from_map(RING), edits, &[racer]).is_some()
}

#[test]
fn a_wall_cannot_close_on_a_racer_nor_a_tile_change_under_one() {
    let mut racer = Mover::new(Cell::new(0, 0), Speed::PLAYER);
    let edits = [BoardEdit::CloseWall(Cell::new(1, 0), LEFT), BoardEdit::Lay(Cell::new(1, 0), Tile::Mud)];
    assert_eq!(edits.map(|edit| is_allowed(&[edit], &racer)), [true, true]);
    racer.start(&board_from_map(RING), RIGHT);
    assert_eq!(edits.map(|edit| is_allowed(&[edit], &racer)), [false, false]);
}

#[test]
fn a_change_cannot_make_a_trap_shut_in_a_cell_or_open_the_outline() {
    let racer = Mover::new(Cell::new(0, 0), Speed::PLAYER);
    assert!(is_allowed(&[BoardEdit::Lay(Cell::new(0, 2), Tile::Arrow(RIGHT))], &racer));
    for edit in [
        BoardEdit::Lay(Cell::new(0, 2), Tile::Arrow(DOWN)),
        BoardEdit::CloseWall(Cell::new(0, 2), UP),
        BoardEdit::CloseWall(Cell::new(2, 0), RIGHT),
        BoardEdit::OpenWall(Cell::new(0, 2), RIGHT),
        BoardEdit::OpenWall(Cell::new(0, 2), LEFT),
    ] {
        assert!(!is_allowed(&[edit], &racer), "{edit:?}");
    }
}

/// A player with Skates can stop on ice, and so reaches places that nobody else does.
#[test]
fn a_generated_maze_has_no_trap_for_a_player_with_skates() {
    for (seed, stage) in (0..4).flat_map(|seed| (13..=28).map(move |stage| (seed, stage))) {
        let plan = plan_at(seed, stage, &["skates"]);
        let maze = plan.generate_maze();
        let board = plan.loadout.own_footing.effective_board(&maze.board);
        assert_eq!(search::traps(&board, &CostGrid::new(&board)), [], "seed {seed}, stage {stage}");
    }
}
