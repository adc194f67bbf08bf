//! The numbers of the value grid, written over the view's heat map.

use bevy_egui::egui::{Align2, Rect, Vec2, pos2};

use crate::{
    game::{Course, Values},
    maze::{Cell, KeyRing, Position, Tile},
    view::Lens,
    widgets::{Page, fonts::TextStyle},
};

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
    let density = page.ui.pixels_per_point();
    let side = lens.scale / density;
    // A digit is about 0.6 of the font size wide, so this is the size at which a number fills its cell.
    let largest_size = |characters: usize| side * 1.5 / characters as f32;
    if largest_size(2) < TextStyle::SMALLEST_SIZE {
        return false;
    }
    let labelled = || {
        let free = lens.cells_in_view(course).filter(|&cell| is_wanted(cell) && !course.is_goal(cell));
        free.filter_map(|cell| Some((cell, values.shown_value(course, Position { cell, keys })?)))
    };
    let longest = labelled().map(|(_, value)| value).min().unwrap_or_default();
    let largest_size = largest_size(longest.to_string().len());
    if largest_size < TextStyle::SMALLEST_SIZE {
        return false;
    }
    let font = TextStyle::plain((side * 0.36).min(largest_size * 0.9).floor()).font();
    for (cell, value) in labelled() {
        let at = lens.centre_of(cell) / density;
        if course.tile(cell) != Tile::Floor {
            let square = Rect::from_center_size(pos2(at.x, at.y), Vec2::splat(side));
            page.corner_label(square, &value.to_string(), page.theme.floor);
            continue;
        }
        page.painter().text(pos2(at.x, at.y), Align2::CENTER_CENTER, value, font.clone(), page.theme.text.into());
    }
    true
}
