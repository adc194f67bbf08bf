//! For a maze that is not all in view: a small map, and pointers to what is off the screen.

use bevy_egui::egui::{Align, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, pos2, vec2};

use crate::{
    maze::{Cell, Direction, Size},
    view::{Figure, Lens, Regions, Stage},
    widgets::{Page, fonts::Style, page::Cut, sketch::Sketch},
};

const ROOM: Vec2 = vec2(190.0, 150.0);
/// Of a long trail, only this many points are drawn.
const MOST_TRAIL_POINTS: usize = 300;

pub struct Bearings<'a> {
    pub size: Size,
    pub player: Cell,
    pub trail: &'a [(Cell, Direction)],
    /// The exit, keys and rivals.
    pub others: Vec<(Figure, Cell)>,
    /// `None` in fog.
    pub regions: Option<&'a Regions>,
}

pub fn show(page: &Page, lens: &Lens, stage: Stage, bearings: &Bearings) {
    let point = |pixel: bevy::math::Vec2| pos2(pixel.x, pixel.y) / page.ui.pixels_per_point();
    let stage = page.points(stage.maze);
    let frame = stage.shrink2(vec2(56.0, 22.0));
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
    page.fill(sketch.rect, 0.0, theme.fog);
    if let Some(regions) = bearings.regions {
        sketch.tint_as_texture(page, "minimap", |cell| Some(regions.floor_from_afar(cell, theme)));
    }
    page.painter().rect_stroke(sketch.rect, 1.0, Stroke::new(7.0, theme.raised), StrokeKind::Outside);
    let trail = bearings.trail.iter().step_by(bearings.trail.len() / MOST_TRAIL_POINTS + 1);
    page.painter()
        .add(Shape::line(trail.map(|&(cell, _)| sketch.cell(cell).center()).collect(), Stroke::new(2.0, theme.player)));

    let on_map = |at: bevy::math::Vec2| sketch.rect.min + vec2(at.x, at.y) * sketch.scale;
    page.outline(
        Rect::from_min_max(on_map(lens.window().min), on_map(lens.window().max)).intersect(sketch.rect),
        0.0,
        theme.text,
    );
    for &(figure, cell) in bearings.others.iter().chain([&(Figure::Player, bearings.player)]) {
        page.figure(sketch.cell(cell).center(), 20.0, figure);
    }
}

/// A sign at the edge of `frame`, where the line from the player leaves it. It has a word and an arrow, and no figure,
/// which would be taken for the thing itself.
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
    let colour = figure.colour(page.theme);
    let name = page.words.get(match figure {
        Figure::Exit => "sign-exit",
        Figure::Key => "sign-key",
        Figure::Monster(_) | Figure::Sleeper(_) => "sign-monster",
        Figure::Ghost => "rival-ghost",
        _ => "rival",
    });
    let sign = Rect::from_center_size(at, vec2(page.width_of(&name, Style::CHOICE) + 48.0, 32.0));
    page.fill(sign, 16.0, page.theme.panel);
    page.outline(sign, 16.0, colour);
    let mut inside = sign.shrink2(vec2(8.0, 0.0));
    let arrow = if along.x > 0.0 { inside.cut_right(24.0) } else { inside.cut_left(24.0) }.center();
    let barb = |side: f32| arrow + along * 2.0 + along.rot90() * 7.0 * side;
    let stroke = Stroke::new(3.0, colour);
    page.painter().line_segment([arrow - along * 9.0, arrow + along * 8.0], stroke);
    page.painter().add(Shape::line(vec![barb(-1.0), arrow + along * 9.0, barb(1.0)], stroke));
    page.text(inside, Align::Center, &name, Style::CHOICE, page.theme.text);
}
