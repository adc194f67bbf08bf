//! What every pane of the Lab has: a panel with its text, a button that enlarges it, and a floor with coordinates.

use bevy_egui::egui::{Rect, Shape, Stroke, StrokeKind, vec2};

use crate::{
    maze::{Board, Cell, Direction},
    view::{Figure, Rgb},
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex, sketch::Sketch},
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

impl Side {
    /// Returns both sides, or only the one whose pane is `enlarged`.
    pub fn shown(enlarged: Option<Self>) -> Vec<Self> {
        enlarged.map_or(vec![Self::Left, Self::Right], |side| vec![side])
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
    /// Adds the panel with its text, paints the maze's floor, and returns where the maze is. The pane's button sets or
    /// clears `enlarged`.
    pub fn show(&self, page: &mut Page, side: Side, board: &Board, enlarged: &mut Option<Side>) -> Sketch {
        let theme = page.theme;
        let is_alone = enlarged.is_some();
        let zoom = if is_alone && !page.is_narrow() { ENLARGEMENT } else { 1.0 };
        let room = page.panel(Flex::column(4.0).share(280.0).padding(16.0, 12.0), |page| {
            page.container(Flex::row(12.0), |page| {
                page.label(&self.title, TextStyle::bold(20.0 * zoom).one_line(), theme.text);
                let (counts, ink) = &self.counts_text;
                let room = Flex::item().share(1.0).min_width(84.0).height(29.0 * zoom);
                page.label_in(room, counts, TextStyle::bold(16.0 * zoom).right().one_line(), *ink);
                let label = page.words.get(if is_alone { "show-both" } else { "enlarge" });
                if page.button(Flex::fixed(72.0 * zoom, 28.0 * zoom), &label, Emphasis::Minor) {
                    *enlarged = Some(side).filter(|_| !is_alone);
                }
            });
            // Both panes keep the same room for the legend, so that their mazes are level.
            let lines = if page.window.width() < 1100.0 { 2.0 } else { 1.0 };
            page.container(Flex::column(0.0).min_height(16.0 * lines * zoom), |page| {
                page.label(&self.legend, TextStyle::plain(13.0 * zoom), theme.dim);
            });
            let room = page.place(Flex::picture(180.0));
            // The sentence changes with every step. Its room is kept, so that the maze stays still under the mouse.
            page.container(Flex::column(0.0).min_height(18.0 * (lines + 1.0) * zoom), |page| {
                page.label(&self.sentence, TextStyle::plain(14.0 * zoom), theme.text);
            });
            room
        });
        let room_beside_coordinates = Rect::from_min_max(room.min + vec2(18.0, 17.0) * zoom, room.max - vec2(0.0, 4.0));
        let sketch = Sketch::fit(page, room_beside_coordinates, board.size());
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
