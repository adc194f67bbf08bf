//! Short messages along the bottom of any screen, one at a time.

use std::collections::VecDeque;

use bevy::prelude::Resource;
use bevy_egui::egui::Align;

use super::{Page, fonts::Style, page::Cut};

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

    pub fn show(&mut self, page: &Page) {
        let Some(toast) = self.waiting.front() else { return };
        let theme = page.theme;
        let now = page.ui.input(|input| input.time);
        let (fill, ink, seconds) =
            if toast.is_warning { (theme.button, theme.on_button, 8.0) } else { (theme.selected, theme.text, 3.0) };
        let strip = page.rect().cut_bottom(30.0);
        page.fill(strip, 0.0, fill);
        page.text(strip.shrink(6.0), Align::Center, &toast.text, Style::CHOICE, ink);

        if now - *self.shown_at.get_or_insert(now) >= seconds {
            self.waiting.pop_front();
            self.shown_at = None;
        }
    }
}
