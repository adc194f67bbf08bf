//! The tab that lists every round, newest first. Pressing a row opens its replay.

use bevy_egui::egui::{Align, Rect, vec2};

use crate::{
    game::LocalResult,
    matches::contests,
    records::{OwnResult, Record, RoundId, standings::Medal},
    setup::Opponent,
    view::{Face, Figure},
    widgets::{Page, controls::Emphasis, fonts::TextStyle, page::Cut},
};

const ROW_HEIGHT: f32 = 40.0;
const ROWS_TO_A_PAGE: usize = 10;
/// The message id of each column's heading, with the column's share of the width.
const COLUMNS: [(&str, f32); 7] = [
    ("when", 0.18),
    ("mode", 0.15),
    ("rival", 0.22),
    ("result", 0.09),
    ("your-time", 0.12),
    ("remark", 0.14),
    ("replay", 0.1),
];
const TEXT: TextStyle = TextStyle::plain(15.0);

/// Draws the page of the history with the index `page_index`. Returns the round whose row was pressed.
pub fn show(
    page: &mut Page,
    mut room: Rect,
    footer: Rect,
    records: &[Record],
    page_index: &mut usize,
) -> Option<RoundId> {
    for (cell, (heading, _)) in cells(room.cut_top(30.0)).into_iter().zip(COLUMNS) {
        page.text_in(cell, Align::Min, &page.words.get(heading), TextStyle::SMALL, page.theme.dim);
    }
    let mut watch = None;
    for record in records.iter().rev().skip(*page_index * ROWS_TO_A_PAGE).take(ROWS_TO_A_PAGE) {
        let rect = room.cut_top(ROW_HEIGHT).shrink2(vec2(0.0, 2.0));
        if page.list_row_in(rect, &record.about.id.to_string()) {
            watch = Some(record.about.id);
        }
        row(page, rect, record);
    }
    let last = (records.len() - 1) / ROWS_TO_A_PAGE;
    if last > 0 {
        let turns = [
            ("newer", Emphasis::Normal, page_index.saturating_sub(1)),
            ("older", Emphasis::Normal, last.min(*page_index + 1)),
        ];
        *page_index = page.buttons_in(footer, &turns).unwrap_or(*page_index);
    }
    watch
}

/// Divides a row into its columns.
fn cells(row: Rect) -> [Rect; COLUMNS.len()] {
    let mut row = row.shrink2(vec2(10.0, 0.0));
    let width = row.width();
    COLUMNS.map(|(_, share)| row.cut_left(width * share).shrink2(vec2(4.0, 0.0)))
}

fn row(page: &Page, rect: Rect, record: &Record) {
    let theme = page.theme;
    let words = page.words;
    let [when, contest, opponent, result, time, earned, replay] = cells(rect);
    page.text_in(when, Align::Min, &record.about.local_time(), TextStyle::SMALL, theme.dim);
    page.text_in(
        contest,
        Align::Min,
        &contests::rules(record.about.contest).name(record.mode, words),
        TEXT,
        theme.text,
    );
    page.text_in(replay, Align::Min, &format!("▶ {}", words.get("watch")), TextStyle::CHOICE, theme.accent);
    if let Some(own) = record.own_result() {
        let ink = if own == OwnResult::Won { theme.route } else { theme.dim };
        page.text_in(result, Align::Min, &words.result(own), TEXT, ink);
    }
    if !record.is_own() {
        return party_cells(page, opponent, time.union(earned), record);
    }
    rival_cell(page, opponent, record);
    page.text_in(time, Align::Min, &words.time_or_dash(record.verdict.finish()), TEXT, theme.text);
    prize_cell(page, earned, record);
}

/// Draws who took part in a party's round, and who won it.
fn party_cells(page: &Page, mut figures: Rect, result: Rect, record: &Record) {
    let words = page.words;
    let verdict = &record.verdict;
    let mut first = Vec::new();
    for (number, (guest, &seat)) in record.guests.iter().zip(&verdict.outcome.seats).enumerate() {
        page.figure(figures.cut_left(32.0).cut_left(28.0).center(), 28.0, Figure::of_guest(seat.racer, guest.badge));
        first.extend((verdict.outcome.place_of(seat) == Some(1)).then(|| words.guest(guest, seat.racer, number)));
    }
    let news = match (verdict.outcome.lives, verdict.outcome.local_result()) {
        (Some(_), LocalResult::Won) => words.get("everyone-got-out"),
        (Some(_), _) => words.get("chase-round-robot"),
        (None, _) => words
            .with("won-in", [("names", words.list(&first).into()), ("time", words.time(verdict.outcome.time).into())]),
    };
    page.text_in(result, Align::Min, &news, TEXT, page.theme.text);
}

/// Draws the rival with its speed, or with its time if it is a ghost.
fn rival_cell(page: &Page, mut cell: Rect, record: &Record) {
    const SIDE: f32 = 28.0;
    let rival = record.rival();
    let persona = contests::rules(record.about.contest).persona(record.robot_speed);
    let centre = cell.cut_left(SIDE + 6.0).cut_left(SIDE).center();
    match (rival, persona) {
        (Opponent::Robot(_), Some(persona)) => page.rival(centre, SIDE, persona, Face::Calm),
        _ => page.figure(centre, SIDE, Figure::of_opponent(rival)),
    }
    let name = page.text_in(cell, Align::Min, &page.words.rival_as(rival, persona), TEXT, page.theme.text);
    let strength = record.ghost.map_or(page.words.speed(record.robot_speed), |time| page.words.time(time));
    page.text_in(cell.with_min_x(name.right() + 6.0), Align::Min, &strength, TextStyle::plain(12.0), page.theme.dim);
}

/// Draws the medal or the stars that a round earned, or else the reason why it could earn none.
fn prize_cell(page: &Page, mut cell: Rect, record: &Record) {
    let conduct = record.verdict.conduct;
    let marks =
        [(conduct.assisted, "assisted"), (conduct.practice, "practice"), (conduct.speed_changed, "speed-changed")];
    if let Some(medal) = Medal::of(record) {
        page.figure(cell.cut_left(30.0).cut_left(24.0).center(), 26.0, Figure::Medal(Some(medal)));
        page.text_in(cell, Align::Min, &page.words.medal(medal), TEXT, page.theme.text);
    } else if let Some(stars) = record.stars {
        page.star_row_in(cell.cut_left(64.0), stars);
    } else if let Some((_, mark)) = marks.into_iter().find(|&(applies, _)| applies) {
        page.text_in(cell, Align::Min, &page.words.get(mark), TextStyle::SMALL, page.theme.dim);
    }
}
