//! The wave that shows the robot filling its value grid again after the board has changed.

use bevy_egui::egui::{Align2, Color32};

use crate::{
    game::{Course, Mover, Values},
    maze::{Cell, Position, Tile},
    setup::Ticks,
    view::Lens,
    widgets::{Page, fonts::TextStyle, motion},
};

/// The seconds that the wave takes to reach the farthest cell.
const SPREADS_FOR: f32 = 0.9;
/// The seconds after a change at which the wave begins to fade, and the seconds that the fading takes.
const FADES_FROM: f32 = 1.4;
const FADES_FOR: f32 = 0.4;

/// Paints the values of the robot's half, spreading from the exit. `age` is the time since the board changed.
pub fn wave(page: &Page, lens: &Lens, course: &Course, values: &Values, robot: &Mover, age: Ticks) {
    let age = age.seconds() as f32;
    let opacity = 1.0 - motion::progress(age, FADES_FROM, FADES_FOR);
    if opacity <= 0.0 {
        return;
    }
    let middle = course.goals()[0].x;
    let keys = robot.position().keys;
    let robots_half = course.size().cells().filter(|cell| cell.x > middle);
    let cells: Vec<(Cell, i32)> =
        robots_half.filter_map(|cell| Some((cell, values.shown_value(course, Position { cell, keys })?))).collect();
    let farthest = cells.iter().map(|&(_, value)| -value).max().unwrap_or(1) as f32;
    let front = if page.look.reduced_motion { f32::MAX } else { farthest * age / SPREADS_FOR };
    let colour = Color32::from(page.theme.robot);
    for (cell, value) in cells.into_iter().filter(|&(cell, value)| -value as f32 <= front && cell != robot.cell()) {
        let square = page.cell_square(lens, cell);
        let is_at_the_front = front + (value as f32) < 0.1 * farthest;
        let tint = colour.gamma_multiply(opacity * if is_at_the_front { 0.5 } else { 0.14 });
        page.painter().rect_filled(square.shrink(0.06 * square.width()), 2.0, tint);
        let style = TextStyle::plain((0.3 * square.width()).round());
        let text = format!("−{}", -value);
        if course.tile(cell) == Tile::Floor && page.width_of(&text, style) < square.width() {
            let ink = Color32::from(page.theme.robot.mix(page.theme.text, 0.6)).gamma_multiply(opacity);
            page.painter().text(square.center(), Align2::CENTER_CENTER, text, style.font(), ink);
        }
    }
}
