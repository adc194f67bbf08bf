//! The preview of a maze file: the maze, its best route, and notes on whatever the reader had to infer.

use std::sync::Arc;

use crate::{
    formats::{Assumption, FileKind, LevelHeader, Message, ReadNote},
    maze::Cell,
    setup::{Level, Unplayable},
    widgets::{Page, fonts::TextStyle, layout::Flex, sketch::Sketch},
    words::Words,
};

#[derive(Clone)]
pub struct Preview {
    /// The maze as a level. A file that is not a level file becomes a level with no settings of its own.
    pub level: Arc<Level>,
    /// The header, if the file is a level file.
    pub header: Option<LevelHeader>,
    pub kind: FileKind,
    /// The cost of the best route, or `None` if there is no route.
    pub cost: Option<u32>,
    /// The best route. It is empty for a level file, whose route is kept secret.
    pub route: Arc<[Cell]>,
    /// Whether the player can get to a cell from which no goal can be reached.
    pub has_traps: bool,
    pub findings: Vec<ReadNote>,
    pub assumptions: Vec<Assumption>,
    /// Whether the file may mean walls and floor the other way round.
    pub is_in_doubt: bool,
    /// The reason why the maze cannot be played with the level's settings, or as a Race if it has none.
    pub unplayable: Option<Unplayable>,
    /// Whether the level has an author's run that does not beat it.
    pub has_a_false_ghost: bool,
    /// The checksum of the file, if the Workshop may save over it without asking.
    pub own_checksum: Option<u32>,
}

impl Preview {
    /// Returns the level, without its ghost if that is false.
    pub fn verified_level(&self) -> Arc<Level> {
        if self.has_a_false_ghost { Arc::new(self.level.with_ghost(None)) } else { Arc::clone(&self.level) }
    }
}

/// Adds the facts, the notes and the maze. Returns where the maze is on the page.
pub fn show(page: &mut Page, preview: &Preview) -> Sketch {
    let words = page.words;
    let board = &preview.level.board;
    let size = board.size();
    let route = match preview.cost {
        Some(cost) => words.with(if board.is_plain() { "route-of" } else { "route-costs" }, [("count", cost.into())]),
        None => words.get("lab-no-route"),
    };
    let name = preview.level.name.as_ref().map(|name| format!("{} · ", words.phrase(name))).unwrap_or_default();
    let facts = format!("{name}{} × {} · {route}", size.width(), size.height());
    page.container(Flex::column(4.0), |page| {
        page.label(&facts, TextStyle::bold(16.0), page.theme.text);
        for note in notes(preview, words) {
            page.label(&note, TextStyle::SMALL, page.theme.accent);
        }
    });
    let room = page.place(Flex::picture(180.0).margin(4.0, 6.0));
    let sketch = Sketch::fit(page, room, size);
    sketch.floor(page, board);
    sketch.terrain(page, board);
    sketch.path(page, &preview.route, 0.24, page.theme.route);
    sketch.walls(page, board);
    sketch.starts_and_goals(page, board);
    sketch
}

fn notes(preview: &Preview, words: &Words) -> Vec<String> {
    let warnings = [
        (preview.is_in_doubt, "try-swapping"),
        (preview.has_traps, "level-has-traps"),
        (preview.has_a_false_ghost, "level-has-a-false-ghost"),
    ];
    let warnings = warnings.into_iter().filter(|&(applies, _)| applies).map(|(_, id)| words.get(id));
    let keys = preview.header.iter().flat_map(Level::unknown_keys).take(3);
    warnings
        .chain(keys.map(|key| words.with("unknown-key", [("key", key.into())])))
        .chain(preview.findings.iter().map(|finding| as_a_sentence(&finding.message(), words)))
        .chain(preview.assumptions.iter().map(|assumption| as_a_sentence(&assumption.message(), words)))
        .collect()
}

/// Gives a note a capital letter and a full stop. The notes are worded for the command line, which uses neither.
fn as_a_sentence(note: &Message, words: &Words) -> String {
    let mut sentence = words.with("files-note", [("note", words.about_file(note).into())]);
    if let Some(first_letter) = sentence.get_mut(..1) {
        first_letter.make_ascii_uppercase();
    }
    sentence
}
