//! A plot of the number of moves in each episode. The y axis is logarithmic, since the first episode may take a hundred
//! times as many moves as the last.

use bevy_egui::egui::{Align, Pos2, Rect, Shape, Stroke, pos2, remap, vec2};

use crate::{
    lab::Learning,
    widgets::{Page, fonts::TextStyle, page::Cut},
};

/// The x axis spans at least this many episodes.
const FEWEST_EPISODES: usize = 10;
/// With more episodes than this, each point is the mean of several.
const MOST_POINTS: usize = 200;
const AXIS_LABEL: TextStyle = TextStyle::plain(11.0);

pub fn show(page: &Page, room: Rect, learning: &Learning) {
    let theme = page.theme;
    let words = page.words;
    let episodes = &learning.episodes;
    page.fill(room, 10.0, theme.background);
    let mut plot = room.shrink2(vec2(10.0, 6.0));
    let mut top = plot.cut_top(30.0).cut_top(20.0);
    if let Some(last) = episodes.last() {
        page.text_in(top.cut_right(56.0), Align::Max, &last.to_string(), TextStyle::CHOICE, theme.robot);
    }
    page.text_in(top, Align::Min, &words.get("moves-an-episode"), TextStyle::CHOICE, theme.text);
    let mut foot = plot.cut_bottom(18.0).cut_bottom(14.0);
    let axis = plot.cut_left(34.0);
    foot.cut_left(34.0);

    let shortest = learning.grid.distance(learning.maze().start());
    let lowest = episodes.iter().copied().chain(shortest).min().unwrap_or(1).max(1).ilog10();
    let highest = episodes.iter().copied().max().unwrap_or(1).ilog10().max(lowest + 1) + 1;
    let height = |moves: f32| remap(moves.max(1.0).log10(), lowest as f32..=highest as f32, plot.bottom()..=plot.top());
    for moves in (lowest..=highest).map(|power| 10_u64.pow(power)) {
        let y = height(moves as f32);
        page.painter().hline(plot.x_range(), y, Stroke::new(1.0, theme.raised));
        let label = Rect::from_x_y_ranges(axis.left()..=axis.right() - 4.0, y - 7.0..=y + 7.0);
        page.text_in(label, Align::Max, &moves.to_string(), AXIS_LABEL, theme.dim);
    }
    if let Some(moves) = shortest {
        let line = [plot.left(), plot.right()].map(|x| pos2(x, height(moves as f32)));
        page.painter().extend(Shape::dashed_line(&line, Stroke::new(1.0, theme.route), 4.0, 4.0));
        let below = Rect::from_two_pos(line[0], line[1] + vec2(0.0, 16.0));
        page.text_in(below, Align::Min, &words.with("route-of", [("count", moves.into())]), AXIS_LABEL, theme.route);
    }

    let span = episodes.len().max(FEWEST_EPISODES);
    let group = episodes.len().div_ceil(MOST_POINTS).max(1);
    let point = |(index, moves): (usize, &[u32])| {
        let mean = moves.iter().map(|&moves| moves as f32).sum::<f32>() / moves.len() as f32;
        pos2(remap((index * group) as f32, 0.0..=(span - 1) as f32, plot.x_range()), height(mean))
    };
    let points: Vec<Pos2> = episodes.chunks(group).enumerate().map(point).collect();
    points.last().inspect(|&&last| _ = page.painter().circle_filled(last, 3.5, theme.robot));
    page.painter().add(Shape::line(points, Stroke::new(2.0, theme.robot)));
    page.text_in(foot, Align::Min, "1", AXIS_LABEL, theme.dim);
    page.text_in(foot, Align::Center, &words.get("one-episode"), AXIS_LABEL, theme.dim);
    page.text_in(foot, Align::Max, &span.to_string(), AXIS_LABEL, theme.dim);
}
