//! The pause of a run, which hides the maze and lists the upgrades.

use bevy_egui::egui::{Id, vec2};

use super::RushRequest;
use crate::{
    rush::{RushRun, Upgrade},
    view::Figure,
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex, nav::NavKey},
};

pub fn show(page: &mut Page, run: &RushRun, is_a_replay: bool) -> Option<RushRequest> {
    let words = page.words;
    let request = page.sheet(vec2(860.0, 0.0), |page| {
        page.label(&words.get("paused"), TextStyle::CLOCK.centred(), page.theme.text);
        let resumes = page.button(Flex::item().height(50.0).margin(0.0, 6.0), &words.get("resume"), Emphasis::Primary);
        let way_out = page.container(Flex::tiles(10.0), |page| ways_out(page, run, is_a_replay));
        page.container(Flex::grid(if page.is_narrow() { 1 } else { 2 }, 8.0).margin(0.0, 6.0), |page| {
            let gadget = run.gadget().map(|gadget| (gadget, 1));
            for (upgrade, level) in
                gadget.into_iter().chain(run.wagers().map(|(wager, _)| (wager, 1))).chain(run.perks())
            {
                upgrade_row(page, upgrade, level);
            }
        });
        way_out.or(resumes.then_some(RushRequest::Resume))
    });
    request.or(page.nav.take(&[NavKey::Back]).then_some(RushRequest::Resume))
}

fn ways_out(page: &mut Page, run: &RushRun, is_a_replay: bool) -> Option<RushRequest> {
    let button = |page: &mut Page, label| {
        let text = page.words.with(label, [("score", page.words.points(run.score).into())]);
        page.button(Flex::item().equal(), &text, Emphasis::Normal)
    };
    let mut request = button(page, "settings").then_some(RushRequest::OpenSettings);
    if !is_a_replay {
        // A run cannot be brought back, so ending it takes a second press.
        let id = Id::new("ending the run");
        let has_focus = page.nav.focus() == page.nav.next_stop();
        let is_asking = has_focus && page.ui.data(|data| data.get_temp(id)).unwrap_or(false);
        let is_pressed = button(page, if is_asking { "rush-really-end" } else { "rush-end" });
        page.ui.data_mut(|data| data.insert_temp(id, is_asking != is_pressed));
        request = request.or((is_asking && is_pressed).then_some(RushRequest::GiveUp));
    }
    request.or(button(page, if is_a_replay { "menu" } else { "rush-leave" }).then_some(RushRequest::Leave))
}

fn upgrade_row(page: &mut Page, upgrade: Upgrade, level: usize) {
    page.container(Flex::row(10.0), |page| {
        page.icon(36.0, Figure::Upgrade(upgrade));
        page.container(Flex::column(0.0).share(1.0), |page| {
            page.label(&page.words.upgrade_at(upgrade, level), TextStyle::CHOICE, page.theme.text);
            page.label(&page.words.upgrade_sentence(upgrade, level), TextStyle::plain(13.0), page.theme.dim);
        });
    });
}
