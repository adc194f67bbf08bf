//! The buttons that run the agent, and the column with its plot and its parameters.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Align, Rect, vec2};

use super::plot;
use crate::{
    lab::Learning,
    q_learning::{Parameters, Reward},
    screens::lab::AgentCommand,
    widgets::{Page, controls::Emphasis, fonts::TextStyle, page::Cut},
};

pub const WIDTH: f32 = 250.0;
/// The number of episodes that fast-forward runs. Sutton and Barto's book plots this many for its Dyna maze.
const EPISODES_AT_ONCE: usize = 50;
const SLIDER_HEIGHT: f32 = 44.0;

pub fn buttons(page: &mut Page, row: Rect, learning: &Learning) -> Option<AgentCommand> {
    let (hurry, episodes) =
        if learning.has_pending_episodes() { ("stop", 0) } else { ("fast-forward", EPISODES_AT_ONCE) };
    let buttons = [
        ("step", Emphasis::Normal, AgentCommand::Step),
        ("one-episode", Emphasis::Normal, AgentCommand::Episodes(1)),
        (hurry, Emphasis::Normal, AgentCommand::Episodes(episodes)),
        ("start-over", Emphasis::Normal, AgentCommand::StartOver),
    ];
    page.buttons_in(row, &buttons)
}

/// Draws the plot and the agent's parameters. Returns the command that sets the parameters, if one was changed.
pub fn column(page: &mut Page, panel: Rect, learning: &Learning) -> Option<AgentCommand> {
    page.fill(panel, 14.0, page.theme.panel);
    let mut room = panel.shrink2(vec2(14.0, 12.0));
    let mut controls = room.cut_bottom(4.0 * SLIDER_HEIGHT + 64.0);
    room.cut_bottom(8.0);
    plot::show(page, room, learning);

    let before = learning.agent.parameters;
    let mut reward = before.reward;
    let rewards = [(Reward::AtTheGoal, "reward-at-the-goal"), (Reward::EachMove, "reward-each-move")];
    page.text_in(controls.cut_top(22.0), Align::Min, &page.words.get("reward"), TextStyle::SMALL, page.theme.dim);
    page.choices_in(
        controls.cut_top(42.0).cut_top(32.0),
        &rewards.map(|(each, id)| (each, page.words.get(id))),
        &mut reward,
    );

    let mut slider =
        |label, value, range, step| slider(page, controls.cut_top(SLIDER_HEIGHT), label, value, range, step);
    let set = Parameters {
        alpha: slider("alpha", before.alpha, 0.05..=1.0, 0.05),
        gamma: slider("gamma", before.gamma, 0.5..=1.0, 0.01),
        epsilon: slider("epsilon", before.epsilon, 0.0..=1.0, 0.05),
        planning: slider("planning", before.planning.into(), 0.0..=100.0, 5.0) as u32,
        ..before
    };
    let set = if reward == before.reward { set } else { set.with_reward(reward) };
    (set != before).then_some(AgentCommand::Set(set))
}

/// Draws a slider below its label and value. Returns its new value, rounded to hundredths if it was moved.
fn slider(page: &mut Page, mut room: Rect, label: &str, value: f64, range: RangeInclusive<f64>, step: f64) -> f64 {
    let mut top = room.cut_top(22.0).cut_top(18.0);
    page.text_in(top.cut_right(44.0), Align::Max, &value.to_string(), TextStyle::CHOICE, page.theme.text);
    page.text_in(top, Align::Min, &page.words.get(label), TextStyle::SMALL, page.theme.dim);
    page.slider_in(room.cut_top(20.0), value, range, step).map_or(value, |moved| (moved * 100.0).round() / 100.0)
}
