//! The tab with the medals, and with the best pace against each rival.

use bevy_egui::egui::{Align, Rect, vec2};

use crate::{
    records::{
        Record,
        standings::{self, BestPace, Medal},
    },
    setup::{Mode, Opponent, RobotKind},
    view::Figure,
    widgets::{Page, fonts::TextStyle, page::Cut},
};

/// The combinations of mode and rival that get a card.
const MATCHES: [(Mode, Opponent); 7] = [
    (Mode::Race, Opponent::Robot(RobotKind::Oracle)),
    (Mode::Race, Opponent::Robot(RobotKind::Explorer)),
    (Mode::Race, Opponent::Robot(RobotKind::Learner)),
    (Mode::Duel, Opponent::Robot(RobotKind::Oracle)),
    (Mode::Duel, Opponent::Robot(RobotKind::Explorer)),
    (Mode::Duel, Opponent::Robot(RobotKind::Learner)),
    (Mode::Chase, Opponent::Monsters),
];

pub fn show(page: &Page, mut room: Rect, records: &[Record]) {
    for (card, medal) in room.cut_top(140.0).columns(Medal::ALL.len(), 10.0).zip(Medal::ALL) {
        medal_card(page, card, medal, records.iter().filter(|record| Medal::of(record) == Some(medal)).count());
    }
    page.text_in(
        room.cut_top(40.0).cut_top(32.0),
        Align::Min,
        &page.words.get("medals-note"),
        TextStyle::plain(13.0),
        page.theme.dim,
    );

    let bests = standings::bests(records);
    for (card, (mode, rival)) in room.columns(MATCHES.len(), 10.0).zip(MATCHES) {
        let best =
            |auto_run| bests.iter().find(|best| (best.mode, best.rival, best.auto_run) == (mode, rival, auto_run));
        page.fill(card, 10.0, page.theme.background);
        let mut inside = card.shrink2(vec2(8.0, 12.0));
        page.figure(inside.cut_top(60.0).center(), 56.0, Figure::of_opponent(rival));
        let title = format!("{} · {}", page.words.mode(mode), page.words.rival(rival));
        page.text_in(inside.cut_top(30.0), Align::Center, &title, TextStyle::CHOICE, page.theme.text);
        best_pace(page, inside.cut_top(84.0), "best-pace", best(false), TextStyle::bold(30.0));
        best_pace(page, inside, "with-auto-run", best(true), TextStyle::HEADING);
    }
}

/// Draws the card that says how often a medal was won, and which pace earns it.
fn medal_card(page: &Page, card: Rect, medal: Medal, count: usize) {
    let theme = page.theme;
    page.fill(card, 10.0, theme.background);
    let mut inside = card.shrink2(vec2(10.0, 28.0));
    page.figure(inside.cut_left(92.0).center(), 92.0, Figure::Medal(Some(medal).filter(|_| count > 0)));
    page.text_in(
        inside.cut_top(42.0),
        Align::Min,
        &format!("× {count}"),
        TextStyle::bold(30.0),
        if count > 0 { theme.text } else { theme.dim },
    );
    page.text_in(inside.cut_top(22.0), Align::Min, &page.words.medal(medal), TextStyle::bold(16.0), theme.text);
    page.text_in(
        inside,
        Align::Min,
        &page.words.with("speed", [("speed", medal.pace().into())]),
        TextStyle::SMALL,
        theme.dim,
    );
}

/// Writes a best pace under the message `label`, with the speed of the fastest rival that was beaten.
fn best_pace(page: &Page, mut room: Rect, label: &str, best: Option<&BestPace>, style: TextStyle) {
    let theme = page.theme;
    page.text_in(room.cut_top(18.0), Align::Center, &page.words.get(label), TextStyle::plain(13.0), theme.dim);
    let (pace, colour) = best.map_or(("–".into(), theme.dim), |best| (page.words.pace(best.pace), theme.text));
    page.text_in(room.cut_top(style.size * 1.25), Align::Center, &pace, style, colour);
    if let Some(speed) = best.and_then(|best| best.fastest_beaten) {
        let beaten = page.words.with("fastest-beaten", [("speed", speed.to_string().into())]);
        page.text_in(room.cut_top(18.0), Align::Center, &beaten, TextStyle::plain(13.0), theme.route);
    }
}
