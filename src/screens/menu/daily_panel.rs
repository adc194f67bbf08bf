//! The Daily's panel: today's run, what it earned, and the streak.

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
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex},
};

pub fn show(page: &mut Page, daily: &Daily, run: Option<&Scene>) -> Option<Action> {
    let words = page.words;
    match run {
        Some(run) => {
            let picture = page.place(Flex::picture(150.0).margin(2.0, 2.0));
            run.show(page, picture);
        }
        None => hidden_maze(page),
    }
    page.container(Flex::tiles(12.0), |page| {
        score_card(page, daily);
        calendar::show(page, daily);
    });
    page.label(&format!("{} · {}", daily.date, words.get("daily-rules")), TextStyle::SMALL, page.theme.dim);

    page.footer(|page| {
        let mut action = None;
        if let Some((attempt, line)) = daily.first_attempt.as_ref().zip(contests::daily::line_to_share(daily, words)) {
            let buttons = [
                ("copy-result", Emphasis::Normal, &Action::Copy(line)),
                ("replay", Emphasis::Normal, &Action::Watch(attempt.about.id)),
            ];
            action = page.buttons(Flex::item().min_width(280.0).height(50.0), &buttons).cloned();
        }
        let play = main_button(page, if daily.first_attempt.is_some() { "practise" } else { "play" });
        action.or(play.then_some(Action::Enter(Contest::Daily(daily.date))))
    })
}

/// Shows a question mark in place of a maze that must not be seen yet.
fn hidden_maze(page: &mut Page) {
    page.inset(Flex::column(24.0).grow().justify_centre().padding(28.0, 12.0), |page| {
        page.container(Flex::row(0.0), |page| {
            page.icon(96.0, Figure::Player);
            page.label_in(Flex::item().grow(), "?", TextStyle::bold(84.0).centred(), page.theme.dim);
            page.icon_with_face(96.0, Figure::Robot, Face::Glad);
        });
        page.note("no-preview", TextStyle::LABEL.centred());
    });
}

/// Adds the card with today's time, medal and result, and the streak.
fn score_card(page: &mut Page, daily: &Daily) {
    let theme = page.theme;
    let words = page.words;
    let medal = daily.first_attempt.as_ref().and_then(Medal::of);
    let oracle = || [("rival", words.get("rival-oracle").into())];
    let (verdict, colour) = match daily.first_attempt.as_ref().and_then(Record::own_result) {
        None => (words.get("daily-unplayed"), theme.dim),
        Some(OwnResult::Won) => (words.with("you-beat", oracle()), theme.route),
        Some(OwnResult::Lost) => (words.with("rival-was-first", oracle()), theme.dim),
        Some(OwnResult::Drew) => (words.get("round-draw"), theme.text),
        Some(OwnResult::GaveUp) => (words.get("you-gave-up"), theme.dim),
    };
    page.inset(Flex::column(0.0).share(220.0).padding(10.0, 12.0), |page| {
        page.container(Flex::row(8.0).grow(), |page| {
            page.icon(80.0, Figure::Medal(medal));
            page.container(Flex::column(4.0).share(1.0), |page| {
                page.label(&words.time_or_dash(daily.score()), TextStyle::bold(30.0).one_line(), theme.text);
                page.label(&verdict, TextStyle::CHOICE, colour);
                page.label(&medal.map(|medal| words.medal(medal)).unwrap_or_default(), TextStyle::SMALL, theme.text);
            });
        });
        page.container(Flex::row(8.0), |page| {
            let flame = page.place(Flex::fixed(80.0, 44.0));
            page.flame(flame.center(), 44.0, daily.streak);
            page.label(&words.with("streak", [("count", daily.streak.into())]), TextStyle::CHOICE, theme.text);
        });
    });
}
