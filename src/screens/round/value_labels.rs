//! The numbers of the value grid, written over the view's heat map.

use bevy_egui::egui::{Align2, Rect, Vec2, pos2};

use crate::{
    game::{Course, Values},
    maze::{Cell, KeyRing, Position, Tile},
    view::Lens,
    widgets::{Page, fonts::TextStyle},
};

/// The smallest font size that can be read, in pixels.
const SMALLEST_LEGIBLE: f32 = 8.0;

/// Labels the cells in view for which `is_wanted` holds, with their values for a player who holds `keys`. Returns false
/// if the cells are too small for labels.
pub fn show(
    page: &mut Page,
    lens: &Lens,
    course: &Course,
    values: &Values,
    keys: KeyRing,
    is_wanted: impl Fn(Cell) -> bool,
) -> bool {
    let font_size = |characters: usize| (lens.scale * 0.36).min(lens.scale * 1.35 / characters as f32);
    if font_size(3) < SMALLEST_LEGIBLE {
        return false;
    }
    let labelled = || {
        let free = lens.cells_in_view(course).filter(|&cell| is_wanted(cell) && !course.is_goal(cell));
        free.filter_map(|cell| Some((cell, values.shown_value(course, Position { cell, keys })?)))
    };
    let longest = labelled().map(|(_, value)| value).min().unwrap_or_default();
    let pixels = font_size(longest.to_string().len()).floor();
    if pixels < SMALLEST_LEGIBLE {
        return false;
    }
    let density = page.ui.pixels_per_point();
    for (cell, value) in labelled() {
        let at = lens.centre_of(cell) / density;
        if course.tile(cell) != Tile::Floor {
            let square = Rect::from_center_size(pos2(at.x, at.y), Vec2::splat(lens.scale / density));
            page.corner_label(square, &value.to_string(), page.theme.floor);
            continue;
        }
        let font = TextStyle::plain(pixels / density).font();
        page.painter().text(pos2(at.x, at.y), Align2::CENTER_CENTER, value, font, page.theme.text.into());
    }
    true
}
