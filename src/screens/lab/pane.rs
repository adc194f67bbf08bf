//! What every pane of the Lab has: a panel with its text, a button that enlarges it, and a floor with coordinates.

use bevy_egui::egui::{Align, Rect, Shape, Stroke, StrokeKind, vec2};

use crate::{
    maze::{Board, Cell, Direction},
    view::{Figure, Rgb},
    widgets::{Page, controls::Emphasis, fonts::TextStyle, page::Cut, sketch::Sketch},
};

/// The smallest side of a cell, in points, that has room for a number.
pub const ROOM_FOR_A_NUMBER: f32 = 17.0;
/// The factor by which a pane's text grows when the pane is shown alone.
const ENLARGEMENT: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

/// Which pane is drawn, and where.
#[derive(Clone, Copy)]
pub struct PaneSlot {
    pub side: Side,
    rect: Rect,
    is_alone: bool,
}

impl PaneSlot {
    /// Returns a slot for each half of `room`, or one slot for all of it if a pane is `enlarged`.
    pub fn all_in(room: Rect, enlarged: Option<Side>) -> Vec<Self> {
        let halves = [Side::Left, Side::Right].into_iter().zip(room.columns(2, 16.0));
        match enlarged {
            Some(side) => vec![Self { side, rect: room, is_alone: true }],
            None => halves.map(|(side, rect)| Self { side, rect, is_alone: false }).collect(),
        }
    }
}

/// The text of a pane.
pub struct Pane {
    pub title: String,
    /// The counts that are shown beside the title, and their colour.
    pub counts_text: (String, Rgb),
    /// The explanation of the pane's colours and numbers.
    pub legend: String,
    /// The sentence below the maze, which says what has just happened.
    pub sentence: String,
}

impl Pane {
    /// Draws the panel, its text and the maze's floor, and returns where the maze is. The pane's button sets or clears
    /// `enlarged`.
    pub fn show(&self, page: &mut Page, place: PaneSlot, board: &Board, enlarged: &mut Option<Side>) -> Sketch {
        let theme = page.theme;
        let zoom = if place.is_alone { ENLARGEMENT } else { 1.0 };
        page.fill(place.rect, 14.0, theme.panel);
        let mut room = place.rect.shrink2(vec2(16.0, 12.0));
        let mut heading = room.cut_top(28.0 * zoom);
        let label = page.words.get(if place.is_alone { "show-both" } else { "enlarge" });
        if page.button_in(heading.cut_right(72.0 * zoom), &label, Emphasis::Minor) {
            *enlarged = Some(place.side).filter(|_| !place.is_alone);
        }
        heading.cut_right(12.0);
        let title =
            page.text_in(heading, Align::Min, &self.title, TextStyle::bold(TextStyle::HEADING.size * zoom), theme.text);
        let (counts_text, ink) = &self.counts_text;
        page.text_in(
            heading.with_min_x(title.right() + 12.0),
            Align::Max,
            counts_text,
            TextStyle::bold(16.0 * zoom),
            *ink,
        );
        let legend = page.paragraph(
            room.with_max_y(room.top() + 34.0 * zoom).translate(vec2(0.0, 4.0)),
            &self.legend,
            TextStyle::plain(13.0 * zoom),
            theme.dim,
        );
        room.cut_top(legend.height() + 6.0);
        let lines = if room.width() < 380.0 { 3.0 } else { 2.0 };
        page.paragraph(
            room.cut_bottom(19.0 * lines * zoom),
            &self.sentence,
            TextStyle::plain(TextStyle::SMALL.size * zoom),
            theme.text,
        );

        room.cut_top(18.0 * zoom);
        room.cut_left(18.0 * zoom);
        room.cut_bottom(8.0);
        let sketch = Sketch::fit(page, room, board.size());
        sketch.floor(page, board);
        sketch.coordinates(page, TextStyle::plain(12.0 * zoom));
        sketch
    }
}

/// Returns every cell with its rectangle, or no cells if they are too small for a number.
pub fn labelled_cells(sketch: &Sketch, board: &Board) -> impl Iterator<Item = (Cell, Rect)> {
    let cells = board.size().cells().take_while(|_| sketch.scale >= ROOM_FOR_A_NUMBER);
    cells.map(|cell| (cell, sketch.cell(cell)))
}

pub fn grid_lines(page: &Page, sketch: &Sketch, board: &Board) {
    for (_, rect) in labelled_cells(sketch, board) {
        page.painter().rect_stroke(rect, 0.0, Stroke::new(1.0, page.theme.panel), StrokeKind::Middle);
    }
}

/// Draws the start and the goals. In a cell that has room for a number, the figure is in a corner, to leave the number
/// readable.
pub fn start_and_goals(page: &Page, sketch: &Sketch, board: &Board) {
    if sketch.scale < ROOM_FOR_A_NUMBER {
        return sketch.starts_and_goals(page, board);
    }
    let ends = board.goals().iter().map(|&goal| (goal, Figure::Exit)).chain([(board.start(), Figure::Player)]);
    for (cell, figure) in ends {
        page.figure(sketch.cell(cell).lerp_inside([0.18, 0.18]), (sketch.scale * 0.52).max(20.0), figure);
    }
}

/// Draws a small arrowhead at one side of a cell.
pub fn arrow(page: &Page, cell: Rect, towards: Direction) {
    let (dx, dy) = towards.offset();
    let along = vec2(dx as f32, dy as f32) * cell.width();
    let base = cell.center() + along * 0.37;
    let corners = vec![base + along * 0.13, base - along.rot90() * 0.1, base + along.rot90() * 0.1];
    page.painter().add(Shape::convex_polygon(corners, page.theme.text, Stroke::NONE));
}
