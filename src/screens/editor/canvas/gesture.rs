//! What a press, a drag and a release do on the board.

use super::Canvas;
use crate::{
    editing::{Area, Change, Edit, Point, Stroke, Tool},
    maze::{Board, Cell},
    screens::editor::model::Action,
};

#[derive(Clone, Copy)]
pub enum Gesture {
    Drawing(Stroke),
    /// A selection is being drawn out from this cell.
    Selecting(Cell),
    /// The selection, which was gripped at `grip`, would be put down at `target`.
    Carrying {
        grip: Cell,
        target: Area,
    },
}

impl Canvas {
    /// Begins a gesture. `erases` is set for the secondary mouse button.
    pub(super) fn press(&mut self, point: Point, erases: bool, board: &Board) {
        let cell = point.nearest_cell_in(board.size());
        let is_selecting = matches!(self.tool, Tool::Select { .. }) && !erases;
        self.gesture = Some(match self.selection.filter(|area| area.contains(cell)) {
            _ if !is_selecting => Gesture::Drawing(Stroke::begin(self.tool, board, point, erases)),
            Some(target) => Gesture::Carrying { grip: cell, target },
            None => Gesture::Selecting(cell),
        });
    }

    pub(super) fn drag_to(&mut self, point: Point, board: &Board) -> Option<Action> {
        let cell = point.nearest_cell_in(board.size());
        match self.gesture.as_mut()? {
            Gesture::Drawing(stroke) => {
                let edits = stroke.extend_to(point, board);
                return (!edits.is_empty()).then(|| Change::Edits(edits).into());
            }
            &mut Gesture::Selecting(anchor) => self.selection = Some(Area::between(anchor, cell)),
            Gesture::Carrying { grip, target } => *target = self.selection?.dragged(*grip, cell, board.size()),
        }
        None
    }

    pub(super) fn release(&mut self, board: &Board) -> Option<Action> {
        let carried = self.carried(board);
        match (self.gesture.take()?, carried) {
            (Gesture::Drawing(_), _) => Some(Change::EndStroke.into()),
            (Gesture::Selecting(_), _) => None,
            (Gesture::Carrying { .. }, None) => Some(Action::Refuse("marks-would-meet")),
            (Gesture::Carrying { target, .. }, Some(changed)) => {
                self.selection = Some(target);
                Some(Change::Replace(Box::new(changed)).into())
            }
        }
    }

    /// Ends a gesture without putting down what it carries.
    pub(super) fn cancel(&mut self) -> Option<Action> {
        self.gesture.take().map(|_| Change::EndStroke.into())
    }

    /// Clears the selection, or else the cell under the cursor.
    pub(super) fn delete(&mut self, board: &Board) -> Vec<Action> {
        let cleared = match self.selection {
            Some(area) => area.cleared(board),
            None => {
                Some(Edit::Erase(self.cursor).applied_to(board.clone())).filter(|_| board.size().contains(self.cursor))
            }
        };
        self.cancel().into_iter().chain(cleared.map(|board| Change::Replace(Box::new(board)).into())).collect()
    }

    /// Returns the board as it would be if the selection that is being carried were put down.
    pub(super) fn carried(&self, board: &Board) -> Option<Board> {
        let Gesture::Carrying { target, .. } = self.gesture? else { return None };
        match self.tool {
            Tool::Select { copies: true } => self.selection?.copied(board, target),
            _ => self.selection?.moved(board, target),
        }
    }

    /// Returns the selection, in the place to which it is being carried.
    pub(super) fn shown_selection(&self) -> Option<Area> {
        if let Some(Gesture::Carrying { target, .. }) = self.gesture { Some(target) } else { self.selection }
    }
}
