//! Turns what the mouse does over either pane into edits of the walls, the starts and the goals.

use bevy_egui::egui::{CursorIcon, Sense, WidgetInfo, WidgetType};

use super::Action;
use crate::{
    editing::{Change, Stroke, Tool},
    maze::Board,
    widgets::{Page, sketch::Sketch},
};

/// Adds this frame's edits to `actions`, and ends the stroke when the button is released.
pub fn edit(page: &Page, sketches: &[Sketch], maze: &Board, stroke: &mut Option<Stroke>, actions: &mut Vec<Action>) {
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
        let stroke = stroke.get_or_insert_with(|| Stroke::begin(Tool::Wall, maze, sketch.point_at(pressed_at), erases));
        let edits = stroke.extend_to(sketch.point_at(pointer), maze);
        actions.extend((!edits.is_empty()).then(|| Change::Edits(edits).into()));
    }
    if !is_down && stroke.take().is_some() {
        actions.push(Change::EndStroke.into());
    }
}
