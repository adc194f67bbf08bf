//! Protects unsaved work in the Lab. The player is asked before it is replaced, and the profile always has a draft of
//! it.

use bevy::prelude::*;

use super::{Lab, draw::Unsaved};
use crate::{
    lab::{Document, Work},
    matches::Autosave,
    screens::{
        Screen,
        files::{MazePicked, MazeSaved, PickFile, PickingCancelled},
    },
    storage::Profile,
    words::{Toasts, Words},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(carry_out_or_ask);
    app.add_observer(handle_answer);
    app.add_observer(edit_picked_maze);
    app.add_observer(note_saved);
    app.add_observer(|_: On<PickingCancelled>, mut lab: ResMut<Lab>| lab.pending_request = None);
    app.add_systems(OnEnter(Screen::Lab), restore_draft);
    app.add_systems(Last, keep_draft.run_if(resource_changed::<Lab>).before(Autosave));
}

/// A request that would lose unsaved work. It is carried out at once if nothing is unsaved, and otherwise after the
/// work has been saved or discarded.
#[derive(Event, Clone)]
pub enum AfterSaveRequest {
    Open(Work),
    Exit,
}

/// Carries out the request, or holds it back and asks the player if there is unsaved work.
fn carry_out_or_ask(
    request: On<AfterSaveRequest>,
    mut commands: Commands,
    mut lab: ResMut<Lab>,
    mut exit: MessageWriter<AppExit>,
) {
    if lab.document.has_unsaved_work() {
        lab.pending_request = Some(request.clone());
        return commands.set_state_if_neq(Screen::Lab);
    }
    match request.clone() {
        AfterSaveRequest::Open(work) => lab.open(Document::new(work)),
        AfterSaveRequest::Exit => _ = exit.write(AppExit::Success),
    }
}

fn handle_answer(answer: On<Unsaved>, mut commands: Commands, mut lab: ResMut<Lab>) {
    match *answer {
        Unsaved::Save => commands.trigger(PickFile::PlaceToSave(lab.document.work())),
        Unsaved::Discard => {
            lab.document = Document::new(Work { path: None, ..lab.document.work() });
            retry_pending_request(&mut commands, &mut lab);
        }
        Unsaved::Cancel => lab.pending_request = None,
    }
}

fn retry_pending_request(commands: &mut Commands, lab: &mut Lab) {
    if let Some(request) = lab.pending_request.take() {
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
    mut lab: ResMut<Lab>,
    words: Res<Words>,
    mut toasts: ResMut<Toasts>,
) {
    lab.document.note_saved(&saved.path, saved.format);
    lab.notice = Some(words.with("saved", [("path", saved.path.display().to_string().into())]));
    if lab.document.has_unsaved_work() {
        toasts.warn(words.get("only-exported"));
    }
    retry_pending_request(&mut commands, &mut lab);
}

fn restore_draft(mut lab: ResMut<Lab>, mut profile: ResMut<Profile>, words: Res<Words>) {
    if let Some(work) = profile.draft.take() {
        lab.open(Document::draft(work));
        lab.notice = Some(words.get("draft-restored"));
    }
}

/// Saves the unsaved work as the profile's draft whenever it changes, so that no way of ending the game loses it.
fn keep_draft(lab: Res<Lab>, profile: Res<Profile>, mut kept: Local<Option<Work>>) {
    let draft = lab.document.has_unsaved_work().then(|| lab.document.work());
    if *kept != draft {
        kept.clone_from(&draft);
        profile.save_draft(draft);
    }
}
