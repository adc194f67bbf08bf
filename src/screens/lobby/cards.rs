//! Draws the lobby's four seats as cards.

use bevy_egui::egui::Id;

use super::model::{Lobby, LobbyContext};
use crate::{
    settings::SeatKeys,
    setup::{Controls, MOST_SEATS, RobotKind},
    view::{Face, Figure},
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex, motion},
};

pub fn show(page: &mut Page, lobby: &mut Lobby, keys: &SeatKeys, context: &LobbyContext) {
    let taken = lobby.party.members.len();
    for seat in 0..MOST_SEATS {
        page.container(Flex::column(5.0).share(150.0).min_height(230.0).padding(12.0, 12.0), |page| {
            if seat < taken {
                taken_seat(page, lobby, seat, keys, context);
            } else {
                empty_seat(page, lobby, seat == taken, keys, context);
            }
        });
    }
}

/// Fills the card of a seat that has a person or a robot. Pressing the card opens the seat's sheet.
fn taken_seat(page: &mut Page, lobby: &mut Lobby, seat: usize, keys: &SeatKeys, context: &LobbyContext) {
    let theme = page.theme;
    let words = page.words;
    let member = &lobby.party.members[seat];
    let figure = Figure::of_guest(member.racer(), member.guest.badge);
    let name = words.guest(&member.guest, member.racer(), seat);
    if page.pressable(&name) {
        lobby.editing = Some(seat);
        page.nav.move_to(0);
    }
    if member.is_a_person() {
        let whose = match lobby.name_of(member.owner) {
            Some(profile) => words.with("seat-of-profile", [("name", profile.into())]),
            None => words.get("no-profile"),
        };
        page.label(&whose, TextStyle::plain(13.0).centred().one_line(), theme.dim);
    }

    let is_cooperative = lobby.options.mode.terms().is_cooperative;
    let (remark, ink) = match lobby.conflict(seat, keys) {
        Some((key, _)) => (words.with("key-used-twice", [("key", key.to_string().into())]), theme.player),
        None if lobby.is_unplugged(seat, &context.pads) => (words.get("unplugged"), theme.player),
        None if is_cooperative && !member.is_a_person() => (words.get("sits-out"), theme.accent),
        None if is_cooperative => (String::new(), theme.accent),
        None => (words.handicaps(member), theme.accent),
    };
    let room = page.place(Flex::picture(60.0));
    page.label(&name, TextStyle::HEADING.centred().one_line(), theme.text);
    page.label(&words.way_of_moving(member, keys), TextStyle::LABEL.centred().one_line(), theme.dim);
    page.label(&remark, TextStyle::bold(13.0).centred(), ink);
    page.note("change-seat", TextStyle::SMALL.centred());
    page.filled(Flex::item().height(4.0).margin(28.0, 0.0), 2.0, figure.colour(theme), |_| {});

    let landed = page.age(Id::new(("seat", figure, lobby.presses[seat])), 0.6) / 0.6;
    let side = room.size().min_elem() * (0.6 + 0.35 * motion::ease_out(landed));
    page.portrait(room.center(), side, figure, if landed < 1.0 { Face::Glad } else { Face::Calm });
}

/// Fills the card of an empty seat with the controls that can still join. The first empty seat also has buttons that add a player
/// or a robot, for someone who uses the mouse or fills a seat for another person.
fn empty_seat(page: &mut Page, lobby: &mut Lobby, is_first: bool, keys: &SeatKeys, context: &LobbyContext) {
    let theme = page.theme;
    let words = page.words;
    page.outline(page.area(), 10.0, theme.selected);
    let free = lobby.free_controls(None, &context.pads);
    page.container(Flex::column(3.0).grow().justify_centre(), |page| {
        if page.is_touched() {
            let can_swipe = is_first && free.contains(&Controls::Mouse);
            return page
                .note(if can_swipe { "seat-for-swipes" } else { "seat-needs-a-device" }, TextStyle::SMALL.centred());
        }
        let ink = if is_first { theme.text } else { theme.dim };
        page.label_in(Flex::item().min_height(30.0), &words.get("press-to-join"), TextStyle::bold(16.0).centred(), ink);
        for &set in free.iter().filter(|controls| matches!(controls, Controls::Keys(_))) {
            page.label(&words.controls(set, keys), TextStyle::SMALL.centred(), theme.dim);
        }
        page.note("any-gamepad", TextStyle::SMALL.centred());
    });
    if is_first && page.button(Flex::item().height(34.0), &words.get("add-player"), Emphasis::Normal) {
        let is_for_the_finger = page.is_touched() && free.contains(&Controls::Mouse);
        lobby.admit_person(if is_for_the_finger { Controls::Mouse } else { free[0] }, context.usual.movement);
    }
    if is_first && page.button(Flex::item().height(34.0), &words.get("add-robot"), Emphasis::Normal) {
        lobby.party.admit_robot(RobotKind::Oracle, context.usual.robot_speed);
    }
}
