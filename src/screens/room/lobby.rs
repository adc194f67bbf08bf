//! A room's lobby: how to join it, who is in it, and what it will play.

use super::{
    invitation, members,
    model::{Action, RoomModel, RoomUi, Sheet},
    options, parts,
};
use crate::{
    room::{MOST_RACERS, Role},
    widgets::{Emphasis, Page, layout::Flex, nav::NavKey},
};

pub fn show(page: &mut Page, model: &RoomModel, ui: &mut RoomUi) -> Option<Action> {
    let words = page.words;
    let watchers = model.state.members.iter().filter(|member| member.role == Role::Watcher).count();
    let counts = [("racers", model.racers().count()), ("most", MOST_RACERS), ("watchers", watchers)];
    let remark = words.with("room-counts", counts.map(|(id, count)| (id, count.into())));
    parts::frame(page, model, &words.get("room"), &remark, |page| {
        let (from_panels, row) = parts::panels_and_footer(page, |page| {
            // A guest on a phone has joined already, and first wants to see who else has.
            let right = Flex::column(12.0).share(590.0);
            let first = page.is_a_phone().then(|| page.reserve(right.clone()));
            let left = Flex::column(6.0).share(270.0).padding(20.0, 16.0);
            let from_invitation = page.panel(left, |page| invitation::show(page, model, ui));
            let right = first.unwrap_or_else(|| page.reserve(right));
            let from_options = page.within(right, |page| {
                page.panel(Flex::column(8.0).grow().padding(12.0, 12.0), |page| members::show(page, model, ui));
                page.panel(Flex::column(6.0).padding(20.0, 12.0), |page| options::show(page, model, ui))
            });
            from_invitation.or(from_options)
        });
        let last_above = page.nav.next_stop().saturating_sub(1);
        let from_footer = page.within(row, |page| footer(page, model, ui));
        // Up and Down pass the footer as one row, by way of its last button.
        if page.nav.focus() > last_above && page.nav.take(&[NavKey::Up]) {
            page.nav.move_to(last_above);
        } else if page.nav.take_at(last_above, &[NavKey::Down]) {
            page.nav.move_to(page.nav.next_stop() - 1);
        }
        from_panels.or(from_footer)
    })
}

fn footer(page: &mut Page, model: &RoomModel, ui: &mut RoomUi) -> Option<Action> {
    let words = page.words;
    let size = Flex::item().height(40.0);
    let has_standings = !model.visit.results.is_empty();
    if page.button(size.clone(), &words.get("room-leave"), Emphasis::Quiet) {
        ui.sheet = Some(Sheet::Leaving);
    }
    if has_standings && page.button(size.clone(), &words.get("room-standings"), Emphasis::Quiet) {
        ui.prefers_the_lobby = false;
    }
    if page.nav.take(&[NavKey::Back]) {
        ui.prefers_the_lobby = false;
        ui.sheet = (!has_standings).then_some(Sheet::Leaving);
    }
    let reaction = parts::reactions(page);
    let (label, sheet) = match model.state.in_match {
        true => ("room-end-match", Sheet::EndingTheMatch),
        false => ("more-options", Sheet::MoreOptions),
    };
    if model.is_host() && page.button(size, &words.get(label), Emphasis::Quiet) {
        ui.sheet = Some(sheet);
    }
    reaction.or(parts::status_and_main_button(page, model))
}
