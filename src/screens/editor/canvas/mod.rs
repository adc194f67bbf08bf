//! The board in the middle of the editor. The pointer and the keyboard's cursor both work it through the same gestures.

mod gesture;
mod picture;
mod viewport;

use bevy_egui::egui::{CursorIcon, Key, Rect, Response, Sense, WidgetInfo, WidgetType};
use gesture::Gesture;
pub use picture::dashed_outline;
use viewport::Viewport;

use super::model::Action;
use crate::{
    editing::{Area, Change, Point, Review, Tool},
    input::Device,
    maze::{Board, Cell, Direction},
    widgets::{
        Page,
        layout::Flex,
        nav::{NavKey, Stop},
        sketch::Sketch,
    },
};

/// The board has the first focus stop.
pub const STOP: Stop = 0;

pub struct Canvas {
    pub viewport: Viewport,
    pub selection: Option<Area>,
    /// The cells of the check that was clicked last.
    pub highlighted: Vec<Cell>,
    /// Whether the board was last worked by keys, and not by the pointer.
    pub shows_cursor: bool,
    /// The cell that the keys are on. For thin walls, they are on that cell's top left corner.
    cursor: Cell,
    gesture: Option<Gesture>,
    /// The tool with which the gesture was begun.
    tool: Tool,
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            viewport: Viewport::default(),
            selection: None,
            highlighted: Vec::new(),
            shows_cursor: false,
            cursor: Cell::new(0, 0),
            gesture: None,
            tool: Tool::default(),
        }
    }
}

/// Adds the board, and returns what the player has done to it.
pub fn show(page: &mut Page, review: &Review, tool: Tool, canvas: &mut Canvas) -> Vec<Action> {
    let board = &review.level.board;
    let room = page.place(Flex::picture(120.0));
    let stop = page.nav.add_stop();
    let response = page.ui.interact(room, page.ui.id().with("canvas"), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, page.words.get("maze")));
    let mut actions = Vec::from_iter(canvas.adapt_to(tool, board));

    let sketch = canvas.viewport.sketch(page, room, board.size());
    if !canvas.viewport.follow_pointer(page, &response, &sketch) {
        actions.extend(canvas.follow_pointer(page, &response, &sketch, board));
    }
    if page.nav.focus() == stop {
        actions.extend(canvas.follow_keys(page, board));
        page.nav.keep_in_view(room);
    }
    if !actions.is_empty() {
        canvas.highlighted.clear();
    }
    let sketch = canvas.viewport.sketch(page, room, board.size());
    let cursor = (canvas.shows_cursor && page.nav.focus() == stop).then(|| canvas.cursor_point(board));
    let hovered = response.on_hover_cursor(CursorIcon::Crosshair).hover_pos().filter(|_| !page.is_touched());
    let aim = cursor.or(hovered.map(|position| sketch.point_at(position)));
    clipped_to(page, room, |page| picture::paint(page, &sketch, review, canvas, aim));
    actions
}

fn clipped_to(page: &mut Page, room: Rect, paint: impl FnOnce(&mut Page)) {
    let whole = page.ui.clip_rect();
    page.ui.set_clip_rect(whole.intersect(room));
    paint(page);
    page.ui.set_clip_rect(whole);
}

impl Canvas {
    /// Marks `cells`, and brings the first into view.
    pub fn point_out(&mut self, cells: &[Cell]) {
        self.highlighted = cells.to_vec();
        if let Some(&first) = cells.first() {
            self.cursor = first;
            self.viewport.reveal(Point::centre_of(first));
        }
    }

    /// Ends a gesture of another tool, and drops what no longer fits on the board.
    fn adapt_to(&mut self, tool: Tool, board: &Board) -> Option<Action> {
        let is_another_tool = std::mem::replace(&mut self.tool, tool).first_variant() != tool.first_variant();
        let is_cut_off = self.selection.is_some_and(|area| !board.size().contains(area.bottom_right));
        let last = self.last_cursor_cell(board);
        self.cursor = Cell::new(self.cursor.x.min(last.x), self.cursor.y.min(last.y));
        if !is_another_tool && !is_cut_off {
            return None;
        }
        self.selection = None;
        self.gesture.take().map(|_| Change::EndStroke.into())
    }

    fn is_on_corners(&self, board: &Board) -> bool {
        self.tool == Tool::Wall && !board.is_made_of_blocks()
    }

    fn last_cursor_cell(&self, board: &Board) -> Cell {
        let size = board.size();
        if self.is_on_corners(board) { Cell::new(size.width(), size.height()) } else { size.last_cell() }
    }

    fn cursor_point(&self, board: &Board) -> Point {
        if self.is_on_corners(board) { Point::corner_of(self.cursor) } else { Point::centre_of(self.cursor) }
    }

    fn follow_pointer(&mut self, page: &mut Page, response: &Response, sketch: &Sketch, board: &Board) -> Vec<Action> {
        let mut actions = Vec::new();
        if let Some(position) = response.interact_pointer_pos() {
            if std::mem::take(&mut self.shows_cursor) {
                actions.extend(self.cancel());
            }
            if self.gesture.is_none() {
                let pressed_at = page.ui.input(|input| input.pointer.press_origin()).unwrap_or(position);
                let erases = page.ui.input(|input| input.pointer.secondary_down()) || response.secondary_clicked();
                self.press(sketch.point_at(pressed_at), erases, board);
            }
            self.cursor = sketch.point_at(position).nearest_cell_in(board.size());
            actions.extend(self.drag_to(sketch.point_at(position), board));
            page.nav.move_to(STOP);
        }
        if !self.shows_cursor && !response.is_pointer_button_down_on() {
            actions.extend(self.release(board));
        }
        actions
    }

    /// The arrows move the cursor. Space puts the tool down, and lifts it again.
    fn follow_keys(&mut self, page: &mut Page, board: &Board) -> Vec<Action> {
        let arrows = [NavKey::Up, NavKey::Right, NavKey::Down, NavKey::Left].into_iter().zip(Direction::ALL);
        let way = arrows.into_iter().find(|&(key, _)| page.nav.take(&[key])).map(|(_, way)| way);
        // A gamepad has no Space, and its South button arrives as Enter.
        let use_key = if page.look.device == Device::Gamepad { NavKey::Accept } else { NavKey::Space };
        let is_used = page.nav.take(&[use_key]);
        if (self.gesture.is_some() || self.selection.is_some()) && page.nav.take(&[NavKey::Back]) {
            self.selection = None;
            return Vec::from_iter(self.cancel());
        }
        if page.ui.input(|input| input.key_pressed(Key::Delete) || input.key_pressed(Key::Backspace)) {
            return self.delete(board);
        }
        if way.is_none() && !is_used {
            return Vec::new();
        }
        self.shows_cursor = true;
        let moved = way.map(|way| self.cursor.towards(way));
        let within = Area::between(Cell::new(0, 0), self.last_cursor_cell(board));
        self.cursor = moved.filter(|&cell| within.contains(cell)).unwrap_or(self.cursor);
        let point = self.cursor_point(board);
        self.viewport.reveal(point);
        let is_lifted = is_used && (self.gesture.is_some() || !self.tool.is_dragged());
        if is_used && self.gesture.is_none() {
            self.press(point, false, board);
        }
        let dragged = self.drag_to(point, board);
        dragged.into_iter().chain(is_lifted.then(|| self.release(board)).flatten()).collect()
    }
}
