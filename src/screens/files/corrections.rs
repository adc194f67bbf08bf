//! The controls with which the player corrects how a file was read: what counts as a wall, and where the start and the
//! goal are.

use bevy_egui::egui::{Align, Rect};

use super::preview::Preview;
use crate::{
    formats::{End, FileKind, Hints, Polarity},
    maze::{Cell, Direction},
    view::Figure,
    widgets::{Page, controls::Emphasis, fonts::TextStyle, nav::NavKey, page::Cut, sketch::Sketch},
};

const ARROWS: [(NavKey, Direction); 4] = [
    (NavKey::Up, Direction::North),
    (NavKey::Right, Direction::East),
    (NavKey::Down, Direction::South),
    (NavKey::Left, Direction::West),
];

/// The player's corrections to the previewed file, and the state of the controls that make them.
#[derive(Default)]
pub struct Corrections {
    /// The corrections, in the form that the file readers take.
    pub hints: Hints,
    /// The kind of the file, or `None` until the file has been read.
    pub kind: Option<FileKind>,
    /// The end (start or goal) that the arrow keys are moving, and the cell that it is on.
    cursor: Option<(End, Cell)>,
    /// Whether the next click places the goal rather than the start.
    has_just_placed_the_start: bool,
}

impl Corrections {
    /// Handles the keys while the cursor is shown: the arrows move it, Enter or Space places the end, and Esc cancels.
    /// Returns whether the file must be read again.
    pub(super) fn handle_keys(&mut self, page: &mut Page, preview: &Preview) -> bool {
        let Some((end, cell)) = self.cursor else { return false };
        for (_, way) in ARROWS.into_iter().filter(|&(key, _)| page.nav.take(&[key])) {
            self.cursor = Some((end, preview.level.board.size().neighbour(cell, way).unwrap_or(cell)));
        }
        if page.nav.take(&[NavKey::Back]) {
            self.cursor = None;
        }
        page.nav.take(&[NavKey::Accept, NavKey::Space]) && self.place(end, cell, preview)
    }

    /// Draws the cursor and handles clicks on the maze, which place the start and the goal in turn. A level file cannot
    /// be corrected. Returns whether the file must be read again.
    pub(super) fn handle_clicks(&mut self, page: &mut Page, sketch: Sketch, preview: &Preview) -> bool {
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

    /// Returns the end that the next click places.
    fn next_end(&self) -> End {
        let in_turn = if self.has_just_placed_the_start { End::Goal } else { End::Start };
        self.cursor.map_or(in_turn, |(end, _)| end)
    }

    /// Puts the start or the goal on `cell`, unless that is a block. Returns whether it did.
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

/// Draws the controls for walls in a row that is cut off the top of `room`, and those for the start and the goal in
/// `footer`. Returns whether the file must be read again.
pub fn rows(
    page: &mut Page,
    room: &mut Rect,
    footer: Rect,
    corrections: &mut Corrections,
    preview: Option<&Preview>,
) -> bool {
    let before = corrections.hints.clone();
    if let Some(kind @ (FileKind::Grid | FileKind::Picture)) = corrections.kind {
        walls_row(page, room.cut_top(46.0).cut_top(34.0), kind, &mut corrections.hints);
    }
    if let Some(preview) = preview.filter(|preview| preview.header.is_none()) {
        ends_row(page, footer, corrections, preview);
    }
    let is_changed = corrections.hints != before;
    if is_changed {
        // The start and the goal that the player placed are forgotten, because they may now be inside walls.
        *corrections = Corrections {
            hints: Hints { start: None, goal: None, ..corrections.hints.clone() },
            kind: corrections.kind,
            ..Corrections::default()
        };
    }
    is_changed
}

fn walls_row(page: &mut Page, row: Rect, kind: FileKind, hints: &mut Hints) {
    let (left, right) = row.split_left_right_at_fraction(0.5);
    let labelled = |page: &Page, mut half: Rect, label: &str| {
        page.text_in(
            half.cut_left(half.width() * 0.52),
            Align::Min,
            &page.words.get(label),
            TextStyle::LABEL,
            page.theme.dim,
        );
        half
    };
    let mut is_inverted = hints.polarity == Polarity::Inverted;
    if page.switch_in(labelled(page, left.with_max_x(left.right() - 24.0), "swap-walls"), &mut is_inverted) {
        hints.polarity = if is_inverted { Polarity::Inverted } else { Polarity::Usual };
    }
    match kind {
        FileKind::Picture => page.switch_in(labelled(page, right, "pixel-a-block"), &mut hints.is_pixels),
        _ => {
            page.text_field_in(labelled(page, right, "wall-characters"), &mut hints.walls, &page.words.get("automatic"))
        }
    };
}

fn ends_row(page: &mut Page, mut footer: Rect, corrections: &mut Corrections, preview: &Preview) {
    let board = &preview.level.board;
    let buttons = [
        ("move-start", Emphasis::Quiet, (End::Start, board.start())),
        ("move-goal", Emphasis::Quiet, (End::Goal, board.goals()[0])),
    ];
    corrections.cursor = page.buttons_in(footer.cut_left(250.0), &buttons).or(corrections.cursor);
    let help = match (corrections.cursor, corrections.next_end()) {
        (Some(_), _) => "steer-the-cursor",
        (None, End::Start) => "click-for-start",
        (None, End::Goal) => "click-for-goal",
    };
    page.text_in(footer.shrink(8.0), Align::Center, &page.words.get(help), TextStyle::SMALL, page.theme.dim);
}
