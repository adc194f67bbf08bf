//! The sheet on which one seat is edited: its name, profile, badge, controls and handicaps.

use bevy_egui::egui::{Align, Rect, vec2};

use super::model::{Lobby, LobbyContext};
use crate::{
    settings::{FourKeys, SeatKeys},
    setup::{Badge, Controls, Driver, Guest, KeySet, Member, Mode, RobotKind},
    view::Figure,
    widgets::{Page, by_rect::options, controls::Emphasis, fonts::TextStyle, nav::NavKey, page::Cut},
};

const MOST_PROFILES_IN_VIEW: usize = 5;

pub fn show(page: &mut Page, lobby: &mut Lobby, seat: usize, keys: &mut SeatKeys, context: &LobbyContext) {
    let words = page.words;
    if lobby.rebinding.is_some() && page.capture_key_press(context.pressed.is_some()) {
        rebind(lobby, seat, keys, context);
    }
    let member = &lobby.party.members[seat];
    let rows = if member.is_a_person() { 9.0 } else { 6.0 };
    let title = words.guest(&member.guest, member.racer(), seat);
    let mut room = page.dialog_in(vec2(820.0, 170.0 + rows * options::PITCH), &title);
    let mut footer = room.cut_bottom(44.0);

    let unnamed = words.guest(&Guest { name: String::new(), ..member.guest.clone() }, member.racer(), seat);
    page.text_field_in(page.row_in(&mut room, "name"), &mut lobby.party.members[seat].guest.name, &unnamed);
    if lobby.party.members[seat].is_a_person() {
        profile_row(page, &mut room, lobby, seat);
    }
    badge_row(page, &mut room, lobby, seat);
    if lobby.party.members[seat].is_a_person() {
        controls_rows(page, &mut room, lobby, seat, keys, context);
    }
    let member = &mut lobby.party.members[seat];
    driver_rows(page, &mut room, member);
    page.head_start_row_in(&mut room, &mut member.guest);

    let is_done = page.button_in(footer.cut_right(180.0), &words.get("done"), Emphasis::Primary);
    let has_left = page.button_in(footer.cut_left(180.0), &words.get("leave-seat"), Emphasis::Normal);
    if has_left {
        lobby.vacate(seat);
    }
    if is_done || has_left || page.nav.take(&[NavKey::Back, NavKey::Accept]) {
        lobby.editing = None;
        lobby.rebinding = None;
        page.nav.move_to(if has_left { 0 } else { seat + 1 });
    }
}

/// Binds the pressed key to the direction that is waiting for one. A key that cannot be bound, such as Esc, leaves the
/// binding as it was.
fn rebind(lobby: &mut Lobby, seat: usize, keys: &mut SeatKeys, context: &LobbyContext) {
    let controls = lobby.party.members[seat].guest.controls;
    if let (Some(way), Some(Controls::Keys(set)), Some(key)) = (lobby.rebinding.take(), controls, context.pressed) {
        keys.0[set as usize].0[way] = key;
    }
}

/// Draws the choice of profile. With many profiles, the row shows those around the chosen one, and scrolls with the
/// choice.
fn profile_row(page: &mut Page, room: &mut Rect, lobby: &mut Lobby, seat: usize) {
    let mut choices = vec![(None, page.words.get("no-profile"))];
    choices.extend(lobby.free_profiles(seat).map(|profile| (Some(profile.owner), profile.name.clone())));
    let before = lobby.party.members[seat].owner;
    let chosen = choices.iter().position(|&(owner, _)| owner == before).unwrap_or_default();
    let count = choices.len().min(MOST_PROFILES_IN_VIEW);
    let first = chosen.saturating_sub(count / 2).min(choices.len() - count);
    let mut owner = before;
    page.choices_in(page.row_in(room, "profile"), &choices[first..first + count], &mut owner);
    if owner != before {
        lobby.set_owner(seat, owner);
    }
}

fn badge_row(page: &mut Page, room: &mut Rect, lobby: &mut Lobby, seat: usize) {
    let member = &lobby.party.members[seat];
    let racer = member.racer();
    let mut badge = member.guest.badge;
    let names = ["circle", "triangle", "hexagon", "square", "star", "heart"];
    let badges: Vec<_> =
        Badge::ALL.into_iter().zip(names.map(|name| page.words.get(&format!("badge-{name}")))).collect();
    let face = |page: &Page, rect: Rect, &(badge, _): &(Badge, String), _| {
        page.figure(rect.center() - vec2(0.0, 1.0), 32.0, Figure::of_guest(racer, badge));
    };
    if page.custom_choices_in(page.row_in(room, "badge"), &badges, &mut badge, face) {
        lobby.party.give_badge(seat, badge);
    }
}

/// Draws the choice of controls, and below it the seat's keys or a line on how to steer.
fn controls_rows(
    page: &mut Page,
    room: &mut Rect,
    lobby: &mut Lobby,
    seat: usize,
    keys: &mut SeatKeys,
    context: &LobbyContext,
) {
    let words = page.words;
    let free = lobby.free_controls(Some(seat), &context.pads);
    let choices: Vec<_> = free.into_iter().map(|controls| (Some(controls), words.controls(controls, keys))).collect();
    let own = &mut lobby.party.members[seat].guest.controls;
    page.choices_in(page.row_in(room, "controls"), &choices, own);

    let row = page.row_in(room, "keys");
    let remark = room.cut_top(options::PITCH).cut_top(24.0).with_min_x(row.left());
    let Some(Controls::Keys(set)) = *own else {
        let how = words.get(if *own == Some(Controls::Mouse) { "steer-mouse" } else { "steer-pad" });
        page.text_in(row, Align::Min, &how, TextStyle::SMALL, page.theme.dim);
        return;
    };
    key_buttons(page, row, lobby, set, keys);
    match conflict_note(page, lobby, seat, keys) {
        Some(note) => page.text_in(remark, Align::Min, &note, TextStyle::CHOICE, page.theme.player),
        None => page.text_in(remark, Align::Min, &words.get("rebind-note"), TextStyle::SMALL, page.theme.dim),
    };
}

/// Draws a button that rebinds each of the four keys, and a button that resets them.
fn key_buttons(page: &mut Page, row: Rect, lobby: &mut Lobby, set: KeySet, keys: &mut SeatKeys) {
    let mut slots = row.columns(FourKeys::WAYS.len() + 1, 6.0);
    for (way, (arrow, slot)) in ["↑", "←", "↓", "→"].into_iter().zip(&mut slots).enumerate() {
        let is_listening = lobby.rebinding == Some(way);
        let label =
            if is_listening { page.words.get("press-a-key") } else { format!("{arrow}  {}", keys.of(set).0[way]) };
        if page.button_in(slot, &label, Emphasis::Normal) {
            lobby.rebinding = Some(way);
        }
    }
    if slots.any(|slot| page.button_in(slot, &page.words.get("reset-keys"), Emphasis::Minor)) {
        keys.0[set as usize] = SeatKeys::default().of(set);
    }
}

/// Returns the warning about a key of this seat that is bound twice, if there is one.
fn conflict_note(page: &Page, lobby: &Lobby, seat: usize, keys: &SeatKeys) -> Option<String> {
    let words = page.words;
    let (key, other_seat) = lobby.conflict(seat, keys)?;
    let key = ("key", key.to_string().into());
    let other = &lobby.party.members[other_seat];
    Some(match other_seat == seat {
        true => words.with("key-used-twice", [key]),
        false => {
            words.with("key-is-taken", [key, ("name", words.guest(&other.guest, other.racer(), other_seat).into())])
        }
    })
}

/// Draws a person's movement options, or a robot's kind and speed.
fn driver_rows(page: &mut Page, room: &mut Rect, member: &mut Member) {
    match &mut member.driver {
        Driver::Person(movement) => {
            page.switch_row_in(room, "auto-run", &mut movement.auto_run);
            page.top_speed_row_in(room, movement);
        }
        Driver::Robot(kind, speed) => {
            page.rival_row_in(room, &RobotKind::BUILT_IN, kind);
            page.speed_rows_in(room, Mode::Race, speed);
        }
        Driver::Ghost(_) => {}
    }
}
