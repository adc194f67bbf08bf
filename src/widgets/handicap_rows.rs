//! The rows that set handicaps, in a party and in a room.

use super::Page;
use crate::setup::{Guest, Speed, Ticks};

impl Page<'_> {
    /// Adds the choice between handicaps that are set by hand and handicaps that are evened out automatically.
    pub fn even_out_row(&mut self, evens_out: &mut bool) {
        let ways = [(false, self.words.get("by-hand")), (true, self.words.get("evened-out"))];
        self.choice_row("handicaps", &ways, evens_out);
    }

    pub fn top_speed_row(&mut self, top_speed: &mut Speed) {
        let top = *top_speed;
        let text = if top == Speed::PLAYER { self.words.get("no-limit") } else { self.words.speed(top) };
        let range = Speed::SLOWEST.cells_per_second()..=Speed::PLAYER.cells_per_second();
        if let Some(speed) = self.slider_row("top-speed", &text, top.cells_per_second(), range, 0.5) {
            *top_speed = Speed::nearest(speed);
        }
    }

    pub fn head_start_row(&mut self, head_start: &mut Ticks) {
        let seconds = head_start.seconds();
        let text = self.words.with("seconds", [("seconds", seconds.into())]);
        let range = 0.0..=Guest::LONGEST_HEAD_START.seconds();
        if let Some(seconds) = self.slider_row("head-start", &text, seconds, range, 1.0) {
            *head_start = Ticks::from_seconds(seconds);
        }
    }
}
