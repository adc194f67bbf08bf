//! Unsaved work in the editor or the Lab, kept for the next launch. Each copy of the game has a file of its own.

use std::{
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use serde::{Deserialize, Serialize};

use super::{Folders, Notice, folders::move_aside, v1, v2};
use crate::{editing::Work, formats::LevelHeader, platform::fs, records::RoundId};

/// The newest version of a draft. A draft is written in the oldest version that can hold it.
const NEWEST_VERSION: u64 = 3;

/// The JSON of a draft's file.
#[derive(Serialize, Deserialize)]
struct Stored {
    version: u64,
    path: Option<String>,
    maze: v1::Maze,
    #[serde(default)]
    terrain: v2::Terrain,
    /// The keys of a level file other than its map, as TOML.
    header: Option<String>,
    #[serde(flatten)]
    starts: v2::Starts,
    /// Version 3 adds the checksum of the file at `path`, if that is the work's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    file_checksum: Option<u32>,
}

impl Stored {
    fn read(self) -> Option<Work> {
        let maze = self.starts.read(self.maze.read().ok()?).ok()?;
        let board = Arc::new(self.terrain.read(maze).ok()?);
        let header = self.header.as_deref().map(LevelHeader::parse).transpose().ok()?;
        Some(Work { board, header, path: self.path.map(PathBuf::from), file_checksum: self.file_checksum })
    }

    fn write(Work { board, header, path, file_checksum }: &Work) -> Self {
        let starts = v2::Starts::write(board);
        let fits_version_1 = board.is_plain() && header.is_none() && starts == v2::Starts::default();
        Self {
            version: match file_checksum {
                Some(_) => NEWEST_VERSION,
                None if fits_version_1 => 1,
                None => 2,
            },
            file_checksum: *file_checksum,
            path: path.as_deref().and_then(Path::to_str).map(String::from),
            maze: v1::Maze::write(board),
            terrain: v2::Terrain::write(board),
            header: header.as_ref().map(LevelHeader::to_toml),
            starts,
        }
    }
}

/// The version of a draft, which is parsed first because the rest of a newer file may have any shape.
#[derive(Deserialize)]
struct Version {
    version: u64,
}

/// The draft files that this copy of the game is responsible for.
pub(super) struct Drafts {
    /// The file to which this copy saves its draft.
    own_file: PathBuf,
    /// The file of the draft that was restored at launch. It is deleted the first time that this copy saves.
    restored_file: Option<PathBuf>,
}

impl Drafts {
    /// Also returns the newest draft that can be read. Older drafts are left for later launches.
    pub fn open(folders: &Folders, notices: &mut Vec<Notice>) -> (Self, Option<Work>) {
        let mut files = fs::entries(&folders.drafts());
        files.retain(|path| path.extension().is_some_and(|end| end == "json"));
        files.sort_by_cached_key(|path| fs::age(path).unwrap_or(Duration::MAX));
        let (restored_file, draft) = files
            .into_iter()
            .find_map(|path| read(&path).map(|draft| (path, draft)).map_err(|notice| notices.push(notice)).ok())
            .unzip();
        (Self { own_file: folders.drafts().join(format!("{}.json", RoundId::random())), restored_file }, draft)
    }

    /// Writes the draft, or deletes its file if `draft` is `None`.
    pub fn save(&mut self, draft: Option<&Work>) -> Result<(), Notice> {
        match draft {
            Some(draft) => write(&self.own_file, draft),
            None => remove(&self.own_file),
        }
        .map_err(|error| Notice::cannot_save(&self.own_file, error))?;
        self.restored_file
            .take()
            .map_or(Ok(()), |path| remove(&path).map_err(|error| Notice::cannot_save(&path, error)))
    }
}

/// Reads a draft, and moves its file aside if that is damaged.
fn read(path: &Path) -> Result<Work, Notice> {
    let bytes = fs::read(path).map_err(|error| Notice::cannot_save(path, error))?;
    if serde_json::from_slice(&bytes).is_ok_and(|Version { version }| version > NEWEST_VERSION) {
        return Err(Notice::Newer(path.into()));
    }
    decode(&bytes)
        .ok_or_else(|| move_aside(path).map_or_else(|error| Notice::cannot_save(path, error), Notice::MovedAside))
}

pub(super) fn decode(bytes: &[u8]) -> Option<Work> {
    serde_json::from_slice(bytes).ok().and_then(Stored::read)
}

fn write(file: &Path, draft: &Work) -> io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::save(file, &serde_json::to_vec(&Stored::write(draft))?)
}

fn remove(file: &Path) -> io::Result<()> {
    fs::remove_file(file).or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
