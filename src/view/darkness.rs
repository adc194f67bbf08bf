//! The picture that fog lays over a maze.
//!
//! Light spills a little way into cells that were never seen. In those cells the picture is opaque and the light is
//! painted on, so the soft edge reveals nothing of what they hold.

use bevy::prelude::*;

use super::{Picture, Theme, grid, visible::VisibleArea};
use crate::maze::Cell;

const TEXELS_PER_CELL: u32 = 6;
/// Light is painted in this many shades.
const SHADES: usize = 64;

/// Returns the fog's picture and the area that it covers. `light_on` is 0 for a cell that was never seen, and 1 for one
/// in full light. From close up the area is a cell larger on each side, where the darkness hides the outer wall and
/// fades out.
pub(super) fn picture(visible: &VisibleArea, light_on: impl Fn(Cell) -> f32, theme: &Theme) -> (Picture, Rect) {
    let veil = |light: f32| theme.fog.with_opacity((255.0 * (1.0 - linear(light))) as u8);
    if visible.is_far {
        return (visible.sample_pixels(|cell| veil(light_on(cell))), visible.area.as_rect());
    }
    let lights = Lights::of(visible.area, light_on);
    let [fog, floor] = [theme.fog, theme.floor].map(|colour| Color::from(colour).to_linear());
    let shades = |paint: &dyn Fn(f32) -> [u8; 4]| -> Vec<_> {
        (0..=SHADES).map(|shade| paint(shade as f32 / SHADES as f32)).collect()
    };
    let veils = shades(&veil);
    let glows = shades(&|light| Srgba::from(fog.mix(&floor, linear(light))).to_u8_array());

    let inside = Rect::from_corners(Vec2::ZERO, visible.area.size().as_vec2());
    let pixel_at = |place: Vec2| {
        let shade = (lights.interpolated_at(place) * SHADES as f32) as usize;
        let beyond = place.distance(place.clamp(inside.min, inside.max));
        match lights.on_cell(place.floor().as_ivec2()) {
            _ if beyond > 0.0 => theme.fog.with_opacity((255.0 * (1.0 - smooth((beyond - 0.15) / 0.5))) as u8),
            0.0 => glows[shade],
            _ => veils[shade],
        }
    };
    let size = (visible.area.size() + 2) * TEXELS_PER_CELL;
    let places = grid::cells(URect::from_corners(UVec2::ZERO, size)).map(grid::centre);
    let pixels = places.map(|texel| pixel_at(texel / TEXELS_PER_CELL as f32 - 1.0)).collect();
    (Picture { size, pixels }, visible.area.as_rect().inflate(1.0))
}

/// Converts perceived brightness to linear light, in which blending is done. Half as bright is about a quarter.
fn linear(light: f32) -> f32 {
    light * light
}

fn smooth(share: f32) -> f32 {
    SmoothStepCurve.sample_clamped(share)
}

/// The light on each cell of an area, by its place within it.
struct Lights {
    size: IVec2,
    cells: Vec<f32>,
}

impl Lights {
    fn of(area: URect, light_on: impl Fn(Cell) -> f32) -> Self {
        Self { size: area.size().as_ivec2(), cells: grid::cells(area).map(light_on).collect() }
    }

    /// Returns the light on a cell. A cell beyond the edge has the light of the nearest cell inside.
    fn on_cell(&self, cell: IVec2) -> f32 {
        let IVec2 { x, y } = cell.min(self.size - 1).max(IVec2::ZERO);
        self.cells.get((y * self.size.x + x) as usize).copied().unwrap_or_default()
    }

    /// Returns the light at a point, interpolated between the four cells whose centres are nearest.
    fn interpolated_at(&self, place: Vec2) -> f32 {
        let first = (place - 0.5).floor();
        let share = (place - 0.5 - first).map(smooth);
        let row = |cell: IVec2| self.on_cell(cell).lerp(self.on_cell(cell + IVec2::X), share.x);
        row(first.as_ivec2()).lerp(row(first.as_ivec2() + IVec2::Y), share.y)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn darkness_has_a_soft_edge_and_hides_all_of_a_cell_that_was_never_seen() {
        let theme = Theme::default();
        let visible =
            VisibleArea { area: URect::new(0, 0, 3, 1), scale: 40.0, is_far: false, turn: Default::default() };
        let (picture, _) = picture(&visible, |cell| f32::from(cell.x == 0), &theme);
        let middle_row = picture.pixels.chunks(picture.size.x as usize).nth(picture.size.y as usize / 2).unwrap();
        let [lit, beside, far] = [1, 2, 3].map(|cell| middle_row.chunks(TEXELS_PER_CELL as usize).nth(cell).unwrap());

        assert!(lit[0][3] == 0 && lit[5][3] > lit[4][3] && lit[4][3] > 0, "{lit:?}");
        assert!(beside.iter().all(|pixel| pixel[3] == 255) && beside[0][2] > beside[1][2], "{beside:?}");
        assert!(far.iter().all(|&pixel| pixel == theme.fog.rgba()), "{far:?}");
    }
}
