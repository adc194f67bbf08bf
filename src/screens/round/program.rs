//! Draws what a rival program has marked on the maze, and the panel that says why the program failed.

use bevy_egui::egui::{Align, Align2, Color32, Rect, Stroke, Vec2, pos2, vec2};

use crate::{
    maze::{Cell, Direction},
    program::{Colour, Failure, ProgramDrawing},
    view::{Lens, Stage},
    widgets::{Page, fonts::TextStyle, page::Cut},
};

/// The smallest side of a cell, in points, on which a program's marks are drawn.
const SMALLEST_CELL: f32 = 8.0;
/// The smallest side of a cell, in points, that has room for a program's text.
const ROOM_FOR_TEXT: f32 = 20.0;
/// The opacity of a program's cell colours, out of 255.
const OPACITY: u8 = 110;
const LINE_HEIGHT: f32 = 17.0;

/// Draws the walls, colours and texts that the program has put on `cells`. They are drawn over the figures, so a cell
/// that has a racer gets only its walls.
pub fn show_drawing(
    page: &mut Page,
    lens: &Lens,
    stage: Stage,
    drawing: &ProgramDrawing,
    cells: impl Iterator<Item = Cell>,
    racers: &[Cell],
) {
    let density = page.ui.pixels_per_point();
    let side = lens.scale / density;
    let whole_page = page.ui.clip_rect();
    page.ui.set_clip_rect(page.points(stage.open));
    for cell in cells.take_while(|_| side >= SMALLEST_CELL) {
        let middle = lens.centre_of(cell) / density;
        let square = Rect::from_center_size(pos2(middle.x, middle.y), Vec2::splat(side));
        let corners = [square.left_top(), square.right_top(), square.right_bottom(), square.left_bottom()];
        for way in Direction::ALL.into_iter().filter(|&way| drawing.walls.contains(&(cell, way))) {
            let ends = [corners[way as usize], corners[(way as usize + 1) % 4]];
            page.painter().line_segment(ends, Stroke::new((side * 0.12).max(2.0), page.theme.robot));
        }
        if racers.contains(&cell) {
            continue;
        }
        let inside = square.shrink(side * 0.12);
        if let Some(&Colour([red, green, blue])) = drawing.colours.get(&cell) {
            page.painter().rect_filled(inside, 3.0, Color32::from_rgba_unmultiplied(red, green, blue, OPACITY));
        }
        if let Some(text) = drawing.texts.get(&cell).filter(|_| side >= ROOM_FOR_TEXT) {
            page.text_in(inside, Align::Center, text, TextStyle::plain((side * 0.4).round()), page.theme.text);
        }
    }
    page.ui.set_clip_rect(whole_page);
}

/// Draws the program's fault and the last lines of its standard error. The panel is at the top of the maze, or at the
/// bottom if the robot is in the upper half.
pub fn show_failure(page: &Page, stage: Stage, failure: &Failure, is_robot_high: bool) {
    let theme = page.theme;
    let maze = page.points(stage.maze);
    let size = vec2(maze.width().min(640.0), 84.0 + LINE_HEIGHT * failure.last_lines.len() as f32);
    let panel =
        if is_robot_high { Align2::CENTER_BOTTOM } else { Align2::CENTER_TOP }.align_size_within_rect(size, maze);
    page.fill(panel, 14.0, theme.panel);
    page.outline(panel, 14.0, theme.accent);
    let mut room = panel.shrink2(vec2(18.0, 12.0));
    page.text_in(room.cut_top(22.0), Align::Min, &page.words.get("program-failed"), TextStyle::bold(16.0), theme.text);
    page.paragraph(room.cut_top(38.0), &page.words.fault(&failure.fault), TextStyle::SMALL, theme.text);
    for line in &failure.last_lines {
        page.paragraph(room.cut_top(LINE_HEIGHT), line, TextStyle::plain(13.0), theme.text);
    }
}
