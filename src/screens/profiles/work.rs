//! What is done to profiles on the disk, away from the frame.

use bevy::{platform::cell::SyncCell, prelude::*};

use super::Action;
use crate::{
    settings::Settings,
    storage::{Folders, Listed, Notice, Opened, ProfileId},
};

#[derive(Event)]
pub struct Finished {
    /// The profile to switch to.
    pub opened: SyncCell<Option<Opened>>,
    /// A profile that is in use is left before it is deleted.
    pub then_delete: Option<ProfileId>,
    pub trouble: Option<Notice>,
}

/// `own` and `settings` are those of the profile in use.
pub fn carry_out(action: Action, own: &Folders, settings: &Settings) -> Finished {
    let mut then_delete = None;
    let next = match action {
        Action::Switch(id) => Ok(Some(own.of(id))),
        Action::Create { name, is_a_child } => {
            let mut settings = settings.for_newcomer(&name);
            settings.set_child(is_a_child);
            own.create_profile(&settings).map(Some)
        }
        Action::Change(listed) => own.of(listed.id).edit_profile(|settings| apply(&listed, settings)).map(|()| None),
        Action::Delete(id) if id == own.profile => {
            then_delete = Some(id).filter(|&id| id != ProfileId::First);
            Ok(then_delete.map(|_| own.of(ProfileId::First)))
        }
        Action::Delete(id) => own.of(id).delete_profile().map(|()| None),
        Action::Leave => Ok(None),
    };
    let trouble = next.as_ref().err().cloned();
    Finished { opened: SyncCell::new(next.ok().flatten().map(Opened::at)), then_delete, trouble }
}

pub fn apply(listed: &Listed, settings: &mut Settings) {
    settings.name = listed.name.trim().into();
    settings.set_child(listed.is_a_child);
}
