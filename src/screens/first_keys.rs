//! The picture of the keys that steer, which a new player sees until their first move.

use bevy_egui::egui::{Rect, Vec2, pos2, vec2};

use crate::{
    input::Device,
    settings::Binding,
    widgets::{Page, fonts::TextStyle},
};

/// The side of a key, and the distance from one key to the next.
const KEY_SIDE: f32 = 34.0;
const KEY_PITCH: f32 = 38.0;
const ARROWS: [&str; 4] = ["↑", "←", "↓", "→"];
/// The places of Up, Left, Down and Right around the middle of their group, in keys.
const ON_A_KEYBOARD: [Vec2; 4] = [vec2(0.0, -0.5), vec2(-1.0, 0.5), vec2(0.0, 0.5), vec2(1.0, 0.5)];
const ON_A_GAMEPAD: [Vec2; 4] = [vec2(0.0, -1.0), vec2(-1.0, 0.0), vec2(0.0, 1.0), vec2(1.0, 0.0)];

/// Paints the keys at the top or the bottom of `stage`, whichever is further from the player's `cell`.
pub fn show(page: &Page, stage: Rect, cell: Rect) {
    let theme = page.theme;
    let is_a_gamepad = page.look.device == Device::Gamepad;
    let size = if is_a_gamepad { Vec2::splat(3.6 * KEY_PITCH) } else { vec2(7.9, 2.6) * KEY_PITCH };
    let from_the_middle = (stage.height() - size.y) / 2.0 - 8.0;
    let y = stage.center().y + if cell.center().y > stage.center().y { -from_the_middle } else { from_the_middle };
    let panel = Rect::from_center_size(pos2(stage.center().x, y), size);
    page.fill(panel, 14.0, theme.panel);
    page.outline(panel, 14.0, theme.accent);

    let group = |offset: f32, places: [Vec2; 4], labels: [String; 4]| {
        for (place, label) in places.into_iter().zip(labels) {
            let key =
                Rect::from_center_size(panel.center() + (place + vec2(offset, 0.0)) * KEY_PITCH, Vec2::splat(KEY_SIDE));
            page.fill(key, 6.0, theme.selected);
            page.text(key, &label, TextStyle::bold(18.0).centred(), theme.text);
        }
    };
    if is_a_gamepad {
        return group(0.0, ON_A_GAMEPAD, ARROWS.map(String::from));
    }
    let letters =
        [Binding::Up, Binding::Left, Binding::Down, Binding::Right].map(|way| page.look.keys.of(way).to_string());
    group(-2.15, ON_A_KEYBOARD, ARROWS.map(String::from));
    let between = Rect::from_center_size(panel.center() + vec2(0.0, 0.5 * KEY_PITCH), Vec2::splat(KEY_PITCH));
    page.text(between, &page.words.get("or"), TextStyle::LABEL.centred(), theme.dim);
    group(2.15, ON_A_KEYBOARD, letters);
}
