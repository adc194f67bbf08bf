//! The rows of the result card. Each names something that there was to achieve, and says by how much it was met or
//! missed.

use crate::{
    game::{Lives, LocalResult, ObjectiveStatus},
    records::{Goal, Stars, standings::Medal},
    screens::round::model::{LevelInPlay, Summary},
    setup::{Opponent, Ticks},
    view::Figure,
    widgets::{Page, fonts::TextStyle, layout::Flex},
    words::Words,
};

pub struct ResultRow {
    figure: Figure,
    is_met: bool,
    pub label: String,
    /// The text at the right of the row, such as the margin.
    pub detail: String,
}

pub fn show(page: &mut Page, summary: &Summary) {
    let theme = page.theme;
    page.container(Flex::column(0.0), |page| {
        for ResultRow { figure, is_met, label, detail } in rows(summary, page.words) {
            page.container(Flex::row(10.0).min_height(32.0), |page| {
                page.icon(24.0, figure);
                let ink = if is_met { theme.text } else { theme.dim };
                page.label_in(Flex::item().grow(), &label, TextStyle::LABEL, ink);
                page.label(&detail, TextStyle::plain(15.0).right(), theme.dim);
            });
        }
    });
}

/// Returns a level's goals, or the objective's lives and keys, or else the rows for the rival, the medal and the route.
pub fn rows(summary: &Summary, words: &Words) -> Vec<ResultRow> {
    if let Some((played, stars)) = summary.level {
        return goal_rows(played, stars, summary, words);
    }
    let counts = objective_rows(summary.objective, words);
    if counts.is_empty() {
        [rival_row(summary, words), medal_row(summary, words), Some(route_row(summary, words))]
            .into_iter()
            .flatten()
            .collect()
    } else {
        counts
    }
}

/// Says by how much the `finish` time beat or missed `limit`. The text is empty if the player did not finish.
fn margin_to_limit(limit: Ticks, finish: Option<Ticks>, words: &Words) -> String {
    let compare = |time| {
        words.with(if time > limit { "too-slow" } else { "to-spare" }, [("time", words.margin(time, limit).into())])
    };
    finish.map(compare).unwrap_or_default()
}

/// Returns the row with the rival's time. There is none if the player has not finished, and the rival's time is known,
/// because the card's large time is then the rival's.
fn rival_row(summary: &Summary, words: &Words) -> Option<ResultRow> {
    let (label, detail) = match (summary.rivals_time, summary.verdict.finish()) {
        (Some(rivals), Some(own)) => {
            let gap =
                words.with(if own > rivals { "behind" } else { "ahead" }, [("time", words.margin(own, rivals).into())]);
            (
                words.with("row-rival", [("time", words.time(rivals).into())]),
                if own == rivals { String::new() } else { gap },
            )
        }
        (Some(_), None) => return None,
        (None, _) if summary.is_a_walkover() => (words.get("program-failed"), String::new()),
        (None, _) => (words.get("row-rival-still-out"), String::new()),
    };
    let is_met = summary.verdict.outcome.local_result() == LocalResult::Won;
    Some(ResultRow { figure: Figure::of_opponent(summary.rival), is_met, label, detail })
}

/// Returns the row with the medal that was won, and the margin to the next one. If none was won, the row has the time
/// for bronze, or the reason why there could be no medal.
fn medal_row(summary: &Summary, words: &Words) -> Option<ResultRow> {
    let verdict = &summary.verdict;
    if !summary.marks.has_medals || !verdict.conduct.is_fair() {
        let label = words.get(why_no_medal(summary)?);
        return Some(ResultRow { figure: Figure::Medal(None), is_met: false, label, detail: String::new() });
    }
    let name = |medal| ("medal", words.medal(medal).into());
    let Some(won) = summary.medal else {
        let limit = Medal::Bronze.time(verdict.shortest);
        let label = words.with("row-medal", [name(Medal::Bronze), ("time", words.time(limit).into())]);
        return Some(ResultRow {
            figure: Figure::Medal(None),
            is_met: false,
            label,
            detail: margin_to_limit(limit, verdict.finish(), words),
        });
    };
    let detail = match Medal::above(Some(won)).zip(verdict.finish()) {
        Some((next, time)) => {
            words.with("next-medal", [name(next), ("time", words.margin(time, next.time(verdict.shortest)).into())])
        }
        None => words.get("top-medal"),
    };
    Some(ResultRow {
        figure: Figure::Medal(Some(won)),
        is_met: true,
        label: words.with("medal-won", [name(won)]),
        detail,
    })
}

/// Returns the id of the message that says why the round could earn no medal. Only a player who has finished, and not
/// against a ghost, would expect one and is told.
fn why_no_medal(summary: &Summary) -> Option<&'static str> {
    let conduct = summary.verdict.conduct;
    let reasons = [
        (conduct.practice, "no-medal-practice"),
        (conduct.assisted, "no-medal-assisted"),
        (conduct.speed_changed, "no-medal-speed"),
        (summary.marks.counts, "no-medal-here"),
    ];
    let would_miss_it = summary.verdict.finish().is_some() && summary.rival != Opponent::Ghost;
    reasons.into_iter().find(|&(applies, _)| applies && would_miss_it).map(|(_, why)| why)
}

/// Returns the row that compares the player's moves with the best route.
fn route_row(summary: &Summary, words: &Words) -> ResultRow {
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
    ResultRow { figure: Figure::Exit, is_met: has_finished, label, detail }
}

/// Returns a row for the lives and one for the keys, if the objective has them.
fn objective_rows(objective: ObjectiveStatus, words: &Words) -> Vec<ResultRow> {
    let tally = |figure, label, has: usize, of: usize| ResultRow {
        figure,
        is_met: has > 0,
        label: words.get(label),
        detail: words.with("won-of", [("won", has.into()), ("played", of.into())]),
    };
    let lives = objective.lives.map(|Lives(left)| {
        tally(Figure::Heart { is_whole: left > 0 }, "lives-left", left as usize, Lives::AT_FIRST.0 as usize)
    });
    let keys = objective.keys.map(|keys| tally(Figure::Key, "keys-found", keys.found, keys.total));
    lives.into_iter().chain(keys).collect()
}

/// Returns a row for the goal of each of a level's stars.
fn goal_rows(played: LevelInPlay, stars: Stars, summary: &Summary, words: &Words) -> Vec<ResultRow> {
    let row = |(number, goal)| {
        let is_earned = number < stars.count();
        let detail = detail_of_goal(goal, is_earned, summary, words);
        ResultRow {
            figure: Figure::Star { is_earned },
            is_met: is_earned,
            label: words.goal(goal, played.level.world()),
            detail,
        }
    };
    played.goals.into_iter().enumerate().map(row).collect()
}

/// Returns the margin by which a goal was met or missed, or the reason why a goal that was met earned no star.
fn detail_of_goal(goal: Goal, is_earned: bool, summary: &Summary, words: &Words) -> String {
    let verdict = &summary.verdict;
    let outcome = &verdict.outcome;
    match goal {
        _ if goal.is_met_by(verdict) && !is_earned => {
            words.get(if verdict.conduct.assisted { "needs-no-help" } else { "needs-star-above" })
        }
        Goal::BeatTheRival(limit) | Goal::FinishWithin(limit) => margin_to_limit(limit, verdict.finish(), words),
        Goal::WasteNoMove(least) if outcome.local_result() == LocalResult::Won && !is_earned => {
            words.with("too-many", [("count", (outcome.spent - least).into())])
        }
        Goal::KeepEveryLife if !is_earned => {
            let lost = Lives::AT_FIRST.0 - outcome.lives.map_or(0, |lives| lives.0);
            words.with("lives-lost", [("count", lost.into())])
        }
        _ => String::new(),
    }
}
