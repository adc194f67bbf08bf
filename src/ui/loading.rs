//! Shown while a large maze is being built.

use bevy_egui::egui::{Align, Rect, vec2};

use super::{Page, fonts::Style};
use crate::game::Preparation;

pub fn show(page: &mut Page, step: Preparation) {
    page.nav.ignore_keys();
    let (caption, share) = match step {
        Preparation::Walls => ("loading-walls", 0.25),
        Preparation::Keys => ("loading-keys", 0.5),
        Preparation::Values => ("loading-values", 0.75),
    };
    let track = Rect::from_center_size(page.rect().center(), vec2(320.0, 8.0));
    page.text(
        track.translate(vec2(0.0, -36.0)),
        Align::Center,
        &page.words.get(caption),
        Style::HEADING,
        page.theme.text,
    );
    page.fill(track, 4.0, page.theme.panel);
    page.fill(track.with_max_x(track.left() + track.width() * share), 4.0, page.theme.accent);
}
