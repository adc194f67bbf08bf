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
    widgets::{Page, controls::Emphasis, fonts::Style, nav::NavKey, options, page::Cut},
};

const ROWS: f32 = 5.0;

pub fn show(page: &mut Page, lobby: &mut Lobby, keys: &mut SeatKeys, around: &Surroundings) -> Option<Action> {
    if std::mem::take(&mut lobby.has_newcomer) {
        page.nav.ignore_keys();
    }
    if let Some(seat) = lobby.editing {
        seat_sheet::show(page, lobby, seat, keys, around);
        return None;
    }
    let words = page.words;
    let mut room = page.dialog(vec2((page.rect().width() - 56.0).min(1040.0), 650.0), &words.get("party"));
    let mut footer = room.cut_bottom(50.0);
    let hitch = lobby.hitch(keys, &around.pads);

    // It comes first in the order, which does not shift as seats fill, so Enter starts whoever has come in.
    let start = page.button(
        footer.cut_right(200.0),
        &format!("{} ↵", words.get("start")),
        if hitch.is_some() { Emphasis::Normal } else { Emphasis::Primary },
    );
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
    let has_focus = page.nav.focus() == page.nav.upcoming();
    let ways = [(false, words.get("by-hand")), (true, words.get("evened-out"))];
    page.choices(page.row(&mut room, "handicaps"), &ways, &mut lobby.party.evens_out);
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
    let about = |id, seat: usize| {
        let member = &lobby.party.members[seat];
        words.with(id, [("name", words.guest(&member.guest, member.racer(), seat).into())])
    };
    match hitch {
        Hitch::NoPerson => words.get("hitch-no-person"),
        Hitch::TooFew => words.get("hitch-too-few"),
        Hitch::TooFewForChase => words.get("hitch-chase"),
        Hitch::SharedKey(seat) => about("hitch-shared-key", seat),
        Hitch::Unplugged(seat) => about("hitch-unplugged", seat),
    }
}
