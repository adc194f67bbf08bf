//! Draws the toast that is due, never over a control.

use bevy_egui::egui::{Rect, Vec2, vec2};

use super::{Page, fonts::TextStyle};
use crate::words::Toasts;

impl Toasts {
    /// Draws the toast that is due, if there is one, and returns the room that it took.
    pub fn show(&mut self, page: &Page) -> Option<Rect> {
        let toast = self.due_at(page.ui.input(|input| input.time))?;
        let theme = page.theme;
        let (fill, ink) = if toast.is_warning { (theme.button, theme.on_button) } else { (theme.selected, theme.text) };
        let job = TextStyle::CHOICE.centred().wrapped(&toast.text, page.window.width() - 48.0, ink.into());
        let text_size = page.painter().layout_job(job.clone()).size();
        let pill = free_place(page, text_size + vec2(32.0, 9.0));
        page.fill(pill, 13.0, fill);
        page.paint_text(pill, job);
        Some(pill)
    }
}

/// Returns the lowest place on the page where a toast covers no control. If there is none, it returns the bottom of the
/// page.
fn free_place(page: &Page, size: Vec2) -> Rect {
    const STEP: f32 = 4.0;
    let room = page.window;
    let middle = room.center_bottom() - vec2(0.0, size.y / 2.0 + STEP);
    let lowest = Rect::from_center_size(middle, size);
    let mut places = (0..(room.height() / STEP) as u32).map(|steps| lowest.translate(vec2(0.0, -STEP * steps as f32)));
    let is_free = |place: &Rect| !page.nav.controls.iter().any(|control| control.rect.intersects(*place));
    // The lowest line of a page often has a hint. A toast there is made as wide as it can be, to cover the whole hint.
    let wider = (0..).map(|steps| lowest.expand2(vec2(STEP * steps as f32, 0.0)));
    let widest = wider.take_while(|place| is_free(place) && room.shrink2(vec2(8.0, 0.0)).contains_rect(*place)).last();
    widest.or_else(|| places.find(is_free)).unwrap_or(lowest)
}
