//! The picker's slow work, and what it does with each result.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;

use super::{FileChoice, MazeSaved, draw::Preview};
use crate::{
    formats::{self, BoardFile, Format, Overrides, ReadError},
    jobs::{self, Step},
    lab::Work,
    records::Replay,
    screens::{Home, Screen, WatchReplay},
    search::{self, CostGrid},
    setup::{Level, MOST_PLAYABLE_CELLS, MatchSetup},
    storage::ReplayError,
    widgets::Words,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_preview);
    app.add_observer(watch_replay);
    app.add_observer(report_saving);
}

#[derive(Event)]
struct PreviewRead(Result<Preview, NoPreview>);

enum NoPreview {
    Unreadable(ReadError),
    TooLarge,
}

#[derive(Event)]
pub(super) struct ReplayRead(pub Result<Replay, ReplayError>);

#[derive(Event)]
struct MazeWritten(io::Result<Format>);

pub(super) fn read_preview(path: PathBuf) -> impl Command<Out = ()> {
    jobs::run(Step::Reading, move |_| PreviewRead(look_at(&path)))
}

pub(super) fn read_replay(path: PathBuf) -> impl Command<Out = ()> {
    jobs::run(Step::Reading, move |_| ReplayRead(Replay::load(&path)))
}

/// Drawing takes most of the time, so a save that is cancelled seldom gets as far as the file.
pub(super) fn save(work: Work, path: PathBuf, format: Format) -> impl Command<Out = ()> {
    jobs::run(Step::Saving, move |reporter| {
        let title = path.file_stem().unwrap_or_default().to_string_lossy();
        let bytes = match format {
            Format::Level => formats::write_level(&work.board, &work.header.unwrap_or_default(), &title),
            _ => formats::draw(&work.board, &[], &title, format),
        };
        if !reporter.report(Step::Saving) {
            return MazeWritten(Err(io::ErrorKind::Interrupted.into()));
        }
        MazeWritten(formats::save(&path, &bytes).map(|()| format))
    })
}

fn look_at(path: &Path) -> Result<Preview, NoPreview> {
    let BoardFile { board, header, assumptions } =
        formats::read_path(path, Overrides::default()).map_err(NoPreview::Unreadable)?;
    if board.size().cell_count() > MOST_PLAYABLE_CELLS {
        return Err(NoPreview::TooLarge);
    }
    let costs = CostGrid::new(&board);
    let cost = costs.cost(board.start());
    let has_traps = cost.is_some() && !board.is_plain() && !search::traps(&board, &costs).is_empty();
    let level =
        Arc::new(Level::new(Arc::new(board), &header.clone().unwrap_or_default()).map_err(NoPreview::Unreadable)?);
    let unplayable = level.applied_to(MatchSetup::default()).check().err();
    Ok(Preview { level, header, cost, has_traps, assumptions, unplayable })
}

fn show_preview(read: On<PreviewRead>, mut choice: ResMut<FileChoice>, words: Res<Words>) {
    choice.picker.preview = read.0.as_ref().ok().cloned();
    choice.picker.problem = match &read.0 {
        Ok(_) => None,
        Err(NoPreview::TooLarge) => Some(words.get("too-large")),
        Err(NoPreview::Unreadable(error)) => Some(format!("{}: {error}", choice.path().display())),
    };
}

fn watch_replay(read: On<ReplayRead>, mut commands: Commands, mut choice: ResMut<FileChoice>, mut home: ResMut<Home>) {
    match &read.0 {
        Ok(replay) => {
            home.0 = Screen::Records;
            commands.trigger(WatchReplay(replay.clone()));
        }
        Err(error) => choice.picker.problem = Some(format!("{}: {error}", choice.path().display())),
    }
}

fn report_saving(written: On<MazeWritten>, mut commands: Commands, mut choice: ResMut<FileChoice>, words: Res<Words>) {
    let path = choice.path();
    match &written.0 {
        &Ok(format) => {
            commands.set_state(choice.purpose.asking_screen());
            commands.trigger(MazeSaved { path, format });
        }
        Err(error) => {
            let values = [("path", path.display().to_string().into()), ("cause", error.to_string().into())];
            choice.picker.problem = Some(words.with("cannot-write", values));
        }
    }
}
