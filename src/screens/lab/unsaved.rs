//! Unsaved work is never lost: the player is asked before it is replaced, and the profile always has it.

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
    app.add_observer(ask_first);
    app.add_observer(take_answer);
    app.add_observer(edit_picked_maze);
    app.add_observer(note_saved);
    app.add_observer(|_: On<PickingCancelled>, mut lab: ResMut<Lab>| lab.waiting = None);
    app.add_systems(OnEnter(Screen::Lab), restore_draft);
    app.add_systems(Last, keep_draft.run_if(resource_changed::<Lab>).before(Autosave));
}

/// It is done at once if nothing is unsaved, and otherwise when that has been saved or discarded.
#[derive(Event, Clone)]
pub enum OnceSaved {
    Open(Work),
    Exit,
}

fn ask_first(wish: On<OnceSaved>, mut commands: Commands, mut lab: ResMut<Lab>, mut exit: MessageWriter<AppExit>) {
    if lab.document.has_unsaved_work() {
        lab.waiting = Some(wish.clone());
        return commands.set_state_if_neq(Screen::Lab);
    }
    match wish.clone() {
        OnceSaved::Open(work) => lab.open(Document::new(work)),
        OnceSaved::Exit => _ = exit.write(AppExit::Success),
    }
}

fn take_answer(answer: On<Unsaved>, mut commands: Commands, mut lab: ResMut<Lab>) {
    match *answer {
        Unsaved::Save => commands.trigger(PickFile::PlaceToSave(lab.document.work())),
        Unsaved::Discard => {
            lab.document = Document::new(Work { path: None, ..lab.document.work() });
            try_again(&mut commands, &mut lab);
        }
        Unsaved::Cancel => lab.waiting = None,
    }
}

fn try_again(commands: &mut Commands, lab: &mut Lab) {
    if let Some(wish) = lab.waiting.take() {
        commands.trigger(wish);
    }
}

fn edit_picked_maze(picked: On<MazePicked>, mut commands: Commands) {
    if picked.purpose == PickFile::MazeToEdit {
        commands.trigger(OnceSaved::Open(picked.work.clone()));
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
    try_again(&mut commands, &mut lab);
}

fn restore_draft(mut lab: ResMut<Lab>, mut profile: ResMut<Profile>, words: Res<Words>) {
    if let Some(work) = profile.draft.take() {
        lab.open(Document::draft(work));
        lab.notice = Some(words.get("draft-restored"));
    }
}

/// The profile always has the unsaved work, so no way of ending the game loses it.
fn keep_draft(lab: Res<Lab>, profile: Res<Profile>, mut kept: Local<Option<Work>>) {
    let draft = lab.document.has_unsaved_work().then(|| lab.document.work());
    if *kept != draft {
        kept.clone_from(&draft);
        profile.save_draft(draft);
    }
}
