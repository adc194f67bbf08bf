//! Takes in a pack or a level that the player has opened, after verifying its authors' runs.

use std::sync::Arc;

use bevy::prelude::*;

use super::{OpenPacks, Source, question::Question};
use crate::{
    formats, game,
    jobs::{self, ProgressReporter, Step},
    matches::StartMatch,
    records::Contest,
    settings::Settings,
    setup::{BrokenLevel, Level, LevelTag, Origin, Pack, PackLevel},
    storage::{PackKey, PackKind, Profile},
    words::{Toasts, Words},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(read_code);
    app.add_observer(verify_level);
    app.add_observer(play_level);
    app.add_observer(verify_pack);
    app.add_observer(add_pack_or_ask);
    app.add_observer(shelve_pack);
}

/// Keeps and starts the level whose code is in this text.
#[derive(Event)]
pub struct OpenLevelCode(pub String);

/// Keeps a friend's level, and starts it for stars.
#[derive(Event)]
pub struct ReceiveLevel(pub Arc<Level>);

/// Adds a pack to the map, and shows it there. A pack of the kind `Own` is shown in the editor instead.
#[derive(Event)]
pub struct ReceivePack(pub Pack, pub PackKind);

/// Announces that a pack has been opened for editing, and is now on the shelf under this key.
#[derive(Event)]
pub struct OwnPackAdded(pub PackKey);

/// A pack from which the false ghosts have been removed.
#[derive(Clone)]
pub struct VerifiedPack {
    pub pack: Pack,
    /// The indices of the levels that had a false ghost.
    false_ghosts: Vec<usize>,
}

/// A level that came alone, as a pack of one.
#[derive(Event)]
struct LevelVerified(Result<VerifiedPack, BrokenLevel>);

#[derive(Event)]
struct PackVerified(VerifiedPack, PackKind);

/// Stores a pack under this key, and shows it.
#[derive(Event)]
pub(super) struct ShelvePack(pub PackKey, pub VerifiedPack);

impl VerifiedPack {
    fn new(mut pack: Pack, reporter: &ProgressReporter) -> Self {
        let count = pack.entries.len() as f32;
        let mut done = 0.0;
        let false_ghosts = pack.remove_false_ghosts(|level| {
            let before = done;
            done += 1.0;
            game::verify_authors_run(level, |share| reporter.report(Step::Replaying((before + share) / count)))
        });
        Self { pack, false_ghosts }
    }

    /// Returns the sentences that name the first broken level and the first false ghost, if there are any.
    fn warnings(&self, words: &Words) -> Vec<String> {
        let about = |id, indices: &[usize]| {
            let &first = indices.first()?;
            let name = ("name", words.level_called(self.pack.entries[first].name().as_ref()).into());
            Some(words.with(id, [name, ("count", indices.len().into())]))
        };
        let broken: Vec<usize> =
            (0..self.pack.entries.len()).filter(|&index| self.pack.entries[index].level.is_err()).collect();
        [about("pack-has-broken-levels", &broken), about("pack-has-false-ghosts", &self.false_ghosts)]
            .into_iter()
            .flatten()
            .collect()
    }
}

fn read_code(asked: On<OpenLevelCode>, mut commands: Commands) {
    let text = asked.0.clone();
    commands.queue(jobs::run(Step::Replaying(0.0), move |reporter| {
        let level = formats::read_level_code(&text).map_err(BrokenLevel::from).and_then(PackLevel::from_file);
        verify_alone(level, reporter)
    }));
}

fn verify_level(asked: On<ReceiveLevel>, mut commands: Commands) {
    let level = Arc::clone(&asked.0);
    commands.queue(jobs::run(Step::Replaying(0.0), move |reporter| verify_alone(PackLevel::new(level), reporter)));
}

fn verify_alone(level: Result<PackLevel, BrokenLevel>, reporter: &ProgressReporter) -> LevelVerified {
    LevelVerified(level.map(|level| VerifiedPack::new(Pack::new("", vec![level.into()]), reporter)))
}

fn play_level(
    verified: On<LevelVerified>,
    mut commands: Commands,
    mut profile: ResMut<Profile>,
    settings: Res<Settings>,
    words: Res<Words>,
    mut toasts: ResMut<Toasts>,
) {
    let verified = match &verified.0 {
        Ok(verified) => verified,
        Err(cause) => {
            return toasts.refuse(words.with("level-cannot-be-opened", [("cause", words.why_broken(cause).into())]));
        }
    };
    verified.warnings(&words).into_iter().for_each(|warning| toasts.warn(warning));
    let Some(playable) = verified.pack.playable().next() else { return };
    profile.receive_level(playable.clone());
    let contest = Contest::CustomLevel(LevelTag::of(&playable.level, Origin::Received));
    let options = playable.level.match_options(settings.options.as_played().movement);
    commands.trigger(StartMatch { contest, options });
}

fn verify_pack(asked: On<ReceivePack>, mut commands: Commands) {
    let pack = asked.0.clone();
    let kind = asked.1;
    commands
        .queue(jobs::run(Step::Replaying(0.0), move |reporter| PackVerified(VerifiedPack::new(pack, reporter), kind)));
}

/// Adds the pack, unless it would replace an edition that has other levels. The player is then asked first.
fn add_pack_or_ask(verified: On<PackVerified>, mut commands: Commands, profile: Res<Profile>) {
    let opened = verified.0.clone();
    let kind = verified.1;
    match profile.earlier_edition_of(&opened.pack, kind) {
        None => commands.trigger(ShelvePack(PackKey::random(kind), opened)),
        Some(earlier) if earlier.pack.levels_missing_from(&opened.pack).next().is_none() => {
            commands.trigger(ShelvePack(earlier.key, opened));
        }
        Some(earlier) => {
            commands.trigger(OpenPacks(Some(Source::Shelved(earlier.key))));
            commands.insert_resource(Question::Replace { earlier: earlier.clone(), opened });
        }
    }
}

fn shelve_pack(
    asked: On<ShelvePack>,
    mut commands: Commands,
    mut profile: ResMut<Profile>,
    words: Res<Words>,
    mut toasts: ResMut<Toasts>,
) {
    let &ShelvePack(key, ref verified) = &*asked;
    let news = match profile.shelved(key) {
        None => "pack-added",
        Some(earlier) if earlier.pack.to_bytes() == verified.pack.to_bytes() => "pack-is-already-there",
        Some(_) => "pack-updated",
    };
    let news = words.with(news, [("name", words.phrase(&verified.pack.name()).into())]);
    match verified.warnings(&words) {
        warnings if warnings.is_empty() => toasts.tell(news),
        warnings => toasts.warn(format!("{news} {}", warnings.join(" "))),
    }
    profile.shelve(key, verified.pack.clone());
    match key.kind {
        PackKind::Own => commands.trigger(OwnPackAdded(key)),
        PackKind::Added | PackKind::Received => commands.trigger(OpenPacks(Some(Source::Shelved(key)))),
    }
}
