//! Unsaved work in the Lab, kept for the next launch. Each copy of the game has a file of its own.

use std::{
    cmp::Reverse,
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use super::{Folders, Notice, folders::move_aside, v1};
use crate::{formats, maze::Board, records::RoundId};

const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub maze: Arc<Board>,
    /// The file that it was opened from or last saved to.
    pub path: Option<PathBuf>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u64,
    path: Option<String>,
    maze: v1::Maze,
}

#[derive(Deserialize)]
struct Version {
    version: u64,
}

pub(super) struct Drafts {
    own: PathBuf,
    /// The file of the draft that was found at launch. It goes once this copy has taken the work over.
    left_over: Option<PathBuf>,
}

impl Drafts {
    /// With the newest draft that can be read. Older ones wait for later launches.
    pub fn open(folders: &Folders, notices: &mut Vec<Notice>) -> (Self, Option<Draft>) {
        let files = fs::read_dir(folders.drafts()).into_iter().flatten().flatten().map(|file| file.path());
        let mut files: Vec<_> = files.filter(|path| path.extension().is_some_and(|end| end == "json")).collect();
        files.sort_by_cached_key(|path| Reverse(fs::metadata(path).and_then(|file| file.modified()).ok()));
        let (left_over, draft) = files
            .into_iter()
            .find_map(|path| read(&path).map(|draft| (path, draft)).map_err(|notice| notices.push(notice)).ok())
            .unzip();
        (Self { own: folders.drafts().join(format!("{}.json", RoundId::random())), left_over }, draft)
    }

    pub fn save(&mut self, draft: Option<&Draft>) -> Result<(), Notice> {
        match draft {
            Some(draft) => write(&self.own, draft),
            None => remove(&self.own),
        }
        .map_err(|error| Notice::cannot_save(&self.own, error))?;
        self.left_over.take().map_or(Ok(()), |path| remove(&path).map_err(|error| Notice::cannot_save(&path, error)))
    }
}

fn read(path: &Path) -> Result<Draft, Notice> {
    let bytes = fs::read(path).map_err(|error| Notice::cannot_save(path, error))?;
    if serde_json::from_slice(&bytes).is_ok_and(|Version { version }| version > VERSION) {
        return Err(Notice::Newer(path.into()));
    }
    let draft = serde_json::from_slice(&bytes).ok().and_then(|stored: Stored| {
        Some(Draft { maze: Arc::new(stored.maze.read().ok()?.into()), path: stored.path.map(PathBuf::from) })
    });
    draft.ok_or_else(|| move_aside(path).map_or_else(|error| Notice::cannot_save(path, error), Notice::MovedAside))
}

fn write(file: &Path, draft: &Draft) -> io::Result<()> {
    let path = draft.path.as_deref().and_then(Path::to_str).map(String::from);
    let stored = Stored { version: VERSION, path, maze: v1::Maze::write(&draft.maze) };
    file.parent().map_or(Ok(()), fs::create_dir_all)?;
    formats::save(file, &serde_json::to_vec(&stored)?)
}

fn remove(file: &Path) -> io::Result<()> {
    fs::remove_file(file).or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
