//! A maze as it was read from its file, with its route and all that had to be worked out.

use std::sync::Arc;

use bevy_egui::egui::{Align, Rect, vec2};

use crate::{
    formats::{Assumption, FileKind, LevelHeader, Message, ReadNote},
    maze::Cell,
    setup::{Level, Unplayable},
    widgets::{Page, fonts::Style, page::Cut, sketch::Sketch},
    words::Words,
};

#[derive(Clone)]
pub struct Preview {
    /// Any other maze is a level that says nothing.
    pub level: Arc<Level>,
    pub header: Option<LevelHeader>,
    pub kind: FileKind,
    pub cost: Option<u32>,
    /// A level's is kept secret.
    pub route: Arc<[Cell]>,
    pub has_traps: bool,
    pub findings: Vec<ReadNote>,
    pub assumptions: Vec<Assumption>,
    /// Walls and floor may be meant the other way round.
    pub is_in_doubt: bool,
    /// Why it cannot be played as it says, or else as a Race.
    pub unplayable: Option<Unplayable>,
}

pub fn show(page: &Page, mut room: Rect, preview: &Preview) -> Sketch {
    let words = page.words;
    let board = &preview.level.board;
    let size = board.size();
    let route = match preview.cost {
        Some(cost) => words.with(if board.is_plain() { "route-of" } else { "route-costs" }, [("count", cost.into())]),
        None => words.get("lab-no-route"),
    };
    let name = preview.level.name.as_ref().map(|name| format!("{} · ", words.phrase(name))).unwrap_or_default();
    let facts = format!("{name}{} × {} · {route}", size.width(), size.height());
    page.text(room.cut_top(28.0), Align::Min, &facts, Style::bold(16.0), page.theme.text);
    for note in notes(preview, words) {
        let written = page.paragraph(room, &note, Style::SMALL, page.theme.accent);
        room.cut_top(written.height() + 4.0);
    }
    let sketch = Sketch::fit(page, room.shrink2(vec2(4.0, 16.0)), size);
    sketch.floor(page, board);
    sketch.terrain(page, board);
    sketch.path(page, &preview.route, 0.24, page.theme.route);
    sketch.walls(page, board);
    sketch.starts_and_goals(page, board);
    sketch
}

fn notes(preview: &Preview, words: &Words) -> Vec<String> {
    let warnings = [(preview.is_in_doubt, "try-swapping"), (preview.has_traps, "level-has-traps")];
    let warnings = warnings.into_iter().filter(|&(applies, _)| applies).map(|(_, id)| words.get(id));
    let keys = preview.header.iter().flat_map(Level::unknown_keys).take(3);
    warnings
        .chain(keys.map(|key| words.with("unknown-key", [("key", key.into())])))
        .chain(preview.findings.iter().map(|finding| as_a_sentence(&finding.message(), words)))
        .chain(preview.assumptions.iter().map(|assumption| as_a_sentence(&assumption.message(), words)))
        .collect()
}

/// The notes are worded for the command line, which begins them with a small letter and gives them no full stop.
fn as_a_sentence(note: &Message, words: &Words) -> String {
    let mut sentence = words.with("files-note", [("note", words.about_file(note).into())]);
    if let Some(first_letter) = sentence.get_mut(..1) {
        first_letter.make_ascii_uppercase();
    }
    sentence
}
