//! Short messages on any screen, one at a time, and never over a control.

use std::collections::VecDeque;

use bevy::prelude::Resource;
use bevy_egui::egui::{Align, Rect, vec2};

use super::{Page, fonts::Style};

const HEIGHT: f32 = 26.0;

#[derive(Resource, Default)]
pub struct Toasts {
    waiting: VecDeque<Toast>,
    /// When the first one appeared, in egui's seconds.
    shown_at: Option<f64>,
}

struct Toast {
    text: String,
    is_warning: bool,
}

impl Toasts {
    pub fn warn(&mut self, text: String) {
        self.waiting.push_back(Toast { text, is_warning: true });
    }

    /// An answer to something that the player has just done, so it goes first.
    pub fn tell(&mut self, text: String) {
        self.waiting.retain(|toast| toast.is_warning);
        self.waiting.push_front(Toast { text, is_warning: false });
        self.shown_at = None;
    }

    #[cfg(test)]
    pub fn texts(&self) -> Vec<&str> {
        self.waiting.iter().map(|toast| toast.text.as_str()).collect()
    }

    /// Returns the room that it took.
    pub fn show(&mut self, page: &Page) -> Option<Rect> {
        let toast = self.waiting.front()?;
        let theme = page.theme;
        let now = page.ui.input(|input| input.time);
        let (fill, ink, seconds) =
            if toast.is_warning { (theme.button, theme.on_button, 8.0) } else { (theme.selected, theme.text, 5.0) };
        let pill = free_place(page, page.width_of(&toast.text, Style::CHOICE) + 32.0);
        page.fill(pill, HEIGHT / 2.0, fill);
        page.text(pill.shrink2(vec2(12.0, 0.0)), Align::Center, &toast.text, Style::CHOICE, ink);

        if now - *self.shown_at.get_or_insert(now) >= seconds {
            self.waiting.pop_front();
            self.shown_at = None;
        }
        Some(pill)
    }
}

/// As low on the page as it can be.
fn free_place(page: &Page, width: f32) -> Rect {
    const STEP: f32 = 4.0;
    let room = page.rect();
    let middle = room.center_bottom() - vec2(0.0, HEIGHT / 2.0 + STEP);
    let lowest = Rect::from_center_size(middle, vec2(width.min(room.width() - 16.0), HEIGHT));
    let mut places = (0..(room.height() / STEP) as u32).map(|steps| lowest.translate(vec2(0.0, -STEP * steps as f32)));
    let is_free = |place: &Rect| !page.nav.controls.iter().any(|control| control.intersects(*place));
    // The lowest line of a page often has a hint, which a toast must cover whole or not at all.
    let wider = (0..).map(|steps| lowest.expand2(vec2(STEP * steps as f32, 0.0)));
    let widest = wider.take_while(|place| is_free(place) && room.shrink2(vec2(8.0, 0.0)).contains_rect(*place)).last();
    widest.or_else(|| places.find(is_free)).unwrap_or(lowest)
}
