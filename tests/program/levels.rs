//! Terrain and levels on the command line.

use std::fs;

use serde_json::{Value, json};

use crate::{
    assert_refused,
    corpus::{answers_in, corpus},
    maze_race, printed, printed_json,
};

const ALL_TERRAIN: &str = "mud,ice,bridges,arrows,portals,doors";
const LEVEL: &str = "format = 'maze-race-level'
version = 1
map = '''
+---+---+---+---+
| S   ~   @ | G |
+---+---+---+   +
|   |   | @     |
+---+---+---+---+
'''
";

#[test]
fn solve_draws_a_level_and_gives_its_cost() {
    let text = printed(maze_race(&["solve", "-"]).write_stdin(LEVEL), 0);
    assert!(text.contains("| S   ~   @ | G |") && text.ends_with("\n4 moves, cost 6\n"), "{text}");
    let solved = printed_json(maze_race(&["solve", "-", "--json", "--values"]).write_stdin(LEVEL), 0);
    assert_eq!((&solved["cost"], &solved["has_trap"]), (&json!(6), &json!(false)));
    assert_eq!(solved["path"], json!([[0, 0], [1, 0], [2, 1], [3, 1], [3, 0]]));
    assert_eq!(solved["values"], json!([[-6, -3, -6, 0], [null, null, -2, -1]]));
}

#[test]
fn terrain_is_refused_where_it_cannot_be_played_or_saved() {
    assert_refused(maze_race(&["solve", "-", "--algorithm", "astar"]).write_stdin(LEVEL), "A* plays only plain floor");
    assert_refused(&mut maze_race(&["generate", "--terrain", "mud", "--format", "walls"]), "would lose the terrain");
    assert_refused(
        &mut maze_race(&["generate", "--terrain", "mud", "--mode", "chase"]),
        "Chase is played on plain floor",
    );
    assert_refused(&mut maze_race(&["play", "--terrain", "ice", "--robot", "explorer"]), "play only plain floor");
    assert_refused(&mut maze_race(&["play", "--terrain", "mud,lava"]), "\"lava\" is no terrain");
}

#[test]
fn play_refuses_a_broken_level_with_its_line() {
    let play = |level: String, cause| assert_refused(maze_race(&["play", "--maze", "-"]).write_stdin(level), cause);
    play(LEVEL.replace("| @", "|  "), "line 5, column 11: the portal '@' has no twin");
    play(format!("{LEVEL}speed = 99"), "line 10, column 1: `speed` is wrong");
    play(format!("{LEVEL}mode = 'duel'"), "a Duel needs a start for the robot");
    assert_refused(&mut maze_race(&["play", "--level", "nowhere"]), "no level of that name");
}

#[test]
fn a_generated_duel_is_a_level_whose_starts_cost_the_same() {
    let level = printed(&mut maze_race(&["generate", "--seed", "fair", "--mode", "duel", "--terrain", ALL_TERRAIN]), 0);
    let (row, column) = level.lines().skip(4).enumerate().find_map(|(row, line)| Some((row, line.find('R')?))).unwrap();
    let robot = format!("{},{}", column / 4, row / 2);
    let cost = |flags: &[&str]| {
        printed_json(maze_race(&["solve", "-", "--json"]).args(flags).write_stdin(level.clone()), 0)["cost"].clone()
    };
    assert_eq!(cost(&[]), cost(&["--start", &robot]));
}

#[test]
#[cfg(feature = "game")]
fn the_campaign_lists_each_level_with_the_cost_that_solve_gives() {
    let listing = printed_json(&mut maze_race(&["campaign", "--json"]), 0);
    let levels = listing["levels"].as_array().unwrap();
    assert_eq!(levels.len(), 48);
    assert_eq!(
        levels[0],
        json!({"name": "first-steps", "world": "garden", "cost": 13, "stars": 0, "best_seconds": null, "open": true})
    );
    for level in levels {
        let file = format!("{}/assets/levels/{}.toml", env!("CARGO_MANIFEST_DIR"), level["name"].as_str().unwrap());
        assert_eq!(printed_json(&mut maze_race(&["solve", "--json", &file]), 0)["cost"], level["cost"]);
    }
}

#[test]
fn a_campaign_map_without_its_header_gives_the_same_answer_or_a_note() {
    let levels = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/levels")).unwrap();
    let texts = levels.map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap());
    let mut checked = 0;
    for level in texts.filter(|text| text.contains("maze-race-level")) {
        let mut solved = printed_json(maze_race(&["solve", "-", "--json"]).write_stdin(level.clone()), 0);
        // A bare map is no level, so it has no level code.
        assert!(solved.as_object_mut().unwrap().remove("level_code").is_some());
        let bare_map = level.split("'''").nth(1).unwrap();
        let bare = maze_race(&["solve", "-", "--json"]).write_stdin(bare_map).output().unwrap();
        let is_noted = String::from_utf8_lossy(&bare.stderr).contains("terrain mark");
        assert!(is_noted || serde_json::from_slice::<Value>(&bare.stdout).unwrap() == solved, "{bare_map}");
        checked += 1;
    }
    assert_eq!(checked, 48);
}

#[test]
#[ignore = "needs MAZE_CORPUS"]
fn every_known_cost_and_trap_of_the_corpus_is_found() {
    let folder = corpus().join("levels");
    for line in answers_in(&folder) {
        let [file, cost, has_trap] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("bad row: {line}") };
        let cost: Option<u64> = cost.parse().ok();
        let solved = printed_json(maze_race(&["solve", "--json"]).arg(folder.join(file)), i32::from(cost.is_none()));
        assert_eq!((solved["cost"].as_u64(), &solved["has_trap"]), (cost, &json!(has_trap == "yes")), "{line}");
    }
}

#[test]
fn generate_writes_a_rush_stage_as_a_duel_that_solve_reads() {
    let generate = |stage| printed(&mut maze_race(&["generate", "--rush", stage, "--seed", "hello"]), 0);
    for (stage, cost) in [("1", 20), ("24", 60), ("100", 60)] {
        let level = generate(stage);
        assert!(level.contains("\nmode = \"duel\"\n") && level.contains(" R "), "{level}");
        assert_eq!(level, generate(stage));
        let solved = printed_json(maze_race(&["solve", "-", "--json"]).write_stdin(level), 0);
        assert_eq!((&solved["cost"], &solved["has_trap"]), (&json!(cost), &json!(false)));
    }
}

#[test]
fn generate_refuses_a_wrong_rush_stage_and_the_flags_that_a_stage_would_ignore() {
    for stage in ["0", "-1", "first", "4294967296"] {
        assert_refused(&mut maze_race(&["generate", "--rush", stage]), "a whole number from 1");
    }
    for (flag, value) in [
        ("--mode", "duel"),
        ("--size", "9x9"),
        ("--generator", "prim"),
        ("--loops", "0.5"),
        ("--terrain", "mud"),
        ("--players", "2"),
        ("--robots", "1"),
    ] {
        assert_refused(
            &mut maze_race(&["generate", "--rush", "3", flag, value]),
            &format!("cannot be used with '{flag}"),
        );
    }
    assert_refused(&mut maze_race(&["generate", "--rush", "5", "--format", "walls"]), "would lose the terrain");
}

#[test]
fn the_code_of_a_level_solves_as_the_level_does_and_a_plain_maze_has_none() {
    let solve = |text: &str| printed_json(maze_race(&["solve", "-", "--json"]).write_stdin(text), 0);
    let solved = solve(LEVEL);
    let code = solved["level_code"].as_str().unwrap();
    assert_eq!(solve(&format!("Here is my level: {code}\nHave fun!\n")), solved);
    assert_eq!(solve("#####\n#S G#\n#####").get("level_code"), None);
    assert_refused(maze_race(&["solve", "-"]).write_stdin(&code[..code.len() - 3]), "cut off");
}

#[cfg(feature = "game")]
#[test]
fn a_pack_is_listed_as_the_campaign_is_with_its_broken_level_named() {
    let pack = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/packs/ice-and-arrows.toml")).unwrap();
    let pack = pack.replacen(" S ", "   ", 1);
    let listed = printed_json(maze_race(&["campaign", "--pack", "-", "--json"]).write_stdin(&*pack), 0);
    let first = &listed["levels"][0];
    assert_eq!(
        (listed["levels"].as_array().unwrap().len(), &first["name"], &first["cost"]),
        (11, &json!("Victory Lap"), &json!(82))
    );
    assert_eq!(
        (&first["stars"], &first["open"], &listed["broken"][0]["name"]),
        (&json!(0), &json!(true), &json!("Downtown"))
    );
    assert_eq!(
        printed_json(maze_race(&["solve", "-", "--json", "--pack-level", "2"]).write_stdin(pack), 0)["cost"],
        82
    );
    assert_refused(maze_race(&["campaign", "--pack", "-"]).write_stdin(LEVEL), "not a pack");
}
