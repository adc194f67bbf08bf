//! Draws the Records screen: history, wins, bests and medals.

use bevy::prelude::Event;
use bevy_egui::egui::vec2;

use super::{bests, history, wins};
use crate::{
    records::{Record, RoundId},
    view::{Face, Figure},
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex, nav::NavKey},
};

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Watch(RoundId),
    OpenReplay,
    Leave,
}

/// The state of the Records screen.
#[derive(Default)]
pub struct RecordsUiState {
    tab: Tab,
    /// The page of the history that is shown, counted from 0.
    page: usize,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    History,
    Wins,
    Bests,
}

pub fn show(page: &mut Page, records: &[Record], ui_state: &mut RecordsUiState) -> Option<Action> {
    let words = page.words;
    let action = page.dialog(vec2(1040.0, 650.0), &words.get("records"), |page| {
        // A child sees only the history, because the other two tabs are about pace.
        if words.are_for_a_child {
            ui_state.tab = Tab::History;
        } else {
            let tabs = [(Tab::History, "history"), (Tab::Wins, "wins"), (Tab::Bests, "bests")];
            page.tabs(&tabs.map(|(tab, name)| (tab, words.get(name))), &mut ui_state.tab);
        }
        let mut watch = None;
        match ui_state.tab {
            Tab::History if records.is_empty() => nothing_yet(page),
            Tab::History => watch = history::show(page, records, ui_state.page),
            Tab::Wins => wins::show(page, records),
            Tab::Bests => bests::show(page, records),
        }
        let way_out = page.footer(|page| {
            if ui_state.tab == Tab::History {
                history::page_buttons(page, records.len(), &mut ui_state.page);
            }
            let buttons =
                [("open-replay", Emphasis::Normal, Action::OpenReplay), ("back", Emphasis::Normal, Action::Leave)];
            page.buttons(Flex::item().min_width(330.0).height(42.0).at_right(), &buttons)
        });
        way_out.or(watch.map(Action::Watch))
    });
    action.or(page.nav.take(&[NavKey::Back]).then_some(Action::Leave))
}

fn nothing_yet(page: &mut Page) {
    page.inset(Flex::column(30.0).grow().justify_centre().align_centre().padding(16.0, 16.0), |page| {
        page.icon_with_face(140.0, Figure::Robot, Face::Glad);
        page.note("no-records", TextStyle::LABEL.centred());
    });
}
