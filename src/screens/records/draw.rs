//! The Records screen: history, wins, bests and medals.

use bevy::prelude::Event;
use bevy_egui::egui::{Align, Rect, vec2};

use crate::{
    matches::contests,
    records::{
        Record, RoundId,
        standings::{self, Medal},
    },
    setup::Mode,
    view::Rgb,
    widgets::{Page, controls::Emphasis, fonts::Style, nav::NavKey, options::SPEED_NAMES, page::Cut, time_or_dash},
};

const ROW: f32 = 38.0;
const ROWS_TO_A_PAGE: usize = 10;

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Watch(RoundId),
    OpenReplay,
    Leave,
}

#[derive(Default)]
pub struct Browsing {
    tab: Tab,
    page: usize,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    History,
    Wins,
    Bests,
}

pub fn show(page: &mut Page, records: &[Record], browsing: &mut Browsing) -> Option<Action> {
    let words = page.words;
    let mut room = page.dialog(vec2((page.rect().width() - 56.0).min(1040.0), 650.0), &words.get("records"));
    let tabs = [(Tab::History, "history"), (Tab::Wins, "wins"), (Tab::Bests, "bests")]
        .map(|(tab, name)| (tab, words.get(name)));
    page.choices(room.cut_top(52.0).cut_top(38.0), &tabs, &mut browsing.tab);
    let mut footer = room.cut_bottom(42.0);

    let mut action = None;
    match browsing.tab {
        _ if records.is_empty() => {
            _ = page.text(room, Align::Center, &words.get("no-records"), Style::LABEL, page.theme.dim)
        }
        Tab::History => action = history(page, room, footer.cut_left(260.0), records, &mut browsing.page),
        Tab::Wins => wins(page, room, records),
        Tab::Bests => bests(page, room, records),
    }
    let ways_out = [("open-replay", Emphasis::Normal, Action::OpenReplay), ("back", Emphasis::Normal, Action::Leave)];
    page.buttons(footer.cut_right(340.0), &ways_out)
        .or(action)
        .or(page.nav.take(&[NavKey::Back]).then_some(Action::Leave))
}

fn cells(page: &Page, row: Rect, cells: &[String], colour: Rgb) {
    for (room, text) in row.shrink2(vec2(14.0, 0.0)).columns(cells.len(), 8.0).zip(cells) {
        page.text(room, Align::Min, text, Style::plain(15.0), colour);
    }
}

fn heading(page: &Page, room: &mut Rect, columns: &[&str]) {
    cells(page, room.cut_top(30.0), &columns.iter().map(|id| page.words.get(id)).collect::<Vec<_>>(), page.theme.dim);
}

fn history(page: &mut Page, mut room: Rect, footer: Rect, records: &[Record], number: &mut usize) -> Option<Action> {
    let words = page.words;
    heading(page, &mut room, &["when", "mode", "rival", "result", "your-time", "remark"]);
    let mut watch = None;
    for record in records.iter().rev().skip(*number * ROWS_TO_A_PAGE).take(ROWS_TO_A_PAGE) {
        let row = room.cut_top(ROW).shrink2(vec2(0.0, 2.0));
        let verdict = &record.verdict;
        if page.list_row(row, &record.about.id.to_string()) {
            watch = Some(Action::Watch(record.about.id));
        }
        let marks = [
            (verdict.conduct.assisted, "assisted"),
            (verdict.conduct.practice, "practice"),
            (verdict.conduct.speed_changed, "speed-changed"),
        ];
        let mark = marks.into_iter().find(|&(applies, _)| applies).map(|(_, id)| words.get(id));
        let stars = record.stars.map(|stars| words.with("star-count", [("count", stars.count().into())]));
        let level = contests::rules(record.about.contest).level().filter(|_| record.mode != Mode::Chase);
        let rival = level.map_or(words.rival(record.rival()), |level| words.of_world(level.world, "rival"));
        let strength = record.ghost.map_or(record.robot_speed.to_string(), |time| time.to_string());
        let texts = [
            record.about.local_time(),
            contests::rules(record.about.contest).name(record.mode, words),
            format!("{rival} {strength}"),
            words.result(verdict.outcome.winner),
            time_or_dash(verdict.finish()),
            Medal::of(record).map(|medal| words.medal(medal)).or(stars).or(mark).unwrap_or_default(),
        ];
        cells(page, row, &texts, page.theme.text);
    }
    let last = (records.len() - 1) / ROWS_TO_A_PAGE;
    if last > 0 {
        let turns =
            [("newer", Emphasis::Normal, number.saturating_sub(1)), ("older", Emphasis::Normal, last.min(*number + 1))];
        *number = page.buttons(footer, &turns).unwrap_or(*number);
    }
    watch
}

fn wins(page: &Page, mut room: Rect, records: &[Record]) {
    let wins = standings::wins(records);
    let words = page.words;
    heading(page, &mut room, &["mode"].into_iter().chain(SPEED_NAMES.map(|(_, name)| name)).collect::<Vec<_>>());
    for mode in [Mode::Race, Mode::Duel, Mode::Chase] {
        let tally = |speed| {
            wins.get(&(mode, speed)).map_or("–".into(), |count| {
                words.with("won-of", [("won", count.won.into()), ("played", count.played.into())])
            })
        };
        let texts: Vec<String> =
            [words.mode(mode)].into_iter().chain(SPEED_NAMES.map(|(speed, _)| tally(speed))).collect();
        cells(page, room.cut_top(ROW), &texts, page.theme.text);
    }
    page.paragraph(room.shrink(14.0), &words.get("wins-note"), Style::SMALL, page.theme.dim);
}

fn bests(page: &Page, mut room: Rect, records: &[Record]) {
    let theme = page.theme;
    let words = page.words;
    for (card, medal) in room.cut_top(96.0).cut_top(84.0).columns(Medal::ALL.len(), 10.0).zip(Medal::ALL) {
        let count = records.iter().filter(|record| Medal::of(record) == Some(medal)).count();
        let caption = words.with("medal-pace", [("medal", words.medal(medal).into()), ("pace", medal.pace().into())]);
        page.tile(card, &count.to_string(), &caption, if count > 0 { theme.accent } else { theme.dim });
    }
    heading(page, &mut room, &["mode", "rival", "auto-run", "best-pace", "fastest-beaten"]);
    for best in standings::bests(records) {
        let texts = [
            words.mode(best.mode),
            words.rival(best.rival),
            words.get(if best.auto_run { "on" } else { "off" }),
            words.with("speed", [("speed", format!("{:.2}", best.pace).into())]),
            best.fastest_beaten.map_or("–".into(), |speed| page.speed_text(speed)),
        ];
        cells(page, room.cut_top(29.0), &texts, theme.text);
    }
}
