//! The maze or level that is being edited, with its undo history and its file.

use std::{
    collections::HashMap,
    mem,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::Edit;
use crate::{
    formats::{Format, LevelHeader},
    maze::Board,
    setup::{Level, LevelId, LevelSetting, Run},
};

/// The most cells that the undo history may hold. Each undo step is a whole maze, so a huge maze gets fewer steps.
const MAX_UNDO_CELLS: usize = 50_000_000;

/// The contents of a [`Document`], without its undo history.
#[derive(Clone, Debug, PartialEq)]
pub struct Work {
    pub board: Arc<Board>,
    /// The rest of what the file says, if the file is a level.
    pub header: Option<LevelHeader>,
    /// The file that the maze was opened from or last saved to.
    pub path: Option<PathBuf>,
    /// The checksum of that file's bytes, if it is the work's own file, which saving may replace without asking.
    pub file_checksum: Option<u32>,
}

/// Anything that the player can do to a [`Document`].
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// Makes these edits. All the edits up to the next [`Change::EndStroke`] are undone together.
    Edits(Vec<Edit>),
    EndStroke,
    /// Replaces the board, as one step of the history.
    Replace(Box<Board>),
    Set(LevelSetting),
    Undo,
    Redo,
}

/// One state in the undo history. Its header never has the author's ghost.
#[derive(Clone, PartialEq)]
struct Version {
    board: Arc<Board>,
    header: Option<LevelHeader>,
}

/// The changes that are being gathered into one undo step.
#[derive(Clone, Copy, PartialEq, Eq)]
enum OpenStep {
    Stroke,
    /// The key with this name is being typed or slid.
    Key(&'static str),
}

pub struct Document {
    current: Version,
    /// The current version as a level, with the author's ghost if it has been beaten.
    level: Arc<Level>,
    undo_stack: Vec<Version>,
    redo_stack: Vec<Version>,
    open_step: Option<OpenStep>,
    /// The author's fastest win on each version that has been tested. An edit therefore drops the ghost, and undoing the
    /// edit brings it back.
    wins: HashMap<LevelId, Run>,
    /// The level as it was opened or last saved. This is `None` for a draft.
    saved: Option<Arc<Level>>,
    path: Option<PathBuf>,
    file_checksum: Option<u32>,
}

impl From<Board> for Work {
    fn from(board: Board) -> Self {
        Self { board: Arc::new(board), header: None, path: None, file_checksum: None }
    }
}

impl From<&Level> for Work {
    fn from(level: &Level) -> Self {
        Self { board: Arc::clone(&level.board), header: Some(level.header.clone()), path: None, file_checksum: None }
    }
}

impl Work {
    /// The simplest format that can store the maze, its terrain and its header without loss.
    pub fn format(&self) -> Format {
        if self.header.is_some() { Format::Level } else { Format::native_to(&self.board) }
    }
}

impl Version {
    /// A header with a wrong value can come only from a draft that was changed by hand. Its keys then have no effect.
    fn as_a_level(&self) -> Level {
        let header = self.header.clone().unwrap_or_default();
        Level::new(Arc::clone(&self.board), &header)
            .unwrap_or_else(|_| Level::without_settings(Arc::clone(&self.board), header))
    }
}

impl Document {
    /// Creates a document that has no unsaved changes. Any ghost in `work` must have been verified.
    pub fn new(work: Work) -> Self {
        let draft = Self::draft(work);
        Self { saved: Some(Arc::clone(&draft.level)), ..draft }
    }

    /// Creates a document that counts as unsaved from the start, because no file holds this version of the maze.
    pub fn draft(Work { board, header, path, file_checksum }: Work) -> Self {
        let mut current = Version { board, header };
        let level = Arc::new(current.as_a_level());
        current.header.iter_mut().for_each(|header| header.remove("ghost"));
        let wins = level.ghost.iter().map(|ghost| (level.id(), ghost.clone())).collect();
        let (undo_stack, redo_stack) = (Vec::new(), Vec::new());
        Self { current, level, undo_stack, redo_stack, open_step: None, wins, saved: None, path, file_checksum }
    }

    pub fn work(&self) -> Work {
        let is_a_level = self.current.header.is_some() || self.level.ghost.is_some();
        Work {
            board: Arc::clone(&self.current.board),
            header: is_a_level.then(|| self.level.header.clone()),
            path: self.path.clone(),
            file_checksum: self.file_checksum,
        }
    }

    pub fn maze(&self) -> &Arc<Board> {
        &self.current.board
    }

    /// Returns the work as a level. It is the same `Arc` for as long as nothing changes.
    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.saved.as_ref().is_none_or(|saved| saved.board != self.level.board || saved.header != self.level.header)
    }

    /// Whether the document still has the content that it began with, and has never been saved or changed.
    pub fn is_untouched(&self) -> bool {
        !self.has_unsaved_work() && self.path.is_none() && self.undo_stack.is_empty() && self.redo_stack.is_empty()
    }

    pub fn apply(&mut self, change: &Change) {
        let with_board = |board| Version { board: Arc::new(board), header: self.current.header.clone() };
        match change {
            Change::Edits(edits) => {
                let edited = edits.iter().fold(Board::clone(self.maze()), |board, edit| edit.applied_to(board));
                self.change_to(with_board(edited), Some(OpenStep::Stroke));
            }
            Change::Replace(board) => self.change_to(with_board(Board::clone(board)), None),
            Change::Set(setting) => {
                let mut changed = self.current.clone();
                setting.apply_to(changed.header.get_or_insert_default());
                self.change_to(changed, setting.is_gradual().then(|| OpenStep::Key(setting.key())));
            }
            Change::EndStroke => self.open_step = None,
            Change::Undo => {
                let earlier = self.undo_stack.pop().map(|earlier| self.go_to(earlier));
                self.redo_stack.extend(earlier);
            }
            Change::Redo => {
                let later = self.redo_stack.pop().map(|later| self.go_to(later));
                self.undo_stack.extend(later);
            }
        }
    }

    /// Makes `changed` the current version. It joins the last undo step if that is still open for the same `step`.
    fn change_to(&mut self, changed: Version, step: Option<OpenStep>) {
        if changed == self.current {
            return;
        }
        let joins_the_last_step = step.is_some() && step == self.open_step;
        let before = self.go_to(changed);
        self.open_step = step;
        if !joins_the_last_step {
            let most_steps = (MAX_UNDO_CELLS / before.board.size().cell_count()).max(1);
            self.undo_stack.drain(..(self.undo_stack.len() + 1).saturating_sub(most_steps));
            self.undo_stack.push(before);
        }
        self.redo_stack.clear();
    }

    /// Makes `version` the current one, and returns the one that was.
    fn go_to(&mut self, version: Version) -> Version {
        let before = mem::replace(&mut self.current, version);
        self.open_step = None;
        self.update_level();
        before
    }

    fn update_level(&mut self) {
        self.level = Arc::new(self.current.as_a_level());
        if !self.wins.is_empty() {
            self.level = Arc::new(self.level.with_ghost(self.wins.get(&self.level.id()).cloned()));
        }
    }

    /// Records that the author has beaten the version with this `id`. Returns whether the run is their fastest on it.
    pub fn note_win(&mut self, id: LevelId, run: Run) -> bool {
        let is_the_fastest = self.wins.get(&id).is_none_or(|earlier| run.finish < earlier.finish);
        if is_the_fastest {
            self.wins.insert(id, run);
            self.update_level();
        }
        is_the_fastest
    }

    /// Records that the maze has been written to `path`, in bytes that have this `checksum`. Only a format that loses
    /// nothing counts as a save. Any other format is an export, and leaves the changes unsaved.
    pub fn note_saved(&mut self, path: &Path, format: Format, checksum: u32) {
        if format == Format::Level {
            // A level without a name has been named after its file.
            let header = self.current.header.get_or_insert_default();
            if !header.has("name") {
                header.set("name", path.file_stem().unwrap_or_default().to_string_lossy().into_owned());
            }
            self.update_level();
        }
        if format == self.work().format() {
            self.saved = Some(Arc::clone(&self.level));
            self.path = Some(path.into());
            self.file_checksum = Some(checksum);
        }
    }
}
