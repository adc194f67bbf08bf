//! For a maze that is not all in view: a small map, and pointers to what is off the screen.

use bevy_egui::egui::{Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, pos2, vec2};

use crate::{
    maze::{Cell, Direction, Size},
    view::{Figure, Lens, Stage},
    widgets::{Page, sketch::Sketch},
};

const ROOM: Vec2 = vec2(170.0, 130.0);
/// Of a long trail, only this many points are drawn.
const MOST_TRAIL_POINTS: usize = 300;

pub struct Bearings<'a> {
    pub size: Size,
    pub player: Cell,
    pub trail: &'a [(Cell, Direction)],
    /// The exit, keys and rivals.
    pub others: Vec<(Figure, Cell)>,
}

pub fn show(page: &Page, lens: &Lens, stage: Stage, bearings: &Bearings) {
    let point = |pixel: bevy::math::Vec2| pos2(pixel.x, pixel.y) / page.ui.pixels_per_point();
    let stage = Rect::from_min_max(point(stage.maze.min), point(stage.maze.max));
    let frame = stage.shrink(26.0);
    let is_in_view = |cell| stage.expand(20.0).contains(point(lens.centre_of(cell)));
    // While a window is being resized, the stage can have no room at all.
    if lens.scale <= 0.0 || !frame.is_positive() || is_in_view(Cell::new(0, 0)) && is_in_view(bearings.size.last_cell())
    {
        return;
    }
    let player = point(lens.centre_of(bearings.player));
    for &(figure, cell) in bearings.others.iter().filter(|&&(_, cell)| !is_in_view(cell)) {
        pointer(page, frame, player, point(lens.centre_of(cell)), figure);
    }
    // The map keeps out of the player's way.
    let corner = Rect::from_min_size(stage.right_top() + vec2(-ROOM.x - 60.0, 12.0), ROOM);
    map(
        page,
        if corner.expand(70.0).contains(player) {
            corner.translate(vec2(ROOM.x + 120.0 - stage.width(), 0.0))
        } else {
            corner
        },
        lens,
        bearings,
    );
}

fn map(page: &Page, room: Rect, lens: &Lens, bearings: &Bearings) {
    let theme = page.theme;
    let sketch = Sketch::fit(page, room, bearings.size);
    page.fill(sketch.rect, 0.0, theme.background);
    page.painter().rect_stroke(sketch.rect, 1.0, Stroke::new(7.0, theme.raised), StrokeKind::Outside);
    let trail = bearings.trail.iter().step_by(bearings.trail.len() / MOST_TRAIL_POINTS + 1);
    page.painter()
        .add(Shape::line(trail.map(|&(cell, _)| sketch.cell(cell).center()).collect(), Stroke::new(1.0, theme.player)));

    let on_map = |at: bevy::math::Vec2| sketch.rect.min + vec2(at.x, at.y) * sketch.scale;
    page.outline(
        Rect::from_min_max(on_map(lens.window().min), on_map(lens.window().max)).intersect(sketch.rect),
        0.0,
        theme.dim,
    );
    for &(figure, cell) in bearings.others.iter().chain([&(Figure::Player, bearings.player)]) {
        page.figure(sketch.cell(cell).center(), 16.0, figure);
    }
}

/// The figure at the edge of `frame`, where the line from the player leaves it, with an arrowhead.
fn pointer(page: &Page, frame: Rect, player: Pos2, target: Pos2, figure: Figure) {
    let from = frame.clamp(player);
    let along = (target - player).normalized();
    let to_edge = |axis: usize| {
        (if along[axis] > 0.0 { frame.max[axis] } else { frame.min[axis] } - from[axis]).abs()
            / along[axis].abs().max(1e-4)
    };
    let at = frame.clamp(
        from + along
            * [0, 1].into_iter().filter(|&axis| along[axis].abs() > 0.05).map(to_edge).fold(f32::MAX, f32::min),
    );
    let tip = vec![at + along * 27.0, at + along * 14.0 - along.rot90() * 9.0, at + along * 14.0 + along.rot90() * 9.0];
    page.painter().add(Shape::convex_polygon(tip, figure.colour(page.theme), Stroke::NONE));
    page.painter().circle_filled(at, 17.0, page.theme.panel);
    page.figure(at, 32.0, figure);
}
