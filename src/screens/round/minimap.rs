//! A small map of a maze that does not fit in the view, and signs that point to what is off the screen.

use bevy_egui::egui::{Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, pos2, vec2};

use crate::{
    maze::{Cell, Direction, Size},
    view::{Figure, Lens, Regions, Stage},
    widgets::{Page, fonts::TextStyle, sketch::Sketch},
};

const MAP_SIZE: Vec2 = vec2(190.0, 150.0);
/// A long trail is thinned out to at most this many points.
const MOST_TRAIL_POINTS: usize = 300;

/// What the minimap shows.
pub struct MinimapModel<'a> {
    pub size: Size,
    pub player: Cell,
    pub trail: &'a [(Cell, Direction)],
    /// The nearest exit, the keys and the rivals.
    pub others: Vec<(Figure, Cell)>,
    /// The regions that colour the map, or `None` in fog.
    pub regions: Option<&'a Regions>,
}

/// Draws the map and the signs, unless the whole maze is in view.
pub fn show(page: &Page, lens: &Lens, stage: Stage, minimap_model: &MinimapModel) {
    let point = |pixel: bevy::math::Vec2| pos2(pixel.x, pixel.y) / page.ui.pixels_per_point();
    let stage = page.points(stage.maze);
    let frame = stage.shrink2(vec2(56.0, 22.0));
    let is_in_view = |cell| stage.expand(20.0).contains(point(lens.centre_of(cell)));
    // While a window is being resized, the stage can have no room at all.
    if lens.scale <= 0.0
        || !frame.is_positive()
        || is_in_view(Cell::new(0, 0)) && is_in_view(minimap_model.size.last_cell())
    {
        return;
    }
    let player = point(lens.centre_of(minimap_model.player));
    for &(figure, cell) in minimap_model.others.iter().filter(|&&(_, cell)| !is_in_view(cell)) {
        off_screen_sign(page, frame, player, point(lens.centre_of(cell)), figure);
    }
    // The map is in the top right corner, and moves to the top left when the player comes near it.
    let corner = Rect::from_min_size(stage.right_top() + vec2(-MAP_SIZE.x - 60.0, 12.0), MAP_SIZE);
    map(
        page,
        if corner.expand(70.0).contains(player) {
            corner.translate(vec2(MAP_SIZE.x + 120.0 - stage.width(), 0.0))
        } else {
            corner
        },
        lens,
        minimap_model,
    );
}

/// Draws the map with the player's trail, the figures, and an outline of the part that is in view.
fn map(page: &Page, room: Rect, lens: &Lens, minimap_model: &MinimapModel) {
    let theme = page.theme;
    let (turn, size) = (lens.turn, minimap_model.size);
    let sketch = Sketch::fit(page, room, turn.size_as_seen(size));
    let centre_of = |cell| sketch.cell(turn.cell_as_seen(cell, size)).center();
    page.fill(sketch.rect, 0.0, theme.fog);
    if let Some(regions) = minimap_model.regions {
        sketch.tint_as_texture(page, "minimap", |seen| {
            Some(regions.floor_from_afar(turn.cell_as_meant(seen, size), theme))
        });
    }
    page.painter().rect_stroke(sketch.rect, 1.0, Stroke::new(7.0, theme.raised), StrokeKind::Outside);
    let trail = minimap_model.trail.iter().step_by(minimap_model.trail.len() / MOST_TRAIL_POINTS + 1);
    page.painter().add(Shape::line(trail.map(|&(cell, _)| centre_of(cell)).collect(), Stroke::new(2.0, theme.player)));

    let on_map = |at: bevy::math::Vec2| {
        let from_first_cell = turn.in_window(at - 0.5);
        centre_of(Cell::new(0, 0)) + vec2(from_first_cell.x, from_first_cell.y) * sketch.scale
    };
    page.outline(
        Rect::from_two_pos(on_map(lens.window().min), on_map(lens.window().max)).intersect(sketch.rect),
        0.0,
        theme.text,
    );
    for &(figure, cell) in minimap_model.others.iter().chain([&(Figure::Player, minimap_model.player)]) {
        page.figure(centre_of(cell), 20.0, figure);
    }
}

/// Draws a sign where the line from the player to `target` leaves `frame`. The sign has a word and an arrow but no
/// figure, which would be mistaken for the thing itself.
fn off_screen_sign(page: &Page, frame: Rect, player: Pos2, target: Pos2, figure: Figure) {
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
    let sign = Rect::from_center_size(at, vec2(page.width_of(&name, TextStyle::CHOICE) + 48.0, 32.0));
    page.fill(sign, 16.0, page.theme.panel);
    page.outline(sign, 16.0, colour);
    let arrows_side = vec2(if along.x > 0.0 { 1.0 } else { -1.0 }, 0.0);
    let arrow = sign.center() + arrows_side * (sign.width() / 2.0 - 20.0);
    let barb = |side: f32| arrow + along * 2.0 + along.rot90() * 7.0 * side;
    let stroke = Stroke::new(3.0, colour);
    page.painter().line_segment([arrow - along * 9.0, arrow + along * 8.0], stroke);
    page.painter().add(Shape::line(vec![barb(-1.0), arrow + along * 9.0, barb(1.0)], stroke));
    page.text(sign.translate(arrows_side * -12.0), &name, TextStyle::CHOICE.centred(), page.theme.text);
}
