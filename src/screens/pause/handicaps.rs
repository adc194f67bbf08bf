//! The sheet on which a party's handicaps are changed during a match.

use bevy_egui::egui::{Align, vec2};

use crate::{
    setup::{Driver, Party},
    view::Figure,
    widgets::{Page, by_rect::options::PITCH, controls::Emphasis, fonts::TextStyle, nav::NavKey, page::Cut},
};

/// Returns whether the player is done with the sheet.
pub fn show(page: &mut Page, party: &mut Party) -> bool {
    let theme = page.theme;
    let words = page.words;
    page.fill(page.rect(), 0.0, theme.background);
    let seats = if party.evens_out { 0 } else { party.members.len() };
    let mut room = page.dialog_in(vec2(900.0, 215.0 + PITCH * seats as f32 * 1.4), &words.get("handicaps"));
    let mut footer = room.cut_bottom(44.0);
    page.even_out_row_in(&mut room, &mut party.evens_out);
    for (seat, member) in party.members.iter_mut().enumerate().take(seats) {
        let mut strip = room.cut_top(PITCH * 1.4).cut_bottom(PITCH);
        let mut who = strip.cut_left(150.0).cut_top(34.0);
        page.figure(
            who.cut_left(38.0).cut_left(32.0).center(),
            32.0,
            Figure::of_guest(member.racer(), member.guest.badge),
        );
        page.text_in(who, Align::Min, &words.guest(&member.guest, member.racer(), seat), TextStyle::CHOICE, theme.text);
        let mut top_speed = strip.cut_right(strip.width() / 2.0 - 10.0);
        page.head_start_row_in(&mut strip.cut_left(strip.width() - 20.0), &mut member.guest);
        if let Driver::Person(movement) = &mut member.driver {
            page.top_speed_row_in(&mut top_speed, movement);
        }
    }
    let is_done = page.button_in(footer.cut_right(180.0), &words.get("done"), Emphasis::Primary);
    page.text_in(footer, Align::Min, &words.get("handicaps-from-next"), TextStyle::LABEL, theme.dim);
    is_done || page.nav.take(&[NavKey::Back, NavKey::Accept])
}
