//! Lets the tests check that a code or a replay gives the same result on every platform. `scripts/check-web` calls these
//! functions in the real web build, and the tests below call them on the desktop, with the same files.

use std::path::Path;

#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    code::Code,
    formats::{self, Format},
    game::Round,
    rush::{StageMaze, StageNumber},
    storage::AnyReplay,
};

const STAGES_OF_A_RUN: u32 = 30;

/// Returns a checksum of all that is generated for a code: a round's maze, keys and dens, or the first stages of a run.
#[cfg_attr(target_family = "wasm", wasm_bindgen(js_name = checksumOfCode))]
pub fn checksum_of_code(text: &str) -> Option<u32> {
    let mut checksum = crc32fast::Hasher::new();
    match text.parse().ok()? {
        Code::Round(code) => {
            let Round { board, layout, .. } = Round::prepare(code.round.seated(), |_| {});
            checksum.update(&formats::draw(&board, &[], "", Format::Walls));
            layout.keys.iter().chain(&layout.dens).for_each(|cell| checksum.update(cell.to_string().as_bytes()));
        }
        Code::Run(code) => {
            let mazes = (1..=STAGES_OF_A_RUN).map(|stage| StageMaze::generate(code.seed, StageNumber(stage), 0));
            mazes.for_each(|maze| checksum.update(&maze.as_level("")));
        }
        Code::Challenge(_) | Code::Level(_) => return None,
    }
    Some(checksum.finalize())
}

/// Returns whether playing the replay in a file gives the result that is stored in it.
#[cfg_attr(target_family = "wasm", wasm_bindgen(js_name = replayVerifies))]
pub fn replay_verifies(path: &str) -> bool {
    match AnyReplay::load(Path::new(path)) {
        Ok(AnyReplay::Round(file)) => file.replay.verified_record().is_some(),
        Ok(AnyReplay::Run(replay)) => replay.verify().is_ok(),
        Err(_) => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

    #[test]
    fn every_golden_code_gives_its_checksum() {
        let lines = std::fs::read_to_string(format!("{FIXTURES}/golden-codes.txt")).unwrap();
        for (code, checksum) in lines.lines().map(|line| line.split_once(' ').unwrap()) {
            assert_eq!(checksum_of_code(code), Some(checksum.parse().unwrap()), "{code}");
        }
        assert!(lines.lines().count() > 50);
    }

    #[test]
    fn only_a_true_replay_verifies() {
        assert!(replay_verifies(&format!("{FIXTURES}/v1/replays/037cafbac2ae22.replay")));
        assert!(!replay_verifies(&format!("{FIXTURES}/v1/code.txt")));
    }
}
