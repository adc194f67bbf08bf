//! A line chart of speeds, with one point for each round.

use bevy_egui::egui::{Align, Pos2, Rect, Shape, Stroke, pos2, remap, vec2};

use crate::view::{Figure, Rgb};
use crate::widgets::{Page, fonts::TextStyle, page::Cut};

/// The chart shows at most this many of the latest speeds.
pub const MOST_POINTS: usize = 200;
/// The x axis has at least this many steps, so that a few points are not stretched over the whole width.
const FEWEST_STEPS: usize = 6;
/// With more points than this, only the last point gets a dot.
const MOST_DOTS: usize = 60;
const AXIS_LABEL: TextStyle = TextStyle::plain(12.0);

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
    pub fn show(&self, page: &Page, room: Rect) {
        let theme = page.theme;
        page.fill(room, 10.0, theme.background);
        let mut plot = room.shrink2(vec2(16.0, 8.0));
        page.text_in(plot.cut_top(34.0).cut_top(24.0), Align::Min, &self.title, TextStyle::CHOICE, theme.text);
        let foot = plot.cut_bottom(22.0).cut_bottom(16.0);
        let axis = plot.cut_left(24.0);
        let margin = plot.cut_right(if self.reference_lines.is_empty() { 6.0 } else { 30.0 });

        let speeds = &self.speeds[self.speeds.len().saturating_sub(MOST_POINTS)..];
        let top = (speeds.iter().copied().fold(3.0, f64::max) + 0.2).ceil();
        let height = |speed: f64| remap(speed as f32, 0.0..=top as f32, plot.bottom()..=plot.top());
        let lines_that_fit = (plot.height() / 18.0).max(1.0);
        for speed in (0..=top as u32).step_by((top as f32 / lines_that_fit).ceil() as usize) {
            let y = height(speed.into());
            page.painter().hline(plot.x_range(), y, Stroke::new(1.0, theme.raised));
            let label = Rect::from_x_y_ranges(axis.x_range(), y - 8.0..=y + 8.0);
            page.text_in(label, Align::Min, &speed.to_string(), AXIS_LABEL, theme.dim);
        }
        for &(speed, figure) in self.reference_lines.iter().filter(|&&(speed, _)| speed <= top) {
            let line = [plot.left(), plot.right()].map(|x| pos2(x, height(speed)));
            page.painter().extend(Shape::dashed_line(&line, Stroke::new(1.0, figure.colour(theme)), 3.0, 5.0));
            page.figure(pos2(margin.right() - 10.0, height(speed)), 20.0, figure);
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

        let first = page.text_in(foot.with_min_x(plot.left()), Align::Min, &self.end_labels[0], AXIS_LABEL, theme.dim);
        let rest = foot.with_min_x(first.right() + 12.0).with_max_x(last.x);
        if page.width_of(&self.end_labels[1], AXIS_LABEL) <= rest.width() {
            page.text_in(rest, Align::Max, &self.end_labels[1], AXIS_LABEL, theme.dim);
        }
    }
}
