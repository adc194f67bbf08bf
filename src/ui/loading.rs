//! Shown while a large maze is being built.

use bevy_egui::egui::{Align, Rect, vec2};

use super::{Page, fonts::Style};

pub fn show(page: &mut Page) {
    page.nav.ignore_keys();
    let track = Rect::from_center_size(page.rect().center(), vec2(320.0, 8.0));
    let caption = track.translate(vec2(0.0, -36.0));
    page.text(caption, Align::Center, &page.words.get("loading"), Style::HEADING, page.theme.text);
    page.fill(track, 4.0, page.theme.panel);
    let sweep = (page.ui.input(|input| input.time) * 3.0).sin() as f32;
    page.fill(track.shrink2(vec2(120.0, 0.0)).translate(vec2(120.0 * sweep, 0.0)), 4.0, page.theme.accent);
}
