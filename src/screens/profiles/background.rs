//! The changes to profiles on the disk, which run as a background job.

use bevy::{platform::cell::SyncCell, prelude::*};

use super::Action;
use crate::{
    settings::Settings,
    storage::{Folders, LoadedProfile, Notice, ProfileEntry, ProfileId},
};

/// The result of the job.
#[derive(Event)]
pub struct ProfileJobDone {
    /// The profile to switch to.
    pub opened: SyncCell<Option<LoadedProfile>>,
    /// The profile to delete after the switch. A profile that is in use has to be left before it is deleted.
    pub then_delete: Option<ProfileId>,
    /// The error, if the action failed.
    pub trouble: Option<Notice>,
}

/// Carries out `action` on the disk. `own` and `settings` belong to the profile in use.
pub fn carry_out(action: Action, own: &Folders, settings: &Settings) -> ProfileJobDone {
    let mut then_delete = None;
    let next = match action {
        Action::Switch(id) => Ok(Some(own.of(id))),
        Action::Create { name, is_a_child } => {
            let mut settings = settings.for_new_profile(&name);
            settings.set_child(is_a_child);
            own.create_profile(&settings).map(Some)
        }
        Action::Change(listed) => own.of(listed.id).edit_profile(|settings| apply(&listed, settings)).map(|()| None),
        Action::Delete(id) if id == own.profile => {
            then_delete = Some(id).filter(|&id| id != ProfileId::First);
            Ok(then_delete.map(|_| own.of(ProfileId::First)))
        }
        Action::Delete(id) => own.of(id).delete_profile().map(|()| None),
        Action::Export(_) | Action::Import | Action::Leave => Ok(None),
    };
    let trouble = next.as_ref().err().cloned();
    ProfileJobDone { opened: SyncCell::new(next.ok().flatten().map(LoadedProfile::at)), then_delete, trouble }
}

/// Copies the name and the child flag of `listed` into `settings`.
pub fn apply(listed: &ProfileEntry, settings: &mut Settings) {
    settings.name = listed.name.trim().into();
    settings.set_child(listed.is_a_child);
}
