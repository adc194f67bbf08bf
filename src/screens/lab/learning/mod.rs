//! The panes for Q-learning: the values that the agent has learnt, beside the true values.

pub mod controls;
mod plot;

use bevy_egui::egui::vec2;

use super::{
    LabUiState,
    pane::{self, Pane, Side},
};
use crate::{
    lab::{Learning, Update},
    maze::{Cell, Direction, Exits},
    q_learning::Reward,
    view::Figure,
    widgets::{Page, fonts::TextStyle, sketch::Sketch},
    words::Words,
};

/// Adds the panes, and returns where the maze is in each.
pub fn show(page: &mut Page, learning: &Learning, ui_state: &mut LabUiState) -> Vec<Sketch> {
    let sides = Side::shown(ui_state.enlarged);
    let pane = |side| match side {
        Side::Left => learnt_values_pane(page, learning, ui_state),
        Side::Right => true_values_pane(page, learning, ui_state),
    };
    sides.into_iter().map(pane).collect()
}

/// Adds the pane with the agent and the values that it has learnt.
fn learnt_values_pane(page: &mut Page, learning: &Learning, ui_state: &mut LabUiState) -> Sketch {
    let words = page.words;
    let agent = &learning.agent;
    let counts = [("episode", (learning.episodes.len() + 1).into()), ("moves", agent.episode.moves.into())];
    let pane = Pane {
        title: words.get(if agent.parameters.planning == 0 { "q-learning" } else { "dyna-q" }),
        counts_text: (words.with("episode-and-moves", counts), page.theme.text),
        legend: words.get("q-legend"),
        sentence: describe_latest_update(learning, words),
    };
    let sketch = pane.show(page, Side::Left, learning.maze(), &mut ui_state.enlarged);
    let learnt = |cell| Some(agent.value(cell)).filter(|_| agent.values_at(cell) != [0.0; 4]);
    draw_values(page, &sketch, learning, "learnt", learnt, |cell| agent.best_directions(cell));
    // If the agent's cell has a value, the agent is drawn smaller and in a corner, to leave the number readable.
    let (shift, side) = if learnt(agent.cell).is_some() { (0.3, 0.55) } else { (0.0, 0.95) };
    let centre = sketch.cell(agent.cell).center() + vec2(shift, -shift) * sketch.scale;
    page.figure(centre, (sketch.scale * side).max(18.0), Figure::Learner);
    sketch
}

/// Adds the pane with the true values, which follow from each cell's distance to the goal.
fn true_values_pane(page: &mut Page, learning: &Learning, ui_state: &mut LabUiState) -> Sketch {
    let words = page.words;
    let board = learning.maze();
    let Learning { grid, agent, .. } = learning;
    let truth = |cell| grid.distance(cell).map(|distance| agent.parameters.true_value(distance));
    let (counts_text, sentence) = match grid.distance(board.start()).zip(truth(board.start())) {
        Some((moves, value)) => {
            let values = [("learnt", agent.value(board.start())), ("truth", value)];
            let sentence = words.with("q-compared", values.map(|(name, value)| (name, format!("{value:.2}").into())));
            ((words.with("moves", [("count", moves.into())]), page.theme.route), sentence)
        }
        None => ((words.get("lab-no-route"), page.theme.player), words.get("q-no-route")),
    };
    let legend = words.get(if board.is_plain() { "truth-legend" } else { "truth-blind" });
    let sketch = Pane { title: words.get("wave"), counts_text, legend, sentence }.show(
        page,
        Side::Right,
        board,
        &mut ui_state.enlarged,
    );
    let uphill = |cell| {
        Exits::matching(|way| board.step(cell, way).is_some_and(|next| grid.distance(next) < grid.distance(cell)))
    };
    draw_values(page, &sketch, learning, "truth", truth, uphill);
    sketch
}

/// Draws the maze with each cell's value as a colour and a number, and arrows for its best directions. Both panes use
/// the same colour for the same value.
fn draw_values(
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
    pane::start_and_goals(page, sketch, board);
    for (cell, rect) in pane::labelled_cells(sketch, board) {
        let Some(value) = value_of(cell) else { continue };
        // If all four directions are equally good, no arrow is drawn.
        if ways_of(cell).count() < Direction::ALL.len() {
            ways_of(cell).for_each(|way| pane::arrow(page, rect, way));
        }
        let style = TextStyle::bold((sketch.scale * 0.27).round());
        let text = format_value(value, parameters.reward);
        // In a small cell, a leading zero would run into the arrows.
        let short = text.strip_prefix('0').filter(|rest| rest.starts_with('.') && sketch.scale < 44.0);
        page.number_in_cell(rect, short.unwrap_or(&text), style);
    }
}

fn format_value(value: f64, reward: Reward) -> String {
    match reward {
        Reward::AtTheGoal if value < 0.005 => "≈0".into(),
        Reward::AtTheGoal => format!("{value:.2}"),
        // Adding 0 turns −0 into 0.
        Reward::EachMove => ((value * 10.0).round() / 10.0 + 0.0).to_string(),
    }
}

/// Returns the sentence that explains the agent's latest update.
fn describe_latest_update(learning: &Learning, words: &Words) -> String {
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
