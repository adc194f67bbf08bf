//! Draws the Records screen: history, wins, bests and medals.

use bevy::prelude::Event;
use bevy_egui::egui::{Align, Rect, vec2};

use super::{bests, history, wins};
use crate::{
    records::{Record, RoundId},
    view::{Face, Figure},
    widgets::{Page, controls::Emphasis, fonts::TextStyle, nav::NavKey, page::Cut},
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
    let mut room = page.dialog_in(vec2((page.rect().width() - 56.0).min(1040.0), 650.0), &words.get("records"));
    let tabs = [(Tab::History, "history"), (Tab::Wins, "wins"), (Tab::Bests, "bests")]
        .map(|(tab, name)| (tab, words.get(name)));
    // A child sees only the history, because the other two tabs are about pace.
    if words.are_for_a_child {
        ui_state.tab = Tab::History;
    } else {
        page.choices_in(room.cut_top(52.0).cut_top(38.0), &tabs, &mut ui_state.tab);
    }
    let mut footer = room.cut_bottom(42.0);

    room.cut_bottom(12.0);

    let mut action = None;
    match ui_state.tab {
        Tab::History if records.is_empty() => nothing_yet(page, room),
        Tab::History => {
            action = history::show(page, room, footer.cut_left(260.0), records, &mut ui_state.page).map(Action::Watch)
        }
        Tab::Wins => wins::show(page, room, records),
        Tab::Bests => bests::show(page, room, records),
    }
    let ways_out = [("open-replay", Emphasis::Normal, Action::OpenReplay), ("back", Emphasis::Normal, Action::Leave)];
    page.buttons_in(footer.cut_right(340.0), &ways_out)
        .or(action)
        .or(page.nav.take(&[NavKey::Back]).then_some(Action::Leave))
}

fn nothing_yet(page: &Page, room: Rect) {
    page.fill(room, 10.0, page.theme.background);
    page.portrait(room.center() - vec2(0.0, 40.0), 140.0, Figure::Robot, Face::Glad);
    page.text_in(
        room.translate(vec2(0.0, 70.0)),
        Align::Center,
        &page.words.get("no-records"),
        TextStyle::LABEL,
        page.theme.dim,
    );
}
