//! A bar chart under the maze, of the Learner's moves in each round so far.

use bevy_egui::egui::Stroke;

use crate::{
    screens::round::model::Summary,
    view::Figure,
    widgets::{Page, fonts::TextStyle, layout::Flex},
};

/// The height of the tallest bar.
const BAR_HEIGHT: f32 = 46.0;
/// The height of the number above a bar, and of the number below it.
const NUMBER_HEIGHT: f32 = 17.0;
/// The chart shows this many of the latest rounds, which is enough for the longest match with a draw or two.
const MOST_BARS: usize = 9;

/// Adds the chart after a few words that explain it.
pub fn show(page: &mut Page, attempts: &[u32], summary: &Summary) {
    page.panel(Flex::row(10.0).wrap().padding(14.0, 8.0), |page| {
        page.icon_with_face(48.0, Figure::Learner, summary.faces.rival);
        page.container(Flex::column(4.0).share(150.0), |page| {
            page.label(&page.words.get("learners-moves"), TextStyle::bold(16.0), page.theme.text);
            page.note("learner-knows", TextStyle::plain(13.0));
        });
        page.container(Flex::row(4.0), |page| bars(page, attempts, summary.verdict.shortest));
    });
}

/// Adds a bar for each of the latest attempts, and paints a line at `shortest`, the length of the best route.
fn bars(page: &mut Page, attempts: &[u32], shortest: u32) {
    let theme = page.theme;
    let skipped = attempts.len().saturating_sub(MOST_BARS);
    let shown = &attempts[skipped..];
    let most = shown.iter().copied().fold(1, u32::max);
    let height_of = |moves: u32| BAR_HEIGHT * moves as f32 / most as f32;
    let width = (260.0 / shown.len() as f32).min(46.0);
    let number = Flex::item().height(NUMBER_HEIGHT);
    for (&moves, round) in shown.iter().zip(skipped + 1..) {
        page.container(Flex::column(0.0).width(width).height(BAR_HEIGHT + 2.0 * NUMBER_HEIGHT).justify_end(), |page| {
            page.label_in(number.clone(), &moves.to_string(), TextStyle::bold(13.0).centred().one_line(), theme.text);
            let colour = if round == attempts.len() { theme.robot } else { theme.robot.mix(theme.panel, 0.55) };
            page.filled(Flex::item().height(height_of(moves)), 3.0, colour, |_| {});
            page.label_in(number.clone(), &round.to_string(), TextStyle::TINY.centred(), theme.dim);
        });
    }
    let chart = page.area();
    let y = chart.bottom() - NUMBER_HEIGHT - height_of(shortest);
    page.painter().hline(chart.x_range(), y, Stroke::new(2.0, theme.route));
}
