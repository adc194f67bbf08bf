//! A plot of the number of moves in each episode. The y axis is logarithmic, since the first episode may take a hundred
//! times as many moves as the last.

use bevy_egui::egui::{Pos2, Rect, Shape, Stroke, pos2, remap, vec2};

use crate::{
    lab::Learning,
    widgets::{Page, fonts::TextStyle, layout::Flex},
};

/// The x axis spans at least this many episodes.
const FEWEST_EPISODES: usize = 10;
/// With more episodes than this, each point is the mean of several.
const MOST_POINTS: usize = 200;
/// The width of the numbers to the left of the plot.
const AXIS_WIDTH: f32 = 42.0;

/// Adds the plot to the current column, where it takes the height that is left over.
pub fn show(page: &mut Page, learning: &Learning) {
    page.inset(Flex::column(8.0).grow().padding(10.0, 7.0), |page| {
        page.container(Flex::row(4.0), |page| {
            page.label(&page.words.get("moves-an-episode"), TextStyle::CHOICE.one_line(), page.theme.text);
            let last = learning.episodes.last().map(u32::to_string).unwrap_or_default();
            page.label_in(Flex::item().at_right(), &last, TextStyle::CHOICE, page.theme.robot);
        });
        let room = page.place(Flex::picture(90.0));
        let foot = page.place(Flex::item().height(14.0));
        paint(page, room, foot.with_min_x(foot.left() + AXIS_WIDTH), learning);
        legend(page, learning);
    });
}

/// Adds the line that names the previous curve, or says how to get one.
fn legend(page: &mut Page, learning: &Learning) {
    let Some(previous) = &learning.previous else { return page.note("curve-is-kept", TextStyle::TINY) };
    let name = match previous.planning {
        0 => page.words.get("previous-q-learning"),
        planning => page.words.with("previous-dyna-q", [("planning", planning.into())]),
    };
    page.container(Flex::row(6.0), |page| {
        let sample = page.place(Flex::fixed(22.0, 14.0));
        dotted_curve(page, &[sample.left_center(), sample.right_center()]);
        page.label(&name, TextStyle::TINY, page.theme.text);
    });
}

/// Paints the previous curve. It differs from the present one in its shape as well as in its colour.
fn dotted_curve(page: &Page, points: &[Pos2]) {
    page.painter().extend(Shape::dotted_line(points, page.theme.text, 4.5, 1.2));
}

/// Paints the plot and its y axis in `room`, and the labels of its x axis in `foot`.
fn paint(page: &Page, room: Rect, foot: Rect, learning: &Learning) {
    let theme = page.theme;
    let words = page.words;
    let episodes = &learning.episodes;
    let plot = room.with_min_x(room.left() + AXIS_WIDTH);
    let shortest = learning.grid.distance(learning.maze().start());
    let previous = learning.previous.as_ref().map_or(&[][..], |curve| &curve.episodes);
    let both = || episodes.iter().chain(previous).copied();
    let lowest = both().chain(shortest).min().unwrap_or(1).max(1).ilog10();
    let highest = both().max().unwrap_or(1).ilog10().max(lowest + 1) + 1;
    let height = |moves: f32| remap(moves.max(1.0).log10(), lowest as f32..=highest as f32, plot.bottom()..=plot.top());
    for moves in (lowest..=highest).map(|power| 10_u64.pow(power)) {
        let y = height(moves as f32);
        page.painter().hline(plot.x_range(), y, Stroke::new(1.0, theme.raised));
        let label = Rect::from_x_y_ranges(room.left()..=plot.left() - 4.0, y - 7.0..=y + 7.0);
        page.text(label, &moves.to_string(), TextStyle::TINY.right(), theme.dim);
    }
    if let Some(moves) = shortest {
        let line = [plot.left(), plot.right()].map(|x| pos2(x, height(moves as f32)));
        page.painter().extend(Shape::dashed_line(&line, Stroke::new(1.0, theme.route), 4.0, 4.0));
        let below = Rect::from_two_pos(line[0], line[1] + vec2(0.0, 16.0));
        page.text(below, &words.with("route-of", [("count", moves.into())]), TextStyle::TINY, theme.route);
    }

    let span = episodes.len().max(previous.len()).max(FEWEST_EPISODES);
    let group = span.div_ceil(MOST_POINTS);
    let point = |(index, moves): (usize, &[u32])| {
        let mean = moves.iter().map(|&moves| moves as f32).sum::<f32>() / moves.len() as f32;
        pos2(remap((index * group) as f32, 0.0..=(span - 1) as f32, plot.x_range()), height(mean))
    };
    dotted_curve(page, &previous.chunks(group).enumerate().map(point).collect::<Vec<_>>());
    let points: Vec<Pos2> = episodes.chunks(group).enumerate().map(point).collect();
    points.last().inspect(|&&last| _ = page.painter().circle_filled(last, 3.5, theme.robot));
    page.painter().add(Shape::line(points, Stroke::new(2.0, theme.robot)));
    page.text(foot, "1", TextStyle::TINY, theme.dim);
    page.text(foot, &words.get("one-episode"), TextStyle::TINY.centred(), theme.dim);
    page.text(foot, &span.to_string(), TextStyle::TINY.right(), theme.dim);
}
