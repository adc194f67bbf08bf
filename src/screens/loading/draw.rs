//! Draws the loading screen: a caption, a progress bar and a button to cancel.

use std::time::Duration;

use bevy_egui::egui::{Rect, vec2};

use crate::{
    game::Preparation,
    jobs::Step,
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex, nav::NavKey},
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
    // If the progress is not known, a short piece of the bar moves to and fro.
    let sway = 0.375 * (1.0 - (elapsed.as_secs_f32() * 2.5).cos());
    let (from, to) = share.map_or((sway, sway + 0.25), |share| (0.0, share));
    let seconds = match elapsed.as_secs() {
        0 => String::new(),
        seconds => words.with("seconds", [("seconds", seconds.into())]),
    };
    let is_clicked = page.centred(vec2(600.0, 0.0), Flex::column(18.0).align_centre(), |page| {
        page.label(&words.get(caption), TextStyle::HEADING.centred(), theme.text);
        let track = page.place(Flex::fixed(320.0, 8.0));
        page.fill(track, 4.0, theme.panel);
        let filled = track.left() + track.width() * from..=track.left() + track.width() * to;
        page.fill(Rect::from_x_y_ranges(filled, track.y_range()), 4.0, theme.accent);
        page.label(&seconds, TextStyle::SMALL, theme.dim);
        // The button takes no focus, because a second press of the Enter that began the work must not cancel it.
        page.key_button(Flex::item().min_width(170.0), &words.get("cancel"), "(Esc)", Emphasis::Normal)
    });
    is_clicked || page.nav.take(&[NavKey::Back])
}

/// Covers the window, to hide a round that must not be seen yet.
pub fn show_blank(page: &mut Page) {
    page.fill(page.window, 0.0, page.theme.background);
}
