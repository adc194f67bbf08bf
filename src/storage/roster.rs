//! Lists, creates and deletes profiles. A profile's folder is named by a number, and its name is in its settings.

use std::{io, path::PathBuf};

use super::{Folders, Notice, folders::lock_folder_of, settings_file};
use crate::{
    platform::fs,
    settings::{Settings, names},
    setup::ProfileId,
};

/// One entry in the list of profiles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProfileEntry {
    pub id: ProfileId,
    pub name: String,
    pub is_a_child: bool,
}

impl ProfileEntry {
    pub fn has_name(&self, name: &str) -> bool {
        names::is_name_of_profile(name, &self.name)
    }
}

impl Folders {
    /// Lists the profiles, oldest first. This creates no file, and a damaged one is reported only when its profile is
    /// opened.
    pub fn roster(&self) -> Vec<ProfileEntry> {
        let folders = fs::entries(&self.profiles());
        let numbers = folders.iter().filter_map(|folder| folder.file_name()?.to_str()?.parse().ok());
        let mut ids: Vec<ProfileId> = numbers.map(ProfileId::Further).filter(|&id| self.profile_exists(id)).collect();
        ids.push(ProfileId::First);
        ids.sort_unstable();
        let listed = |id| {
            let settings = settings_file::peek(&self.of(id).settings());
            ProfileEntry { id, name: settings.name, is_a_child: settings.is_a_child }
        };
        ids.into_iter().map(listed).collect()
    }

    pub fn profile_name(&self) -> String {
        settings_file::peek(&self.settings()).name
    }

    /// Returns whether this profile is a child's.
    pub fn belongs_to_a_child(&self) -> bool {
        settings_file::peek(&self.settings()).is_a_child
    }

    /// Finds a profile by the name that is shown. An earlier release allowed names that now count as the same, so an
    /// exact match is preferred.
    pub fn named(&self, name: &str) -> Option<Self> {
        let roster = self.roster();
        let exact = roster.iter().find(|listed| listed.name.trim() == name.trim());
        exact.or_else(|| roster.iter().find(|listed| listed.has_name(name))).map(|listed| self.of(listed.id))
    }

    /// Finds a profile by its name, or creates it with settings that are based on those of the last chosen profile.
    pub fn named_or_new(&self, name: &str) -> Result<Self, Notice> {
        if let Some(found) = self.named(name) {
            return Ok(found);
        }
        let settings = settings_file::peek(&self.last_chosen().settings()).for_new_profile(name);
        // Another copy of the game may have made it in the meantime.
        self.create_profile(&settings).or_else(|trouble| self.named(name).ok_or(trouble))
    }

    /// Returns the folders of the profile that was last chosen in the game, or else those of the first.
    pub fn last_chosen(&self) -> Self {
        let bytes = fs::read(self.last_chosen_file()).unwrap_or_default();
        let number = String::from_utf8_lossy(&bytes).trim().parse().ok();
        self.of(number.map(ProfileId::Further).filter(|&id| self.profile_exists(id)).unwrap_or(ProfileId::First))
    }

    pub fn remember_as_chosen(&self) -> Result<(), Notice> {
        let path = self.last_chosen_file();
        let text = match self.profile {
            ProfileId::First => "first\n".into(),
            ProfileId::Further(number) => format!("{number}\n"),
        };
        let written = fs::create_dir_all(self.profiles()).and_then(|()| fs::save(&path, text.as_bytes()));
        written.map_err(|error| Notice::cannot_save(&path, error))
    }

    /// Creates a profile, unless one has that name already. A lock stops two copies of the game from creating the same
    /// one.
    pub fn create_profile(&self, settings: &Settings) -> Result<Self, Notice> {
        let _lock = self.lock_roster();
        if self.named(&settings.name).is_some() {
            return Err(Notice::NameTaken(settings.name.clone()));
        }
        let failure = |error| Notice::cannot_save(&self.profiles(), error);
        fs::create_dir_all(self.profiles()).map_err(failure)?;
        let mut number = jiff::Timestamp::now().as_millisecond().unsigned_abs();
        // Making the folder is what claims the number.
        while let Err(error) = fs::create_dir(self.profiles().join(number.to_string())) {
            if error.kind() != io::ErrorKind::AlreadyExists {
                return Err(failure(error));
            }
            number += 1;
        }
        let created = self.of(ProfileId::Further(number));
        settings_file::save(&created.settings(), &Settings::default(), settings)
            .inspect_err(|_| _ = created.delete_profile())?;
        Ok(created)
    }

    /// Changes the settings of a profile that is not in use.
    pub fn edit_profile(&self, edit: impl FnOnce(&mut Settings)) -> Result<(), Notice> {
        let before = settings_file::peek(&self.settings());
        let mut now = before.clone();
        edit(&mut now);
        settings_file::save(&self.settings(), &before, &now).map(drop)
    }

    /// Deletes the profile's folder. The first profile has none, and is never deleted.
    pub fn delete_profile(&self) -> Result<(), Notice> {
        let Some(folder) = self.own_folder() else { return Ok(()) };
        fs::remove_dir_all(&folder).map_err(|error| Notice::cannot_save(&folder, error))
    }

    /// Keeps other copies of the game from adding a profile, until the result is dropped.
    pub(super) fn lock_roster(&self) -> Option<fs::Lock> {
        lock_folder_of(&self.last_chosen_file(), &mut Vec::new())
    }

    pub(super) fn profile_exists(&self, id: ProfileId) -> bool {
        self.of(id).own_folder().is_none_or(|folder| fs::is_dir(&folder))
    }

    fn last_chosen_file(&self) -> PathBuf {
        self.profiles().join("last-chosen")
    }
}
