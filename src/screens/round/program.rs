//! Draws what a rival program has marked on the maze, and the panel that says why the program failed.

use bevy_egui::egui::{Color32, Rect, Stroke, Vec2, pos2};

use crate::{
    maze::{Cell, Direction},
    program::{Colour, Failure, ProgramDrawing},
    view::{Lens, Stage},
    widgets::{Page, fonts::TextStyle, layout::Flex},
};

/// The smallest side of a cell, in points, on which a program's marks are drawn.
const SMALLEST_CELL: f32 = 8.0;
/// The smallest side of a cell, in points, that has room for a program's text.
const ROOM_FOR_TEXT: f32 = 20.0;
/// The opacity of a program's cell colours, out of 255.
const OPACITY: u8 = 110;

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
            page.number_in_cell(square, text, TextStyle::plain((side * 0.4).round()));
        }
    }
    page.ui.set_clip_rect(whole_page);
}

/// Draws the program's fault and the last lines of its standard error. The panel is at the top of the maze, or at the
/// bottom if the robot is in the upper half.
pub fn show_failure(page: &mut Page, stage: Stage, failure: &Failure, is_robot_high: bool) {
    let theme = page.theme;
    let maze = page.points(stage.maze);
    let over_the_maze = Flex::column(0.0).over(maze).align_centre();
    page.container(if is_robot_high { over_the_maze.justify_end() } else { over_the_maze }, |page| {
        page.panel(Flex::column(2.0).width(maze.width().min(640.0)).padding(18.0, 12.0), |page| {
            page.outline(page.area(), 14.0, theme.accent);
            page.label(&page.words.get("program-failed"), TextStyle::bold(16.0), theme.text);
            page.label(&page.words.fault(&failure.fault), TextStyle::SMALL, theme.text);
            for line in &failure.last_lines {
                page.label(line, TextStyle::plain(13.0).one_line(), theme.text);
            }
        });
    });
}
