//! The line of performance statistics that F3 shows.

use bevy::prelude::Resource;
use bevy_egui::egui::{Align2, vec2};

use super::{Page, fonts::TextStyle};

/// The text of the line, or `None` while the statistics are switched off.
#[derive(Resource, Default)]
pub struct Statistics(pub Option<String>);

impl Statistics {
    pub fn show(&self, page: &Page) {
        if let Some(line) = &self.0 {
            let corner = page.window.min + vec2(4.0, 2.0);
            page.painter().text(corner, Align2::LEFT_TOP, line, TextStyle::TINY.font(), page.theme.text.into());
        }
    }
}
