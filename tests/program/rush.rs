//! Plays a run of Rush in a real window, and verifies its replay.

use crate::{desktop::Desktop, maze_race, printed, printed_json, window::keys_through};

#[test]
fn a_run_is_played_with_real_keys_and_its_replay_gives_its_score() {
    let desktop = Desktop::new();
    let game = desktop.play(&["--rush", "--seed", "window", "--robot-speed", "2.5"]);
    for stage in ["1", "2"] {
        let level = game.next("stage")["level"].as_str().unwrap().to_owned();
        let generated = printed(&mut maze_race(&["generate", "--rush", stage, "--seed", "window"]), 0);
        assert_eq!(level.split_once("map =").unwrap().1, generated.split_once("map =").unwrap().1);
        let keys = keys_through(level);
        game.next("go");
        desktop.tap(&keys);
        assert_eq!(game.next("round_finished")["winner"], "player");
    }
    assert_eq!(game.next("offer")["choices"].as_array().unwrap().len(), 3);
    desktop.tap(&["Return"]);
    for hearts in [3, 2, 1] {
        let stage = game.next("stage");
        assert_eq!((stage["stage"].as_u64(), stage["hearts"].as_u64()), (Some(3), Some(hearts)));
        game.next("go");
        assert_eq!(game.next("round_finished")["winner"], "robot");
    }
    let finished = game.next("run_finished");
    let replayed = printed_json(&mut maze_race(&["replay", finished["replay"].as_str().unwrap(), "--json"]), 0);
    assert_eq!((&replayed["score"], replayed["stages_won"].as_u64()), (&finished["score"], Some(2)));
}
