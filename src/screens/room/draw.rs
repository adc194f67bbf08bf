//! Chooses what the screen of a room shows between its rounds.

use bevy_egui::egui::vec2;

use super::{
    lobby,
    model::{Action, RoomModel, RoomUi, Sheet},
    sheets, standings,
};
use crate::{
    matches::rooms::ConnectionStatus,
    net::Lost,
    room::Refusal,
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex, nav::NavKey},
};

enum View<'a> {
    Lobby,
    Standings,
    Sheet(Sheet),
    /// The room has ended before any round did.
    Ended(&'a Lost),
}

fn view_of<'a>(model: &RoomModel<'a>, ui: &RoomUi) -> View<'a> {
    let has_standings = !model.visit.results.is_empty();
    match (model.status, ui.sheet) {
        (ConnectionStatus::Ended(_), _) if has_standings => View::Standings,
        (ConnectionStatus::Ended(lost), _) => View::Ended(lost),
        (_, Some(sheet)) => View::Sheet(sheet),
        _ if has_standings && !ui.prefers_the_lobby => View::Standings,
        _ => View::Lobby,
    }
}

/// Returns a name for the view that changes whenever its controls do, so that the focus then starts afresh.
fn part_name(view: &View, model: &RoomModel) -> &'static str {
    match (view, model.is_host(), model.state.in_match) {
        (View::Lobby, true, false) => "host's lobby",
        (View::Lobby, true, true) => "host's lobby in a match",
        (View::Lobby, false, false) => "lobby",
        (View::Lobby, false, true) => "lobby in a match",
        (View::Standings, ..) if model.has_ended() => "last standings",
        (View::Standings, ..) => "standings",
        (View::Sheet(Sheet::MoreOptions | Sheet::Member(..)), ..) => "sheet",
        (View::Sheet(_), ..) => "question",
        (View::Ended(_), ..) => "ended",
    }
}

pub fn show(page: &mut Page, model: &RoomModel, ui: &mut RoomUi) -> Option<Action> {
    let view = view_of(model, ui);
    page.nav.begin_part(part_name(&view, model));
    match view {
        View::Lobby => lobby::show(page, model, ui),
        View::Standings => standings::show(page, model, ui),
        View::Sheet(sheet) => sheets::show(page, model, ui, sheet),
        View::Ended(lost) => ended(page, lost),
    }
}

pub fn connecting(page: &mut Page) -> Option<Action> {
    let words = page.words;
    page.dialog(vec2(420.0, 190.0), &words.get("room-connecting"), |page| {
        let cancels = page.button(Flex::item().at_bottom(), &words.get("cancel"), Emphasis::Normal);
        (cancels || page.nav.take(&[NavKey::Back])).then_some(Action::CancelJoining)
    })
}

/// Whether joining the same room again could work.
pub(super) fn may_join_again(lost: &Lost) -> bool {
    !matches!(lost, Lost::Refused(Refusal::Closed | Refusal::Removed | Refusal::WrongCode))
}

fn ended(page: &mut Page, lost: &Lost) -> Option<Action> {
    let words = page.words;
    page.dialog(vec2(600.0, 240.0), &words.get("room-ended"), |page| {
        page.label(&words.why_lost(lost), TextStyle::LABEL, page.theme.text);
        let ways = [
            ("room-leave", Emphasis::Primary, &Action::Leave),
            ("room-join-again", Emphasis::Normal, &Action::JoinAgain),
        ];
        let pressed = page.buttons(Flex::item().at_bottom(), &ways[..1 + usize::from(may_join_again(lost))]).cloned();
        pressed.or(page.nav.take(&[NavKey::Back]).then_some(Action::Leave))
    })
}
