//! Draws the lobby: four seats, and below them the options of the match.

use bevy_egui::egui::vec2;

use super::{
    cards,
    model::{Action, Lobby, LobbyContext, StartObstacle},
    seat_sheet,
};
use crate::{
    settings::SeatKeys,
    setup::{BestOf, Party},
    widgets::{
        Emphasis, Page,
        fonts::TextStyle,
        layout::Flex,
        nav::{NavKey, Stop},
        options::MazeChoice,
    },
};

/// The focus stop of the Start button. It is the first stop, so that it does not shift as the seats fill.
const START_STOP: Stop = 0;
const DIRECTIONS: [NavKey; 4] = [NavKey::Up, NavKey::Down, NavKey::Left, NavKey::Right];

pub fn show(page: &mut Page, lobby: &mut Lobby, keys: &mut SeatKeys, context: &LobbyContext) -> Option<Action> {
    if std::mem::take(&mut lobby.has_newcomer) {
        page.nav.ignore_keys();
    }
    let mut action = None;
    match lobby.editing {
        Some(seat) => seat_sheet::show(page, lobby, seat, keys, context),
        None => action = seats_and_options(page, lobby, keys, context),
    }
    if lobby.editing.is_none() && page.is_clicked_anywhere() {
        page.nav.move_to(START_STOP);
    }
    action
}

/// Adds the lobby's main view. People try out their keys here, so the arrow keys change nothing until Tab has moved
/// the focus off Start.
fn seats_and_options(page: &mut Page, lobby: &mut Lobby, keys: &SeatKeys, context: &LobbyContext) -> Option<Action> {
    let words = page.words;
    let is_at_start = page.nav.focus() == START_STOP;
    page.nav.take_at(START_STOP, &DIRECTIONS);
    let obstacle = lobby.obstacle(keys, &context.pads);
    let (start, leave) = page.sheet(vec2(1040.0, 650.0), |page| {
        page.container(Flex::row(10.0), |page| {
            page.heading(&words.get("party"));
            let keys_note = words.get(if is_at_start { "lobby-keys" } else { "menu-option-keys" });
            page.label_in(Flex::item().grow(), &page.about_keys(keys_note), TextStyle::LABEL.right(), page.theme.dim);
        });
        let seats = page.reserve(Flex::tiles(14.0).grow());
        let rows = page.reserve(Flex::column(10.0).margin(0.0, 4.0));
        // The footer is filled from the right, beginning with Start.
        let footer = page.reserve(Flex::row(14.0).wrap().reversed());

        let label = if is_at_start { format!("{} ↵", words.get("start")) } else { words.get("start") };
        let emphasis = if obstacle.is_some() { Emphasis::Normal } else { Emphasis::Primary };
        let start = page.within(footer, |page| page.button(Flex::fixed(200.0, 50.0), &label, emphasis));
        page.within(seats, |page| cards::show(page, lobby, keys, context));
        if is_at_start {
            // Enter starts the match from anywhere, and those who join must see their seats.
            page.nav.keep_in_view(seats.rect.with_max_y(seats.rect.top()));
        }
        let hint = page.within(rows, |page| option_rows(page, lobby));
        let (line, ink) = match obstacle {
            Some(obstacle) => (obstacle_message(page, obstacle, lobby), page.theme.accent),
            None => (words.get(&format!("{}-for-several", lobby.options.mode.terms().message)), page.theme.dim),
        };
        page.within(footer, |page| {
            page.label_in(Flex::item().share(200.0), &hint.unwrap_or(line), TextStyle::LABEL.centred(), ink);
            (start, page.button(Flex::fixed(140.0, 50.0), &words.get("back"), Emphasis::Normal))
        })
    });
    if !is_at_start && page.nav.take(&[NavKey::Back]) {
        page.nav.move_to(START_STOP);
    }
    if leave || page.nav.take(&[NavKey::Back]) {
        return Some(Action::Leave);
    }
    ((start || page.nav.take(&[NavKey::Accept])) && obstacle.is_none()).then_some(Action::Start)
}

/// Adds the options of the match. Returns the hint for the row that is pointed at or has the focus, if it has one.
fn option_rows(page: &mut Page, lobby: &mut Lobby) -> Option<String> {
    let words = page.words;
    page.mode_row(&mut lobby.options.mode);
    let mazes: Vec<_> = Party::SIZES.into_iter().map(MazeChoice::Generated).chain([MazeChoice::Puzzle]).collect();
    let mut options = lobby.match_options();
    page.maze_row(&mazes, &mut options);
    lobby.options.size = options.size;
    lobby.options.puzzles = options.puzzles;
    let lengths =
        BestOf::ALL.map(|length| (length, words.with("wins-count", [("count", length.wins_needed().into())])));
    page.choice_row("first-to", &lengths, &mut lobby.options.best_of);

    if !lobby.options.mode.terms().has_robots {
        page.monsters_row(&mut lobby.options.monsters);
        page.speed_presets_row(lobby.options.mode, &mut lobby.options.monster_speed);
        return None;
    }
    let hint = page.terrain_row(&mut lobby.terrain_cursor, &mut options);
    lobby.options.terrain = options.terrain;
    let has_focus = page.nav.focus() == page.nav.next_stop();
    page.even_out_row(&mut lobby.party.evens_out);
    hint.or(has_focus.then(|| words.get(if lobby.party.evens_out { "evened-out-note" } else { "by-hand-note" })))
}

fn obstacle_message(page: &Page, obstacle: StartObstacle, lobby: &Lobby) -> String {
    let words = page.words;
    match obstacle {
        StartObstacle::NoPerson if page.is_touched() => words.get("hitch-no-person-added"),
        StartObstacle::NoPerson => words.get("hitch-no-person"),
        StartObstacle::TooFew => words.get("hitch-too-few"),
        StartObstacle::TooFewForChase => words.get("hitch-chase"),
        StartObstacle::SharedKey(key) => words.with("hitch-shared-key", [("key", key.to_string().into())]),
        StartObstacle::Unplugged(seat) => {
            let member = &lobby.party.members[seat];
            words.with("hitch-unplugged", [("name", words.guest(&member.guest, member.racer(), seat).into())])
        }
    }
}
