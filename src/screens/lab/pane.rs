//! What every pane has: a panel with its words, a button that lets it fill the window, and a numbered floor.

use bevy_egui::egui::{Align, Rect, Shape, Stroke, StrokeKind, vec2};

use crate::{
    maze::{Board, Cell, Direction},
    view::{Figure, Rgb},
    widgets::{Page, controls::Emphasis, fonts::Style, page::Cut, sketch::Sketch},
};

/// The side of a cell, in points, from which there is room for a number.
pub const ROOM_FOR_A_NUMBER: f32 = 17.0;
/// How much larger the words of a pane are when it is alone.
const ENLARGEMENT: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

#[derive(Clone, Copy)]
pub struct Place {
    pub side: Side,
    rect: Rect,
    is_alone: bool,
}

impl Place {
    /// Both sides of `room`, or all of it for the one that is `enlarged`.
    pub fn all_in(room: Rect, enlarged: Option<Side>) -> Vec<Self> {
        let halves = [Side::Left, Side::Right].into_iter().zip(room.columns(2, 16.0));
        match enlarged {
            Some(side) => vec![Self { side, rect: room, is_alone: true }],
            None => halves.map(|(side, rect)| Self { side, rect, is_alone: false }).collect(),
        }
    }
}

pub struct Pane {
    pub title: String,
    /// Beside the title.
    pub figures: (String, Rgb),
    pub legend: String,
    /// On what has just happened.
    pub sentence: String,
}

impl Pane {
    pub fn show(&self, page: &mut Page, place: Place, board: &Board, enlarged: &mut Option<Side>) -> Sketch {
        let theme = page.theme;
        let zoom = if place.is_alone { ENLARGEMENT } else { 1.0 };
        page.fill(place.rect, 14.0, theme.panel);
        let mut room = place.rect.shrink2(vec2(16.0, 12.0));
        let mut heading = room.cut_top(28.0 * zoom);
        let label = page.words.get(if place.is_alone { "show-both" } else { "enlarge" });
        if page.button(heading.cut_right(72.0 * zoom), &label, Emphasis::Minor) {
            *enlarged = Some(place.side).filter(|_| !place.is_alone);
        }
        heading.cut_right(12.0);
        let title = page.text(heading, Align::Min, &self.title, Style::bold(Style::HEADING.size * zoom), theme.text);
        let (figures, ink) = &self.figures;
        page.text(heading.with_min_x(title.right() + 12.0), Align::Max, figures, Style::bold(16.0 * zoom), *ink);
        let legend = page.paragraph(
            room.with_max_y(room.top() + 34.0 * zoom).translate(vec2(0.0, 4.0)),
            &self.legend,
            Style::plain(13.0 * zoom),
            theme.dim,
        );
        room.cut_top(legend.height() + 6.0);
        let lines = if room.width() < 380.0 { 3.0 } else { 2.0 };
        page.paragraph(
            room.cut_bottom(19.0 * lines * zoom),
            &self.sentence,
            Style::plain(Style::SMALL.size * zoom),
            theme.text,
        );

        room.cut_top(18.0 * zoom);
        room.cut_left(18.0 * zoom);
        room.cut_bottom(8.0);
        let sketch = Sketch::fit(page, room, board.size());
        sketch.floor(page, board);
        sketch.coordinates(page, Style::plain(12.0 * zoom));
        sketch
    }
}

/// None, where they are too small.
pub fn labelled_cells(sketch: &Sketch, board: &Board) -> impl Iterator<Item = (Cell, Rect)> {
    let cells = board.size().cells().take_while(|_| sketch.scale >= ROOM_FOR_A_NUMBER);
    cells.map(|cell| (cell, sketch.cell(cell)))
}

pub fn grid_lines(page: &Page, sketch: &Sketch, board: &Board) {
    for (_, rect) in labelled_cells(sketch, board) {
        page.painter().rect_stroke(rect, 0.0, Stroke::new(1.0, page.theme.panel), StrokeKind::Middle);
    }
}

/// In a corner of its cell, a figure leaves the numbers readable.
pub fn ends(page: &Page, sketch: &Sketch, board: &Board) {
    if sketch.scale < ROOM_FOR_A_NUMBER {
        return sketch.starts_and_goals(page, board);
    }
    let ends = board.goals().iter().map(|&goal| (goal, Figure::Exit)).chain([(board.start(), Figure::Player)]);
    for (cell, figure) in ends {
        page.figure(sketch.cell(cell).lerp_inside([0.18, 0.18]), (sketch.scale * 0.52).max(20.0), figure);
    }
}

/// A small arrowhead at one side of a cell.
pub fn arrow(page: &Page, cell: Rect, towards: Direction) {
    let (dx, dy) = towards.offset();
    let along = vec2(dx as f32, dy as f32) * cell.width();
    let base = cell.center() + along * 0.37;
    let corners = vec![base + along * 0.13, base - along.rot90() * 0.1, base + along.rot90() * 0.1];
    page.painter().add(Shape::convex_polygon(corners, page.theme.text, Stroke::NONE));
}
