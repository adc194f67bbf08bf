//! Draws the lobby: four seats, and below them the options of the match.

use bevy_egui::egui::{Align, Rect, vec2};

use super::{
    cards,
    model::{Action, Lobby, LobbyContext, StartObstacle},
    seat_sheet,
};
use crate::{
    settings::SeatKeys,
    setup::{BestOf, Mode, Party},
    widgets::{
        Page,
        by_rect::options,
        controls::Emphasis,
        fonts::TextStyle,
        nav::{NavKey, Stop},
        page::Cut,
    },
};

/// The number of rows of options.
const OPTION_ROWS: f32 = 5.0;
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
    if lobby.editing.is_none() && page.ui.input(|input| input.pointer.any_click()) {
        page.nav.move_to(START_STOP);
    }
    action
}

/// Draws the lobby's main view. People try out their keys here, so the arrow keys change nothing until Tab has moved
/// the focus off Start.
fn seats_and_options(page: &mut Page, lobby: &mut Lobby, keys: &SeatKeys, context: &LobbyContext) -> Option<Action> {
    let words = page.words;
    let is_at_start = page.nav.focus() == START_STOP;
    page.nav.take_at(START_STOP, &DIRECTIONS);
    let mut room = page.dialog_in(vec2((page.rect().width() - 56.0).min(1040.0), 650.0), &words.get("party"));
    let beside_the_title = Rect::from_min_size(room.min - vec2(0.0, 52.0), vec2(room.width(), 38.0));
    let keys_note = words.get(if is_at_start { "lobby-keys" } else { "menu-option-keys" });
    page.text_in(beside_the_title, Align::Max, &keys_note, TextStyle::LABEL, page.theme.dim);
    let mut footer = room.cut_bottom(50.0);
    let obstacle = lobby.obstacle(keys, &context.pads);

    let label = if is_at_start { format!("{} ↵", words.get("start")) } else { words.get("start") };
    let emphasis = if obstacle.is_some() { Emphasis::Normal } else { Emphasis::Primary };
    let start = page.button_in(footer.cut_right(200.0), &label, emphasis);
    let rows = room.cut_bottom(OPTION_ROWS * options::PITCH + 4.0);
    room.cut_bottom(16.0);
    cards::show(page, room, lobby, keys, context);
    let hint = option_rows(page, rows, lobby);
    let leave = page.button_in(footer.cut_left(140.0), &words.get("back"), Emphasis::Normal);

    let (line, ink) = match obstacle {
        Some(obstacle) => (obstacle_message(page, obstacle, lobby), page.theme.accent),
        None => (words.get(blurb_of(lobby.options.mode)), page.theme.dim),
    };
    page.text_in(footer.shrink2(vec2(14.0, 0.0)), Align::Center, &hint.unwrap_or(line), TextStyle::LABEL, ink);
    if !is_at_start && page.nav.take(&[NavKey::Back]) {
        page.nav.move_to(START_STOP);
    }
    if leave || page.nav.take(&[NavKey::Back]) {
        return Some(Action::Leave);
    }
    ((start || page.nav.take(&[NavKey::Accept])) && obstacle.is_none()).then_some(Action::Start)
}

/// Draws the options of the match. Returns the hint for the row that is pointed at or has the focus, if it has one.
fn option_rows(page: &mut Page, mut room: Rect, lobby: &mut Lobby) -> Option<String> {
    let words = page.words;
    page.mode_row_in(&mut room, &mut lobby.options.mode);
    let names = ["size-small", "size-medium", "size-large"].map(|name| words.get(name));
    let sizes: Vec<_> = Party::SIZES.into_iter().zip(names).collect();
    page.choices_in(page.row_in(&mut room, "maze"), &sizes, &mut lobby.options.size);
    let lengths =
        BestOf::ALL.map(|length| (length, words.with("wins-count", [("count", length.wins_needed().into())])));
    page.choices_in(page.row_in(&mut room, "first-to"), &lengths, &mut lobby.options.best_of);

    if lobby.options.mode == Mode::Chase {
        page.monsters_row_in(&mut room, &mut lobby.options.monsters);
        page.speed_presets_row_in(&mut room, Mode::Chase, &mut lobby.options.monster_speed);
        return None;
    }
    let mut setup = lobby.match_options();
    let hint = page.terrain_row_in(&mut room, &mut lobby.terrain_cursor, &mut setup);
    lobby.options.terrain = setup.terrain;
    let has_focus = page.nav.focus() == page.nav.next_stop();
    page.even_out_row_in(&mut room, &mut lobby.party.evens_out);
    hint.or(has_focus.then(|| words.get(if lobby.party.evens_out { "evened-out-note" } else { "by-hand-note" })))
}

/// Returns the id of the message that describes `mode` to a party.
fn blurb_of(mode: Mode) -> &'static str {
    match mode {
        Mode::Race => "mode-race-blurb",
        Mode::Duel => "party-duel",
        Mode::Chase => "party-chase",
    }
}

fn obstacle_message(page: &Page, obstacle: StartObstacle, lobby: &Lobby) -> String {
    let words = page.words;
    match obstacle {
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
