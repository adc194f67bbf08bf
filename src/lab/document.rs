//! The maze that is being edited in the Lab, with its undo history and its file.

use std::{
    mem,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::Edit;
use crate::{
    formats::{Format, LevelHeader},
    maze::Board,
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
}

impl From<Board> for Work {
    fn from(board: Board) -> Self {
        Self { board: Arc::new(board), header: None, path: None }
    }
}

impl Work {
    /// The simplest format that can store the maze, its terrain and its header without loss.
    pub fn format(&self) -> Format {
        if self.header.is_some() { Format::Level } else { Format::native_to(&self.board) }
    }
}

/// A maze that is being edited. The document tracks undo, redo, and whether there are unsaved changes.
pub struct Document {
    maze: Arc<Board>,
    redo_stack: Vec<Arc<Board>>,
    undo_stack: Vec<Arc<Board>>,
    /// Whether a stroke is under way. All the edits of one stroke form a single undo step.
    is_in_stroke: bool,
    /// The maze as it was opened or last saved. This is `None` for a draft.
    saved: Option<Arc<Board>>,
    path: Option<PathBuf>,
    header: Option<LevelHeader>,
}

impl Document {
    /// Creates a document that has no unsaved changes.
    pub fn new(work: Work) -> Self {
        Self { saved: Some(Arc::clone(&work.board)), ..Self::draft(work) }
    }

    /// Creates a document that counts as unsaved from the start, because no file holds this version of the maze.
    pub fn draft(Work { board, header, path }: Work) -> Self {
        Self {
            saved: None,
            maze: board,
            redo_stack: Vec::new(),
            undo_stack: Vec::new(),
            is_in_stroke: false,
            path,
            header,
        }
    }

    pub fn work(&self) -> Work {
        Work { board: Arc::clone(&self.maze), header: self.header.clone(), path: self.path.clone() }
    }

    pub fn maze(&self) -> &Arc<Board> {
        &self.maze
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub fn has_unsaved_work(&self) -> bool {
        Some(&self.maze) != self.saved.as_ref()
    }

    /// Applies `edits`. All the edits up to the next [`Document::end_stroke`] are undone together.
    pub fn edit(&mut self, edits: &[Edit]) {
        self.change_to(edits.iter().fold(Board::clone(&self.maze), |maze, edit| edit.applied_to(maze)));
    }

    /// Replaces the maze as part of the current stroke. Does nothing if `edited` is the same maze.
    pub fn change_to(&mut self, edited: Board) {
        if edited == *self.maze {
            return;
        }
        let before = mem::replace(&mut self.maze, Arc::new(edited));
        if !mem::replace(&mut self.is_in_stroke, true) {
            let most_steps = (MAX_UNDO_CELLS / before.size().cell_count()).max(1);
            self.undo_stack.drain(..(self.undo_stack.len() + 1).saturating_sub(most_steps));
            self.undo_stack.push(before);
        }
        self.redo_stack.clear();
    }

    pub fn end_stroke(&mut self) {
        self.is_in_stroke = false;
    }

    pub fn undo(&mut self) {
        self.end_stroke();
        self.redo_stack.extend(self.undo_stack.pop().map(|earlier| mem::replace(&mut self.maze, earlier)));
    }

    pub fn redo(&mut self) {
        self.end_stroke();
        self.undo_stack.extend(self.redo_stack.pop().map(|later| mem::replace(&mut self.maze, later)));
    }

    /// Records that the maze has been written to `path`. Only a format that loses nothing counts as a save. Any other
    /// format is an export, and leaves the changes unsaved.
    pub fn note_saved(&mut self, path: &Path, format: Format) {
        if format == Format::Level {
            self.header.get_or_insert_default();
        }
        if format == self.work().format() {
            self.saved = Some(Arc::clone(&self.maze));
            self.path = Some(path.into());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        formats,
        lab::{Example, resized},
        maze::{Cell, Direction, Size},
    };

    fn open(example: Example) -> Document {
        Document::new(example.maze().into())
    }

    fn picture(document: &Document) -> String {
        String::from_utf8(formats::write(document.maze(), Format::Blocks)).unwrap()
    }

    fn block(x: u32, y: u32) -> Edit {
        Edit::Block { cell: Cell::new(x, y), solid: true }
    }

    #[test]
    fn a_stroke_is_undone_and_redone_as_one() {
        let mut document = open(Example::Textbook);
        document.edit(&[block(3, 0)]);
        document.edit(&[block(3, 4)]);
        document.end_stroke();
        let sealed = picture(&document);
        assert_eq!(sealed, "...#...\n...#...\n.S.#.G.\n...#...\n...#...\n");

        document.undo();
        assert!(!document.has_unsaved_work());
        document.redo();
        assert_eq!((picture(&document), document.has_unsaved_work()), (sealed, true));

        document.undo();
        document.edit(&[block(0, 0)]);
        document.redo();
        assert!(picture(&document).starts_with("#......\n"));
    }

    #[test]
    fn the_start_and_the_goal_stay_on_floor_and_on_different_cells() {
        let mut document = open(Example::Textbook);
        let start = Cell::new(1, 2);
        let goal = Cell::new(5, 2);
        for edit in [
            block(1, 2),
            Edit::MoveStart(Cell::new(3, 2)),
            Edit::MoveStart(goal),
            Edit::MoveGoal { from: goal, to: start },
        ] {
            document.edit(&[edit]);
        }
        assert!(!document.has_unsaved_work());
        document.change_to(resized(document.maze(), Size::new(4, 3).unwrap()).unwrap());
        assert_eq!(picture(&document), "....\n...#\n.S.G\n");
        document.change_to(resized(document.maze(), Size::new(2, 4).unwrap()).unwrap());
        assert_eq!(picture(&document), "..\n..\n.S\n.G\n");
    }

    #[test]
    fn a_saved_maze_reads_back_unchanged_and_an_export_is_not_a_save() {
        for example in [Example::Textbook, Example::Field, Example::Trap, Example::Walls] {
            let mut document = open(example);
            document.change_to(resized(document.maze(), Size::new(14, 10).unwrap()).unwrap());
            document.edit(&[block(0, 1)]);
            document.edit(&[Edit::Wall { cell: Cell::new(12, 8), side: Direction::East, solid: true }]);
            let format = Format::native_to(document.maze());
            assert_eq!(formats::read_board(&formats::write(document.maze(), format)).unwrap(), **document.maze());

            document.note_saved(Path::new("maze.svg"), Format::Svg);
            assert!(document.has_unsaved_work());
            document.note_saved(Path::new("maze.txt"), format);
            assert!(!document.has_unsaved_work());
        }
    }
}
