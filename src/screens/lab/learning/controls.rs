//! The buttons that run the agent, and the column with its plot and its parameters.

use std::ops::RangeInclusive;

use super::plot;
use crate::{
    lab::Learning,
    q_learning::{Parameters, Reward},
    screens::lab::{AgentCommand, draw::CONTROL_HEIGHT},
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex},
};

/// The number of episodes that fast-forward runs. Sutton and Barto's book plots this many for its Dyna maze.
const EPISODES_AT_ONCE: usize = 50;

pub fn buttons(page: &mut Page, learning: &Learning) -> Option<AgentCommand> {
    let (hurry, episodes) =
        if learning.has_pending_episodes() { ("stop", 0) } else { ("fast-forward", EPISODES_AT_ONCE) };
    let buttons = [
        ("step", Emphasis::Normal, AgentCommand::Step),
        ("one-episode", Emphasis::Normal, AgentCommand::Episodes(1)),
        (hurry, Emphasis::Normal, AgentCommand::Episodes(episodes)),
        ("start-over", Emphasis::Normal, AgentCommand::StartOver),
    ];
    page.buttons(Flex::item().grow().height(CONTROL_HEIGHT), &buttons)
}

/// Adds the plot and the agent's parameters. Returns the command that sets the parameters, if one was changed.
pub fn column(page: &mut Page, learning: &Learning) -> Option<AgentCommand> {
    let before = learning.agent.parameters;
    let set = page.panel(Flex::column(4.0).grow().width(250.0).padding(14.0, 12.0), |page| {
        plot::show(page, learning);
        let mut reward = before.reward;
        let rewards = [(Reward::AtTheGoal, "reward-at-the-goal"), (Reward::EachMove, "reward-each-move")];
        page.note("reward", TextStyle::SMALL);
        page.choices(Flex::item().margin(0.0, 3.0), &rewards.map(|(each, id)| (each, page.words.get(id))), &mut reward);
        let set = Parameters {
            alpha: slider(page, "alpha", before.alpha, 0.05..=1.0, 0.05),
            gamma: slider(page, "gamma", before.gamma, 0.5..=1.0, 0.01),
            epsilon: slider(page, "epsilon", before.epsilon, 0.0..=1.0, 0.05),
            planning: slider(page, "planning", before.planning.into(), 0.0..=100.0, 5.0) as u32,
            ..before
        };
        if reward == before.reward { set } else { set.with_reward(reward) }
    });
    (set != before).then_some(AgentCommand::Set(set))
}

/// Adds a slider below its label and value. Returns its new value, rounded to hundredths if it was moved.
fn slider(page: &mut Page, label: &str, value: f64, range: RangeInclusive<f64>, step: f64) -> f64 {
    page.container(Flex::row(4.0), |page| {
        page.note(label, TextStyle::SMALL.one_line());
        page.label_in(Flex::item().at_right(), &value.to_string(), TextStyle::CHOICE, page.theme.text);
    });
    page.slider(Flex::item().height(20.0), value, range, step).map_or(value, |moved| (moved * 100.0).round() / 100.0)
}
