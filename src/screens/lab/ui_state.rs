//! The state of the Lab's controls, and the choice of keys for the value grid.

use super::{draw::CONTROL_HEIGHT, pane::Side};
use crate::{
    editing::Stroke,
    maze::{Board, KeyRing, Tile},
    view::Figure,
    widgets::{Page, fonts::TextStyle, layout::Flex},
};

/// The state of the Lab's controls that is kept from one frame to the next.
#[derive(Default)]
pub struct LabUiState {
    /// The drag of the mouse that is under way.
    pub stroke: Option<Stroke>,
    /// The set of held keys for which the value grid is shown.
    pub keys: KeyRing,
    /// The pane that fills the window, if any.
    pub enlarged: Option<Side>,
    /// Whether the player picked a subject in the last frame.
    pub has_changed_subject: bool,
}

/// Adds a choice for each subset of the keys that have a door, to pick the one whose value grid is shown.
pub fn choose_keys(page: &mut Page, board: &Board, shown: &mut KeyRing) {
    let useful = board.useful_keys();
    *shown = shown.shared_with(useful);
    if useful == KeyRing::NONE {
        return;
    }
    let options: Vec<_> =
        useful.subsets().map(|keys| (keys, keys.keys().map(|key| Tile::Key(key).mark()).collect())).collect();
    page.container(Flex::row(10.0), |page| {
        page.note("keys-held", TextStyle::SMALL);
        page.custom_choices(Flex::item().height(CONTROL_HEIGHT), &options, shown, |page, &(keys, _), ink| {
            if keys == KeyRing::NONE {
                page.label_in(Flex::item().width(24.0), "–", TextStyle::CHOICE.centred(), ink);
            }
            keys.keys().for_each(|key| page.icon(24.0, Figure::Tile(Tile::Key(key))));
        });
    });
}
