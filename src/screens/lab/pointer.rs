//! Turns what the mouse does over either pane into edits.

use bevy_egui::egui::{CursorIcon, Pos2, Sense, WidgetInfo, WidgetType};

use super::{Action, Hand, tools};
use crate::{
    lab::{self, Edit},
    maze::{Board, Cell, Direction, Tile},
    widgets::{Page, sketch::Sketch},
};

/// What the button that is down has hold of, and where it was a frame ago.
#[derive(Default)]
pub struct Drag(Option<(Grip, Pos2)>);

#[derive(Clone, Copy)]
enum Grip {
    Start,
    Goal(Cell),
    /// The first thing touched decides whether the stroke draws or erases.
    Pen {
        solid: bool,
    },
    /// Likewise, the first cell decides what the rest get.
    Brush(Tile),
    /// The press has placed a tile of which there is only one at a time.
    Spent,
}

pub fn edit(page: &Page, sketches: &[Sketch], maze: &Board, hand: &mut Hand, actions: &mut Vec<Action>) {
    let Hand { brush, drag, .. } = hand;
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
        let Some((grip, from)) =
            drag.0.or_else(|| Some((take_hold(sketch, maze, *brush, pressed_at, erases)?, pressed_at)))
        else {
            continue;
        };
        drag.0 = Some((pull(sketch, maze, grip, [from, pointer], actions), pointer));
    }
    if !is_down && drag.0.take().is_some() {
        actions.push(Action::EndStroke);
    }
}

fn take_hold(sketch: &Sketch, maze: &Board, brush: Option<Tile>, point: Pos2, erases: bool) -> Option<Grip> {
    let cell = sketch.cell_at(point)?;
    let (side, depth) = nearest_side(sketch, cell, point);
    let is_on_the_cell = !erases && (maze.is_made_of_blocks() || depth > 0.12);
    Some(if is_on_the_cell && cell == maze.start() {
        Grip::Start
    } else if is_on_the_cell && maze.is_goal(cell) {
        Grip::Goal(cell)
    } else if let Some(brush) = brush {
        Grip::Brush(if erases { Tile::Floor } else { tools::tile_after_a_click(maze, brush, maze.tile(cell)) })
    } else {
        let is_clear = if maze.is_made_of_blocks() { !maze.is_block(cell) } else { maze.is_open(cell, side) };
        Grip::Pen { solid: is_clear && !erases }
    })
}

fn pull(sketch: &Sketch, maze: &Board, mut grip: Grip, [from, to]: [Pos2; 2], actions: &mut Vec<Action>) -> Grip {
    // A fast hand moves several cells in a frame, and its line must have no holes.
    let samples = (from.distance(to) / sketch.scale * 4.0).ceil().min(400.0);
    let points = (0..=samples as u32).map(|index| from.lerp(to, index as f32 / samples.max(1.0)));
    let mut edits = Vec::new();
    match (grip, sketch.cell_at(to).filter(|&cell| lab::can_hold_start_or_goal(maze, cell))) {
        (Grip::Start, Some(cell)) => edits.push(Edit::MoveStart(cell)),
        (Grip::Goal(from), Some(to)) => {
            edits.push(Edit::MoveGoal { from, to });
            grip = Grip::Goal(to);
        }
        (Grip::Pen { solid }, _) => edits.extend(points.filter_map(|point| pen_edit(sketch, maze, point, solid))),
        (Grip::Brush(tile @ (Tile::Floor | Tile::Mud | Tile::Ice)), _) => {
            let cells = points.filter_map(|point| sketch.cell_at(point)).filter(|&cell| maze.tile(cell) != tile);
            edits.extend(cells.map(|cell| Edit::Tile { cell, tile }));
        }
        (Grip::Brush(tile), _) => {
            edits.extend(sketch.cell_at(from).map(|cell| Edit::Tile { cell, tile }));
            grip = Grip::Spent;
        }
        _ => {}
    }
    edits.dedup();
    actions.extend((!edits.is_empty()).then_some(Action::Edit(edits)));
    grip
}

fn pen_edit(sketch: &Sketch, maze: &Board, point: Pos2, solid: bool) -> Option<Edit> {
    let cell = sketch.cell_at(point)?;
    if maze.is_made_of_blocks() {
        return (maze.is_block(cell) != solid).then_some(Edit::Block { cell, solid });
    }
    // Near a post it is unclear which wall is meant, and a line along one wall would catch its neighbours.
    let off_centre = ((point - sketch.cell(cell).center()) / sketch.scale).abs();
    let (side, depth) = nearest_side(sketch, cell, point);
    let is_meant = depth < 0.3 && off_centre.min_elem() < 0.2;
    (is_meant && maze.is_open(cell, side) == solid).then_some(Edit::Wall { cell, side, solid })
}

/// The side of `cell` that is nearest to `point`, and how far inside it the point is, in cells.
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
