//! The two searches, each with its numbers in the cells and a sentence on its latest step.

use bevy_egui::egui::{Align, Align2, Rect, Shape, Stroke, StrokeKind, vec2};

use crate::{
    lab::{Playback, Tally},
    maze::{Cell, Direction, KeyRing, Position, Tile},
    view::Figure,
    widgets::{Page, fonts::Style, page::Cut, sketch::Sketch},
};

/// Sides of a cell, in points, from which there is room for one number, and for three.
const ROOM_FOR_A_NUMBER: f32 = 17.0;
const ROOM_FOR_COSTS: f32 = 29.0;

/// The value grid is the one for `keys`.
pub fn show(page: &Page, room: Rect, playback: &Playback, keys: KeyRing) -> [Sketch; 2] {
    let (mut left, mut right) = room.split_left_right_at_fraction(0.5);
    left.cut_right(8.0);
    right.cut_left(8.0);
    [wave_pane(page, left, playback, keys), astar_pane(page, right, playback)]
}

fn wave_pane(page: &Page, room: Rect, playback: &Playback, keys: KeyRing) -> Sketch {
    let theme = page.theme;
    let board = playback.maze();
    let costs = playback.wave.costs();
    let tally = &playback.wave_tally;
    let search = if board.is_plain() { "wave" } else { "costs" };
    let sentence = sentence(page, search, tally, |at| {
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
    let sketch = frame(page, room, playback, search, tally, &sentence);
    let is_in_front = playback.wave.front(board, keys);
    let colour_of = |cell| {
        let heat = theme.heat(costs.holding(keys).distance(cell)? as f32 / playback.wave_reach.max(1) as f32);
        Some(if is_in_front(cell) { theme.open_cell() } else { heat })
    };
    sketch.tint(page, "wave", colour_of);
    sketch.terrain(page, board);
    overlay(page, &sketch, playback, tally, keys);
    for (cell, rect) in labelled_cells(&sketch, playback) {
        // The route is as thick as a key, and would hide it.
        if let key @ Tile::Key(_) = board.tile(cell) {
            sketch.figure(page, cell, Figure::Tile(key));
        }
        let Some(value) = costs.shown_value(board, Position { cell, keys }) else { continue };
        if board.tile(cell) == Tile::Floor {
            let style = Style::bold((sketch.scale * 0.34).round().max(9.0));
            page.text(rect.shrink(1.0), Align::Center, &value.to_string(), style, theme.text);
        } else {
            page.corner_label(rect, &value.to_string(), colour_of(cell).unwrap_or(theme.floor));
        }
    }
    for &cell in playback.inspection.cells() {
        page.outline(sketch.cell(cell).shrink(sketch.scale * 0.08), 3.0, theme.player);
    }
    sketch
}

fn astar_pane(page: &Page, room: Rect, playback: &Playback) -> Sketch {
    let theme = page.theme;
    let astar = &playback.astar;
    let tally = &playback.astar_tally;
    let search = if playback.maze().is_plain() { "astar" } else { "blind" };
    let sentence = sentence(page, "astar", tally, |Position { cell, .. }| {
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
    let sketch = frame(page, room, playback, search, tally, &sentence);
    sketch.tint(page, "astar", |cell| {
        astar.is_open(cell).then(|| theme.open_cell()).or(astar.is_closed(cell).then_some(theme.selected))
    });
    overlay(page, &sketch, playback, tally, KeyRing::NONE);
    for (cell, rect) in labelled_cells(&sketch, playback) {
        let Some(costs) = astar.costs(cell) else { continue };
        // Weight as well as colour tells the open set from the closed.
        let size = (sketch.scale * 0.32).round().max(9.0);
        let style = if astar.is_open(cell) { Style::bold(size) } else { Style::plain(size) };
        let has_room = sketch.scale >= ROOM_FOR_COSTS;
        let f_room = rect.translate(vec2(0.0, if has_room { -0.08 * sketch.scale } else { 0.0 }));
        page.text(f_room.shrink(1.0), Align::Center, &costs.f().to_string(), style, theme.text);
        if has_room {
            let inside = rect.shrink2(vec2(0.08, 0.03) * sketch.scale);
            let font = Style::plain((sketch.scale * 0.2).round().max(9.0)).font();
            page.painter().text(inside.left_bottom(), Align2::LEFT_BOTTOM, costs.g, font.clone(), theme.text.into());
            page.painter().text(inside.right_bottom(), Align2::RIGHT_BOTTOM, costs.h, font, theme.text.into());
        }
        if let Some(parent) = astar.parent(cell) {
            arrow(page, rect, parent);
        }
    }
    sketch
}

fn sentence(page: &Page, search: &str, tally: &Tally, describe_step: impl Fn(Position) -> String) -> String {
    match (&tally.ending, tally.latest) {
        (Some(Some(route)), _) => page.words.with(&format!("{search}-found"), [("moves", route.cost.into())]),
        (Some(None), _) => page.words.get(&format!("{search}-no-route")),
        (None, Some(at)) => describe_step(at),
        (None, None) => page.words.get(&format!("{search}-ready")),
    }
}

/// Draws the panel, its words and the bare floor.
fn frame(page: &Page, panel: Rect, playback: &Playback, search: &str, tally: &Tally, sentence: &str) -> Sketch {
    let theme = page.theme;
    let words = page.words;
    page.fill(panel, 14.0, theme.panel);
    let mut room = panel.shrink2(vec2(16.0, 12.0));
    let mut heading = room.cut_top(28.0);
    let (ending, colour) = match &tally.ending {
        Some(Some(route)) => (
            words.with(if search == "costs" { "costs-total" } else { "moves" }, [("count", route.cost.into())]),
            theme.route,
        ),
        Some(None) => (words.get("lab-no-route"), theme.player),
        None => (String::new(), theme.dim),
    };
    page.text(heading.cut_right(120.0), Align::Max, &ending, Style::bold(18.0), colour);
    page.text(
        heading.cut_right(150.0),
        Align::Max,
        &words.with("expanded", [("count", tally.expanded.into())]),
        Style::LABEL,
        theme.text,
    );
    page.text(heading, Align::Min, &words.get(search), Style::HEADING, theme.text);
    page.text(room.cut_top(22.0), Align::Min, &words.get(&format!("{search}-legend")), Style::plain(13.0), theme.dim);
    page.paragraph(room.cut_bottom(38.0), sentence, Style::SMALL, theme.text);

    let sketch = Sketch::fit(page, room.shrink2(vec2(2.0, 10.0)), playback.maze().size());
    sketch.floor(page, playback.maze());
    sketch
}

/// What goes over the colours and under the numbers.
fn overlay(page: &Page, sketch: &Sketch, playback: &Playback, tally: &Tally, keys: KeyRing) {
    let theme = page.theme;
    let maze = playback.maze();
    for (_, rect) in labelled_cells(sketch, playback) {
        page.painter().rect_stroke(rect, 0.0, Stroke::new(1.0, theme.panel), StrokeKind::Middle);
    }
    if let Some(route) = tally.route() {
        let colour = if sketch.scale >= ROOM_FOR_A_NUMBER { theme.route_under_text() } else { theme.route };
        // A broad one would hide the terrain.
        sketch.path(page, &route.cells, if maze.is_plain() { 0.46 } else { 0.16 }, colour);
    }
    sketch.walls(page, maze);
    if let (Some(at), None) = (tally.latest.filter(|at| at.keys == keys), &tally.ending) {
        page.outline(sketch.cell(at.cell).shrink(1.0), 2.0, theme.accent);
    }
    if sketch.scale < ROOM_FOR_A_NUMBER {
        return sketch.ends(page, maze);
    }
    // In a corner of its cell, a figure leaves the numbers readable.
    let ends = maze.goals().iter().map(|&goal| (goal, Figure::Exit)).chain([(maze.start(), Figure::Player)]);
    for (cell, figure) in ends {
        page.figure(sketch.cell(cell).lerp_inside([0.18, 0.18]), (sketch.scale * 0.52).max(20.0), figure);
    }
}

fn labelled_cells(sketch: &Sketch, playback: &Playback) -> impl Iterator<Item = (Cell, Rect)> {
    let cells = playback.maze().size().cells().take_while(|_| sketch.scale >= ROOM_FOR_A_NUMBER);
    cells.map(|cell| (cell, sketch.cell(cell)))
}

/// A small arrowhead at the side of the cell that faces its parent.
fn arrow(page: &Page, cell: Rect, towards: Direction) {
    let (dx, dy) = towards.offset();
    let along = vec2(dx as f32, dy as f32) * cell.width();
    let base = cell.center() + along * 0.39;
    let corners = vec![base + along * 0.12, base - along.rot90() * 0.08, base + along.rot90() * 0.08];
    page.painter().add(Shape::convex_polygon(corners, page.theme.text, Stroke::NONE));
}
