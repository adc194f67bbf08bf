//! What the editor's parts share: what they are shown, the state of the controls, and the actions.

use std::sync::Arc;

use bevy::prelude::{Event, Resource};

use super::{canvas::Canvas, new_sheet::NewLevel, pack_sheet::PackForm, settings::Tab};
use crate::{
    editing::{Change, Review, Tool, Work},
    screens::workshop::DocumentAction,
    setup::{Level, Pack},
    storage::{PackKey, ShelvedPack},
};

#[derive(Event, Clone, Debug)]
pub enum Action {
    Document(DocumentAction),
    /// Replaces the document with this work.
    Begin(Work),
    /// Replaces the document with the level whose code is on the clipboard.
    PasteCode,
    TestRun,
    CopyCode(String),
    /// Keeps a changed pack of the player's own. A pack without levels is removed.
    StorePack(PackKey, Box<Pack>),
    /// Writes a pack to a file that can be sent.
    SavePack(Arc<Pack>),
    /// Shows the message with this id as the reason why nothing has happened.
    Refuse(&'static str),
    OpenLab,
    Leave,
}

impl From<Change> for Action {
    fn from(change: Change) -> Self {
        Self::Document(DocumentAction::Change(change))
    }
}

pub struct EditorModel<'a> {
    /// The level, with its checks.
    pub review: &'a Review,
    pub has_a_file: bool,
    pub has_unsaved_work: bool,
    pub own_packs: Vec<ShelvedPack>,
}

/// The part of the editor that fills the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sheet {
    #[default]
    Board,
    New,
    Share,
    Pack,
}

/// The state of the editor's controls. It outlives the screen, so that a test run returns to the same view.
#[derive(Resource, Default)]
pub struct EditorState {
    pub sheet: Sheet,
    pub tool: Tool,
    pub(super) canvas: Canvas,
    pub(super) tab: Tab,
    pub(super) new_level: NewLevel,
    pub(super) pack: PackForm,
}

impl Sheet {
    /// Returns the name under which the sheet keeps its keyboard focus.
    pub(super) fn screen_name(self) -> &'static str {
        ["editor", "editor-new", "editor-share", "editor-pack"][self as usize]
    }
}

impl EditorState {
    pub fn begin_another_level(&mut self, level: &Arc<Level>) {
        self.pack.earlier_id = Some(level.id());
        self.sheet = Sheet::Board;
        self.canvas = Canvas::default();
    }
}
