//! The line of performance statistics that F3 shows.

use bevy::prelude::Resource;
use bevy_egui::egui::Align;

use super::{Page, fonts::TextStyle, page::Cut};

/// The text of the line, or `None` while the statistics are switched off.
#[derive(Resource, Default)]
pub struct Statistics(pub Option<String>);

impl Statistics {
    pub fn show(&self, page: &Page) {
        if let Some(line) = &self.0 {
            let corner = page.rect().cut_top(18.0).cut_left(260.0);
            page.text_in(corner.shrink(4.0), Align::Min, line, TextStyle::plain(12.0), page.theme.text);
        }
    }
}
