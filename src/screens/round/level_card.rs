//! The result of a level, on a card beside the maze.
//!
//! Its buttons have keys of their own and take no focus: the arrows may still be steering.

use bevy_egui::egui::{Align, Rect, Stroke, Vec2, vec2};

use super::{Request, level_bar::LevelInPlay};
use crate::{
    game::{Lives, Verdict, Winner},
    matches::contests::Onward,
    records::{Goal, STARS_A_LEVEL, Stars},
    settings::Binding,
    setup::{Ticks, WorldName},
    view::{Figure, Stage},
    widgets::{Page, controls::Emphasis, fonts::Style, page::Cut},
};

/// In seconds: from one star to the next, and for each to land.
const STAR_BEAT: f32 = 0.25;

pub struct LevelResult {
    pub played: LevelInPlay,
    pub verdict: Verdict,
    pub stars: Stars,
    /// Before this round.
    pub best: Option<Ticks>,
    /// The world that these stars have opened.
    pub opened: Option<WorldName>,
    pub onward: Onward,
    pub can_still_finish: bool,
}

/// What the card shows that is not of the round.
#[derive(Clone, Copy)]
pub struct Showing {
    /// Seconds since it appeared; infinite with reduced motion.
    pub age: f32,
    pub runs_with_ghost: bool,
}

pub fn show(page: &mut Page, result: &LevelResult, showing: Showing) -> (Stage, Option<Request>) {
    page.nav.ignore_keys();
    let mut beside = page.rect().shrink(28.0);
    let column = beside.cut_right((beside.width() * 0.36).clamp(370.0, 440.0));
    beside.cut_right(28.0);
    let card = Rect::from_center_size(column.center(), vec2(column.width(), column.height().min(664.0)));
    page.text(
        beside.cut_top(52.0),
        Align::Min,
        &page.words.level(result.played.level),
        Style::HEADLINE,
        page.theme.text,
    );
    page.text(beside.cut_bottom(44.0), Align::Min, &page.words.get(caption(result)), Style::LABEL, page.theme.dim);
    let stage = page.stage(page.rect(), beside.shrink(8.0));

    page.fill(card, 18.0, page.theme.panel);
    let mut room = card.shrink2(vec2(30.0, 16.0));
    let request = buttons(page, room.cut_bottom(134.0), result, showing.runs_with_ghost);
    goals(page, room.cut_bottom(126.0), result);
    rivals_word(page, room.cut_bottom(52.0), result);
    time(page, room.cut_bottom(92.0), result);
    headline(page, room.cut_bottom(42.0), result);
    confetti(page, room, result.stars, showing.age);
    stars(page, room, result.stars, showing.age);
    (stage, request)
}

fn caption(result: &LevelResult) -> &'static str {
    match result.verdict.outcome.lives {
        Some(_) => "card-chase",
        None if result.can_still_finish => "card-still-running",
        None if result.played.goals[STARS_A_LEVEL - 1].is_met_by(&result.verdict) => "card-best-route",
        None => "card-route",
    }
}

/// It bursts from behind the stars, and stays where it lands.
fn confetti(page: &Page, room: Rect, stars: Stars, age: f32) {
    const PIECES_A_STAR: usize = 14;
    const GOLDEN_ANGLE: f32 = 2.399;
    let theme = page.theme;
    let colours = [theme.star, theme.player, theme.route, theme.robot];
    let spread = 1.0 - (-4.0 * age).exp();
    for (piece, colour) in (0..PIECES_A_STAR * stars.count()).map(|piece| piece as f32).zip(colours.into_iter().cycle())
    {
        let reach = (0.45 + 0.55 * (piece * 0.755).fract()) * spread;
        let at = room.center() + Vec2::angled(piece * GOLDEN_ANGLE) * (room.size() / 2.0 + vec2(16.0, 0.0)) * reach;
        let along = Vec2::angled(piece * 1.7 + 6.0 * spread) * 4.0;
        page.painter().line_segment([at - along, at + along], Stroke::new(4.0, theme.panel.mix(colour, 0.75)));
    }
}

/// The middle one is the largest. Each earned one drops into its place in turn.
fn stars(page: &Page, room: Rect, stars: Stars, age: f32) {
    let largest = (room.width() * 0.36).min(room.height() * 0.85);
    for (number, (aside, size)) in [(-0.92, 0.72), (0.0, 1.0), (0.92, 0.72)].into_iter().enumerate() {
        let centre = room.center() + vec2(aside, 0.18 * aside.abs() - 0.04) * largest;
        let landed = (age / STAR_BEAT - number as f32).clamp(0.0, 1.0);
        let is_earned = number < stars.count() && landed > 0.0;
        let swell = if is_earned { 1.0 + 0.5 * (1.0 - landed).powi(2) } else { 0.92 };
        page.figure(centre, largest * size * swell, Figure::Star { is_earned });
    }
}

fn headline(page: &Page, room: Rect, result: &LevelResult) {
    let theme = page.theme;
    let outcome = result.verdict.outcome;
    let (id, ink) = match (outcome.winner, outcome.lives) {
        (Winner::Player, Some(_)) => ("chase-round-player", theme.route),
        (Winner::Player, None) => ("you-beat", theme.route),
        (Winner::Draw, _) => ("round-draw", theme.accent),
        (Winner::Robot, Some(_)) => ("chase-round-robot", theme.text),
        (Winner::Robot, None) => ("rival-was-first", theme.text),
    };
    let rival = page.words.of_world(result.played.level.world, "rival");
    page.text(room, Align::Center, &page.words.with(id, [("rival", rival.into())]), Style::bold(30.0), ink);
}

fn time(page: &Page, mut room: Rect, result: &LevelResult) {
    let theme = page.theme;
    let words = page.words;
    let finish = result.verdict.finish();
    let (shown, ink) = finish.map_or((result.verdict.outcome.time, theme.dim), |time| (time, theme.text));
    page.stopwatch(room.cut_top(56.0), &shown.to_string(), Style::bold(48.0), ink);
    let unaided = finish.filter(|_| !result.verdict.conduct.assisted);
    let (news, is_good) = match (result.opened, unaided, result.best) {
        (Some(world), ..) => (words.with("world-opened", [("world", words.of_world(world, "name").into())]), true),
        _ if result.verdict.conduct.assisted => (words.get("helped"), false),
        (_, Some(time), Some(best)) if time < best => {
            (words.with("new-best", [("by", words.seconds(best - time).into())]), true)
        }
        (_, None, _) if result.verdict.outcome.lives.is_none() => {
            (words.with("rival-time", [("rival", words.of_world(result.played.level.world, "rival").into())]), false)
        }
        (_, _, Some(best)) => (words.with("your-best", [("time", words.seconds(best).into())]), false),
        (_, Some(_), None) => (words.get("first-time"), true),
        (_, None, None) => return,
    };
    let pill = Rect::from_center_size(
        room.center(),
        Vec2::new((page.width_of(&news, Style::CHOICE) + 40.0).min(room.width()), 28.0),
    );
    page.fill(pill, 14.0, if is_good { theme.button } else { theme.raised });
    page.text(pill, Align::Center, &news, Style::CHOICE, if is_good { theme.on_button } else { theme.text });
}

fn rivals_word(page: &Page, room: Rect, result: &LevelResult) {
    let line = match result.stars.count() {
        0 if result.verdict.outcome.lives.is_some() => "consoles",
        0 => "wins",
        STARS_A_LEVEL => "admires",
        _ => "loses",
    };
    let quote = page.words.quote(result.played.level.world, line);
    let width = (page.width_of(&quote, Style::SMALL) + 40.0).min(room.width());
    let mut row = Rect::from_center_size(room.center(), vec2(width, room.height()));
    page.figure(row.cut_left(38.0).center(), 32.0, Figure::Robot);
    page.text(row, Align::Min, &quote, Style::SMALL, page.theme.robot);
}

fn goals(page: &Page, mut room: Rect, result: &LevelResult) {
    let theme = page.theme;
    for (number, goal) in result.played.goals.into_iter().enumerate() {
        let is_earned = number < result.stars.count();
        let mut row = room.cut_top(36.0);
        page.figure(row.cut_left(32.0).cut_left(22.0).center(), 22.0, Figure::Star { is_earned });
        let [goal_ink, detail_ink] = if is_earned { [theme.text, theme.dim] } else { [theme.dim, theme.text] };
        let text =
            page.text(row, Align::Min, &page.words.goal(goal, result.played.level.world), Style::LABEL, goal_ink);
        page.text(
            row.with_min_x(text.right() + 8.0),
            Align::Max,
            &detail(page, goal, is_earned, result),
            Style::plain(15.0),
            detail_ink,
        );
    }
}

/// By how much the goal was met or missed.
fn detail(page: &Page, goal: Goal, is_earned: bool, result: &LevelResult) -> String {
    let words = page.words;
    let verdict = &result.verdict;
    let margin = |id, time| words.with(id, [("time", words.seconds(time).into())]);
    match (goal, verdict.finish()) {
        _ if goal.is_met_by(verdict) && !is_earned => {
            words.get(if verdict.conduct.assisted { "needs-no-help" } else { "needs-star-above" })
        }
        (Goal::BeatTheRival(limit) | Goal::FinishWithin(limit), Some(time)) if time > limit => {
            margin("too-slow", time - limit)
        }
        (Goal::BeatTheRival(limit) | Goal::FinishWithin(limit), Some(time)) => margin("to-spare", limit - time),
        (Goal::WasteNoMove(least), Some(_)) if verdict.outcome.winner == Winner::Player && !is_earned => {
            words.with("too-many", [("count", (verdict.outcome.spent - least).into())])
        }
        (Goal::KeepEveryLife, _) if !is_earned => words.with(
            "lives-lost",
            [("count", (Lives::AT_FIRST.0 - verdict.outcome.lives.map_or(0, |lives| lives.0)).into())],
        ),
        _ => String::new(),
    }
}

fn buttons(page: &mut Page, mut room: Rect, result: &LevelResult, runs_with_ghost: bool) -> Option<Request> {
    let words = page.words;
    let key = |binding| format!("({})", page.look.keys.of(binding));
    let onward = match result.onward {
        Onward::Retry => "retry",
        Onward::To(_) => "next-level",
        Onward::Ending => "to-the-ending",
        Onward::Home => "to-the-map",
    };
    let mut buttons = vec![(room.cut_top(48.0), onward, "↵".to_owned(), Emphasis::Primary, Request::GoOn)];
    let mut lesser =
        vec![("replay", key(Binding::TrySpeed), Request::WatchReplay), ("map", "(Esc)".into(), Request::QuitToMenu)];
    if result.onward != Onward::Retry {
        lesser.insert(0, ("retry", key(Binding::Restart), Request::Restart));
    }
    let places = room.cut_top(54.0).cut_bottom(42.0).columns(lesser.len(), 8.0);
    buttons
        .extend(places.zip(lesser).map(|(rect, (label, key, request))| (rect, label, key, Emphasis::Normal, request)));
    let has_a_run = result.best.or(result.verdict.finish()).is_some();
    if has_a_run && result.verdict.outcome.lives.is_none() {
        let label = if runs_with_ghost { "ghost-is-on" } else { "ghost-is-off" };
        buttons.push((room.cut_bottom(26.0), label, key(Binding::Ghost), Emphasis::Small, Request::RaceGhost));
    }
    let mut pressed = None;
    for (rect, label, key, emphasis, request) in buttons {
        pressed = page.key_button(rect, &words.get(label), &key, emphasis).then_some(request).or(pressed);
    }
    pressed
}
