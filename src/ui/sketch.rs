//! A maze drawn by egui, for places where there is no round for the view to draw.

use bevy::math::{URect, UVec2};
use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};

use super::Page;
use crate::{
    maze::{Cell, Maze, Size},
    view::{self, Figure, Rgb},
};

/// Where a maze's cells are on the page.
#[derive(Clone, Copy)]
pub struct Sketch {
    pub rect: Rect,
    /// The side of a cell.
    pub scale: f32,
}

impl Sketch {
    /// As large as fits in `room`, with a whole number of pixels to a cell.
    pub fn fit(page: &Page, room: Rect, size: Size) -> Self {
        let extent = vec2(size.width() as f32, size.height() as f32);
        let density = page.ui.pixels_per_point();
        let pixels = (room.size() / extent).min_elem() * density;
        let scale = if pixels >= 2.0 { pixels.floor() } else { pixels } / density;
        let corner = ((room.center() - extent * scale / 2.0) * density).round() / density;
        Self { rect: Rect::from_min_size(corner, extent * scale), scale }
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        Rect::from_min_size(self.corner(UVec2::new(cell.x, cell.y)), Vec2::splat(self.scale))
    }

    pub fn floor(&self, page: &Page) {
        page.fill(self.rect, 0.0, page.theme.floor);
    }

    pub fn walls(&self, page: &Page, maze: &Maze) {
        let density = page.ui.pixels_per_point();
        let thickness = (self.scale * density * 0.09).round().clamp(1.0, 4.0 * density) / density;
        for run in view::wall_runs(maze, URect::new(0, 0, maze.size().width(), maze.size().height())) {
            let line = Rect::from_two_pos(self.corner(run.from), self.corner(run.to));
            page.fill(line.expand(thickness / 2.0), 0.0, page.theme.wall);
        }
    }

    pub fn path(&self, page: &Page, cells: &[Cell], width: f32, colour: Rgb) {
        for pair in cells.windows(2) {
            let line = Rect::from_two_pos(self.cell(pair[0]).center(), self.cell(pair[1]).center());
            page.fill(line.expand(self.scale * width / 2.0), self.scale * width / 2.0, colour);
        }
    }

    pub fn figure(&self, page: &Page, cell: Cell, figure: Figure) {
        page.figure(self.cell(cell).center(), self.scale.max(14.0), figure);
    }

    fn corner(&self, corner: UVec2) -> Pos2 {
        self.rect.min + vec2(corner.x as f32, corner.y as f32) * self.scale
    }
}
