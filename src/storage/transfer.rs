//! Exports a profile to a file, and imports one as a new profile.

use std::{
    io,
    path::{Path, PathBuf},
};

use jiff::Timestamp;

use super::{
    Folders, Notice, ProfileId,
    database::{self, Database, DatabaseError},
    dated_file_name,
    profile_file::{PROFILE_EXTENSION, ProfileFile, ProfileFileError},
    recovery::replay_files_in,
    settings_file,
};
use crate::{
    formats::Message,
    platform::{fs, sqlite},
    records::RoundId,
    settings::{
        Settings,
        names::{UNNAMED_PROFILE, shown_name},
    },
    setup::{MatchOptions, RobotKind, SeatOwner},
};

impl Folders {
    /// Writes this profile to a new file in the outbox, and returns that file's path.
    pub fn export(&self) -> Result<PathBuf, Message> {
        let bytes = self.gather()?.encode()?;
        // Only letters and digits are safe in a file's name on every system.
        let name: String = shown_name(&self.profile_name()).chars().filter(|c| c.is_alphanumeric()).collect();
        let name = if name.is_empty() { "player" } else { &name };
        let path = self.outbox.join(dated_file_name(name, PROFILE_EXTENSION));
        let written = fs::create_dir_all(&self.outbox).and_then(|()| fs::save(&path, &bytes));
        written.map_err(|error| Message::from(error).in_file(&path))?;
        Ok(path)
    }

    /// Adds the profile in the file at `path` as a new one, and returns its name. It is unpacked and checked in a
    /// temporary folder, so that it appears whole or not at all.
    pub fn import(&self, path: &Path) -> Result<String, Message> {
        let in_the_file = |error: ProfileFileError| Message::from(error).in_file(path);
        let in_our_folder = |error: io::Error| Message::from(error).in_file(&self.profiles());
        let file = ProfileFile::load(path).map_err(in_the_file)?;
        fs::create_dir_all(self.profiles()).map_err(in_our_folder)?;
        let temporary = fs::tempdir_in(self.profiles()).map_err(in_our_folder)?;
        let unpacked = Self::at(temporary.path().join("profile"));
        unpacked.fill_with(&file).map_err(in_our_folder)?;
        unpacked.adopt_database().map_err(|error| match error {
            DatabaseError::Newer => in_the_file(ProfileFileError::Newer),
            DatabaseError::Damaged => in_the_file(ProfileFileError::Damaged),
            other => Message::from(other).in_file(&self.profiles()),
        })?;
        unpacked.check_settings().map_err(in_the_file)?;

        let _lock = self.lock_roster();
        let name = self.unused_name(&unpacked.profile_name());
        let adopted = unpacked.edit_profile(|settings| {
            settings.name.clone_from(&name);
            leave_the_other_machine(settings);
        });
        adopted.map_err(|notice| match notice {
            Notice::CannotSave(cause) => cause,
            _ => in_the_file(ProfileFileError::Damaged),
        })?;
        let number = (Timestamp::now().as_millisecond().unsigned_abs()..)
            .find(|&number| !self.profile_exists(ProfileId::Further(number)))
            .expect("there are fewer folders than numbers");
        fs::rename(temporary.path().join("profile"), self.profiles().join(number.to_string()))
            .map_err(in_our_folder)?;
        Ok(name)
    }

    /// Reads the profile's files. The database comes first, so that each of its rounds has its replay even if another
    /// copy of the game is adding some.
    fn gather(&self) -> Result<ProfileFile, Message> {
        let database = match self.database() {
            path if fs::exists(&path) => {
                sqlite::snapshot(&path).map_err(|error| Message::from(error).in_file(&path))?
            }
            _ => Vec::new(),
        };
        let settings = if fs::exists(&self.settings()) { read_text(&self.settings())? } else { String::new() };
        let replays = read_replays(&self.replays())?;
        Ok(ProfileFile { settings, database, replays, runs: read_replays(&self.run_replays())? })
    }

    fn fill_with(&self, file: &ProfileFile) -> io::Result<()> {
        fs::create_dir_all(self.replays())?;
        fs::create_dir_all(self.run_replays())?;
        file.replays.iter().try_for_each(|(id, text)| fs::save(&self.replay(*id), text.as_bytes()))?;
        file.runs.iter().try_for_each(|(id, text)| fs::save(&self.run_replay(*id), text.as_bytes()))?;
        fs::save(&self.settings(), file.settings.as_bytes())?;
        fs::save(&self.database(), &file.database)
    }

    /// Checks that the settings can be read. A single bad value gets its default, as it did on the other machine.
    fn check_settings(&self) -> Result<(), ProfileFileError> {
        let mut notices = Vec::new();
        settings_file::load(&self.settings(), &mut notices);
        notices.iter().try_for_each(|notice| match notice {
            Notice::Newer(_) => Err(ProfileFileError::Newer),
            Notice::MovedAside(_) => Err(ProfileFileError::Damaged),
            _ => Ok(()),
        })
    }

    /// Checks that a database from elsewhere can be read, and unseats the other profiles from its suspended parties.
    fn adopt_database(&self) -> Result<(), DatabaseError> {
        database::check_is_plain(&self.database())?;
        let mut database = Database::open(&self.database())?;
        let contents = database.read()?;
        for mut save in contents.suspended {
            let owners_before = save.progress.owners.clone();
            save.progress.owners.iter_mut().for_each(unseat_another_profile);
            if save.progress.owners != owners_before {
                let transaction = database.begin()?;
                transaction.put_save(&save)?;
                transaction.commit()?;
            }
        }
        Ok(())
    }

    /// Returns `wanted`, with a number after it if a profile has that name already.
    fn unused_name(&self, wanted: &str) -> String {
        let wanted = if wanted.trim().is_empty() { UNNAMED_PROFILE[0] } else { wanted };
        let roster = self.roster();
        let numbered = (2..).map(|number: usize| format!("{wanted} ({number})"));
        let mut names = std::iter::once(wanted.to_owned()).chain(numbered);
        names.find(|name| roster.iter().all(|listed| !listed.has_name(name))).unwrap_or_default()
    }
}

/// Resets the settings that mean something only on the machine that they came from. Above all, a file from someone else
/// must not choose a command that the game would run.
fn leave_the_other_machine(settings: &mut Settings) {
    settings.recent_files.clear();
    settings.options.program.clear();
    if settings.options.robot == RobotKind::Program {
        settings.options.robot = MatchOptions::default().robot;
    }
    for member in &mut settings.party.members {
        unseat_another_profile(&mut member.owner);
    }
}

/// Gives a seat of another profile to a guest, since that profile's id means someone else here.
fn unseat_another_profile(owner: &mut Option<SeatOwner>) {
    owner.take_if(|owner| *owner != SeatOwner::ProfileInUse);
}

/// Reads the replays that the game has stored in `folder`. A file under any other name is not the profile's own.
fn read_replays(folder: &Path) -> Result<Vec<(RoundId, String)>, Message> {
    let with_id = |path: PathBuf| Some((RoundId::from_name(path.file_stem()?.to_str()?)?, path));
    replay_files_in(folder).filter_map(with_id).map(|(id, path)| Ok((id, read_text(&path)?))).collect()
}

/// Reads a file whose bytes should be UTF-8. One that is damaged must not keep the rest from being exported.
fn read_text(path: &Path) -> Result<String, Message> {
    let bytes = fs::read(path).map_err(|error| Message::from(error).in_file(path))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
