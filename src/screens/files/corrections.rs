//! The controls with which the player corrects how a file was read: what counts as a wall, and where the start and the
//! goal are.

use super::preview::Preview;
use crate::{
    formats::{End, FileKind, Hints, Polarity},
    maze::{Cell, Direction},
    view::Figure,
    widgets::{
        Emphasis, Page,
        fonts::TextStyle,
        layout::{Element, Flex},
        nav::NavKey,
        sketch::Sketch,
    },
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
            page.nav.keep_in_view(sketch.cell(cell));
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

/// Adds the controls for walls to `body`, and those for the start and the goal to `footer`.
/// Returns whether the file must be read again.
pub fn rows(
    page: &mut Page,
    body: Element,
    footer: Element,
    corrections: &mut Corrections,
    preview: Option<&Preview>,
) -> bool {
    let before = corrections.hints.clone();
    if let Some(kind @ (FileKind::Grid | FileKind::Picture)) = corrections.kind {
        let row = |page: &mut Page| walls_row(page, kind, &mut corrections.hints);
        page.within(body, |page| page.container(Flex::row(24.0).wrap(), row));
    }
    if let Some(preview) = preview.filter(|preview| preview.header.is_none()) {
        page.within(footer, |page| ends_row(page, corrections, preview));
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

fn walls_row(page: &mut Page, kind: FileKind, hints: &mut Hints) {
    let control = || Flex::item().share(1.0);
    let mut is_inverted = hints.polarity == Polarity::Inverted;
    if half_row(page, "swap-walls", |page| page.switch(control(), &mut is_inverted)) {
        hints.polarity = if is_inverted { Polarity::Inverted } else { Polarity::Usual };
    }
    let automatic = page.words.get("automatic");
    match kind {
        FileKind::Picture => half_row(page, "pixel-a-block", |page| page.switch(control(), &mut hints.is_pixels)),
        _ => half_row(page, "wall-characters", |page| page.text_field(control(), &mut hints.walls, &automatic)),
    };
}

/// Adds the message `label` and a control, which take half of a row together.
fn half_row(page: &mut Page, label: &str, control: impl FnOnce(&mut Page) -> bool) -> bool {
    page.container(Flex::row(8.0).share(300.0), |page| {
        page.label_in(Flex::item().share(1.0), &page.words.get(label), TextStyle::LABEL, page.theme.dim);
        control(page)
    })
}

fn ends_row(page: &mut Page, corrections: &mut Corrections, preview: &Preview) {
    let board = &preview.level.board;
    let buttons = [
        ("move-start", Emphasis::Quiet, (End::Start, board.start())),
        ("move-goal", Emphasis::Quiet, (End::Goal, board.goals()[0])),
    ];
    corrections.cursor = page.buttons(Flex::item().min_width(250.0), &buttons).or(corrections.cursor);
    let help = match (corrections.cursor, corrections.next_end()) {
        (Some(_), _) => "steer-the-cursor",
        (None, End::Start) => "click-for-start",
        (None, End::Goal) => "click-for-goal",
    };
    page.label_in(Flex::item().share(150.0), &page.words.get(help), TextStyle::SMALL.centred(), page.theme.dim);
}
