//! The sheet on which a party's handicaps are changed during a match.

use bevy_egui::egui::vec2;

use crate::{
    setup::{Driver, Member, Party},
    view::Figure,
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex, nav::NavKey},
};

/// Returns whether the player is done with the sheet.
pub fn show(page: &mut Page, party: &mut Party) -> bool {
    let words = page.words;
    page.fill(page.window, 0.0, page.theme.background);
    let is_done = page.dialog(vec2(900.0, 215.0), &words.get("handicaps"), |page| {
        page.even_out_row(&mut party.evens_out);
        if !party.evens_out {
            for (seat, member) in party.members.iter_mut().enumerate() {
                page.container(Flex::row(20.0).wrap().margin(0.0, 8.0), |page| member_row(page, seat, member));
            }
        }
        page.footer(|page| {
            page.label_in(
                Flex::item().share(200.0),
                &words.get("handicaps-from-next"),
                TextStyle::LABEL,
                page.theme.dim,
            );
            page.button(Flex::item().min_width(180.0), &words.get("done"), Emphasis::Primary)
        })
    });
    is_done || page.nav.take(&[NavKey::Back, NavKey::Accept])
}

/// Adds a member's name, and the sliders for their head start and their top speed.
fn member_row(page: &mut Page, seat: usize, member: &mut Member) {
    page.container(Flex::row(6.0).width(150.0), |page| {
        page.icon(32.0, Figure::of_guest(member.racer(), member.guest.badge));
        page.label(&page.words.guest(&member.guest, member.racer(), seat), TextStyle::CHOICE, page.theme.text);
    });
    page.container(Flex::row(20.0).wrap().share(310.0), |page| {
        page.container(Flex::column(0.0).share(310.0), |page| page.head_start_row(&mut member.guest.head_start));
        page.container(Flex::column(0.0).share(310.0), |page| {
            if let Driver::Person(movement) = &mut member.driver {
                page.top_speed_row(&mut movement.speed);
            }
        });
    });
}
