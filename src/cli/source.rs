//! A maze file that the command line names.

use std::path::Path;

use super::{Failure, is_standard_stream, output};
use crate::formats::{self, BoardFile, Hints};

const TRY_INVERTING: &str = "with --invert, which swaps walls and floor, there is a route";

pub struct Source<'a> {
    path: &'a Path,
    bytes: Vec<u8>,
    hints: Hints,
}

impl<'a> Source<'a> {
    /// `-` is standard input.
    pub fn load(path: &'a Path, hints: Hints) -> Result<Self, Failure> {
        let bytes =
            if is_standard_stream(path) { formats::load_stream(std::io::stdin().lock()) } else { formats::load(path) };
        Ok(Self { path, bytes: bytes.map_err(|error| Failure::in_file(path, error))?, hints })
    }

    pub fn read(&self) -> Result<BoardFile, Failure> {
        formats::read_bytes(&self.bytes, &self.hints).map_err(|error| {
            if error.is_about_placement() {
                self.suggest_inverting();
            }
            Failure::in_file(self.path, error)
        })
    }

    /// For a maze that has no route.
    pub fn suggest_inverting(&self) {
        if formats::has_a_route_if_inverted(&self.bytes, &self.hints) {
            output::remark("note", TRY_INVERTING);
        }
    }
}

/// Tells the user what had to be worked out or assumed.
pub fn remark_on(file: &BoardFile) {
    file.findings.iter().for_each(|finding| output::remark("note", finding));
    file.assumptions.iter().for_each(|assumption| output::remark("note", assumption));
}
