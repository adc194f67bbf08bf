//! What there was to achieve, a row each, and by how much it was met or missed.

use bevy_egui::egui::{Align, Rect};

use super::Summary;
use crate::{
    game::{Lives, Winner},
    generate::chase::KEYS,
    records::{Goal, Stars, standings::Medal},
    screens::round::level_bar::LevelInPlay,
    setup::Ticks,
    view::Figure,
    widgets::{Page, Words, fonts::Style, page::Cut},
};

const HEIGHT: f32 = 32.0;

pub struct Row {
    figure: Figure,
    is_met: bool,
    pub label: String,
    pub detail: String,
}

/// Cuts them off the bottom of `room`.
pub fn show(page: &Page, room: &mut Rect, summary: &Summary) {
    let theme = page.theme;
    let rows = rows(summary, page.words);
    let mut table = room.cut_bottom(HEIGHT * rows.len() as f32 + 6.0);
    for Row { figure, is_met, label, detail } in rows {
        let mut row = table.cut_top(HEIGHT);
        page.figure(row.cut_left(34.0).cut_left(24.0).center(), 24.0, figure);
        let [label_ink, detail_ink] = if is_met { [theme.text, theme.dim] } else { [theme.dim, theme.text] };
        let taken = page.text(row, Align::Min, &label, Style::LABEL, label_ink);
        page.text(row.with_min_x(taken.right() + 8.0), Align::Max, &detail, Style::plain(15.0), detail_ink);
    }
}

pub fn rows(summary: &Summary, words: &Words) -> Vec<Row> {
    match (summary.level, summary.verdict.outcome.lives) {
        (Some((played, stars)), _) => goals(played, stars, summary, words),
        (None, Some(lives)) => chase(lives, summary, words),
        (None, None) => [Some(rival(summary, words)), medal(summary, words), Some(route(summary, words))]
            .into_iter()
            .flatten()
            .collect(),
    }
}

fn against(limit: Ticks, finish: Option<Ticks>, words: &Words) -> String {
    let compare = |time| {
        words.with(if time > limit { "too-slow" } else { "to-spare" }, [("time", words.margin(time, limit).into())])
    };
    finish.map(compare).unwrap_or_default()
}

fn rival(summary: &Summary, words: &Words) -> Row {
    let finish = summary.verdict.finish();
    let (label, detail) = match summary.rivals_time {
        Some(time) => (words.with("row-rival", [("time", time.to_string().into())]), against(time, finish, words)),
        None => (words.get("row-rival-still-out"), String::new()),
    };
    Row {
        figure: Figure::of_opponent(summary.rival),
        is_met: summary.verdict.outcome.winner == Winner::Player,
        label,
        detail,
    }
}

/// The next one, or the last if that was won; or else why there is none.
fn medal(summary: &Summary, words: &Words) -> Option<Row> {
    let conduct = summary.verdict.conduct;
    if !summary.marks.has_medals || !conduct.is_fair() {
        let reasons = [
            (conduct.practice, "no-medal-practice"),
            (conduct.assisted, "no-medal-assisted"),
            (conduct.speed_changed, "no-medal-speed"),
            (summary.marks.counts, "no-medal-here"),
        ];
        let (_, why) = reasons.into_iter().find(|&(applies, _)| applies)?;
        return Some(Row { figure: Figure::Medal(None), is_met: false, label: words.get(why), detail: String::new() });
    }
    let next = Medal::above(summary.medal).or(summary.medal)?;
    let limit = next.time(summary.verdict.shortest);
    Some(Row {
        figure: Figure::Medal(Some(next)),
        is_met: summary.medal == Some(next),
        label: words.with("row-medal", [("medal", words.medal(next).into()), ("time", limit.to_string().into())]),
        detail: against(limit, summary.verdict.finish(), words),
    })
}

fn route(summary: &Summary, words: &Words) -> Row {
    let shortest = summary.verdict.shortest;
    let has_finished = summary.verdict.finish().is_some();
    let wasted = summary.spent.saturating_sub(shortest);
    let count = |id, count: u32| words.with(id, [("count", count.into())]);
    let detail = match wasted {
        _ if !has_finished => count("row-least", shortest),
        0 => words.get("none-wasted"),
        _ => count("too-many", wasted),
    };
    let label = count(if summary.has_terrain { "costs-of-run" } else { "moves" }, summary.spent);
    Row { figure: Figure::Exit, is_met: has_finished, label, detail }
}

fn chase(lives: Lives, summary: &Summary, words: &Words) -> Vec<Row> {
    let tally = |figure, label, has: usize, of: usize| Row {
        figure,
        is_met: has > 0,
        label: words.get(label),
        detail: words.with("won-of", [("won", has.into()), ("played", of.into())]),
    };
    vec![
        tally(Figure::Heart { is_whole: lives.0 > 0 }, "lives-left", lives.0 as usize, Lives::AT_FIRST.0 as usize),
        tally(Figure::Key, "keys-found", KEYS - summary.keys_left, KEYS),
        route(summary, words),
    ]
}

fn goals(played: LevelInPlay, stars: Stars, summary: &Summary, words: &Words) -> Vec<Row> {
    let row = |(number, goal)| {
        let is_earned = number < stars.count();
        let detail = detail_of_goal(goal, is_earned, summary, words);
        Row {
            figure: Figure::Star { is_earned },
            is_met: is_earned,
            label: words.goal(goal, played.level.world),
            detail,
        }
    };
    played.goals.into_iter().enumerate().map(row).collect()
}

fn detail_of_goal(goal: Goal, is_earned: bool, summary: &Summary, words: &Words) -> String {
    let verdict = &summary.verdict;
    let outcome = verdict.outcome;
    match goal {
        _ if goal.is_met_by(verdict) && !is_earned => {
            words.get(if verdict.conduct.assisted { "needs-no-help" } else { "needs-star-above" })
        }
        Goal::BeatTheRival(limit) | Goal::FinishWithin(limit) => against(limit, verdict.finish(), words),
        Goal::WasteNoMove(least) if outcome.winner == Winner::Player && !is_earned => {
            words.with("too-many", [("count", (outcome.spent - least).into())])
        }
        Goal::KeepEveryLife if !is_earned => {
            let lost = Lives::AT_FIRST.0 - outcome.lives.map_or(0, |lives| lives.0);
            words.with("lives-lost", [("count", lost.into())])
        }
        _ => String::new(),
    }
}
