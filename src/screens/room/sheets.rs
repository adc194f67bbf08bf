//! The dialogs of a room: more options, a member's handicap, and the questions before something is undone.

use bevy_egui::egui::vec2;

use super::{
    model::{Action, RoomModel, RoomUi, Sheet},
    options, parts,
};
use crate::{
    room::{Handicap, HostCommand, Member, Role, RoomSeat},
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex, nav::NavKey},
};

pub fn show(page: &mut Page, model: &RoomModel, ui: &mut RoomUi, sheet: Sheet) -> Option<Action> {
    let words = page.words;
    let member = |seat| model.visit.member(seat).filter(|_| model.is_host());
    let action = match sheet {
        Sheet::Leaving => {
            let note = match (model.is_served_here, model.is_host()) {
                (true, _) => "room-close-note",
                (false, true) => "room-hosts-leave-note",
                (false, false) => "room-leave-note",
            };
            confirm(page, ui, &words.get("room-leave-title"), note, "room-leave", Action::Leave)
        }
        Sheet::MoreOptions if model.is_host() => page.dialog(vec2(780.0, 470.0), &words.get("more-options"), |page| {
            let action = options::show_more(page, model, ui);
            page.footer(|page| done_button(page, ui));
            action
        }),
        Sheet::EndingTheMatch if model.is_host() => {
            let title = words.get("room-end-match-title");
            confirm(page, ui, &title, "room-end-match-note", "room-end-match", HostCommand::EndMatch.into())
        }
        Sheet::Member(seat, handicap) if let Some(member) = member(seat) => {
            page.sheet(vec2(640.0, 330.0), |page| member_sheet(page, model, ui, member, handicap))
        }
        Sheet::Removing(seat) if let Some(member) = member(seat) => {
            let title = words.with("room-remove-title", [("name", words.member(member).into())]);
            confirm(page, ui, &title, "room-remove-note", "room-remove", HostCommand::Remove { seat }.into())
        }
        // The member has left, or the player is no longer the host.
        _ => {
            ui.sheet = None;
            None
        }
    };
    if page.nav.take(&[NavKey::Back]) {
        ui.sheet = None;
    }
    action
}

/// Asks whether to do `action`. The focus is on Cancel.
fn confirm(page: &mut Page, ui: &mut RoomUi, title: &str, note: &str, label: &str, action: Action) -> Option<Action> {
    let is_confirmed =
        page.question(title, note, &[("cancel", Emphasis::Normal, false), (label, Emphasis::Normal, true)])?;
    ui.sheet = None;
    is_confirmed.then_some(action)
}

fn done_button(page: &mut Page, ui: &mut RoomUi) {
    let label = format!("{} ↵", page.words.get("done"));
    if page.button(Flex::fixed(160.0, 50.0).at_right(), &label, Emphasis::Primary) || page.nav.take(&[NavKey::Accept]) {
        ui.sheet = None;
    }
}

fn member_sheet(
    page: &mut Page,
    model: &RoomModel,
    ui: &mut RoomUi,
    member: &Member,
    before: Handicap,
) -> Option<Action> {
    let seat = member.seat;
    page.container(Flex::row(12.0), |page| {
        page.icon(48.0, parts::figure_of(member));
        let name = parts::name_of(member, model, page.words);
        page.label_in(Flex::item().share(1.0), &name, TextStyle::HEADLINE.one_line(), page.theme.text);
    });
    if model.is_own(member) && model.is_served_here {
        page.note("room-own-name-note", TextStyle::SMALL);
    }
    let mut handicap = before;
    if member.role != Role::Watcher {
        page.head_start_row(&mut handicap.head_start);
        if let Role::Person { .. } = member.role {
            page.top_speed_row(&mut handicap.top_speed);
        }
        page.note("room-handicap-note", TextStyle::SMALL);
    }
    ui.sheet = Some(Sheet::Member(seat, handicap));
    page.footer(|page| {
        let may_be_removed = seat != RoomSeat::ROBOT && !model.is_own(member);
        if may_be_removed && page.button(Flex::item().height(50.0), &page.words.get("room-remove"), Emphasis::Normal) {
            ui.sheet = Some(Sheet::Removing(seat));
        }
        done_button(page, ui);
    });
    (handicap != before).then(|| HostCommand::Handicap { seat, handicap }.into())
}
