//! The panes for the two searches: the wave from the goal, and A*. Each has its numbers in the cells, and a sentence on
//! its latest step.

use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, vec2};

use super::{
    LabUiState,
    pane::{self, Pane, ROOM_FOR_A_NUMBER, Side, arrow, labelled_cells},
};
use crate::{
    lab::{Playback, Tally},
    maze::{KeyRing, Position, Tile},
    view::Figure,
    widgets::{Page, fonts::TextStyle, sketch::Sketch},
};

/// The smallest side of a cell, in points, that has room for A*'s three numbers f, g and h.
const ROOM_FOR_COSTS: f32 = 35.0;

/// Adds the panes, and returns where the maze is in each.
pub fn show(page: &mut Page, playback: &Playback, ui_state: &mut LabUiState) -> Vec<Sketch> {
    let sides = Side::shown(ui_state.enlarged);
    let pane = |side| match side {
        Side::Left => wave_pane(page, playback, ui_state),
        Side::Right => astar_pane(page, playback, ui_state),
    };
    sides.into_iter().map(pane).collect()
}

fn wave_pane(page: &mut Page, playback: &Playback, ui_state: &mut LabUiState) -> Sketch {
    let keys = ui_state.keys;
    let theme = page.theme;
    let board = playback.maze();
    let costs = playback.wave.costs();
    let tally = &playback.wave_tally;
    let search = if board.is_plain() { "wave" } else { "costs" };
    let sentence = describe_search(page, search, tally, |at| {
        let value = costs.holding(at.keys).value(at.cell).unwrap_or_default();
        page.words.with(
            &format!("{search}-step"),
            [
                ("cell", at.cell.to_string().into()),
                ("value", value.into()),
                ("count", tally.newly_reached.into()),
                ("next", (value - board.tile(at.cell).cost() as i32).into()),
            ],
        )
    });
    let sketch =
        pane_text(page, search, tally, sentence).show(page, Side::Left, playback.maze(), &mut ui_state.enlarged);
    let is_in_front = playback.wave.front(board, keys);
    let colour_of = |cell| {
        let heat = theme.heat(costs.holding(keys).distance(cell)? as f32 / playback.wave_reach.max(1) as f32);
        Some(if is_in_front(cell) { theme.open_cell() } else { heat })
    };
    sketch.tint(page, "wave", colour_of);
    sketch.terrain(page, board);
    overlay(page, &sketch, playback, tally, keys);
    for (cell, rect) in labelled_cells(&sketch, playback.maze()) {
        if is_in_front(cell) {
            mark_frontier_cell(page, rect);
        }
        // A key is drawn again on top, because the route is as thick as a key and would hide it.
        if let key @ Tile::Key(_) = board.tile(cell) {
            sketch.figure(page, cell, Figure::Tile(key));
        }
        let Some(value) = costs.shown_value(board, Position { cell, keys }) else { continue };
        if board.tile(cell) == Tile::Floor {
            let style = TextStyle::bold((sketch.scale * 0.34).round());
            page.number_in_cell(rect, &value.to_string(), style);
        } else {
            page.corner_label(rect, &value.to_string(), colour_of(cell).unwrap_or(theme.floor));
        }
    }
    for &cell in playback.inspection.cells() {
        page.outline(sketch.cell(cell).shrink(sketch.scale * 0.08), 3.0, theme.player);
    }
    sketch
}

fn astar_pane(page: &mut Page, playback: &Playback, ui_state: &mut LabUiState) -> Sketch {
    let theme = page.theme;
    let astar = &playback.astar;
    let tally = &playback.astar_tally;
    let search = if playback.maze().is_plain() { "astar" } else { "blind" };
    let sentence = describe_search(page, "astar", tally, |Position { cell, .. }| {
        let [f, g, h] = astar.costs(cell).map_or([0; 3], |costs| [costs.f(), costs.g, costs.h]);
        page.words.with(
            "astar-step",
            [
                ("cell", cell.to_string().into()),
                ("f", f.into()),
                ("g", g.into()),
                ("h", h.into()),
                ("count", tally.newly_reached.into()),
            ],
        )
    });
    let sketch =
        pane_text(page, search, tally, sentence).show(page, Side::Right, playback.maze(), &mut ui_state.enlarged);
    sketch.tint(page, "astar", |cell| {
        astar.is_open(cell).then(|| theme.open_cell()).or(astar.is_closed(cell).then_some(theme.selected))
    });
    overlay(page, &sketch, playback, tally, KeyRing::NONE);
    for (cell, rect) in labelled_cells(&sketch, playback.maze()) {
        let Some(costs) = astar.costs(cell) else { continue };
        if astar.is_open(cell) {
            mark_frontier_cell(page, rect);
        }
        let size = (sketch.scale * 0.32).round();
        let style = if astar.is_open(cell) { TextStyle::bold(size) } else { TextStyle::plain(size) };
        let has_room = sketch.scale >= ROOM_FOR_COSTS;
        let f_room = rect.translate(vec2(0.0, if has_room { -0.08 * sketch.scale } else { 0.0 }));
        page.number_in_cell(f_room, &costs.f().to_string(), style);
        if has_room {
            let inside = rect.shrink2(vec2(0.08, 0.03) * sketch.scale);
            let font = TextStyle::plain((sketch.scale * 0.22).round()).font();
            page.painter().text(inside.left_bottom(), Align2::LEFT_BOTTOM, costs.g, font.clone(), theme.text.into());
            page.painter().text(inside.right_bottom(), Align2::RIGHT_BOTTOM, costs.h, font, theme.text.into());
        }
        if let Some(parent) = astar.parent(cell) {
            arrow(page, rect, parent);
        }
    }
    sketch
}

/// Marks a cell that a search has reached and not yet expanded, so that colour is not the only sign of it.
fn mark_frontier_cell(page: &Page, cell: Rect) {
    page.painter().rect_stroke(cell.shrink(1.0), 0.0, Stroke::new(1.0, page.theme.text), StrokeKind::Inside);
}

/// Returns the sentence on the state of a search: not begun, at a step, or ended. `search` is the prefix of the message
/// ids.
fn describe_search(page: &Page, search: &str, tally: &Tally, describe_step: impl Fn(Position) -> String) -> String {
    match (&tally.ending, tally.latest) {
        (Some(Some(route)), _) => page.words.with(&format!("{search}-found"), [("moves", route.cost.into())]),
        (Some(None), _) => page.words.get(&format!("{search}-no-route")),
        (None, Some(at)) => describe_step(at),
        (None, None) => page.words.get(&format!("{search}-ready")),
    }
}

/// Returns the text of a search's pane. `search` is the prefix of the message ids.
fn pane_text(page: &Page, search: &str, tally: &Tally, sentence: String) -> Pane {
    let words = page.words;
    let expanded = words.with("expanded", [("count", tally.expanded.into())]);
    let counts_text = match &tally.ending {
        Some(Some(route)) => {
            let length =
                words.with(if search == "costs" { "costs-total" } else { "moves" }, [("count", route.cost.into())]);
            (format!("{expanded} · {length}"), page.theme.route)
        }
        Some(None) => (format!("{expanded} · {}", words.get("lab-no-route")), page.theme.player),
        None => (expanded, page.theme.text),
    };
    Pane { title: words.get(search), counts_text, legend: words.get(&format!("{search}-legend")), sentence }
}

/// Draws the layers that go over the colours and under the numbers: the grid, the route, the walls, an outline round
/// the latest cell, the start and the goals.
fn overlay(page: &Page, sketch: &Sketch, playback: &Playback, tally: &Tally, keys: KeyRing) {
    let theme = page.theme;
    let maze = playback.maze();
    pane::grid_lines(page, sketch, maze);
    if let Some(route) = tally.route() {
        let colour = if sketch.scale >= ROOM_FOR_A_NUMBER { theme.route_under_text() } else { theme.route };
        // On terrain the route is thin, because a broad line would hide the tiles.
        sketch.path(page, &route.cells, if maze.is_plain() { 0.46 } else { 0.16 }, colour);
    }
    sketch.walls(page, maze);
    if let (Some(at), None) = (tally.latest.filter(|at| at.keys == keys), &tally.ending) {
        page.outline(sketch.cell(at.cell).shrink(1.0), 2.0, theme.accent);
    }
    pane::start_and_goals(page, sketch, maze);
}
