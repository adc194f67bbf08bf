//! The tab that lists every round, newest first. Pressing a row opens its replay.

use bevy_egui::egui::vec2;

use crate::{
    game::LocalResult,
    matches::contests,
    records::{Contest, OwnResult, Record, RoundId, standings::Medal},
    setup::Opponent,
    view::{Face, Figure},
    widgets::{
        Emphasis, Page,
        fonts::TextStyle,
        layout::{Element, Flex},
    },
    words::Words,
};

const ROWS_TO_A_PAGE: usize = 10;
/// The message id of each column's heading, with the column's least width. In a window that is too narrow for them all,
/// a row continues on another line.
const COLUMNS: [(&str, f32); 7] = [
    ("when", 116.0),
    ("mode", 96.0),
    ("rival", 164.0),
    ("result", 58.0),
    ("your-time", 76.0),
    ("remark", 90.0),
    ("replay", 64.0),
];
const TEXT: TextStyle = TextStyle::plain(15.0).one_line();

/// Adds the page of the history with the index `page_index`. Returns the round whose row was pressed.
pub fn show(page: &mut Page, records: &[Record], page_index: usize) -> Option<RoundId> {
    let line = Flex::row(0.0).wrap().padding(10.0, 0.0);
    page.container(Flex::column(4.0), |page| {
        page.container(line.clone().min_height(26.0), |page| {
            for (cell, (heading, _)) in cells(page).into_iter().zip(COLUMNS) {
                page.within(cell, |page| page.note(heading, TextStyle::SMALL.one_line()));
            }
        });
        let mut watch = None;
        for record in records.iter().rev().skip(page_index * ROWS_TO_A_PAGE).take(ROWS_TO_A_PAGE) {
            page.container(line.clone().min_height(36.0), |page| {
                watch = page.pressable(&record.about.id.to_string()).then_some(record.about.id).or(watch);
                row(page, record);
            });
        }
        watch
    })
}

/// Adds the buttons that turn the pages, if `rounds` rounds need more than one page.
pub fn page_buttons(page: &mut Page, rounds: usize, page_index: &mut usize) {
    let last = rounds.saturating_sub(1) / ROWS_TO_A_PAGE;
    if last > 0 {
        let turns = [
            ("newer", Emphasis::Normal, page_index.saturating_sub(1)),
            ("older", Emphasis::Normal, last.min(*page_index + 1)),
        ];
        *page_index = page.buttons(Flex::item().min_width(260.0).height(42.0), &turns).unwrap_or(*page_index);
    }
}

/// Adds an empty container for each column of a row.
fn cells(page: &mut Page) -> [Element; COLUMNS.len()] {
    COLUMNS.map(|(_, width)| page.reserve(Flex::row(6.0).share(width).min_height(26.0).padding(4.0, 0.0)))
}

fn row(page: &mut Page, record: &Record) {
    let theme = page.theme;
    let words = page.words;
    let [when, contest, opponent, result, time, earned, replay] = cells(page);
    let write = |page: &mut Page, cell, text: &str, style, ink| page.within(cell, |page| page.label(text, style, ink));
    write(page, when, &record.about.local_time(), TextStyle::SMALL.one_line(), theme.dim);
    page.within(contest, |page| contest_cell(page, record));
    write(page, replay, &format!("▶ {}", words.get("watch")), TextStyle::CHOICE.one_line(), theme.accent);
    // In a room, a place says more than "Lost", which would seem to be about the rival that the row names.
    let is_told_by_a_place = |own| own != OwnResult::Won && matches!(record.about.contest, Contest::Room(_));
    if let Some(own) = record.own_result().filter(|&own| !is_told_by_a_place(own)) {
        write(page, result, &words.result(own), TEXT, if own == OwnResult::Won { theme.route } else { theme.dim });
    }
    if record.is_own() {
        page.within(opponent, |page| rival_cell(page, record));
        write(page, time, &words.time_or_dash(record.verdict.finish()), TEXT, theme.text);
        page.within(earned, |page| prize_cell(page, record));
    } else {
        for (guest, seat) in record.guests.iter().zip(&record.verdict.outcome.seats) {
            page.within(opponent, |page| page.icon(28.0, Figure::of_guest(seat.racer, guest.badge)));
        }
        // The sentence is painted over two columns, as far as they are on one line.
        let room = if time.rect.top() == earned.rect.top() { time.rect.union(earned.rect) } else { time.rect };
        page.text(room.shrink2(vec2(4.0, -2.0)), &who_won(record, words), TEXT, theme.text);
    }
}

/// Adds the name of the contest. A level that is not part of the campaign has its pack below its name.
fn contest_cell(page: &mut Page, record: &Record) {
    let words = page.words;
    page.container(Flex::column(0.0).share(1.0), |page| {
        page.label(&contests::rules(record.about.contest).name(record.mode, words), TEXT, page.theme.text);
        if let Some(tag) = record.about.contest.custom_level() {
            let origin = tag.pack_name().map_or_else(|| words.origin(&tag.origin), |name| words.phrase(name));
            page.label(&origin, TextStyle::TINY.one_line(), page.theme.dim);
        }
    });
}

/// Says who won a round in which guests took part.
fn who_won(record: &Record, words: &Words) -> String {
    let outcome = &record.verdict.outcome;
    let seats = record.guests.iter().zip(&outcome.seats).enumerate();
    let first = seats.filter(|&(_, (_, &seat))| outcome.place_of(seat) == Some(1));
    let names: Vec<String> = first.map(|(number, (guest, seat))| words.guest(guest, seat.racer, number)).collect();
    match (outcome.lives, outcome.local_result()) {
        (Some(_), LocalResult::Won) => words.get("everyone-got-out"),
        (Some(_), _) => words.get("chase-round-robot"),
        (None, _) => {
            words.with("won-in", [("names", words.list(&names).into()), ("time", words.time(outcome.time).into())])
        }
    }
}

/// Adds the rival with its speed, or with its time if it is a ghost.
fn rival_cell(page: &mut Page, record: &Record) {
    let rival = record.rival();
    let persona = contests::rules(record.about.contest).persona(record.robot_speed);
    match (rival, persona) {
        (Opponent::Robot(_), Some(persona)) => page.rival_icon(28.0, persona, Face::Calm),
        _ => page.icon(28.0, Figure::of_opponent(rival)),
    }
    page.label(&page.words.rival_as(rival, persona), TEXT, page.theme.text);
    let strength = record.ghost.map_or(page.words.speed(record.robot_speed), |time| page.words.time(time));
    page.label(&strength, TextStyle::TINY.unbroken(), page.theme.dim);
}

/// Adds the place, the medal or the stars that a round earned, or else the reason why it could earn none.
fn prize_cell(page: &mut Page, record: &Record) {
    let conduct = record.verdict.conduct;
    let marks =
        [(conduct.assisted, "assisted"), (conduct.practice, "practice"), (conduct.speed_changed, "speed-changed")];
    if let Contest::Room(placing) = record.about.contest {
        match placing.map(|placing| (placing.place, placing.racers)) {
            Some((Some(place), racers)) => {
                page.label(&page.words.place_among(place.into(), racers.into()), TEXT, page.theme.text)
            }
            Some((None, _)) => page.note("room-no-place", TextStyle::SMALL.one_line()),
            None => {}
        }
    } else if let Some(medal) = Medal::of(record) {
        page.icon(26.0, Figure::Medal(Some(medal)));
        page.label(&page.words.medal(medal), TEXT, page.theme.text);
    } else if let Some(stars) = record.stars {
        page.star_row(20.0, stars);
    } else if let Some((_, mark)) = marks.into_iter().find(|&(applies, _)| applies) {
        page.note(mark, TextStyle::SMALL.one_line());
    }
}
