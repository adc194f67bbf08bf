//! The zoom of the board, and the part of it that is in view.

use bevy_egui::egui::{PointerButton, Rect, Response, Vec2, vec2};

use crate::{
    editing::Point,
    maze::Size,
    widgets::{Page, sketch::Sketch},
};

/// The side of a cell, in points, beyond which a small board is not enlarged to fill its room.
const LARGEST_FITTED_CELL: f32 = 64.0;
const LARGEST_CELL: f32 = 128.0;
const ZOOM_OF_A_STEP: f32 = 1.4;
/// The points that the wheel scrolls for one step of zoom.
const WHEEL_TRAVEL_OF_A_STEP: f32 = 60.0;
/// The room that is kept round the board, in points.
const MARGIN: f32 = 12.0;

pub struct Viewport {
    /// The factor by which the board is larger than when all of it is in view.
    zoom: f32,
    /// The place in the middle of the view, in cells.
    centre: Vec2,
    /// A place that the next frame has to bring into view.
    wanted: Option<Vec2>,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { zoom: 1.0, centre: Vec2::ZERO, wanted: None }
    }
}

impl Viewport {
    pub fn zoom_by_steps(&mut self, steps: i32) {
        self.zoom *= ZOOM_OF_A_STEP.powi(steps);
    }

    pub fn reveal(&mut self, point: Point) {
        self.wanted = Some(vec2(point.x, point.y));
    }

    /// Places the board in `room`. The zoom and the centre are limited here, so that the board never leaves the view.
    pub(super) fn sketch(&mut self, page: &Page, room: Rect, size: Size) -> Sketch {
        let extent = vec2(size.width() as f32, size.height() as f32);
        let inner = room.size() - Vec2::splat(2.0 * MARGIN);
        if inner.min_elem() <= 0.0 {
            // The room is not known in the first pass of a layout, which must not change the view.
            return Sketch::fit(page, Rect::from_min_size(room.min, extent), size);
        }
        let fitted = (inner / extent).min_elem().min(LARGEST_FITTED_CELL);
        self.zoom = self.zoom.clamp(1.0, LARGEST_CELL / fitted);
        let scale = fitted * self.zoom;
        let half_the_view = (inner / scale).min(extent) / 2.0;
        if let Some(wanted) = self.wanted.take() {
            let reach = (half_the_view - Vec2::splat(1.5)).max(Vec2::ZERO);
            self.centre = self.centre.clamp(wanted - reach, wanted + reach);
        }
        self.centre = self.centre.clamp(half_the_view, extent - half_the_view);
        Sketch::around(page, room, size, scale, Point { x: self.centre.x, y: self.centre.y })
    }

    /// Zooms with the wheel or a pinch, and pans with the middle button, a drag with Shift, or two fingers. Returns whether
    /// the pointer is panning, and so does not draw.
    pub(super) fn follow_pointer(&mut self, page: &Page, response: &Response, sketch: &Sketch) -> bool {
        let (fingers, is_shifted) = page.ui.input(|input| (input.multi_touch(), input.modifiers.shift));
        if let Some(position) = response.hover_pos() {
            // The wheel's travel is taken, so that the page does not scroll as well.
            let (travel, pinch) =
                page.ui.input_mut(|input| (std::mem::take(&mut input.smooth_scroll_delta), input.zoom_delta()));
            let wanted = pinch * ZOOM_OF_A_STEP.powf(travel.y / WHEEL_TRAVEL_OF_A_STEP);
            let factor = wanted.min(LARGEST_CELL / sketch.scale).max(1.0 / self.zoom);
            self.zoom *= factor;
            // The place under the pointer stays there.
            self.centre += (position - response.rect.center()) / sketch.scale * (1.0 - 1.0 / factor);
            self.centre.x -= travel.x / sketch.scale;
        }
        let is_dragging = response.dragged_by(PointerButton::Middle) || is_shifted && response.dragged();
        let travel = fingers.map(|fingers| fingers.translation_delta).or(is_dragging.then(|| response.drag_delta()));
        self.centre -= travel.unwrap_or_default() / sketch.scale;
        let has_middle_button =
            |button| page.ui.input(|input| input.pointer.button_down(button) || input.pointer.button_released(button));
        fingers.is_some() || is_shifted || has_middle_button(PointerButton::Middle)
    }
}
