//! The document that the editor and the Lab share, and the protection of its unsaved work. The player is asked before that
//! is replaced, and the profile always has a draft of it.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Key, Modifiers},
};

use super::{
    Screen,
    files::{MazePicked, MazeSaved, PickFile, PickingCancelled, SaveWork},
};
use crate::{
    editing::{Change, Document, Work},
    lab::Example,
    matches::Autosave,
    storage::{PackKind, Profile},
    widgets::{Emphasis, Page, Screens, nav::NavKey},
    words::{Toasts, Words},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Workshop>();
    app.add_observer(act);
    app.add_observer(carry_out_or_ask);
    app.add_observer(handle_answer);
    app.add_observer(edit_picked_maze);
    app.add_observer(note_saved);
    app.add_observer(|_: On<PickingCancelled>, mut workshop: ResMut<Workshop>| workshop.pending_request = None);
    for screen in [Screen::Editor, Screen::Lab] {
        let remember = move |mut workshop: ResMut<Workshop>| workshop.screen = screen;
        app.add_systems(OnEnter(screen), (remember, restore_draft));
        app.add_systems(EguiPrimaryContextPass, ask.run_if(in_state(screen).and_then(is_asking)));
    }
    app.add_systems(Last, keep_draft.run_if(resource_changed::<Workshop>).before(Autosave));
}

/// The work of the editor and the Lab. It outlives their screens, so a visit to the menu or a test run loses nothing.
#[derive(Resource)]
pub struct Workshop {
    pub document: Document,
    /// The screen that showed the document last.
    pub screen: Screen,
    /// The request that waits while the player is asked about unsaved work.
    pending_request: Option<AfterSaveRequest>,
}

/// What both screens can do with the document.
#[derive(Event, Clone, Debug, PartialEq)]
pub enum DocumentAction {
    Change(Change),
    Open,
    /// Saves to the work's own file, or asks for a file if it has none.
    Save,
    SaveAs,
}

/// Announces that the document has been replaced by another.
#[derive(Event)]
pub struct DocumentOpened;

/// A request that would lose unsaved work. It is carried out at once if nothing is unsaved, and otherwise after the
/// work has been saved or discarded.
#[derive(Event, Clone)]
pub enum AfterSaveRequest {
    Open(Work),
    Exit,
}

/// The player's answer when asked whether to save unsaved work.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsaved {
    Save,
    Discard,
    Cancel,
}

impl Default for Workshop {
    fn default() -> Self {
        Self { document: Document::new(Example::Textbook.maze().into()), screen: Screen::Editor, pending_request: None }
    }
}

/// A run condition that holds while the question about unsaved work takes the place of the editor or the Lab.
pub(super) fn is_asking(workshop: Res<Workshop>) -> bool {
    workshop.pending_request.is_some()
}

/// Returns the actions of the Ctrl or Command shortcuts that were pressed.
pub(super) fn shortcuts(page: &Page) -> Vec<DocumentAction> {
    let command = Modifiers::COMMAND;
    let shortcuts = [
        (command | Modifiers::SHIFT, Key::Z, DocumentAction::Change(Change::Redo)),
        (command, Key::Z, DocumentAction::Change(Change::Undo)),
        (command, Key::Y, DocumentAction::Change(Change::Redo)),
        (command | Modifiers::SHIFT, Key::S, DocumentAction::SaveAs),
        (command, Key::S, DocumentAction::Save),
        (command, Key::O, DocumentAction::Open),
    ];
    let presses = |(modifiers, key, action)| {
        std::iter::repeat_n(action, page.ui.input_mut(|input| input.count_and_consume_key(modifiers, key)))
    };
    shortcuts.into_iter().flat_map(presses).collect()
}

fn act(action: On<DocumentAction>, mut commands: Commands, mut workshop: ResMut<Workshop>) {
    match &*action {
        DocumentAction::Change(change) => workshop.document.apply(change),
        DocumentAction::Open => commands.trigger(PickFile::MazeToEdit),
        DocumentAction::Save => commands.trigger(SaveWork(workshop.document.work())),
        DocumentAction::SaveAs => commands.trigger(PickFile::PlaceToSave(workshop.document.work())),
    }
}

fn ask(mut commands: Commands, mut screens: Screens) {
    if let Some(answer) = screens.show("unsaved", ask_about_unsaved_work) {
        commands.trigger(answer);
    }
}

pub fn ask_about_unsaved_work(page: &mut Page) -> Option<Unsaved> {
    let answers = [
        ("save", Emphasis::Primary, Unsaved::Save),
        ("discard", Emphasis::Normal, Unsaved::Discard),
        ("cancel", Emphasis::Normal, Unsaved::Cancel),
    ];
    let answer = page.question(&page.words.get("unsaved-title"), "unsaved-text", &answers);
    answer.or(page.nav.take(&[NavKey::Back]).then_some(Unsaved::Cancel))
}

/// Carries out the request, or holds it back and asks the player if there is unsaved work.
fn carry_out_or_ask(
    request: On<AfterSaveRequest>,
    mut commands: Commands,
    mut workshop: ResMut<Workshop>,
    profile: Res<Profile>,
    mut exit: MessageWriter<AppExit>,
) {
    if workshop.document.has_unsaved_work() && !is_kept_in_a_pack(&workshop.document, &profile) {
        workshop.pending_request = Some(request.clone());
        return commands.set_state_if_neq(workshop.screen);
    }
    match request.clone() {
        AfterSaveRequest::Open(work) => {
            workshop.document = Document::new(work);
            commands.trigger(DocumentOpened);
        }
        AfterSaveRequest::Exit => _ = exit.write(AppExit::Success),
    }
}

/// Whether the document has no file of its own, and one of the player's packs has exactly its level.
fn is_kept_in_a_pack(document: &Document, profile: &Profile) -> bool {
    let own = document.level();
    let mut kept = profile.packs_of_kind(PackKind::Own).flat_map(|shelved| shelved.pack.playable());
    document.path().is_none() && kept.any(|kept| kept.level.board == own.board && kept.level.header == own.header)
}

fn handle_answer(answer: On<Unsaved>, mut commands: Commands, mut workshop: ResMut<Workshop>) {
    match *answer {
        Unsaved::Save => commands.trigger(DocumentAction::Save),
        Unsaved::Discard => {
            workshop.document = Document::new(Work { path: None, file_checksum: None, ..workshop.document.work() });
            retry_pending_request(&mut commands, &mut workshop);
        }
        Unsaved::Cancel => workshop.pending_request = None,
    }
}

fn retry_pending_request(commands: &mut Commands, workshop: &mut Workshop) {
    if let Some(request) = workshop.pending_request.take() {
        commands.trigger(request);
    }
}

fn edit_picked_maze(picked: On<MazePicked>, mut commands: Commands) {
    if picked.purpose == PickFile::MazeToEdit {
        commands.trigger(AfterSaveRequest::Open(picked.work.clone()));
    }
}

fn note_saved(
    saved: On<MazeSaved>,
    mut commands: Commands,
    mut workshop: ResMut<Workshop>,
    words: Res<Words>,
    mut toasts: ResMut<Toasts>,
) {
    workshop.document.note_saved(&saved.path, saved.format, saved.checksum);
    toasts.tell(words.with("saved", [("path", saved.path.display().to_string().into())]));
    if workshop.document.has_unsaved_work() {
        toasts.warn(words.get("only-exported"));
    }
    retry_pending_request(&mut commands, &mut workshop);
}

fn restore_draft(
    mut commands: Commands,
    mut workshop: ResMut<Workshop>,
    mut profile: ResMut<Profile>,
    words: Res<Words>,
    mut toasts: ResMut<Toasts>,
) {
    if let Some(work) = profile.draft.take() {
        workshop.document = Document::draft(work);
        commands.trigger(DocumentOpened);
        toasts.tell(words.get("draft-restored"));
    }
}

/// Saves the unsaved work as the profile's draft whenever it changes, so that no way of ending the game loses it.
fn keep_draft(workshop: Res<Workshop>, profile: Res<Profile>, mut kept: Local<Option<Work>>) {
    let draft = workshop.document.has_unsaved_work().then(|| workshop.document.work());
    if *kept != draft {
        kept.clone_from(&draft);
        profile.save_draft(draft);
    }
}
