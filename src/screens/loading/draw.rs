//! Draws the loading screen: a caption, a progress bar and a button to cancel.

use std::time::Duration;

use bevy_egui::egui::{Align, Rect, vec2};

use crate::{
    game::Preparation,
    jobs::Step,
    widgets::{Page, controls::Emphasis, fonts::TextStyle, nav::NavKey},
};

/// Returns whether the player has cancelled the work.
pub fn show(page: &mut Page, step: Step, elapsed: Duration) -> bool {
    let theme = page.theme;
    let words = page.words;
    let (caption, share) = match step {
        Step::Preparing(Preparation::Walls) => ("loading-walls", Some(0.25)),
        Step::Preparing(Preparation::Keys) => ("loading-keys", Some(0.5)),
        Step::Preparing(Preparation::Values) => ("loading-values", Some(0.75)),
        Step::Reading => ("loading-file", None),
        Step::Saving => ("loading-saving", None),
        Step::Replaying(share) => ("loading-moves", Some(share)),
    };
    show_blank(page);
    let track = Rect::from_center_size(page.rect().center(), vec2(320.0, 8.0));
    page.text_in(track.translate(vec2(0.0, -36.0)), Align::Center, &words.get(caption), TextStyle::HEADING, theme.text);
    page.fill(track, 4.0, theme.panel);
    // If the progress is not known, a short piece of the bar moves to and fro.
    let sway = 0.375 * (1.0 - (elapsed.as_secs_f32() * 2.5).cos());
    let (from, to) = share.map_or((sway, sway + 0.25), |share| (0.0, share));
    let filled = track.left() + track.width() * from..=track.left() + track.width() * to;
    page.fill(Rect::from_x_y_ranges(filled, track.y_range()), 4.0, theme.accent);
    if elapsed.as_secs() > 0 {
        let seconds = words.with("seconds", [("seconds", elapsed.as_secs().into())]);
        page.text_in(track.translate(vec2(0.0, 26.0)), Align::Center, &seconds, TextStyle::SMALL, theme.dim);
    }

    // The button takes no focus, because a second press of the Enter that began the work must not cancel it.
    let button = Rect::from_center_size(track.center() + vec2(0.0, 76.0), vec2(170.0, 42.0));
    page.key_button_in(button, &words.get("cancel"), "(Esc)", Emphasis::Normal) || page.nav.take(&[NavKey::Back])
}

/// Covers the window, to hide a round that must not be seen yet.
pub fn show_blank(page: &mut Page) {
    page.fill(page.rect(), 0.0, page.theme.background);
}
