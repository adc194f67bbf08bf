//! Draws the short way into a room, for a guest who has come by its link.

use bevy_egui::egui::vec2;

use super::{
    draw::LONGEST_TEXT,
    model::{Action, JoinForm},
};
use crate::{
    net::Link,
    view::Figure,
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex, nav::NavKey},
};

pub fn show(page: &mut Page, form: &mut JoinForm, link: Link) -> Option<Action> {
    let words = page.words;
    page.sheet(vec2(440.0, 560.0), |page| {
        let title = words.with("invitation-title", [("code", link.code.spaced().into())]);
        page.label(&title, TextStyle::HEADLINE.centred(), page.theme.text);
        let picture = page.place(Flex::picture(0.0));
        if picture.height() >= 40.0 {
            page.figure(picture.center(), picture.height().min(150.0), Figure::Player);
        }
        page.note("invitation-name", TextStyle::LABEL);
        let name = form.name.get_or_insert_default();
        page.text_field(Flex::item().height(50.0), name, &words.get("join-name-help"));
        *name = name.chars().take(LONGEST_TEXT).collect();
        if let Some(problem) = &form.problem {
            page.label(problem, TextStyle::LABEL, page.theme.player);
        }
        let races =
            page.button(Flex::item().height(54.0), &format!("{} ↵", words.get("join-enter")), Emphasis::Primary);
        let others = [("invitation-watch", Emphasis::Quiet, true), ("invitation-decline", Emphasis::Quiet, false)];
        let watches = match page.buttons(Flex::item(), &others) {
            Some(false) => return Some(Action::Leave),
            Some(true) => true,
            None if races || page.nav.take(&[NavKey::Accept]) => false,
            None => return page.nav.take(&[NavKey::Back]).then_some(Action::Leave),
        };
        form.watches = watches;
        Some(form.joining(link.address, Some(link.code)))
    })
}
