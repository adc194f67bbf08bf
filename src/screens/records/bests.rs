//! The tab with the medals, and with the best pace against each rival.

use crate::{
    records::{
        Record,
        standings::{self, BestPace, Medal},
    },
    setup::{Mode, Opponent, RobotKind},
    view::Figure,
    widgets::{Page, fonts::TextStyle, layout::Flex},
};

pub fn show(page: &mut Page, records: &[Record]) {
    page.container(Flex::tiles(10.0), |page| {
        for medal in Medal::ALL {
            medal_card(page, medal, records.iter().filter(|record| Medal::of(record) == Some(medal)).count());
        }
    });
    page.note("medals-note", TextStyle::plain(13.0));

    let bests = standings::bests(records);
    page.container(Flex::tiles(10.0).grow(), |page| {
        for (mode, rival) in Mode::ALL.into_iter().flat_map(matches_in) {
            let best =
                |auto_run| bests.iter().find(|best| (best.mode, best.rival, best.auto_run) == (mode, rival, auto_run));
            page.inset(Flex::column(4.0).share(100.0).padding(8.0, 12.0), |page| {
                page.container(Flex::row(0.0).justify_centre(), |page| page.icon(56.0, Figure::of_opponent(rival)));
                let title = format!("{} · {}", page.words.mode(mode), page.words.rival(rival));
                let style = TextStyle::CHOICE.centred().one_line();
                page.label_in(Flex::item().height(30.0), &title, style, page.theme.text);
                best_pace(page, "best-pace", best(false), TextStyle::bold(30.0));
                best_pace(page, "with-auto-run", best(true), TextStyle::HEADING);
            });
        }
    });
}

/// Returns `mode` with each of the built-in rivals that it can have.
fn matches_in(mode: Mode) -> Vec<(Mode, Opponent)> {
    let mut matches = RobotKind::BUILT_IN.map(|robot| (mode, Opponent::of(mode, robot, false))).to_vec();
    matches.dedup();
    matches
}

/// Adds the card that says how often a medal was won, and which pace earns it.
fn medal_card(page: &mut Page, medal: Medal, count: usize) {
    let theme = page.theme;
    page.inset(Flex::row(0.0).share(190.0).padding(10.0, 14.0), |page| {
        page.icon(92.0, Figure::Medal(Some(medal).filter(|_| count > 0)));
        page.container(Flex::column(4.0).share(1.0), |page| {
            let ink = if count > 0 { theme.text } else { theme.dim };
            page.label(&format!("× {count}"), TextStyle::bold(30.0).one_line(), ink);
            page.label(&page.words.medal(medal), TextStyle::bold(16.0), theme.text);
            page.label(&page.words.with("speed", [("speed", medal.pace().into())]), TextStyle::SMALL, theme.dim);
        });
    });
}

/// Adds a best pace under the message `label`, with the speed of the fastest rival that was beaten.
fn best_pace(page: &mut Page, label: &str, best: Option<&BestPace>, style: TextStyle) {
    let theme = page.theme;
    let small = TextStyle::plain(13.0).centred();
    page.container(Flex::column(2.0).min_height(72.0), |page| {
        page.note(label, small);
        let (pace, colour) = best.map_or(("–".into(), theme.dim), |best| (page.words.pace(best.pace), theme.text));
        page.label(&pace, style.centred().one_line(), colour);
        if let Some(speed) = best.and_then(|best| best.fastest_beaten) {
            let beaten = page.words.with("fastest-beaten", [("speed", speed.to_string().into())]);
            page.label(&beaten, TextStyle::TINY.centred(), theme.route);
        }
    });
}
