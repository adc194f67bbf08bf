//! A maze drawn by egui, for places where there is no round for the view to draw.

use bevy::math::{URect, UVec2};
use bevy_egui::egui::{Align2, Color32, ColorImage, Pos2, Rect, TextureOptions, Vec2, vec2};

use super::{Page, fonts::TextStyle};
use crate::{
    editing::Point,
    formats::Raster,
    maze::{Board, Cell, Maze, Size, Tile},
    view::{self, Figure, Rgb},
};

/// A maze with more cells than this in view is drawn as a texture instead of as shapes.
const MOST_CELLS_AS_SHAPES: usize = 6_000;
/// A path with more line segments than this is drawn as a texture.
const MOST_STROKES: usize = 20_000;

/// The position and scale of a maze on the page, with methods that draw the maze's layers there.
#[derive(Clone, Copy)]
pub struct Sketch {
    pub rect: Rect,
    /// The side of a cell, in points.
    pub scale: f32,
    size: Size,
    /// The cells that are in view. The corner `max` is exclusive.
    area: URect,
}

impl Sketch {
    /// Centres the largest sketch that fits in `room`. A cell of 2 pixels or more gets a whole number of pixels.
    pub fn fit(page: &Page, room: Rect, size: Size) -> Self {
        let extent = vec2(size.width() as f32, size.height() as f32);
        let density = page.ui.pixels_per_point();
        let pixels = (room.size() / extent).min_elem() * density;
        let scale = if pixels >= 2.0 { pixels.floor() } else { pixels } / density;
        let corner = ((room.center() - extent * scale / 2.0) * density).round() / density;
        Self {
            rect: Rect::from_min_size(corner, extent * scale),
            scale,
            size,
            area: URect::new(0, 0, size.width(), size.height()),
        }
    }

    /// Places a sketch whose cells have the side `scale`, with `centre` in the middle of `room`. The part of it that is
    /// outside `room` need not be drawn.
    pub fn around(page: &Page, room: Rect, size: Size, scale: f32, centre: Point) -> Self {
        let extent = vec2(size.width() as f32, size.height() as f32) * scale;
        let mut sketch =
            Self::fit(page, Rect::from_min_size(room.center() - vec2(centre.x, centre.y) * scale, extent), size);
        let [first, last] = [room.min, room.max].map(|corner| sketch.point_at(corner).nearest_cell_in(size));
        sketch.area = URect::new(first.x, first.y, last.x + 1, last.y + 1);
        sketch
    }

    /// Whether so many cells are in view that they are drawn as textures.
    pub fn is_dense(&self) -> bool {
        self.area.size().element_product() as usize > MOST_CELLS_AS_SHAPES
    }

    pub fn cells_in_view(&self) -> impl Iterator<Item = Cell> {
        let URect { min, max } = self.area;
        (min.y..max.y).flat_map(move |y| (min.x..max.x).map(move |x| Cell::new(x, y)))
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        Rect::from_min_size(self.corner(UVec2::new(cell.x, cell.y)), Vec2::splat(self.scale))
    }

    /// Fills the floor. Holes in the board are left empty, unless the maze has more than [`MOST_CELLS_AS_SHAPES`]
    /// cells.
    pub fn floor(&self, page: &Page, board: &Board) {
        self.fill_floor(page, board, page.theme.floor);
    }

    /// Draws the board's shape, and nothing of what is in it.
    pub fn silhouette(&self, page: &Page, board: &Board) {
        self.fill_floor(page, board, page.theme.floor.mix(page.theme.wall, 0.16));
    }

    fn fill_floor(&self, page: &Page, board: &Board, colour: Rgb) {
        if self.is_dense() {
            return page.fill(self.rect, 0.0, colour);
        }
        for run in view::floor_runs(board, self.area()) {
            page.sharp_fill(Rect::from_min_max(self.corner(run.min), self.corner(run.max)), colour);
        }
    }

    pub fn terrain(&self, page: &Page, board: &Board) {
        if board.is_plain() {
            return;
        }
        if self.is_dense() {
            return self.tint(page, "terrain", |cell| page.theme.tiles.colour_of(board.tile(cell)));
        }
        for (cell, tile) in
            self.cells_in_view().map(|cell| (cell, board.tile(cell))).filter(|&(_, tile)| tile != Tile::Floor)
        {
            page.figure(self.cell(cell).center(), self.scale, Figure::Tile(tile));
        }
    }

    /// Draws the whole level, or only its silhouette if the level has fog, which a preview must not see through.
    pub fn preview(&self, page: &Page, board: &Board, has_fog: bool) {
        if !has_fog {
            return self.whole_board(page, board);
        }
        self.silhouette(page, board);
        page.text(self.rect, &page.words.get("fog"), TextStyle::CHOICE.centred(), page.theme.text);
    }

    /// Draws the floor, the terrain, the walls, the starts and the goals.
    pub fn whole_board(&self, page: &Page, board: &Board) {
        self.floor(page, board);
        self.terrain(page, board);
        self.walls(page, board);
        self.starts_and_goals(page, board);
    }

    /// Returns the place on the board that is under a position on the page.
    pub fn point_at(&self, position: Pos2) -> Point {
        let Vec2 { x, y } = (position - self.rect.min) / self.scale;
        Point { x, y }
    }

    /// Returns the cell under a position on the page.
    pub fn cell_at(&self, position: Pos2) -> Option<Cell> {
        self.point_at(position).cell_in(self.size)
    }

    /// Colours each cell for which `colour_of` returns a colour. `layer` names the texture that a large maze needs, and
    /// must differ between the calls for one sketch.
    pub fn tint(&self, page: &Page, layer: &str, colour_of: impl Fn(Cell) -> Option<Rgb>) {
        if self.is_dense() {
            return self.tint_as_texture(page, layer, colour_of);
        }
        for (cell, colour) in self.cells_in_view().filter_map(|cell| Some((cell, colour_of(cell)?))) {
            page.sharp_fill(self.cell(cell), colour);
        }
    }

    /// Works like [`Sketch::tint`], but always draws a texture.
    pub fn tint_as_texture(&self, page: &Page, layer: &str, colour_of: impl Fn(Cell) -> Option<Rgb>) {
        self.draw_as_texture(page, layer, [self.size.width(), self.size.height()], colour_of);
    }

    pub fn walls(&self, page: &Page, maze: &Board) {
        let theme = page.theme;
        let area = self.area();
        if self.is_dense() {
            let raster = Raster::of(maze);
            let colour_of = |block| raster.is_wall(block).then(|| theme.block());
            return self.draw_as_texture(page, "walls", [raster.width(), raster.height()], colour_of);
        }
        for run in view::block_runs(maze, area) {
            page.sharp_fill(Rect::from_min_max(self.corner(run.min), self.corner(run.max)), theme.block());
        }
        let density = page.ui.pixels_per_point();
        let thickness = (self.scale * density * 0.09).round().clamp(1.0, (4.0 * density).max(1.0)) / density;
        for run in view::wall_runs(maze, area) {
            let line = Rect::from_two_pos(self.corner(run.from), self.corner(run.to));
            page.fill(line.expand(thickness / 2.0), 0.0, theme.wall);
        }
    }

    /// Writes the column numbers above the maze and the row numbers to its left. Where the numbers would touch, only
    /// round ones are written.
    pub fn coordinates(&self, page: &Page, style: TextStyle) {
        let rounder =
            std::iter::successors(Some(1_usize), |step| step.checked_mul(10)).flat_map(|ten| [ten, 2 * ten, 5 * ten]);
        let step_for =
            |room: f32| rounder.clone().take(24).find(|&step| step as f32 * self.scale >= room).unwrap_or(usize::MAX);
        let widest = page.width_of(&self.size.width().to_string(), style);
        let write = |at: Pos2, anchor, number: u32| {
            page.painter().text(at, anchor, number, style.font(), page.theme.dim.into())
        };
        for x in (0..self.size.width()).step_by(step_for(widest + 4.0)) {
            write(self.cell(Cell::new(x, 0)).center_top() - vec2(0.0, 3.0), Align2::CENTER_BOTTOM, x);
        }
        for y in (0..self.size.height()).step_by(step_for(style.size + 2.0)) {
            write(self.cell(Cell::new(0, y)).left_center() - vec2(6.0, 0.0), Align2::RIGHT_CENTER, y);
        }
    }

    /// Draws the goals and all the starts.
    pub fn starts_and_goals(&self, page: &Page, maze: &Maze) {
        for goal in goals_to_show(maze) {
            self.figure(page, goal, Figure::Exit);
        }
        for (cell, mark) in maze.own_starts().marks() {
            self.figure(page, cell, if mark == 'R' { Figure::Robot } else { Figure::Player });
        }
        self.figure(page, maze.start(), Figure::Player);
    }

    /// Lays a grid of colours over the sketch as one texture, sampled if it is finer than the screen.
    fn draw_as_texture(&self, page: &Page, layer: &str, grid: [u32; 2], colour_of: impl Fn(Cell) -> Option<Rgb>) {
        let on_screen: [f32; 2] = (self.rect.size() * page.ui.pixels_per_point()).into();
        let [width, height] = [0, 1].map(|axis| (grid[axis] as usize).min(on_screen[axis] as usize).max(1));
        let sample = |x: usize, y: usize| {
            Cell::new((x * grid[0] as usize / width) as u32, (y * grid[1] as usize / height) as u32)
        };
        let cells = (0..height).flat_map(|y| (0..width).map(move |x| sample(x, y)));
        let pixels = cells.map(|cell| colour_of(cell).map_or(Color32::TRANSPARENT, Color32::from)).collect();
        let texture =
            page.ui.ctx().load_texture(layer, ColorImage::new([width, height], pixels), TextureOptions::NEAREST);
        page.image(self.rect, &texture);
        // The texture is kept alive until the next frame's texture replaces it.
        page.ui.data_mut(|data| data.insert_temp(page.layout.parent.key.with(layer), texture));
    }

    /// Draws a line through `cells`. `width` is a fraction of the side of a cell.
    pub fn path(&self, page: &Page, cells: &[Cell], width: f32, colour: Rgb) {
        // Where cells are smaller than a pixel, one stroke stands for several.
        let stride = (1.0 / self.scale).max(1.0) as usize;
        if cells.len() / stride > MOST_STROKES {
            return self.dense_path(page, cells, stride as u32, colour);
        }
        let radius = (self.scale * width / 2.0).max(0.75);
        let strokes = cells.iter().step_by(stride).zip(cells.iter().step_by(stride).skip(1));
        // A longer stroke would be a jump through a portal, which is not drawn.
        for (&from, &to) in strokes.filter(|&(from, &to)| from.manhattan(to) as usize <= stride) {
            let line = Rect::from_two_pos(self.cell(from).center(), self.cell(to).center());
            page.sharp_fill(line.expand(radius), colour);
        }
    }

    /// Draws a path as a texture, in which each pixel stands for a square of `side` by `side` cells.
    fn dense_path(&self, page: &Page, cells: &[Cell], side: u32, colour: Rgb) {
        let grid = [self.size.width(), self.size.height()].map(|length| length.div_ceil(side));
        let mut is_passed = vec![false; (grid[0] * grid[1]) as usize];
        cells
            .iter()
            .step_by(side as usize)
            .for_each(|cell| is_passed[(cell.y / side * grid[0] + cell.x / side) as usize] = true);
        self.draw_as_texture(page, "path", grid, |square| {
            is_passed[(square.y * grid[0] + square.x) as usize].then_some(colour)
        });
    }

    pub fn figure(&self, page: &Page, cell: Cell, figure: Figure) {
        page.figure(self.cell(cell).center(), self.scale.max(14.0), figure);
    }

    pub fn area(&self) -> URect {
        self.area
    }

    /// Returns where a corner between cells is on the page.
    pub fn corner(&self, corner: UVec2) -> Pos2 {
        self.rect.min + vec2(corner.x as f32, corner.y as f32) * self.scale
    }
}

/// Returns the goals that get an exit sign. If a maze has very many goals, they are thinned out.
pub fn goals_to_show(maze: &Maze) -> Vec<Cell> {
    view::thin_out(maze.goals(), URect::new(0, 0, maze.size().width(), maze.size().height()))
}
