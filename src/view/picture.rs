//! Pixels that were drawn in code, on their way to a texture.

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use super::{Rgb, grid, pen::Pen};

/// Pixels, row by row, as RGBA that is not premultiplied.
pub struct Picture {
    pub size: UVec2,
    pub pixels: Vec<[u8; 4]>,
}

impl Picture {
    pub(super) fn filled(size: UVec2, pixel: [u8; 4]) -> Self {
        Self { size, pixels: vec![pixel; size.element_product() as usize] }
    }

    pub(super) fn set(&mut self, at: UVec2, colour: Rgb) {
        if at.cmplt(self.size).all() {
            self.pixels[(at.y * self.size.x + at.x) as usize] = colour.rgba();
        }
    }

    /// Crops the margin whose pixels all equal the first pixel. Also returns where the rest was, as shares of the
    /// whole.
    pub(super) fn cropped(&self) -> (Self, Rect) {
        let pixel = |at: UVec2| self.pixels[(at.y * self.size.x + at.x) as usize];
        let places = |area| grid::cells(area).map(grid::corner);
        let drawn = places(URect::from_corners(UVec2::ZERO, self.size)).filter(|&at| pixel(at) != self.pixels[0]);
        let kept = drawn.map(|at| URect::from_corners(at, at + 1)).reduce(|all, one| all.union(one));
        let kept = kept.unwrap_or(URect::new(0, 0, 1, 1));
        let share = |corner: UVec2| corner.as_vec2() / self.size.as_vec2();
        (
            Self { size: kept.size(), pixels: places(kept).map(pixel).collect() },
            Rect { min: share(kept.min), max: share(kept.max) },
        )
    }

    pub(super) fn dot(side: u32, colour: Rgb) -> Self {
        let mut pen = Pen::new(UVec2::splat(side), colour);
        pen.disc([50.0, 50.0], 50.0, colour, 1.0);
        pen.finish()
    }

    /// A white ring, to be tinted.
    pub(super) fn ring() -> Self {
        let white = Rgb([u8::MAX; 3]);
        let mut pen = Pen::new(UVec2::splat(128), white);
        pen.arc([50.0, 50.0], 46.0, 0.0..1.0, 5.0, white);
        pen.finish()
    }

    /// A white line with round ends, to be tinted. It is `length` times as long as it is wide.
    pub(super) fn capsule(length: f32) -> Self {
        const WIDTH: f32 = 16.0;
        let white = Rgb([u8::MAX; 3]);
        let mut pen = Pen::new(Vec2::new(length * WIDTH, WIDTH).round().as_uvec2(), white);
        pen.line(&[[50.0, 50.0], [length * 100.0 - 50.0, 50.0]], 100.0, white);
        pen.finish()
    }

    /// Two white dots that are joined by a thin line, to be tinted. It is `length` times as long as it is wide.
    pub(super) fn linked_dots(length: f32) -> Self {
        const WIDTH: f32 = 48.0;
        let white = Rgb([u8::MAX; 3]);
        let ends = [[50.0, 50.0], [length * 100.0 - 50.0, 50.0]];
        let mut pen = Pen::new(Vec2::new(length * WIDTH, WIDTH).round().as_uvec2(), white);
        pen.line(&ends, 16.0, white);
        for end in ends {
            pen.disc(end, 48.0, white, 1.0);
        }
        pen.finish()
    }

    pub(super) fn into_image(self, sampler: ImageSampler) -> Image {
        let extent = Extent3d { width: self.size.x, height: self.size.y, ..default() };
        let format = TextureFormat::Rgba8UnormSrgb;
        let usage = RenderAssetUsages::default();
        Image { sampler, ..Image::new(extent, TextureDimension::D2, self.pixels.into_flattened(), format, usage) }
    }
}
