//! Draws lines and shapes into a picture.

use std::{f32::consts::TAU, ops::Range};

use bevy::prelude::*;
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke};

use super::{Picture, Rgb};

/// A canvas whose coordinates are in hundredths of the picture's height.
pub(super) struct Pen {
    pixmap: Pixmap,
    scale: tiny_skia::Transform,
    /// The colour that clear pixels are given, so that filtering does not darken the edges.
    fringe: Rgb,
}

impl Pen {
    pub fn new(size: UVec2, fringe: Rgb) -> Self {
        let size = size.clamp(UVec2::ONE, UVec2::splat(1024));
        let unit = size.y as f32 / 100.0;
        let pixmap = Pixmap::new(size.x, size.y).expect("the size is clamped");
        Self { pixmap, scale: tiny_skia::Transform::from_scale(unit, unit), fringe }
    }

    pub fn disc(&mut self, [x, y]: [f32; 2], radius: f32, colour: Rgb, opacity: f32) {
        self.fill(PathBuilder::from_circle(x, y, radius), paint(colour, opacity));
    }

    pub fn line(&mut self, points: &[[f32; 2]], width: f32, colour: Rgb) {
        let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..default() };
        if let Some(path) = polyline(points) {
            self.pixmap.stroke_path(&path, &paint(colour, 1.0), &stroke, self.scale, None);
        }
    }

    /// Fills a polygon, and rounds its corners with an outline of width `rounding`.
    pub fn shape(&mut self, corners: &[[f32; 2]], rounding: f32, colour: Rgb) {
        self.fill(polyline(corners), paint(colour, 1.0));
        self.line(&[corners, &corners[..1]].concat(), rounding, colour);
    }

    /// Draws part of a circle. The angles are in turns, clockwise from the right.
    pub fn arc(&mut self, centre: [f32; 2], radius: f32, turns: Range<f32>, width: f32, colour: Rgb) {
        let point = |step: u8| {
            Vec2::from(centre) + Vec2::from_angle(turns.start.lerp(turns.end, f32::from(step) / 48.0) * TAU) * radius
        };
        self.line(&(0..=48).map(|step| point(step).to_array()).collect::<Vec<_>>(), width, colour);
    }

    pub fn rectangle(&mut self, [left, top]: [f32; 2], [right, bottom]: [f32; 2], colour: Rgb, opacity: f32) {
        self.fill(polyline(&[[left, top], [right, top], [right, bottom], [left, bottom]]), paint(colour, opacity));
    }

    /// Runs `draw` with everything turned clockwise about the middle of a square picture.
    pub fn turned(&mut self, degrees: f32, draw: impl FnOnce(&mut Self)) {
        self.transformed(tiny_skia::Transform::from_rotate_at(degrees, 50.0, 50.0), draw);
    }

    /// Runs `draw` with a whole square picture shrunk to `share` of its size, and centred on `[x, y]`.
    pub fn shrunk(&mut self, [x, y]: [f32; 2], share: f32, draw: impl FnOnce(&mut Self)) {
        let to_the_place = tiny_skia::Transform::from_translate(x, y);
        self.transformed(to_the_place.pre_scale(share, share).pre_translate(-50.0, -50.0), draw);
    }

    fn transformed(&mut self, transform: tiny_skia::Transform, draw: impl FnOnce(&mut Self)) {
        let before = self.scale;
        self.scale = before.pre_concat(transform);
        draw(self);
        self.scale = before;
    }

    fn fill(&mut self, path: Option<Path>, paint: Paint) {
        if let Some(path) = path {
            self.pixmap.fill_path(&path, &paint, FillRule::Winding, self.scale, None);
        }
    }

    pub fn finish(self) -> Picture {
        let [red, green, blue] = self.fringe.0;
        let pixels = self.pixmap.pixels().iter().map(|pixel| match pixel.demultiply() {
            clear if clear.alpha() == 0 => [red, green, blue, 0],
            pixel => [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()],
        });
        Picture { size: UVec2::new(self.pixmap.width(), self.pixmap.height()), pixels: pixels.collect() }
    }
}

fn polyline(points: &[[f32; 2]]) -> Option<Path> {
    let mut path = PathBuilder::new();
    let ([x, y], rest) = points.split_first()?;
    path.move_to(*x, *y);
    rest.iter().for_each(|&[x, y]| path.line_to(x, y));
    path.finish()
}

fn paint(Rgb([red, green, blue]): Rgb, opacity: f32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, (opacity * 255.0) as u8);
    paint
}
