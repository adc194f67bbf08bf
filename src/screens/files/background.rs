//! The picker's background jobs, which read files, and the observers that handle their results.

use std::{
    mem,
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;

use super::{FilePickerState, PickFile, preview::Preview};
use crate::{
    formats::{self, BoardFile, FileKind, Hints, Polarity, ReadError},
    game,
    jobs::{self, Step},
    matches::{RaceGhost, runs::WatchRun},
    screens::{
        Home, Screen, WatchReplay,
        packs::receiving::{ReceiveLevel, ReceivePack},
    },
    search::{self, CostGrid},
    settings::Settings,
    setup::{Level, MOST_PLAYABLE_CELLS, MatchOptions, Pack},
    storage::{AnyReplay, PackKind, ReplayError, ReplayFile},
    words::Words,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_preview);
    app.add_observer(open_replay);
}

#[derive(Event)]
struct PreviewRead(Result<Preview, NoPreview>);

/// The reason why a file has no preview.
enum NoPreview {
    /// The file could not be read as a maze. The kind is what it may be read as after the player's corrections.
    Unreadable(ReadError, FileKind),
    TooLarge,
    Pack(Pack),
    /// The file is a replay, whether valid or not.
    Replay(Result<AnyReplay, ReplayError>),
}

#[derive(Event)]
struct ReplayRead(Result<AnyReplay, ReplayError>);

pub(super) fn read_preview(path: PathBuf, hints: Hints) -> impl Command<Out = ()> {
    jobs::run(Step::Reading, move |_| PreviewRead(load_preview(&path, &hints)))
}

pub(super) fn read_replay(path: PathBuf) -> impl Command<Out = ()> {
    jobs::run(Step::Reading, move |_| ReplayRead(load_replay(&path)))
}

/// Reads a replay. A run is also verified here, because its screen shows the results that are stored.
fn load_replay(path: &Path) -> Result<AnyReplay, ReplayError> {
    let loaded = AnyReplay::load(path)?;
    if let AnyReplay::Run(replay) = &loaded {
        replay.verify()?;
    }
    Ok(loaded)
}

fn load_preview(path: &Path, hints: &Hints) -> Result<Preview, NoPreview> {
    use ReplayError::{CutShort, Io, NotAReplay, TooLarge};
    let as_a_replay = load_replay(path);
    if !matches!(as_a_replay, Err(NotAReplay | CutShort | TooLarge | Io(_))) {
        return Err(NoPreview::Replay(as_a_replay));
    }
    let uncorrectable = |error| NoPreview::Unreadable(error, FileKind::Other);
    let bytes = formats::load(path).map_err(uncorrectable)?;
    if ReplayFile::looks_like_a_replay(&bytes) {
        return Err(NoPreview::Replay(as_a_replay));
    }
    if let Some(pack) = formats::read_pack(&bytes) {
        return Err(NoPreview::Pack(pack.map_err(uncorrectable)?.into()));
    }
    let mut read = formats::read_bytes(&bytes, hints);
    // If it is unclear which is wall and which is floor, the usual way is tried, since the player can see the result.
    let is_either_way = read.as_ref().is_err_and(ReadError::is_about_polarity);
    if is_either_way {
        read = formats::read_bytes(&bytes, &Hints { polarity: Polarity::Usual, ..hints.clone() });
    }
    let BoardFile { board, header, assumptions, findings, kind } =
        read.map_err(|error| NoPreview::Unreadable(error, FileKind::likeliest_of(&bytes)))?;
    if board.size().cell_count() > MOST_PLAYABLE_CELLS {
        return Err(NoPreview::TooLarge);
    }
    let costs = CostGrid::new(&board);
    let cost = costs.cost(board.start());
    let has_traps = cost.is_some() && !board.is_plain() && !search::traps(&board, &costs).is_empty();
    let route = if header.is_none() { costs.route(&board, board.start()).into() } else { Arc::default() };
    let is_in_doubt = is_either_way || cost.is_none() && formats::has_a_route_if_inverted(&bytes, hints);
    let level = Arc::new(Level::new(Arc::new(board), &header.clone().unwrap_or_default()).map_err(uncorrectable)?);
    let unplayable = level.applied_to(MatchOptions::default()).check().err();
    let has_a_false_ghost = level.header.has("ghost") && !game::verify_authors_run(&level, |_| true);
    let own_checksum = is_a_level_without_comments(&bytes).then(|| crc32fast::hash(&bytes));
    Ok(Preview {
        level,
        header,
        kind,
        cost,
        route,
        has_traps,
        findings,
        assumptions,
        is_in_doubt,
        unplayable,
        has_a_false_ghost,
        own_checksum,
    })
}

/// Whether saving over this file would lose nothing. The Workshop cannot write back comments, a title, or a message round
/// a level code.
fn is_a_level_without_comments(bytes: &[u8]) -> bool {
    let is_outside_the_map = |line: &&[u8]| !line.trim_ascii_start().starts_with(b"|");
    let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    text.starts_with(b"format")
        && !text.split(|&byte| byte == b'\n').filter(is_outside_the_map).any(|line| line.contains(&b'#'))
}

fn show_preview(
    mut read: On<PreviewRead>,
    mut commands: Commands,
    mut choice: ResMut<FilePickerState>,
    words: Res<Words>,
) {
    if let Ok(preview) = &read.0
        && is_played_at_once(preview, &choice.purpose)
    {
        commands.set_state(choice.asking_screen);
        return commands.trigger(ReceiveLevel(Arc::clone(&preview.level)));
    }
    choice.picker.preview = read.0.as_ref().ok().cloned();
    choice.picker.corrections.kind = match &read.0 {
        Ok(Preview { kind, .. }) | Err(NoPreview::Unreadable(_, kind)) => Some(*kind),
        Err(_) => None,
    };
    choice.picker.problem = match &mut read.0 {
        Ok(_) => None,
        Err(NoPreview::TooLarge) => Some(words.get("too-large")),
        Err(NoPreview::Unreadable(error, _)) => Some(words.about_file(&error.message().in_file(&choice.path()))),
        Err(NoPreview::Pack(pack)) => {
            commands.set_state(choice.asking_screen);
            let kind = if choice.purpose == PickFile::MazeToEdit { PackKind::Own } else { PackKind::Added };
            return commands.trigger(ReceivePack(pack.clone(), kind));
        }
        Err(NoPreview::Replay(file)) => {
            return commands.trigger(ReplayRead(mem::replace(file, Err(ReplayError::NotAReplay))));
        }
    };
}

/// Whether the file is meant to be played for stars, and needs no preview. An author's ghost says that it is.
fn is_played_at_once(preview: &Preview, purpose: &PickFile) -> bool {
    *purpose == PickFile::Pack || *purpose == PickFile::MazeToPlay && preview.level.ghost.is_some()
}

/// Starts a race against the replay if it is a challenge and has a run to race. Any other replay is watched.
fn open_replay(
    read: On<ReplayRead>,
    mut commands: Commands,
    mut choice: ResMut<FilePickerState>,
    mut home: ResMut<Home>,
    settings: Res<Settings>,
    words: Res<Words>,
) {
    let ReplayFile { replay, is_a_challenge } = match &read.0 {
        Ok(AnyReplay::Round(file)) => file.as_ref().clone(),
        Ok(AnyReplay::Run(replay)) => {
            home.0 = Screen::Menu;
            return commands.trigger(WatchRun(replay.as_ref().clone()));
        }
        Err(error) => return choice.picker.problem = Some(words.about_file(&error.message().in_file(&choice.path()))),
    };
    if (is_a_challenge || choice.purpose == PickFile::Challenge) && replay.as_ghost().is_some() {
        home.0 = Screen::Menu;
        commands.trigger(RaceGhost { replay, movement: settings.options.as_played().movement });
    } else {
        home.0 = Screen::Records;
        commands.trigger(WatchReplay(replay));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        generate::Seed,
        records::{RoundId, RunRecord, RunReplay},
        rush::{AttemptLog, RunSetup, RunStep, StageResult},
        setup::{Speed, Ticks},
        storage::{FalseClaim, Folders, Profile},
    };

    #[test]
    fn a_run_is_opened_only_if_its_logs_give_its_results() {
        let home = tempfile::TempDir::new().unwrap();
        let folders = Folders::at(home.path().into());
        let look_at = |steps: Vec<RunStep>| {
            let id = RoundId::random();
            let logs = vec![AttemptLog::default(); steps.len()];
            let setup =
                RunSetup { seed: Seed(1), speed: Speed::RUN, movement: default(), is_gentle: false, pool: Vec::new() };
            let record = RunRecord { id, played_at: default(), daily: None, setup, steps, was_given_up: true };
            Profile::open(Some(folders.clone())).0.keep_run(RunReplay { record, logs });
            load_preview(&folders.run_replay(id), &Hints::default())
        };
        assert!(matches!(look_at(Vec::new()), Err(NoPreview::Replay(Ok(AnyReplay::Run(_))))));

        let win = RunStep::Played(StageResult { lead: Some(Ticks(9)), time: Ticks(9), haul: default() });
        let looked = look_at(vec![win]);
        assert!(matches!(looked, Err(NoPreview::Replay(Err(ReplayError::Altered(FalseClaim::AttemptResult(1)))))));
    }

    #[test]
    fn a_truncated_replay_is_reported_as_a_truncated_replay_and_not_as_a_bad_maze() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, r#"{"format":"maze-race-replay","version":1,"checks"#).unwrap();
        let looked = load_preview(file.path(), &Hints::default());
        assert!(matches!(looked, Err(NoPreview::Replay(Err(ReplayError::CutShort)))));
    }
}
