//! Q-learning: what the agent has learnt, beside what there is to learn.

pub mod controls;
mod plot;

use bevy_egui::egui::{Align, Rect, vec2};

use super::{
    Hand,
    pane::{self, Pane, Place, ROOM_FOR_A_NUMBER, Side},
};
use crate::{
    lab::{Learning, Update},
    maze::{Cell, Direction, Exits},
    q_learning::Reward,
    view::Figure,
    widgets::{Page, fonts::Style, sketch::Sketch},
    words::Words,
};

pub fn show(page: &mut Page, room: Rect, learning: &Learning, hand: &mut Hand) -> Vec<Sketch> {
    let places = Place::all_in(room, hand.enlarged);
    let pane = |place: Place| match place.side {
        Side::Left => agents_pane(page, place, learning, hand),
        Side::Right => true_pane(page, place, learning, hand),
    };
    places.into_iter().map(pane).collect()
}

fn agents_pane(page: &mut Page, place: Place, learning: &Learning, hand: &mut Hand) -> Sketch {
    let words = page.words;
    let agent = &learning.agent;
    let counts = [("episode", (learning.episodes.len() + 1).into()), ("moves", agent.episode.moves.into())];
    let pane = Pane {
        title: words.get(if agent.parameters.planning == 0 { "q-learning" } else { "dyna-q" }),
        figures: (words.with("episode-and-moves", counts), page.theme.text),
        legend: words.get("q-legend"),
        sentence: sentence(learning, words),
    };
    let sketch = pane.show(page, place, learning.maze(), &mut hand.enlarged);
    let learnt = |cell| Some(agent.value(cell)).filter(|_| agent.values_at(cell) != [0.0; 4]);
    fill_in(page, &sketch, learning, "learnt", learnt, |cell| agent.best_directions(cell));
    // It stands aside from a number.
    let (shift, side) = if learnt(agent.cell).is_some() { (0.3, 0.55) } else { (0.0, 0.95) };
    let centre = sketch.cell(agent.cell).center() + vec2(shift, -shift) * sketch.scale;
    page.figure(centre, (sketch.scale * side).max(18.0), Figure::Learner);
    sketch
}

fn true_pane(page: &mut Page, place: Place, learning: &Learning, hand: &mut Hand) -> Sketch {
    let words = page.words;
    let board = learning.maze();
    let Learning { grid, agent, .. } = learning;
    let truth = |cell| grid.distance(cell).map(|distance| agent.parameters.true_value(distance));
    let (figures, sentence) = match grid.distance(board.start()).zip(truth(board.start())) {
        Some((moves, value)) => {
            let values = [("learnt", agent.value(board.start())), ("truth", value)];
            let sentence = words.with("q-compared", values.map(|(name, value)| (name, format!("{value:.2}").into())));
            ((words.with("moves", [("count", moves.into())]), page.theme.route), sentence)
        }
        None => ((words.get("lab-no-route"), page.theme.player), words.get("q-no-route")),
    };
    let legend = words.get(if board.is_plain() { "truth-legend" } else { "truth-blind" });
    let sketch =
        Pane { title: words.get("wave"), figures, legend, sentence }.show(page, place, board, &mut hand.enlarged);
    let uphill = |cell| {
        Exits::matching(|way| board.step(cell, way).is_some_and(|next| grid.distance(next) < grid.distance(cell)))
    };
    fill_in(page, &sketch, learning, "truth", truth, uphill);
    sketch
}

/// Both panes have the same colour for the same value.
fn fill_in(
    page: &Page,
    sketch: &Sketch,
    learning: &Learning,
    layer: &str,
    value_of: impl Fn(Cell) -> Option<f64>,
    ways_of: impl Fn(Cell) -> Exits,
) {
    let theme = page.theme;
    let board = learning.maze();
    let parameters = learning.agent.parameters;
    let [best, worst] = [1, learning.farthest.max(2)].map(|distance| parameters.true_value(distance));
    let value_of = |cell| value_of(cell).filter(|_| !board.is_goal(cell) && !board.is_block(cell));
    let farness = |value: f64| ((best - value) / (best - worst).max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
    sketch.tint(page, layer, |cell| value_of(cell).map(|value| theme.heat(farness(value) as f32)));
    pane::grid_lines(page, sketch, board);
    sketch.walls(page, board);
    pane::ends(page, sketch, board);
    for (cell, rect) in pane::labelled_cells(sketch, board) {
        let Some(value) = value_of(cell) else { continue };
        // Four that are equal point nowhere.
        if ways_of(cell).count() < Direction::ALL.len() {
            ways_of(cell).for_each(|way| pane::arrow(page, rect, way));
        }
        if sketch.scale >= 1.4 * ROOM_FOR_A_NUMBER {
            let style = Style::bold((sketch.scale * 0.27).round().max(9.0));
            page.text(
                rect.shrink(sketch.scale * 0.12),
                Align::Center,
                &shown(value, parameters.reward),
                style,
                theme.text,
            );
        }
    }
}

fn shown(value: f64, reward: Reward) -> String {
    match reward {
        Reward::AtTheGoal if value < 0.005 => "≈0".into(),
        Reward::AtTheGoal => format!("{value:.2}"),
        // Adding 0 takes the sign off a −0.
        Reward::EachMove => ((value * 10.0).round() / 10.0 + 0.0).to_string(),
    }
}

fn sentence(learning: &Learning, words: &Words) -> String {
    let Some(Update { experience, reward, onward, before, after }) = learning.latest else {
        return words.get("q-ready");
    };
    let id = match experience {
        _ if experience.reaches_goal => "q-arrived",
        _ if experience.to == experience.from => "q-bumped",
        _ => "q-moved",
    };
    let way = match experience.way {
        Direction::North => "↑",
        Direction::East => "→",
        Direction::South => "↓",
        Direction::West => "←",
    };
    let values = [
        ("cell", experience.from.to_string()),
        ("way", way.into()),
        ("reward", reward.to_string()),
        ("onward", format!("{onward:.3}")),
        ("before", format!("{before:.3}")),
        ("after", format!("{after:.3}")),
    ];
    words.with(id, values.map(|(name, text)| (name, text.into())))
}
