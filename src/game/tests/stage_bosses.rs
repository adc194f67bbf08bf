//! The tricks of the six bosses.

use std::collections::HashSet;

use super::{test_round::RIGHT, test_stage::*};
use crate::{
    game::{BoardEdit, StageNews},
    maze::{Board, Cell, Tile},
    rush::StageMaze,
    search::{self, CostGrid},
    setup::{Ticks, WorldName},
};

const SEEDS: u32 = 6;

fn boss_stage(world: WorldName, seed: u32, names: &[&str]) -> (TestStage, StageMaze) {
    let plan = plan_at(seed, 4 * (world as u32 + 1), names);
    let maze = plan.generate_maze();
    (TestStage::new(plan, &maze), maze)
}

/// Plays until the boss announces a strike, and returns its changes. The player stands still.
fn wait_for_announcement(stage: &mut TestStage) -> Vec<Vec<BoardEdit>> {
    while stage.state().announced.is_empty() {
        assert_eq!(stage.ticks(1).state().result, None, "the boss never struck");
    }
    stage.state().announced.clone()
}

fn is_the_trick_of(world: WorldName, edits: &[BoardEdit]) -> bool {
    use BoardEdit::*;
    let lays_only = |tile| edits.iter().all(|edit| matches!(edit, Lay(_, laid) if *laid == tile));
    match world {
        WorldName::Garden => matches!(edits, [CloseWall(..)]),
        WorldName::Marsh => lays_only(Tile::Mud),
        WorldName::Glacier => lays_only(Tile::Ice),
        WorldName::Foundry => matches!(edits, [Lay(_, Tile::Arrow(_))]),
        WorldName::Vault => matches!(edits, [OpenWall(opened, _), CloseWall(closed, _)] if opened == closed),
        WorldName::Core => matches!(edits, [Lay(_, Tile::Floor), Lay(_, Tile::Portal(_))]),
    }
}

fn is_made(edit: BoardEdit, board: &Board) -> bool {
    match edit {
        BoardEdit::OpenWall(cell, side) => board.is_open(cell, side),
        BoardEdit::CloseWall(cell, side) => !board.is_open(cell, side),
        BoardEdit::Lay(cell, tile) => board.tile(cell) == tile,
    }
}

#[test]
fn each_boss_does_its_own_trick_in_the_players_half_one_second_after_announcing_it() {
    for (world, seed) in WorldName::ALL.into_iter().flat_map(|world| (0..SEEDS).map(move |seed| (world, seed))) {
        let (mut stage, maze) = boss_stage(world, seed, &[]);
        let changes = wait_for_announcement(&mut stage);
        let case = format!("{world:?}, seed {seed}: {changes:?}");
        assert_eq!(stage.news(), Some(StageNews::BossAnnounced), "{case}");
        assert!(changes.iter().all(|edits| is_the_trick_of(world, edits)), "{case}");
        let edits = changes.concat();
        assert!(edits.iter().flat_map(|edit| edit.cells()).all(|cell| cell.x <= maze.board.goals()[0].x), "{case}");

        assert_eq!(stage.ticks(Ticks::PER_SECOND - 1).board(), &*maze.board, "{case}");
        assert_eq!(stage.ticks(1).news(), Some(StageNews::BossStruck), "{case}");
        assert!(edits.iter().all(|&edit| is_made(edit, stage.board())), "{case}");
        assert!(stage.state().announced.is_empty(), "{case}");
    }
}

#[test]
fn each_boss_strikes_at_most_of_its_chances_and_never_helps_or_cuts_off_a_spark() {
    let cost_on = |board: &Board| CostGrid::new(board).cost(board.start()).unwrap();
    let counts = WorldName::ALL.map(|world| {
        let mut strikes = 0;
        let mut delays = 0;
        for seed in 0..SEEDS {
            let (mut stage, maze) = boss_stage(world, seed, &[]);
            for _ in 0..2 {
                let before = stage.board().clone();
                let board = stage.wait(4.0).board();
                strikes += u32::from(*board != before);
                delays += u32::from(cost_on(board) > cost_on(&before));
                assert!((cost_on(&before)..=cost_on(&before) + 8).contains(&cost_on(board)), "{world:?}, seed {seed}");
                let stops: HashSet<Cell> = search::stands(board, board.start()).iter().map(|at| at.cell).collect();
                assert!(maze.sparks.iter().all(|spark| stops.contains(spark)), "{world:?}, seed {seed}");
            }
        }
        println!("{world:?} struck {strikes} times in {}, and lengthened the route {delays} times", 2 * SEEDS);
        (strikes, delays)
    });
    assert!(counts.iter().all(|&(strikes, delays)| strikes > SEEDS && delays > 0), "{counts:?}");
}

#[test]
fn the_seed_decides_the_strikes() {
    let first_strike = |seed| wait_for_announcement(&mut boss_stage(WorldName::Marsh, seed, &[]).0);
    assert_eq!(first_strike(1), first_strike(1));
    assert_ne!(first_strike(1), first_strike(2));
}

#[test]
fn a_stage_without_a_boss_never_changes() {
    let plan = plan_at(0, 7, &[]);
    let maze = plan.generate_maze();
    let mut stage = TestStage::new(plan, &maze);
    stage.result();
    assert_eq!((stage.board(), stage.news()), (&*maze.board, None));
}

#[test]
fn an_announced_change_is_dropped_if_the_player_has_moved_onto_it() {
    let mut stage = TestStage::new(plan_at(0, 8, &[]), &drawn_maze(&corridor("S    G    R"), &[]));
    let BoardEdit::Lay(cell, _) = wait_for_announcement(&mut stage)[0][0] else { panic!("the Marsh's boss lays mud") };
    stage.taps(&vec![RIGHT; cell.x as usize]).wait(1.5);
    assert_eq!((stage.player().cell(), stage.board().tile(cell)), (cell, Tile::Floor));
}

#[test]
fn a_flares_marks_follow_the_best_route_round_a_new_hedge() {
    let mut changed = 0;
    for seed in 0..SEEDS {
        let (mut stage, _) = boss_stage(WorldName::Garden, seed, &["flare", "overcharge"]);
        let shown = stage.use_charged_gadget().state().lit_moves.clone();
        stage.wait(3.0);
        let best = stage.player().own_best_route(stage.board());
        let marks = &stage.state().lit_moves;
        assert!(
            best.iter().map(|made| (made.from, made.direction)).take(shown.len()).eq(marks.iter().copied()),
            "seed {seed}"
        );
        changed += u32::from(*marks != shown);
    }
    assert!(changed > 0);
}
