//! What the player can say of a file that they are looking at: which is wall, and where it starts and ends.

use bevy_egui::egui::{Align, Rect};

use super::preview::Preview;
use crate::{
    formats::{End, FileKind, Hints, Polarity},
    maze::{Cell, Direction},
    view::Figure,
    widgets::{Page, controls::Emphasis, fonts::Style, nav::NavKey, page::Cut, sketch::Sketch},
};

const ARROWS: [(NavKey, Direction); 4] = [
    (NavKey::Up, Direction::North),
    (NavKey::Right, Direction::East),
    (NavKey::Down, Direction::South),
    (NavKey::Left, Direction::West),
];

#[derive(Default)]
pub struct Corrections {
    pub hints: Hints,
    /// `None` until the file has been looked at.
    pub kind: Option<FileKind>,
    /// The end that is being moved by keys, and where it is now.
    cursor: Option<(End, Cell)>,
    has_just_placed_the_start: bool,
}

/// Each of these returns whether the file must be read again.
impl Corrections {
    pub(super) fn steer(&mut self, page: &mut Page, preview: &Preview) -> bool {
        let Some((end, cell)) = self.cursor else { return false };
        for (_, way) in ARROWS.into_iter().filter(|&(key, _)| page.nav.take(&[key])) {
            self.cursor = Some((end, preview.level.board.size().neighbour(cell, way).unwrap_or(cell)));
        }
        if page.nav.take(&[NavKey::Back]) {
            self.cursor = None;
        }
        page.nav.take(&[NavKey::Accept, NavKey::Space]) && self.place(end, cell, preview)
    }

    /// Clicks place the start and the goal in turn.
    pub(super) fn point(&mut self, page: &mut Page, sketch: Sketch, preview: &Preview) -> bool {
        if preview.header.is_some() {
            return false;
        }
        if let Some((end, cell)) = self.cursor {
            sketch.figure(page, cell, if end == End::Start { Figure::Player } else { Figure::Exit });
            page.outline(sketch.cell(cell).expand(3.0), 3.0, page.theme.accent);
        }
        let response = page.clickable(sketch.rect, &page.words.get("maze"));
        let clicked = response.interact_pointer_pos().filter(|_| response.clicked());
        clicked.and_then(|point| sketch.cell_at(point)).is_some_and(|cell| self.place(self.next_end(), cell, preview))
    }

    fn next_end(&self) -> End {
        let in_turn = if self.has_just_placed_the_start { End::Goal } else { End::Start };
        self.cursor.map_or(in_turn, |(end, _)| end)
    }

    fn place(&mut self, end: End, cell: Cell, preview: &Preview) -> bool {
        if preview.level.board.is_block(cell) {
            return false;
        }
        *(if end == End::Start { &mut self.hints.start } else { &mut self.hints.goal }) = Some(cell);
        self.has_just_placed_the_start = end == End::Start;
        self.cursor = None;
        true
    }
}

/// Cuts its row off the top of `room`. Returns whether the file must be read again.
pub fn rows(page: &mut Page, room: &mut Rect, footer: Rect, said: &mut Corrections, preview: Option<&Preview>) -> bool {
    let before = said.hints.clone();
    if let Some(kind @ (FileKind::Grid | FileKind::Picture)) = said.kind {
        walls_row(page, room.cut_top(46.0).cut_top(34.0), kind, &mut said.hints);
    }
    if let Some(preview) = preview.filter(|preview| preview.header.is_none()) {
        ends_row(page, footer, said, preview);
    }
    let is_changed = said.hints != before;
    if is_changed {
        // They may now be inside walls.
        *said = Corrections {
            hints: Hints { start: None, goal: None, ..said.hints.clone() },
            kind: said.kind,
            ..Corrections::default()
        };
    }
    is_changed
}

fn walls_row(page: &mut Page, row: Rect, kind: FileKind, hints: &mut Hints) {
    let (left, right) = row.split_left_right_at_fraction(0.5);
    let labelled = |page: &Page, mut half: Rect, label: &str| {
        page.text(half.cut_left(half.width() * 0.52), Align::Min, &page.words.get(label), Style::LABEL, page.theme.dim);
        half
    };
    let mut is_inverted = hints.polarity == Polarity::Inverted;
    if page.switch(labelled(page, left.with_max_x(left.right() - 24.0), "swap-walls"), &mut is_inverted) {
        hints.polarity = if is_inverted { Polarity::Inverted } else { Polarity::Usual };
    }
    match kind {
        FileKind::Picture => page.switch(labelled(page, right, "pixel-a-block"), &mut hints.is_pixels),
        _ => page.text_field(labelled(page, right, "wall-characters"), &mut hints.walls, &page.words.get("automatic")),
    };
}

fn ends_row(page: &mut Page, mut footer: Rect, said: &mut Corrections, preview: &Preview) {
    let board = &preview.level.board;
    let buttons = [
        ("move-start", Emphasis::Quiet, (End::Start, board.start())),
        ("move-goal", Emphasis::Quiet, (End::Goal, board.goals()[0])),
    ];
    said.cursor = page.buttons(footer.cut_left(250.0), &buttons).or(said.cursor);
    let help = match (said.cursor, said.next_end()) {
        (Some(_), _) => "steer-the-cursor",
        (None, End::Start) => "click-for-start",
        (None, End::Goal) => "click-for-goal",
    };
    page.text(footer.shrink(8.0), Align::Center, &page.words.get(help), Style::SMALL, page.theme.dim);
}
