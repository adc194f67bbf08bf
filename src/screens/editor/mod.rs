//! The level editor. It works on the [`Workshop`]'s document.

mod canvas;
mod checks;
pub mod draw;
mod model;
mod new_sheet;
mod pack_sheet;
mod palette;
mod settings;
mod share_sheet;
mod test_run;

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{EguiClipboard, EguiPrimaryContextPass};
pub use model::{Action, EditorModel, EditorState, Sheet};
pub use new_sheet::blank_level;

use super::{
    CopyText, SavePack, Screen, links,
    packs::receiving::OwnPackAdded,
    sharing::pasted_text,
    workshop::{self, AfterSaveRequest, DocumentAction, DocumentOpened, Workshop},
};
use crate::{
    editing::{Change, Review, Work},
    formats, game,
    input::{Device, Shortcut},
    jobs::{self, Step},
    lab::Example,
    setup::{BrokenLevel, Level},
    storage::{PackKind, Profile},
    widgets::{Screens, Typing},
    words::{Toasts, Words},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EditorState>().add_plugins(test_run::plugin);
    app.add_observer(open);
    app.add_observer(act);
    app.add_observer(edit_pasted_level);
    app.add_observer(show_own_pack);
    app.add_observer(|_: On<DocumentOpened>, mut state: ResMut<EditorState>, workshop: Res<Workshop>| {
        state.begin_another_level(workshop.document.level());
    });
    let is_shown = || in_state(Screen::Editor).and_then(not(workshop::is_asking));
    app.add_systems(Update, handle_shortcuts.run_if(is_shown()));
    app.add_systems(EguiPrimaryContextPass, show.run_if(is_shown()));
}

/// Opens one of the Workshop's screens. Each begins with a maze of its own, unless the player has work in hand.
#[derive(Event, Clone, Copy, PartialEq, Eq)]
pub enum OpenWorkshop {
    Editor,
    Lab,
}

#[derive(Event)]
struct LevelPasted(Result<Arc<Level>, BrokenLevel>);

fn open(asked: On<OpenWorkshop>, mut commands: Commands, workshop: Res<Workshop>) {
    let example = Work::from(Example::Textbook.maze());
    let (screen, own, others) = match *asked {
        OpenWorkshop::Editor => (Screen::Editor, blank_level(), example),
        OpenWorkshop::Lab => (Screen::Lab, example, blank_level()),
    };
    if workshop.document.is_untouched() && workshop.document.work() == others {
        commands.trigger(AfterSaveRequest::Open(own));
    }
    commands.set_state(screen);
}

fn show(
    mut commands: Commands,
    mut screens: Screens,
    mut state: ResMut<EditorState>,
    workshop: Res<Workshop>,
    profile: Res<Profile>,
    mut review: Local<Option<Review>>,
) {
    let document = &workshop.document;
    review.take_if(|review| !Arc::ptr_eq(&review.level, document.level()));
    let model = EditorModel {
        review: review.get_or_insert_with(|| Review::of(document.level())),
        has_a_file: document.path().is_some(),
        has_unsaved_work: document.has_unsaved_work(),
        own_packs: profile.packs_of_kind(PackKind::Own).cloned().collect(),
    };
    for action in screens.show(state.sheet.screen_name(), |page| draw::show(page, &model, &mut state)) {
        commands.trigger(action);
    }
}

/// Handles the keys that zoom, and the gamepad's buttons that have no key in the menus.
fn handle_shortcuts(
    mut commands: Commands,
    mut shortcuts: MessageReader<Shortcut>,
    mut state: ResMut<EditorState>,
    device: Res<Device>,
    typing: Res<Typing>,
) {
    for shortcut in shortcuts.read() {
        match shortcut {
            _ if state.sheet != Sheet::Board => {}
            Shortcut::ZoomIn if !typing.0 => state.canvas.viewport.zoom_by_steps(1),
            Shortcut::ZoomOut if !typing.0 => state.canvas.viewport.zoom_by_steps(-1),
            _ if *device != Device::Gamepad => {}
            Shortcut::Ghost => state.tool = palette::tool_beside(state.tool, -1),
            Shortcut::TrySpeed => state.tool = palette::tool_beside(state.tool, 1),
            Shortcut::Copy => state.tool = state.tool.next_variant(),
            Shortcut::Values => commands.trigger(DocumentAction::Change(Change::Undo)),
            Shortcut::Restart => commands.trigger(Action::TestRun),
            _ => {}
        }
    }
}

fn act(
    action: On<Action>,
    mut commands: Commands,
    mut profile: ResMut<Profile>,
    words: Res<Words>,
    mut toasts: ResMut<Toasts>,
    clipboard: Option<ResMut<EguiClipboard>>,
) {
    match &*action {
        Action::Document(action) => commands.trigger(action.clone()),
        Action::Begin(work) => commands.trigger(AfterSaveRequest::Open(work.clone())),
        Action::PasteCode => commands.queue(read_code(pasted_text(clipboard))),
        Action::TestRun => commands.run_system_cached(test_run::start),
        Action::CopyCode(code) => commands.trigger(CopyText(links::link_to(code))),
        Action::StorePack(key, pack) if pack.entries.is_empty() => profile.unshelve(*key),
        Action::StorePack(key, pack) => profile.shelve(*key, pack.as_ref().clone()),
        Action::SavePack(pack) => commands.trigger(SavePack(Arc::clone(pack))),
        Action::Refuse(message) => toasts.tell(words.get(message)),
        Action::OpenLab => commands.set_state(Screen::Lab),
        Action::Leave => commands.set_state(Screen::Menu),
    }
}

/// Returns the job that reads a level code for editing. The author's ghost is kept only if it is genuine.
fn read_code(text: String) -> impl Command<Out = ()> {
    jobs::run(Step::Replaying(0.0), move |reporter| {
        let verified = |level: Arc<Level>| {
            let is_genuine = game::verify_authors_run(&level, |share| reporter.report(Step::Replaying(share)));
            if is_genuine { level } else { Arc::new(level.with_ghost(None)) }
        };
        LevelPasted(
            formats::read_level_code(&text).and_then(Level::from_file).map(Arc::new).map(verified).map_err(Into::into),
        )
    })
}

fn edit_pasted_level(pasted: On<LevelPasted>, mut commands: Commands, words: Res<Words>, mut toasts: ResMut<Toasts>) {
    match &pasted.0 {
        Ok(level) => {
            toasts.withdraw_refusal();
            commands.trigger(AfterSaveRequest::Open(level.as_ref().into()));
        }
        Err(cause) => toasts.refuse(words.with("level-cannot-be-opened", [("cause", words.why_broken(cause).into())])),
    }
}

fn show_own_pack(added: On<OwnPackAdded>, mut commands: Commands, mut state: ResMut<EditorState>) {
    state.pack.choose(Some(added.0));
    state.sheet = Sheet::Pack;
    commands.set_state(Screen::Editor);
}
