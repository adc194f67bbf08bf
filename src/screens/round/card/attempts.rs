//! A bar chart under the maze, of the Learner's moves in each round so far.

use bevy_egui::egui::{Align, Rect, Stroke, vec2};

use crate::{
    screens::round::model::Summary,
    view::Figure,
    widgets::{Page, fonts::TextStyle, page::Cut},
};

pub const HEIGHT: f32 = 96.0;
/// The width of one bar, including its gap.
const BAR_WIDTH: f32 = 52.0;
/// The chart shows this many of the latest rounds, which is enough for the longest match with a draw or two.
const MOST_BARS: usize = 9;

/// Draws the chart, with a line at the length of the best route.
pub fn show(page: &Page, strip: Rect, attempts: &[u32], summary: &Summary) {
    let theme = page.theme;
    let words = page.words;
    page.fill(strip, 12.0, theme.panel);
    let mut room = strip.shrink2(vec2(14.0, 8.0));
    page.portrait(room.cut_left(58.0).cut_left(48.0).center(), 48.0, Figure::Learner, summary.faces.rival);

    let skipped = attempts.len().saturating_sub(MOST_BARS);
    let shown = &attempts[skipped..];
    let chart = room.cut_right((BAR_WIDTH * shown.len() as f32).min(room.width() * 0.55));
    let most = shown.iter().copied().fold(1, u32::max);
    for ((mut column, &moves), round) in chart.columns(shown.len(), 6.0).zip(shown).zip(skipped + 1..) {
        page.text_in(column.cut_bottom(16.0), Align::Center, &round.to_string(), TextStyle::plain(12.0), theme.dim);
        let bar = column.cut_bottom((column.height() - 18.0) * moves as f32 / most as f32);
        page.fill(bar, 3.0, if round == attempts.len() { theme.robot } else { theme.robot.mix(theme.panel, 0.55) });
        page.text_in(column.cut_bottom(18.0), Align::Center, &moves.to_string(), TextStyle::bold(13.0), theme.text);
    }
    let least = chart.bottom() - 16.0 - (chart.height() - 34.0) * summary.verdict.shortest as f32 / most as f32;
    page.painter().hline(chart.x_range(), least, Stroke::new(2.0, theme.route));
    room.cut_right(12.0);
    page.text_in(room.cut_top(26.0), Align::Min, &words.get("learners-moves"), TextStyle::bold(16.0), theme.text);
    page.paragraph(room, &words.get("learner-knows"), TextStyle::plain(13.0), theme.dim);
}
