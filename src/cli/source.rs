//! Loads and parses a maze file that is named on the command line.

use std::path::Path;

use super::{Failure, is_standard_stream, output};
use crate::formats::{self, BoardFile, Hints, PackFile};

const TRY_INVERTING: &str = "with --invert, which swaps walls and floor, there is a route";

/// The unparsed bytes of a maze file, with the user's hints on how to read them.
pub struct Source<'a> {
    path: &'a Path,
    bytes: Vec<u8>,
    hints: Hints,
}

impl<'a> Source<'a> {
    /// Loads the file at `path`, or standard input if `path` is `-`.
    pub fn load(path: &'a Path, hints: Hints) -> Result<Self, Failure> {
        let bytes =
            if is_standard_stream(path) { formats::load_stream(std::io::stdin().lock()) } else { formats::load(path) };
        Ok(Self { path, bytes: bytes.map_err(|error| Failure::in_file(path, error))?, hints })
    }

    /// Parses the bytes. If the start or a goal cannot be placed, this may also suggest `--invert`.
    pub fn read(&self) -> Result<BoardFile, Failure> {
        formats::read_bytes(&self.bytes, &self.hints).map_err(|error| {
            if error.is_about_placement() {
                self.suggest_inverting();
            }
            Failure::in_file(self.path, error)
        })
    }

    /// Parses the bytes as a pack, with all its levels.
    #[cfg(feature = "game")]
    pub fn read_pack(&self) -> Result<PackFile, Failure> {
        let not_one = || Failure::in_file(self.path, "this is not a pack; one says format = \"maze-race-pack\"");
        formats::read_pack(&self.bytes).ok_or_else(not_one)?.map_err(|error| Failure::in_file(self.path, error))
    }

    /// Suggests `--invert` if the maze has a route when its walls and floor are swapped.
    pub fn suggest_inverting(&self) {
        if formats::has_a_route_if_inverted(&self.bytes, &self.hints) {
            output::remark("note", TRY_INVERTING);
        }
    }
}

/// Prints a note for each thing that the parser had to detect or assume.
pub fn print_notes(file: &BoardFile) {
    file.findings.iter().for_each(|finding| output::remark("note", finding));
    file.assumptions.iter().for_each(|assumption| output::remark("note", assumption));
}
