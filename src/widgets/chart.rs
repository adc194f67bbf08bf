//! A line chart of speeds, with one point for each round.

use bevy_egui::egui::{Pos2, Rect, Shape, Stroke, pos2, remap};

use super::{Page, fonts::TextStyle, layout::Flex};
use crate::view::{Figure, Rgb};

/// The chart shows at most this many of the latest speeds.
pub const MOST_POINTS: usize = 200;
/// The x axis has at least this many steps, so that a few points are not stretched over the whole width.
const FEWEST_STEPS: usize = 6;
/// With more points than this, only the last point gets a dot.
const MOST_DOTS: usize = 60;
/// The width of the numbers to the left of the plot.
const AXIS_WIDTH: f32 = 24.0;

pub struct Chart<'a> {
    pub title: String,
    /// The speeds in cells a second, oldest first.
    pub speeds: &'a [f64],
    pub colour: Rgb,
    /// Speeds to aim for, each drawn as a dashed line with an icon. Those above the top of the y axis are not shown.
    pub reference_lines: &'a [(f64, Figure)],
    /// The labels under the first and the last point. The second label is left out if it does not fit.
    pub end_labels: [String; 2],
}

impl Chart<'_> {
    /// Adds the chart to the current column, where it takes the height that is left over.
    pub fn show(&self, page: &mut Page) {
        page.inset(Flex::column(8.0).grow().padding(16.0, 10.0), |page| {
            page.label(&self.title, TextStyle::CHOICE, page.theme.text);
            let room = page.place(Flex::picture(80.0).margin(0.0, 4.0));
            let foot = page.place(Flex::item().height(14.0));
            self.paint(page, room, foot);
        });
    }

    /// Paints the plot and its y axis in `room`, and the labels of its ends in `foot`.
    fn paint(&self, page: &Page, room: Rect, foot: Rect) {
        let theme = page.theme;
        let icons_width = if self.reference_lines.is_empty() { 6.0 } else { 30.0 };
        let plot = room.with_min_x(room.left() + AXIS_WIDTH).with_max_x(room.right() - icons_width);
        let speeds = &self.speeds[self.speeds.len().saturating_sub(MOST_POINTS)..];
        let top = (speeds.iter().copied().fold(3.0, f64::max) + 0.2).ceil();
        let height = |speed: f64| remap(speed as f32, 0.0..=top as f32, plot.bottom()..=plot.top());
        let lines_that_fit = (plot.height() / 18.0).max(1.0);
        for speed in (0..=top as u32).step_by((top as f32 / lines_that_fit).ceil() as usize) {
            let y = height(speed.into());
            page.painter().hline(plot.x_range(), y, Stroke::new(1.0, theme.raised));
            let label = Rect::from_x_y_ranges(room.left()..=plot.left(), y - 8.0..=y + 8.0);
            page.text(label, &speed.to_string(), TextStyle::TINY, theme.dim);
        }
        for &(speed, figure) in self.reference_lines.iter().filter(|&&(speed, _)| speed <= top) {
            let line = [plot.left(), plot.right()].map(|x| pos2(x, height(speed)));
            page.painter().extend(Shape::dashed_line(&line, Stroke::new(1.0, figure.colour(theme)), 3.0, 5.0));
            page.figure(pos2(room.right() - 10.0, height(speed)), 20.0, figure);
        }

        let step = plot.width() / speeds.len().saturating_sub(1).max(FEWEST_STEPS) as f32;
        let place = |(round, &speed): (usize, &f64)| pos2(plot.left() + step * round as f32, height(speed));
        let points: Vec<Pos2> = speeds.iter().enumerate().map(place).collect();
        let Some(&last) = points.last() else { return };
        for &point in points.iter().filter(|_| points.len() <= MOST_DOTS) {
            page.painter().circle_filled(point, 3.0, self.colour);
        }
        page.painter().circle_filled(last, 5.0, self.colour);
        page.painter().add(Shape::line(points, Stroke::new(2.0, self.colour)));

        let first = page.text(foot.with_min_x(plot.left()), &self.end_labels[0], TextStyle::TINY, theme.dim);
        let rest = foot.with_min_x(first.right() + 12.0).with_max_x(last.x);
        if page.width_of(&self.end_labels[1], TextStyle::TINY) <= rest.width() {
            page.text(rest, &self.end_labels[1], TextStyle::TINY.right(), theme.dim);
        }
    }
}
