//! The countdown. Its numbers are in the bar, so that they cover no corridor, and a ring points out each start.

use bevy_egui::egui::{Align2, Color32, Rect, Stroke, vec2};

use crate::{
    game::{Clock, Phase},
    setup::Ticks,
    view::Rgb,
    widgets::{Page, fonts::TextStyle, motion},
};

const GO_SHOWS_FOR: Ticks = Ticks::from_millis(450);
/// The smallest radius of a ring, in points, so that it can be found however small the cells are.
const LEAST_RING_RADIUS: f32 = 16.0;

/// One beat of a countdown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beat {
    /// The number that is shown. 0 stands for Go.
    number: u32,
    /// How much of the beat has passed, from 0 to 1.
    passed: f32,
}

impl Beat {
    /// Returns the beat of the countdown that starts a round, or `None` once Go is no longer shown.
    pub fn at_the_start(phase: Phase, clock: Clock) -> Option<Self> {
        match phase {
            Phase::Countdown => Some(Self::counting(clock.countdown.seconds() as f32)),
            Phase::Racing if clock.race < GO_SHOWS_FOR => {
                Some(Self { number: 0, passed: clock.race.0 as f32 / GO_SHOWS_FOR.0 as f32 })
            }
            _ => None,
        }
    }

    /// Returns the current beat of a countdown that has `beats_left` to go, including a fraction of this beat.
    pub fn counting(beats_left: f32) -> Self {
        Self { number: (beats_left.ceil() as u32).max(1), passed: beats_left.ceil() - beats_left }
    }

    pub fn is_go(self) -> bool {
        self.number == 0
    }

    /// Writes the number in the middle of `room`, where it drops into place.
    pub fn show(self, page: &Page, room: Rect, size: f32) {
        let (text, ink) = match self.number {
            0 => (page.words.get("go"), page.theme.route),
            number => (number.to_string(), page.theme.accent),
        };
        let drop = 0.15 * size * (1.0 - self.eased(page, 0.25));
        let font = TextStyle::bold(size).font();
        page.painter().text(room.center() - vec2(0.0, drop), Align2::CENTER_CENTER, text, font, Color32::from(ink));
    }

    /// Draws a thin ring that closes in on a racer's `cell` in each beat.
    pub fn show_ring(self, page: &Page, cell: Rect, colour: Rgb) {
        ring(page, cell, 1.0 + 0.8 * (1.0 - self.eased(page, 0.6)), colour);
    }

    /// Returns the eased progress, from 0 to 1, of an animation that `takes` this share of the beat.
    fn eased(self, page: &Page, takes: f32) -> f32 {
        if page.look.reduced_motion { 1.0 } else { motion::ease_out(motion::progress(self.passed, 0.0, takes)) }
    }
}

/// Draws a ring round `cell`. At a `scale` of 1, the ring just encloses a figure.
pub fn ring(page: &Page, cell: Rect, scale: f32, colour: Rgb) {
    let radius = (0.55 * cell.width()).max(LEAST_RING_RADIUS);
    page.painter().circle_stroke(cell.center(), radius * scale, Stroke::new(2.5, colour));
}
