//! The screen on which profiles are chosen, created, renamed, deleted, exported and imported.

mod background;
pub mod draw;
mod form;
mod transfer;

use background::ProfileJobDone;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
pub use form::Form;
pub use transfer::import;

use super::{Screen, files::PickFile};
use crate::{
    jobs::{self, Step},
    settings::Settings,
    storage::{Folders, Profile, ProfileEntry, ProfileId},
    widgets::Screens,
    words::{Toasts, Words},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(transfer::plugin);
    app.init_resource::<ProfileList>();
    app.add_observer(act);
    app.add_observer(finish_job);
    app.add_systems(OnEnter(Screen::Profiles), load_list);
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Profiles)));
}

#[derive(Resource, Default)]
pub struct ProfileList {
    pub profiles: Vec<ProfileEntry>,
    /// The index in `profiles` of the profile in use.
    pub current: usize,
    /// The form that is shown instead of the list, while a profile is being created or changed.
    pub form: Option<Form>,
}

#[derive(Event, Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Switch(ProfileId),
    Create { name: String, is_a_child: bool },
    Change(ProfileEntry),
    Delete(ProfileId),
    Export(ProfileId),
    Import,
    Leave,
}

/// Reads the list of profiles. The profile in use is listed from the settings in memory, which may be newer than their
/// file.
fn load_list(mut profile_list: ResMut<ProfileList>, profile: Res<Profile>, settings: Res<Settings>) {
    let id = profile.folders().map_or(ProfileId::First, |folders| folders.profile);
    let mut profiles = profile.folders().map(Folders::roster).unwrap_or_default();
    profiles.retain(|listed| listed.id != id);
    let current = profiles.partition_point(|listed| listed.id < id);
    profiles.insert(current, ProfileEntry { id, name: settings.name.clone(), is_a_child: settings.is_a_child });
    *profile_list = ProfileList { profiles, current, form: None };
}

fn show(mut commands: Commands, mut screens: Screens, mut profile_list: ResMut<ProfileList>) {
    let name = if profile_list.form.is_some() { "profile" } else { "profiles" };
    if let Some(action) = screens.show(name, |page| draw::show(page, &mut profile_list)) {
        commands.trigger(action);
    }
}

fn act(
    action: On<Action>,
    mut commands: Commands,
    profile: Res<Profile>,
    mut settings: ResMut<Settings>,
    mut toasts: ResMut<Toasts>,
    words: Res<Words>,
) {
    let own = profile.folders().map_or(ProfileId::First, |folders| folders.profile);
    match (action.clone(), profile.folders().cloned()) {
        (Action::Leave, _) => commands.set_state(Screen::Menu),
        (Action::Switch(id), _) if id == own => commands.set_state(Screen::Menu),
        (Action::Change(listed), _) if listed.id == own => {
            background::apply(&listed, &mut settings);
            commands.run_system_cached(load_list);
        }
        (_, None) => toasts.refuse(words.get("profiles-need-a-home")),
        (Action::Import, _) => commands.trigger(PickFile::Profile),
        (Action::Export(id), Some(folders)) => {
            commands.queue(transfer::export(folders.of(id), profile.writer().clone()))
        }
        (action, Some(folders)) => {
            let settings = settings.clone();
            let writer = profile.writer().clone();
            commands.queue(jobs::run(Step::Reading, move |_| {
                // A switch has to write what is waiting, which is better done here than in a frame.
                writer.flush();
                background::carry_out(action, &folders, &settings)
            }));
        }
    }
}

/// Handles the end of a background job: it reloads the list, reports any error, and switches to the profile that the
/// job opened.
fn finish_job(
    mut finished: On<ProfileJobDone>,
    mut commands: Commands,
    mut profile: ResMut<Profile>,
    mut settings: ResMut<Settings>,
    mut toasts: ResMut<Toasts>,
    words: Res<Words>,
) {
    commands.run_system_cached(load_list);
    if let Some(trouble) = &finished.trouble {
        toasts.warn(words.notice(trouble));
    }
    let Some(opened) = finished.opened.get().take() else { return };
    let Some(own_settings) = profile.switch_to(opened) else { return toasts.warn(words.get("cannot-switch")) };
    *settings = own_settings.with_window_of(&settings);
    if let Some(Err(trouble)) = profile.folders().map(Folders::remember_as_chosen) {
        toasts.warn(words.notice(&trouble));
    }
    match finished.then_delete {
        Some(id) => commands.trigger(Action::Delete(id)),
        None => commands.set_state(Screen::Menu),
    }
}
