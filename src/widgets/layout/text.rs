//! Measures text for the layout.

use bevy_egui::egui::{Color32, Painter, Vec2};
use taffy::{AvailableSpace, Size};

use crate::widgets::fonts::{Overflow, TextStyle};

/// A text from which an element takes its size.
pub struct MeasuredText {
    text: String,
    style: TextStyle,
    /// The size of the text when it is not wrapped.
    full_size: Vec2,
}

impl MeasuredText {
    pub fn new(text: &str, style: TextStyle, painter: &Painter) -> Self {
        let full_size = painter.layout_no_wrap(text.into(), style.font(), Color32::WHITE).size().ceil();
        Self { text: text.into(), style, full_size }
    }

    /// Returns the size of the text if it is given `room` for its width.
    pub(super) fn size_in(&self, room: AvailableSpace, painter: &Painter) -> Size<f32> {
        let width = match room {
            AvailableSpace::Definite(width) => width.min(self.full_size.x),
            AvailableSpace::MinContent => self.least_width(),
            AvailableSpace::MaxContent => self.full_size.x,
        };
        let is_wrapped = self.style.overflow == Overflow::Wrap && width < self.full_size.x;
        let wrapped = || painter.layout_job(self.style.wrapped(&self.text, width, Color32::WHITE)).size().y;
        Size { width, height: if is_wrapped { wrapped() } else { self.full_size.y } }
    }

    /// Returns the width below which the layout squeezes the text only as a last resort. It is limited, so that a long
    /// name or path cannot widen its container.
    fn least_width(&self) -> f32 {
        let ems = match self.style.overflow {
            Overflow::Shrink => 2.0,
            Overflow::Wrap => 7.0,
            Overflow::Widen => 16.0,
        };
        self.full_size.x.min(ems * self.style.size)
    }
}
