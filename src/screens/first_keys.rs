//! The row of the keys that steer, which a new player sees until their first move.

use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};

use crate::{
    input::Device,
    settings::Binding,
    widgets::{Page, fonts::TextStyle},
};

/// The side of a key, and the distance from one key to the next.
const KEY_SIDE: f32 = 26.0;
const KEY_PITCH: f32 = 30.0;
const ARROWS: [&str; 4] = ["↑", "←", "↓", "→"];

/// Paints the keys in one low row round `centre`, which fits between the bar and the maze. A gamepad has only the arrows.
pub fn show(page: &Page, centre: Pos2) {
    let theme = page.theme;
    if page.is_touched() {
        return show_swiping(page, centre);
    }
    let mut keys: Vec<Option<String>> = ARROWS.map(|arrow| Some(arrow.into())).into();
    if page.look.device != Device::Gamepad {
        let letters = [Binding::Up, Binding::Left, Binding::Down, Binding::Right];
        keys.push(None);
        keys.extend(letters.map(|way| Some(page.look.keys.of(way).to_string())));
    }
    let row = Rect::from_center_size(centre, vec2(keys.len() as f32 * KEY_PITCH + 8.0, KEY_SIDE + 8.0));
    page.fill(row, 9.0, theme.panel);
    page.outline(row, 9.0, theme.accent);
    for (index, key) in keys.iter().enumerate() {
        let offset = (index as f32 - (keys.len() - 1) as f32 / 2.0) * KEY_PITCH;
        let square = Rect::from_center_size(centre + vec2(offset, 0.0), Vec2::splat(KEY_SIDE));
        match key {
            Some(label) => {
                page.fill(square, 5.0, theme.selected);
                page.text(square, label, TextStyle::bold(16.0).centred(), theme.text)
            }
            None => page.text(square, &page.words.get("or"), TextStyle::SMALL.centred(), theme.dim),
        };
    }
}

/// Paints the hint that takes the place of the keys on a touch screen.
fn show_swiping(page: &Page, centre: Pos2) {
    let text = format!("{} {}", ARROWS.concat(), page.words.get("swipe-to-run"));
    let style = TextStyle::bold(16.0).centred();
    let size = vec2(page.width_of(&text, style) + 24.0, KEY_SIDE);
    let row = Rect::from_center_size(page.window.shrink2(size / 2.0).clamp(centre), size);
    page.fill(row, 9.0, page.theme.panel);
    page.outline(row, 9.0, page.theme.accent);
    page.text(row, &text, style, page.theme.text);
}
