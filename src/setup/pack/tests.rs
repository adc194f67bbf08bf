//! Checks that the packs which come with the game meet their design rules. `records/tests.rs` plays them.

use std::collections::HashSet;

use super::*;
use crate::{
    generate::fuzzing::{fuzz, mutate_one_of},
    maze::{Board, Cell, Direction, Position, TerrainMix},
    search::{self, CostGrid, ValueGrid},
    setup::{CampaignLevel, Mode},
};

fn levels() -> impl Iterator<Item = (String, &'static Arc<Level>)> {
    let levels = Pack::shipped().iter().flat_map(|pack| pack.playable());
    levels.map(|playable| (playable.level.header.text("name").unwrap(), &playable.level))
}

fn races() -> impl Iterator<Item = (String, &'static Arc<Level>)> {
    levels().filter(|(_, level)| level.mode() != Some(Mode::Chase))
}

fn best_cost(board: &Board) -> u32 {
    CostGrid::new(board).cost(board.start()).unwrap()
}

/// Returns what a player spends who always tries the key that ends nearest to the exit, and backs out of dead ends for
/// free.
fn cost_of_heading_for_the_exit(board: &Board) -> u32 {
    let mut visited = HashSet::new();
    let mut untried = vec![(Position::from(board.start()), 0)];
    let mut spent = 0;
    while let Some((at, cost)) = untried.pop() {
        if !visited.insert(at) {
            continue;
        }
        spent += cost;
        if board.is_goal(at.cell) {
            break;
        }
        let press = |way| Some((board.stride(at, way).last()?.to, board.stride(at, way).map(|made| made.cost).sum()));
        let mut presses: Vec<(Position, u32)> = Direction::ALL.into_iter().filter_map(press).collect();
        presses.sort_by_key(|(stop, _)| std::cmp::Reverse(stop.cell.manhattan(board.goals()[0])));
        untried.extend(presses);
    }
    spent
}

#[test]
fn three_packs_have_twelve_whole_levels_each_and_their_routes_cost_4248() {
    assert_eq!(
        Pack::shipped().iter().map(|pack| (pack.entries.len(), pack.playable().count())).collect::<Vec<_>>(),
        [(12, 12); 3]
    );
    let mut names: HashSet<String> =
        CampaignLevel::all().iter().filter_map(|level| level.level.header.text("name")).collect();
    for (name, level) in levels() {
        assert_eq!(Level::unknown_keys(&level.header).next(), None, "{name}");
        for key in ["idea", "help", "chinese.name", "chinese.help", "world", "speed", "ghost"] {
            assert!(level.header.text(key).is_some(), "{name} has no {key}");
        }
        assert_eq!(search::traps(&level.board, &CostGrid::new(&level.board)), [], "{name}");
        assert!(names.insert(name.clone()), "{name} is taken");
    }
    assert_eq!(levels().map(|(_, level)| best_cost(&level.board)).sum::<u32>(), 4248);
}

#[test]
fn no_released_level_has_changed_its_id() {
    let ids: String = levels().map(|(name, level)| format!("{} {name}\n", level.id())).collect();
    assert_eq!(ids, include_str!("../../../tests/fixtures/pack-levels.txt"), "\n{ids}");
}

#[test]
fn the_obvious_route_of_a_race_is_not_its_best() {
    for (name, level) in races() {
        let board = &level.board;
        let route = |board: &Board| (best_cost(board), CostGrid::new(board).route(board, board.start()));
        let plain = board.without(TerrainMix::ALL);
        assert_ne!(route(&plain).1, route(board).1, "{name}: the walls alone give the route");
        assert!(
            10 * cost_of_heading_for_the_exit(board) >= 13 * best_cost(board),
            "{name}: heading for the exit is enough"
        );
        for kind in board.mix().kinds() {
            let without = board.without(kind.into());
            let has_a_route = CostGrid::new(&without).cost(board.start()).is_some();
            assert!(!has_a_route || route(&without) != route(board), "{name}: {kind:?} changes nothing");
        }
    }
}

#[test]
fn in_a_chase_taking_the_nearest_key_first_is_not_the_best_route() {
    for (name, level) in levels().filter(|(_, level)| level.mode() == Some(Mode::Chase)) {
        let board = &level.board;
        let mut keys = level.round(Movement::default()).lay_out(board).keys;
        let best = search::tour(board, board.start(), &keys).unwrap().len() as u32 - 1;
        let mut at = board.start();
        let mut moves = 0;
        while let Some((distance, nearest)) = {
            let from_here = ValueGrid::towards(board, &[at]);
            keys.iter().filter_map(|&key| Some((from_here.distance(key)?, key))).min()
        } {
            moves += distance;
            at = nearest;
            keys.retain(|&key| key != nearest);
        }
        assert!(moves + ValueGrid::new(board).distance(at).unwrap() > best, "{name}");
    }
}

#[test]
fn the_player_can_stop_nowhere_on_the_rivals_way_and_every_duel_is_fair() {
    for (name, level) in races() {
        let board = &level.board;
        let rival = board.robot_start().unwrap();
        let stops = |start: Cell| search::stands(board, start).into_iter().map(|at| at.cell).collect::<HashSet<_>>();
        assert_eq!(Vec::from_iter(&stops(board.start()) & &stops(rival)), board.goals(), "{name}");
        assert!(
            level.mode() != Some(Mode::Duel) || CostGrid::new(board).cost(rival) == Some(best_cost(board)),
            "{name}"
        );
    }
}

#[test]
fn every_level_of_the_game_up_to_medium_size_has_a_code_of_at_most_400_characters() {
    let campaign = CampaignLevel::all().iter().map(CampaignLevel::as_a_level_of_its_own);
    let all = campaign.chain(levels().map(|(_, level)| level.with_ghost(None)));
    let medium = all.filter(|level| level.board.size().cell_count() <= crate::maze::Size::MEDIUM.cell_count());
    let lengths =
        medium.map(|level| (formats::level_code(&level.board, &level.header).len(), level.header.text("name")));
    let longest = lengths.max().unwrap();
    println!("the longest code: {longest:?}");
    assert!(longest.0 <= 400, "{longest:?}");
}

#[test]
fn fuzzing_finds_no_pack_that_makes_its_reader_panic_or_that_is_stored_wrongly() {
    let first_two_levels = |text: &'static str| &text[..text.match_indices("[[levels]]").nth(2).unwrap().0];
    let samples = SHIPPED_FILES.map(first_two_levels);
    fuzz("packs", |dice| {
        let Some(Ok(file)) = formats::read_pack(&mutate_one_of(&samples, dice)) else { return false };
        let pack = Pack::from(file);
        let stored = Pack::from(formats::read_pack(&pack.to_bytes()).unwrap().unwrap());
        assert!(stored.playable().map(|level| level.id).eq(pack.playable().map(|level| level.id)));
        true
    });
}
