//! Paints the level as a round shows it, and over it the routes, the faults, the selection and the cursor.

use bevy::math::UVec2;
use bevy_egui::egui::{Color32, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};

use super::Canvas;
use crate::{
    editing::{Area, Point, Review},
    game::Monster,
    maze::{Board, Cell},
    setup::Movement,
    view::{self, Figure, Rgb},
    widgets::{Page, sketch::Sketch},
};

/// The most cells that get a mark of their own. More could not be told apart.
const MOST_MARKED_CELLS: usize = 2000;

/// `aim` is where the pointer or the cursor is.
pub fn paint(page: &mut Page, sketch: &Sketch, review: &Review, canvas: &Canvas, aim: Option<Point>) {
    let carried = canvas.carried(&review.level.board);
    let board = carried.as_ref().unwrap_or(&review.level.board);
    page.themed(&page.theme.in_world(review.level.world.unwrap_or_default()), |page| {
        floor(page, sketch, board);
        sketch.terrain(page, board);
        if carried.is_none() {
            dotted_route(page, sketch, &review.rivals_route, page.theme.robot);
            dotted_route(page, sketch, &review.route, page.theme.accent);
        }
        walls(page, sketch, board);
        figures(page, sketch, board, review);
    });
    let theme = page.theme;
    for &cell in review.faults().flat_map(|check| &check.cells).take(MOST_MARKED_CELLS) {
        page.outline(sketch.cell(cell).shrink(sketch.scale * 0.08), 3.0, theme.player);
        page.corner_label(sketch.cell(cell), "!", theme.background);
    }
    for &cell in canvas.highlighted.iter().take(MOST_MARKED_CELLS) {
        page.painter().circle_stroke(
            sketch.cell(cell).center(),
            (sketch.scale * 0.46).max(6.0),
            Stroke::new(3.0, theme.text),
        );
    }
    if let Some(Area { top_left, bottom_right }) = canvas.shown_selection() {
        let rect = sketch.cell(top_left).union(sketch.cell(bottom_right));
        page.painter().rect_filled(rect, 0.0, Color32::from(theme.accent).gamma_multiply(0.14));
        dashed_outline(page, rect, theme.accent);
    }
    if let Some(aim) = aim {
        cursor(page, sketch, board, canvas, aim);
    }
}

pub fn dashed_outline(page: &Page, rect: Rect, colour: Rgb) {
    let corners = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom(), rect.left_top()];
    page.painter().extend(Shape::dashed_line(&corners, Stroke::new(2.5, colour), 6.0, 4.0));
}

/// Paints the chequered floor. A hole has a dot, so that the extent of the board can be seen.
fn floor(page: &Page, sketch: &Sketch, board: &Board) {
    let theme = page.theme;
    sketch.floor(page, board);
    for cell in sketch.cells_in_view().take_while(|_| !sketch.is_dense()) {
        if board.is_a_hole(cell) {
            page.sharp_fill(Rect::from_center_size(sketch.cell(cell).center(), vec2(2.0, 2.0)), theme.selected);
        } else if (cell.x + cell.y).is_multiple_of(2) {
            page.sharp_fill(sketch.cell(cell), theme.chequer(theme.floor));
        }
    }
}

/// Paints the walls with the rounded ends and the shadows that they have in a round.
fn walls(page: &Page, sketch: &Sketch, board: &Board) {
    if sketch.is_dense() || board.is_made_of_blocks() {
        return sketch.walls(page, board);
    }
    let thickness = (sketch.scale * view::WALL_THICKNESS).round().max(1.0);
    let runs = view::wall_runs(board, sketch.area());
    let rect_of =
        |from: UVec2, to: UVec2| Rect::from_two_pos(sketch.corner(from), sketch.corner(to)).expand(thickness / 2.0);
    for run in runs.iter().filter(|run| run.from.y == run.to.y) {
        page.sharp_fill(
            rect_of(run.from, run.to).translate(vec2(0.0, thickness)).shrink2(vec2(thickness / 2.0, 0.0)),
            page.theme.shadow(),
        );
    }
    runs.iter().for_each(|run| page.fill(rect_of(run.from, run.to), thickness / 2.0, page.theme.wall));
}

fn dotted_route(page: &Page, sketch: &Sketch, cells: &[Cell], colour: Rgb) {
    if sketch.is_dense() {
        return sketch.path(page, cells, 0.3, colour);
    }
    // Two cells that are not neighbours are the ends of a portal.
    for pair in cells.windows(2).filter(|pair| pair[0].manhattan(pair[1]) == 1) {
        let [from, to] = [pair[0], pair[1]].map(|cell| sketch.cell(cell).center());
        if page.ui.clip_rect().expand(sketch.scale).contains(from) {
            let dot = |share| Shape::circle_filled(from.lerp(to, share), (sketch.scale * 0.045).max(1.0), colour);
            page.painter().extend([0.0, 1.0 / 3.0, 2.0 / 3.0].map(dot));
        }
    }
}

/// Paints the starts and the exits, and the keys and the monsters of a Chase.
fn figures(page: &Page, sketch: &Sketch, board: &Board, review: &Review) {
    review.layout.keys.iter().for_each(|&cell| sketch.figure(page, cell, Figure::Key));
    for (&cell, monster) in review.layout.dens.iter().zip(Monster::ALL) {
        sketch.figure(page, cell, Figure::Monster(monster));
    }
    sketch.starts_and_goals(page, board);
    let options = review.level.match_options(Movement::default());
    if options.mode.terms().has_robots && board.robot_start().is_none() {
        // A rival without a start of its own shares the player's.
        let beside = sketch.cell(board.start()).lerp_inside([0.8, 0.78]);
        page.figure(beside, sketch.scale * 0.55, Figure::of_robot(options.robot));
    }
    for (cell, mark) in board.own_starts().marks().filter(|&(_, mark)| mark != 'R') {
        page.corner_label(sketch.cell(cell), &mark.to_string(), page.theme.background);
    }
}

/// Marks the cell, the wall or the corner that the tool would work on.
fn cursor(page: &Page, sketch: &Sketch, board: &Board, canvas: &Canvas, aim: Point) {
    let colour = page.theme.accent;
    let is_down = canvas.gesture.is_some();
    if !canvas.is_on_corners(board) {
        if let Some(cell) = aim.cell_in(board.size()) {
            let width = if is_down && canvas.shows_cursor { 5.0 } else { 2.5 };
            page.painter().rect_stroke(sketch.cell(cell), 4.0, Stroke::new(width, colour), StrokeKind::Middle);
        }
    } else if canvas.shows_cursor {
        let corner: Pos2 = sketch.rect.min + vec2(aim.x, aim.y) * sketch.scale;
        page.painter().circle(
            corner,
            8.0,
            if is_down { colour } else { page.theme.background },
            Stroke::new(3.0, colour),
        );
    } else if let Some((cell, side)) = aim.clicked_wall_in(board.size()).filter(|_| !is_down) {
        let shared_edge = sketch.cell(cell).intersect(sketch.cell(cell.towards(side)));
        page.outline(shared_edge.expand(3.0), 3.0, colour);
    }
}
