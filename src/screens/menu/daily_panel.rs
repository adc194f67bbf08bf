//! The Daily's panel: today's run, what it earned, and the streak.

use bevy_egui::egui::{Align, Rect, vec2};

use super::{
    calendar,
    model::{Action, main_button},
    scene::Scene,
};
use crate::{
    matches::contests,
    records::{
        Contest, OwnResult, Record,
        standings::{Daily, Medal},
    },
    view::{Face, Figure},
    widgets::{Page, controls::Emphasis, fonts::TextStyle, page::Cut},
};

pub fn show(page: &mut Page, mut room: Rect, daily: &Daily, run: Option<&Scene>) -> Option<Action> {
    let words = page.words;
    let mut footer = room.cut_bottom(50.0);
    page.heading_in(&mut room, &format!("{} · {}", words.get("daily"), daily.date));
    page.paragraph(
        room.cut_bottom(56.0).shrink2(vec2(0.0, 9.0)),
        &words.get("daily-rules"),
        TextStyle::SMALL,
        page.theme.dim,
    );
    let mut cards = room.cut_bottom(182.0).cut_bottom(170.0);
    match run {
        Some(run) => run.show(page, room.shrink(2.0)),
        None => hidden_maze(page, room),
    }
    calendar::show(page, cards.cut_right(cards.width() / 2.0 - 6.0), daily);
    cards.cut_right(12.0);
    score_card(page, cards, daily);

    let mut action = None;
    if let Some((attempt, line)) = daily.first_attempt.as_ref().zip(contests::daily::line_to_share(daily, words)) {
        let buttons = [
            ("copy-result", Emphasis::Normal, &Action::Copy(line)),
            ("replay", Emphasis::Normal, &Action::Watch(attempt.about.id)),
        ];
        action = page.buttons_in(footer.cut_left(280.0), &buttons).cloned();
    }
    let play = main_button(page, footer, if daily.first_attempt.is_some() { "practise" } else { "play" });
    action.or(play.then_some(Action::Enter(Contest::Daily(daily.date))))
}

/// Draws a question mark in place of a maze that must not be seen yet.
fn hidden_maze(page: &Page, room: Rect) {
    const SIDE: f32 = 96.0;
    page.fill(room, 10.0, page.theme.background);
    let mut inside = Rect::from_center_size(room.center(), vec2(room.width() - 80.0, SIDE + 50.0));
    page.text_in(
        inside.cut_bottom(50.0).cut_bottom(24.0),
        Align::Center,
        &page.words.get("no-preview"),
        TextStyle::LABEL,
        page.theme.dim,
    );
    page.figure(inside.cut_left(SIDE).center(), SIDE, Figure::Player);
    page.portrait(inside.cut_right(SIDE).center(), SIDE, Figure::Robot, Face::Glad);
    page.text_in(inside, Align::Center, "?", TextStyle::bold(84.0), page.theme.dim);
}

/// Draws the card with today's time, medal and result, and the streak.
fn score_card(page: &Page, card: Rect, daily: &Daily) {
    let theme = page.theme;
    let words = page.words;
    let medal = daily.first_attempt.as_ref().and_then(Medal::of);
    page.fill(card, 10.0, theme.background);
    let mut inside = card.shrink2(vec2(14.0, 12.0));

    let mut streak = inside.cut_bottom(44.0);
    page.flame(streak.cut_left(84.0).cut_left(72.0).center(), 44.0, daily.streak);
    page.text_in(
        streak,
        Align::Min,
        &words.with("streak", [("count", daily.streak.into())]),
        TextStyle::CHOICE,
        theme.text,
    );

    page.figure(inside.cut_left(84.0).cut_left(72.0).center(), 80.0, Figure::Medal(medal));
    let mut lines = inside.shrink2(vec2(0.0, 10.0));
    page.text_in(
        lines.cut_top(40.0),
        Align::Min,
        &page.words.time_or_dash(daily.score()),
        TextStyle::bold(30.0),
        theme.text,
    );
    let oracle = || [("rival", words.get("rival-oracle").into())];
    let (verdict, colour) = match daily.first_attempt.as_ref().and_then(Record::own_result) {
        None => (words.get("daily-unplayed"), theme.dim),
        Some(OwnResult::Won) => (words.with("you-beat", oracle()), theme.route),
        Some(OwnResult::Lost) => (words.with("rival-was-first", oracle()), theme.dim),
        Some(OwnResult::Drew) => (words.get("round-draw"), theme.text),
        Some(OwnResult::GaveUp) => (words.get("you-gave-up"), theme.dim),
    };
    page.text_in(lines.cut_top(21.0), Align::Min, &verdict, TextStyle::CHOICE, colour);
    page.text_in(
        lines,
        Align::Min,
        &medal.map(|medal| words.medal(medal)).unwrap_or_default(),
        TextStyle::SMALL,
        theme.text,
    );
}
