//! The sheet on which one seat is edited: its name, profile, badge, controls and handicaps.

use bevy_egui::egui::vec2;

use super::model::{Lobby, LobbyContext};
use crate::{
    settings::SeatKeys,
    setup::{Badge, Controls, Driver, Guest, KeySet, Member, Mode, RobotKind},
    view::Figure,
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex, nav::NavKey},
};

const MOST_PROFILES_IN_VIEW: usize = 5;

pub fn show(page: &mut Page, lobby: &mut Lobby, seat: usize, keys: &mut SeatKeys, context: &LobbyContext) {
    let words = page.words;
    if lobby.rebinding.is_some() && page.capture_key_press(context.pressed.is_some()) {
        rebind(lobby, seat, keys, context);
    }
    let member = &lobby.party.members[seat];
    let is_a_person = member.is_a_person();
    let title = words.guest(&member.guest, member.racer(), seat);
    let unnamed = words.guest(&Guest { name: String::new(), ..member.guest.clone() }, member.racer(), seat);
    let (is_done, has_left) = page.dialog(vec2(820.0, 0.0), &title, |page| {
        page.field_row("name", &mut lobby.party.members[seat].guest.name, &unnamed);
        if is_a_person {
            profile_row(page, lobby, seat);
        }
        badge_row(page, lobby, seat);
        if is_a_person {
            controls_rows(page, lobby, seat, keys, context);
        }
        let member = &mut lobby.party.members[seat];
        driver_rows(page, member);
        page.head_start_row(&mut member.guest.head_start);

        // The footer is filled from the right, so that Done comes first in the focus order.
        page.container(Flex::row(10.0).reversed().margin(0.0, 6.0), |page| {
            let size = Flex::item().grow().max_width(180.0);
            let is_done = page.button(size.clone().at_right(), &words.get("done"), Emphasis::Primary);
            (is_done, page.button(size, &words.get("leave-seat"), Emphasis::Normal))
        })
    });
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

/// Adds the choice of profile. With many profiles, the row shows those around the chosen one, and scrolls with the
/// choice.
fn profile_row(page: &mut Page, lobby: &mut Lobby, seat: usize) {
    let mut choices = vec![(None, page.words.get("no-profile"))];
    choices.extend(lobby.free_profiles(seat).map(|profile| (Some(profile.owner), profile.name.clone())));
    let before = lobby.party.members[seat].owner;
    let chosen = choices.iter().position(|&(owner, _)| owner == before).unwrap_or_default();
    let count = choices.len().min(MOST_PROFILES_IN_VIEW);
    let first = chosen.saturating_sub(count / 2).min(choices.len() - count);
    let mut owner = before;
    page.choice_row("profile", &choices[first..first + count], &mut owner);
    if owner != before {
        lobby.set_owner(seat, owner);
    }
}

fn badge_row(page: &mut Page, lobby: &mut Lobby, seat: usize) {
    let member = &lobby.party.members[seat];
    let racer = member.racer();
    let mut badge = member.guest.badge;
    let names = ["circle", "triangle", "hexagon", "square", "star", "heart"];
    let badges: Vec<_> =
        Badge::ALL.into_iter().zip(names.map(|name| page.words.get(&format!("badge-{name}")))).collect();
    let face = |page: &mut Page, &(badge, _): &(Badge, String), _| page.icon(32.0, Figure::of_guest(racer, badge));
    if page.option_row("badge", |page| page.custom_choices(Flex::item().grow(), &badges, &mut badge, face)) {
        lobby.party.give_badge(seat, badge);
    }
}

/// Adds the choice of controls, and below it the seat's keys or a line on how to steer.
fn controls_rows(page: &mut Page, lobby: &mut Lobby, seat: usize, keys: &mut SeatKeys, context: &LobbyContext) {
    let words = page.words;
    let free = lobby.free_controls(Some(seat), &context.pads);
    let choices: Vec<_> = free.into_iter().map(|controls| (Some(controls), words.controls(controls, keys))).collect();
    let own = &mut lobby.party.members[seat].guest.controls;
    page.choice_row("controls", &choices, own);

    let Some(Controls::Keys(set)) = *own else {
        let how = if *own == Some(Controls::Mouse) { "steer-mouse" } else { "steer-pad" };
        page.option_row("keys", |page| page.note(how, TextStyle::SMALL));
        return page.option_row("", |_| {});
    };
    page.option_row("keys", |page| page.container(Flex::tiles(6.0).grow(), |page| key_buttons(page, lobby, set, keys)));
    page.option_row("", |page| match conflict_note(page, lobby, seat, keys) {
        Some(note) => page.label(&note, TextStyle::CHOICE, page.theme.player),
        None => page.note("rebind-note", TextStyle::SMALL),
    });
}

/// Adds a button that rebinds each of the four keys, and a button that resets them.
fn key_buttons(page: &mut Page, lobby: &mut Lobby, set: KeySet, keys: &mut SeatKeys) {
    let size = Flex::item().equal().height(34.0);
    for (way, arrow) in ["↑", "←", "↓", "→"].into_iter().enumerate() {
        let is_listening = lobby.rebinding == Some(way);
        let label =
            if is_listening { page.words.get("press-a-key") } else { format!("{arrow}  {}", keys.of(set).0[way]) };
        if page.button(size.clone(), &label, Emphasis::Normal) {
            lobby.rebinding = Some(way);
        }
    }
    if page.button(size, &page.words.get("reset-keys"), Emphasis::Minor) {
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

/// Adds a person's movement options, or a robot's kind and speed.
fn driver_rows(page: &mut Page, member: &mut Member) {
    match &mut member.driver {
        Driver::Person(movement) => {
            page.switch_row("auto-run", &mut movement.auto_run);
            page.top_speed_row(&mut movement.speed);
        }
        Driver::Robot(kind, speed) => {
            page.rival_row(&RobotKind::BUILT_IN, kind);
            page.speed_rows(Mode::Race, speed);
        }
        Driver::Ghost(_) => {}
    }
}
