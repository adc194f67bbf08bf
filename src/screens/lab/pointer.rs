//! Turns what the mouse does over either pane into edits.

use bevy_egui::egui::{CursorIcon, Pos2, Sense, WidgetInfo, WidgetType};

use super::{Action, LabUiState, tools};
use crate::{
    lab::{self, Edit},
    maze::{Board, Cell, Direction, Tile},
    widgets::{Page, sketch::Sketch},
};

/// The drag in progress, if any: what it does, and where the pointer was a frame ago.
#[derive(Default)]
pub struct Drag(Option<(DragKind, Pos2)>);

/// What a drag does. This is decided by where the button was pressed.
#[derive(Clone, Copy)]
enum DragKind {
    /// The drag moves the start.
    Start,
    /// The drag moves the goal that is now on this cell.
    Goal(Cell),
    /// The drag draws walls if `solid`, and otherwise erases them. The first wall or block that is touched decides
    /// which.
    Pen { solid: bool },
    /// The drag paints this tile. The first cell decides which tile the rest get.
    Brush(Tile),
    /// The press has placed a tile that is placed one at a time, so the rest of the drag does nothing.
    Done,
}

/// Adds this frame's edits to `actions`, and ends the stroke when the button is released.
pub fn edit(page: &Page, sketches: &[Sketch], maze: &Board, ui_state: &mut LabUiState, actions: &mut Vec<Action>) {
    let LabUiState { brush, drag, .. } = ui_state;
    let mut is_down = false;
    for (pane, sketch) in sketches.iter().enumerate() {
        let response = page.ui.interact(sketch.rect, page.ui.id().with(("pane", pane)), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, page.words.get("maze")));
        let pointer = response.interact_pointer_pos();
        let response = response.on_hover_cursor(CursorIcon::Crosshair);
        let Some(pointer) = pointer else { continue };
        is_down |= response.is_pointer_button_down_on();

        let pressed_at = page.ui.input(|input| input.pointer.press_origin()).unwrap_or(pointer);
        let erases = page.ui.input(|input| input.pointer.secondary_down()) || response.secondary_clicked();
        let Some((kind, from)) =
            drag.0.or_else(|| Some((begin_drag(sketch, maze, *brush, pressed_at, erases)?, pressed_at)))
        else {
            continue;
        };
        drag.0 = Some((continue_drag(sketch, maze, kind, [from, pointer], actions), pointer));
    }
    if !is_down && drag.0.take().is_some() {
        actions.push(Action::EndStroke);
    }
}

/// Decides what a drag that begins at `point` does. `erases` is set for the secondary mouse button.
fn begin_drag(sketch: &Sketch, maze: &Board, brush: Option<Tile>, point: Pos2, erases: bool) -> Option<DragKind> {
    let cell = sketch.cell_at(point)?;
    let (side, depth) = nearest_side(sketch, cell, point);
    let is_on_the_cell = !erases && (maze.is_made_of_blocks() || depth > 0.12);
    Some(if is_on_the_cell && cell == maze.start() {
        DragKind::Start
    } else if is_on_the_cell && maze.is_goal(cell) {
        DragKind::Goal(cell)
    } else if let Some(brush) = brush {
        DragKind::Brush(if erases { Tile::Floor } else { tools::tile_after_a_click(maze, brush, maze.tile(cell)) })
    } else {
        let is_clear = if maze.is_made_of_blocks() { !maze.is_block(cell) } else { maze.is_open(cell, side) };
        DragKind::Pen { solid: is_clear && !erases }
    })
}

/// Adds the edits for the pointer's movement in one frame to `actions`. Returns what the drag does from now on.
fn continue_drag(
    sketch: &Sketch,
    maze: &Board,
    mut kind: DragKind,
    [from, to]: [Pos2; 2],
    actions: &mut Vec<Action>,
) -> DragKind {
    // The pointer can cross several cells in a frame, so its path is sampled to leave no holes in the line.
    let samples = (from.distance(to) / sketch.scale * 4.0).ceil().min(400.0);
    let points = (0..=samples as u32).map(|index| from.lerp(to, index as f32 / samples.max(1.0)));
    let mut edits = Vec::new();
    match (kind, sketch.cell_at(to).filter(|&cell| lab::can_hold_start_or_goal(maze, cell))) {
        (DragKind::Start, Some(cell)) => edits.push(Edit::MoveStart(cell)),
        (DragKind::Goal(from), Some(to)) => {
            edits.push(Edit::MoveGoal { from, to });
            kind = DragKind::Goal(to);
        }
        (DragKind::Pen { solid }, _) => edits.extend(points.filter_map(|point| pen_edit(sketch, maze, point, solid))),
        (DragKind::Brush(tile @ (Tile::Floor | Tile::Mud | Tile::Ice)), _) => {
            let cells = points.filter_map(|point| sketch.cell_at(point)).filter(|&cell| maze.tile(cell) != tile);
            edits.extend(cells.map(|cell| Edit::Tile { cell, tile }));
        }
        (DragKind::Brush(tile), _) => {
            edits.extend(sketch.cell_at(from).map(|cell| Edit::Tile { cell, tile }));
            kind = DragKind::Done;
        }
        _ => {}
    }
    edits.dedup();
    actions.extend((!edits.is_empty()).then_some(Action::Edit(edits)));
    kind
}

/// Returns the edit that the pen makes at `point`, if it changes anything.
fn pen_edit(sketch: &Sketch, maze: &Board, point: Pos2, solid: bool) -> Option<Edit> {
    let cell = sketch.cell_at(point)?;
    if maze.is_made_of_blocks() {
        return (maze.is_block(cell) != solid).then_some(Edit::Block { cell, solid });
    }
    // Near a corner it is unclear which wall is meant, and a line along one wall would catch its neighbours.
    let off_centre = ((point - sketch.cell(cell).center()) / sketch.scale).abs();
    let (side, depth) = nearest_side(sketch, cell, point);
    let is_meant = depth < 0.3 && off_centre.min_elem() < 0.2;
    (is_meant && maze.is_open(cell, side) == solid).then_some(Edit::Wall { cell, side, solid })
}

/// Returns the side of `cell` that is nearest to `point`, and the point's distance from that side, in cells.
fn nearest_side(sketch: &Sketch, cell: Cell, point: Pos2) -> (Direction, f32) {
    let offset = (point - sketch.cell(cell).center()) / sketch.scale;
    let side = match (offset.x.abs() > offset.y.abs(), offset.x > 0.0, offset.y > 0.0) {
        (true, true, _) => Direction::East,
        (true, false, _) => Direction::West,
        (false, _, true) => Direction::South,
        (false, _, false) => Direction::North,
    };
    (side, 0.5 - offset.abs().max_elem())
}
