//! Checks that every level of the campaign meets the campaign's design rules.

use std::collections::{BTreeSet, HashSet};

use super::*;
use crate::{
    generate::fuzzing::{fuzz, mutate_one_of},
    maze::{Board, TerrainKind, TerrainMix},
    search::{self, CostGrid},
    setup::{Mode, RobotKind},
};

fn setup_on_normal(level: &CampaignLevel) -> MatchOptions {
    level.match_options(Difficulty::Normal, Movement::default())
}

fn best_route(board: &Board) -> (Option<u32>, Vec<crate::maze::Cell>) {
    let costs = CostGrid::new(board);
    (costs.cost(board.start()), costs.walk(board, board.start()).map(|made| made.to.cell).collect())
}

#[test]
fn every_level_file_is_in_the_campaign_once_and_has_a_complete_header() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/levels")).unwrap();
    let files: BTreeSet<String> = folder.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    assert_eq!(files, CampaignLevel::all().iter().map(|level| format!("{}.toml", level.name.as_str())).collect());
    assert_eq!(files.len(), 48);

    for (name, text) in FILES.into_iter().flatten() {
        let header = formats::read_bytes(text.as_bytes(), &Hints::default()).unwrap().header.unwrap();
        assert_eq!(Level::unknown_keys(&header).next(), None, "{name}");
        for key in ["name", "idea", "help", "chinese.name", "chinese.help", "speed"] {
            assert!(header.get(key, str::parse::<String>).unwrap().is_some(), "{name} has no {key}");
        }
    }
}

#[test]
fn every_level_can_be_played_has_no_trap_and_fits_the_window() {
    for level in CampaignLevel::all() {
        let board = &level.level.board;
        assert_eq!(setup_on_normal(level).check(), Ok(()), "{:?}", level.name);
        assert_eq!(search::traps(board, &CostGrid::new(board)), [], "{:?}", level.name);
        assert!(board.size().width() <= 25 && board.size().height() <= 13, "{:?}", level.name);
    }
}

#[test]
fn each_terrain_is_in_five_levels_or_more_and_changes_the_best_route_of_each() {
    for kind in TerrainKind::ALL {
        let levels: Vec<_> = CampaignLevel::all().iter().filter(|level| level.level.board.mix().has(kind)).collect();
        assert!(levels.len() >= 5, "{kind:?}");
        assert_eq!(levels[0].level.board.mix(), TerrainMix::from(kind), "{kind:?} is introduced alone");
        for level in levels {
            let board = &level.level.board;
            assert_ne!(best_route(board), best_route(&board.without(kind.into())), "{kind:?} in {:?}", level.name);
        }
    }
}

#[test]
fn each_world_ends_in_a_fair_duel() {
    for world in WorldName::ALL {
        let last = &CampaignLevel::of(world)[LEVELS_A_WORLD - 1];
        let board = &last.level.board;
        let costs = CostGrid::new(board);
        let [player, robot] = [board.start(), board.robot_start().unwrap()];
        let cells = |start| search::stands(board, start).into_iter().map(|at| at.cell).collect::<HashSet<_>>();
        assert_eq!((setup_on_normal(last).mode, costs.cost(player)), (Mode::Duel, costs.cost(robot)), "{world}");
        assert_eq!(Vec::from_iter(&cells(player) & &cells(robot)), board.goals(), "{world}");
    }
}

#[test]
fn the_first_world_is_plain_and_the_rivals_get_faster() {
    assert!(CampaignLevel::of(WorldName::Garden).iter().all(|level| level.level.board.is_plain()));
    let speeds =
        WorldName::ALL.map(|world| setup_on_normal(&CampaignLevel::of(world)[LEVELS_A_WORLD - 1]).rival_speed());
    assert!(speeds.is_sorted() && speeds[5] == Speed::nearest(3.5));
    assert_eq!(setup_on_normal(&CampaignLevel::all()[0]).rival_speed(), Speed::STROLL);

    let setups: Vec<_> = CampaignLevel::all().iter().map(setup_on_normal).collect();
    let count = |test: fn(&MatchOptions) -> bool| setups.iter().filter(|setup| test(setup)).count();
    assert_eq!(
        [
            count(|setup| setup.fog),
            count(|setup| setup.robot == RobotKind::Explorer),
            count(|setup| setup.mode == Mode::Chase)
        ],
        [3, 2, 3]
    );
}

#[test]
fn fuzzing_finds_no_level_that_makes_its_reader_panic() {
    let files: Vec<&str> = FILES.as_flattened().iter().map(|&(_, text)| text).collect();
    fuzz("levels", |dice| {
        let Ok(file) = formats::read_bytes(&mutate_one_of(&files, dice), &formats::Hints::default()) else {
            return false;
        };
        CostGrid::new(&file.board);
        Level::new(file.board.into(), &file.header.unwrap_or_default()).is_ok()
    });
}
