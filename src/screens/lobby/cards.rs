//! Draws the lobby's four seats as cards.

use bevy_egui::egui::{Align, Id, Rect, vec2};

use super::model::{Lobby, LobbyContext};
use crate::{
    settings::SeatKeys,
    setup::{Controls, MOST_SEATS, Mode, RobotKind},
    view::{Face, Figure},
    widgets::{Page, controls::Emphasis, fonts::TextStyle, motion, page::Cut},
};

pub fn show(page: &mut Page, room: Rect, lobby: &mut Lobby, keys: &SeatKeys, context: &LobbyContext) {
    let taken = lobby.party.members.len();
    for (seat, card) in room.columns(MOST_SEATS, 14.0).enumerate() {
        if seat < taken {
            taken_seat(page, card, lobby, seat, keys, context);
        } else {
            empty_seat(page, card, lobby, seat == taken, keys, context);
        }
    }
}

/// Draws the card of a seat that has a person or a robot. Pressing the card opens the seat's sheet.
fn taken_seat(page: &mut Page, card: Rect, lobby: &mut Lobby, seat: usize, keys: &SeatKeys, context: &LobbyContext) {
    let theme = page.theme;
    let words = page.words;
    let member = &lobby.party.members[seat];
    let figure = Figure::of_guest(member.racer(), member.guest.badge);
    let name = words.guest(&member.guest, member.racer(), seat);
    if page.list_row_in(card, &name) {
        lobby.editing = Some(seat);
        page.nav.move_to(0);
    }
    let mut room = card.shrink(10.0);
    page.fill(room.cut_bottom(4.0).shrink2(vec2(30.0, 0.0)), 2.0, figure.colour(theme));
    page.text_in(room.cut_bottom(30.0), Align::Center, &words.get("change-seat"), TextStyle::SMALL, theme.dim);

    if member.is_a_person() {
        let whose = match lobby.name_of(member.owner) {
            Some(profile) => words.with("seat-of-profile", [("name", profile.into())]),
            None => words.get("no-profile"),
        };
        page.text_in(room.cut_top(18.0), Align::Center, &whose, TextStyle::plain(13.0), theme.dim);
    }

    let is_a_chase = lobby.options.mode == Mode::Chase;
    let (remark, ink) = match lobby.conflict(seat, keys) {
        Some((key, _)) => (words.with("key-used-twice", [("key", key.to_string().into())]), theme.player),
        None if lobby.is_unplugged(seat, &context.pads) => (words.get("unplugged"), theme.player),
        None if is_a_chase && !member.is_a_person() => (words.get("sits-out"), theme.accent),
        None if is_a_chase => (String::new(), theme.accent),
        None => (words.handicaps(member), theme.accent),
    };
    page.text_in(room.cut_bottom(22.0), Align::Center, &remark, TextStyle::bold(13.0), ink);
    page.text_in(room.cut_bottom(24.0), Align::Center, &words.way_of_moving(member, keys), TextStyle::LABEL, theme.dim);
    page.text_in(room.cut_bottom(32.0), Align::Center, &name, TextStyle::HEADING, theme.text);

    let landed = page.age(Id::new(("seat", figure, lobby.presses[seat])), 0.6) / 0.6;
    let side = room.size().min_elem() * (0.6 + 0.35 * motion::ease_out(landed));
    page.portrait(room.center(), side, figure, if landed < 1.0 { Face::Glad } else { Face::Calm });
}

/// Draws an empty seat, with the controls that can still join. The first empty seat also has buttons that add a player
/// or a robot, for someone who uses the mouse or fills a seat for another person.
fn empty_seat(page: &mut Page, card: Rect, lobby: &mut Lobby, is_first: bool, keys: &SeatKeys, context: &LobbyContext) {
    let theme = page.theme;
    let words = page.words;
    page.outline(card, 10.0, theme.selected);
    let mut room = card.shrink(14.0);
    let free = lobby.free_controls(None, &context.pads);
    if is_first {
        let buttons = room.cut_bottom(80.0);
        let (upper, lower) = buttons.split_top_bottom_at_fraction(0.5);
        if page.button_in(upper.shrink(3.0), &words.get("add-player"), Emphasis::Normal) {
            lobby.admit_person(free[0], context.usual.movement);
        }
        if page.button_in(lower.shrink(3.0), &words.get("add-robot"), Emphasis::Normal) {
            lobby.party.admit_robot(RobotKind::Oracle, context.usual.robot_speed);
        }
    }
    let sets = free.into_iter().filter(|controls| matches!(controls, Controls::Keys(_)));
    let lines: Vec<String> = sets.map(|set| words.controls(set, keys)).chain([words.get("any-gamepad")]).collect();
    let mut list = Rect::from_center_size(room.center(), vec2(room.width(), 34.0 + 20.0 * lines.len() as f32));
    let ink = if is_first { theme.text } else { theme.dim };
    page.text_in(
        list.cut_top(34.0).cut_top(26.0),
        Align::Center,
        &words.get("press-to-join"),
        TextStyle::bold(16.0),
        ink,
    );
    for line in lines {
        page.text_in(list.cut_top(20.0), Align::Center, &line, TextStyle::SMALL, theme.dim);
    }
}
