//! Pac-Man layouts: `%` is a wall, `P` the start and each `.` a goal. `G` is a monster, and no mark.

use super::{Reader, draft::Draft, error::ReadError, marks::Marks, rows::Alphabet, text::Text};

pub(super) const READER: Reader = Reader { likeness: |sample| ALPHABET.likeness(sample), read };

/// Layouts for several players number them.
const ALPHABET: Alphabet = Alphabet::new(&['%'], "P.OG1234", "'%', a space, 'P', '.', 'o' or 'G'");

fn read(text: &Text) -> Result<Draft, ReadError> {
    let rows = ALPHABET.find_rows(text)?;
    let mut marks = Marks::default();
    let blocks = rows.blocks(&ALPHABET, |character, cell, place| match character {
        'P' => marks.notice('S', cell, place),
        'p' => marks.notice('s', cell, place),
        '.' => marks.notice('G', cell, place),
        _ => {}
    });
    rows.into_draft(blocks, marks)
}
