//! The lobby: four seats, and below them what is played.

use bevy_egui::egui::{Align, Rect, vec2};

use super::{
    cards,
    model::{Action, Hitch, Lobby, Surroundings},
    seat_sheet,
};
use crate::{
    settings::SeatKeys,
    setup::{BestOf, Mode, Party},
    widgets::{
        Page,
        controls::Emphasis,
        fonts::Style,
        nav::{NavKey, Stop},
        options,
        page::Cut,
    },
};

const ROWS: f32 = 5.0;
/// It comes first in the order, which does not shift as seats fill.
const START: Stop = 0;
const DIRECTIONS: [NavKey; 4] = [NavKey::Up, NavKey::Down, NavKey::Left, NavKey::Right];

pub fn show(page: &mut Page, lobby: &mut Lobby, keys: &mut SeatKeys, around: &Surroundings) -> Option<Action> {
    if std::mem::take(&mut lobby.has_newcomer) {
        page.nav.ignore_keys();
    }
    let mut action = None;
    match lobby.editing {
        Some(seat) => seat_sheet::show(page, lobby, seat, keys, around),
        None => action = seats_and_options(page, lobby, keys, around),
    }
    if lobby.editing.is_none() && page.ui.input(|input| input.pointer.any_click()) {
        page.nav.move_to(START);
    }
    action
}

/// People try out their keys here, so directions change nothing until Tab has taken the focus from Start.
fn seats_and_options(page: &mut Page, lobby: &mut Lobby, keys: &SeatKeys, around: &Surroundings) -> Option<Action> {
    let words = page.words;
    let is_at_start = page.nav.focus() == START;
    page.nav.take_at(START, &DIRECTIONS);
    let mut room = page.dialog(vec2((page.rect().width() - 56.0).min(1040.0), 650.0), &words.get("party"));
    let beside_the_title = Rect::from_min_size(room.min - vec2(0.0, 52.0), vec2(room.width(), 38.0));
    let keys_note = words.get(if is_at_start { "lobby-keys" } else { "menu-option-keys" });
    page.text(beside_the_title, Align::Max, &keys_note, Style::LABEL, page.theme.dim);
    let mut footer = room.cut_bottom(50.0);
    let hitch = lobby.hitch(keys, &around.pads);

    let label = if is_at_start { format!("{} ↵", words.get("start")) } else { words.get("start") };
    let emphasis = if hitch.is_some() { Emphasis::Normal } else { Emphasis::Primary };
    let start = page.button(footer.cut_right(200.0), &label, emphasis);
    let rows = room.cut_bottom(ROWS * options::PITCH + 4.0);
    room.cut_bottom(16.0);
    cards::show(page, room, lobby, keys, around);
    let hint = option_rows(page, rows, lobby);
    let leave = page.button(footer.cut_left(140.0), &words.get("back"), Emphasis::Normal);

    let (line, ink) = match hitch {
        Some(hitch) => (explain(page, hitch, lobby), page.theme.accent),
        None => (words.get(blurb_of(lobby.options.mode)), page.theme.dim),
    };
    page.text(footer.shrink2(vec2(14.0, 0.0)), Align::Center, &hint.unwrap_or(line), Style::LABEL, ink);
    if !is_at_start && page.nav.take(&[NavKey::Back]) {
        page.nav.move_to(START);
    }
    if leave || page.nav.take(&[NavKey::Back]) {
        return Some(Action::Leave);
    }
    ((start || page.nav.take(&[NavKey::Accept])) && hitch.is_none()).then_some(Action::Start)
}

/// Returns what there is to say of the row that has the focus.
fn option_rows(page: &mut Page, mut room: Rect, lobby: &mut Lobby) -> Option<String> {
    let words = page.words;
    page.mode_row(&mut room, &mut lobby.options.mode);
    let names = ["size-small", "size-medium", "size-large"].map(|name| words.get(name));
    let sizes: Vec<_> = Party::SIZES.into_iter().zip(names).collect();
    page.choices(page.row(&mut room, "maze"), &sizes, &mut lobby.options.size);
    let lengths =
        BestOf::ALL.map(|length| (length, words.with("wins-count", [("count", length.wins_needed().into())])));
    page.choices(page.row(&mut room, "first-to"), &lengths, &mut lobby.options.best_of);

    if lobby.options.mode == Mode::Chase {
        page.monsters_row(&mut room, &mut lobby.options.monsters);
        page.speed_presets_row(&mut room, Mode::Chase, &mut lobby.options.monster_speed);
        return None;
    }
    let mut setup = lobby.setup();
    let hint = page.terrain_row(&mut room, &mut lobby.terrain_cursor, &mut setup);
    lobby.options.terrain = setup.terrain;
    let has_focus = page.nav.focus() == page.nav.next_stop();
    page.even_out_row(&mut room, &mut lobby.party.evens_out);
    hint.or(has_focus.then(|| words.get(if lobby.party.evens_out { "evened-out-note" } else { "by-hand-note" })))
}

fn blurb_of(mode: Mode) -> &'static str {
    match mode {
        Mode::Race => "mode-race-blurb",
        Mode::Duel => "party-duel",
        Mode::Chase => "party-chase",
    }
}

fn explain(page: &Page, hitch: Hitch, lobby: &Lobby) -> String {
    let words = page.words;
    match hitch {
        Hitch::NoPerson => words.get("hitch-no-person"),
        Hitch::TooFew => words.get("hitch-too-few"),
        Hitch::TooFewForChase => words.get("hitch-chase"),
        Hitch::SharedKey(key) => words.with("hitch-shared-key", [("key", key.to_string().into())]),
        Hitch::Unplugged(seat) => {
            let member = &lobby.party.members[seat];
            words.with("hitch-unplugged", [("name", words.guest(&member.guest, member.racer(), seat).into())])
        }
    }
}
