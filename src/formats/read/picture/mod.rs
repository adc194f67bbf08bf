//! Mazes in pictures. A grid is fitted to the ink, and is believed only if every part of it is clearly wall or floor.

mod axis;
mod bounds;
mod canvas;
mod decode;
mod fit;
mod ink;
mod sampling;
mod single_pixels;
mod spots;
#[cfg(test)]
mod tests;
mod tiles;

use canvas::Canvas;
use fit::Fit;
use ink::Shade;

use super::parsed_maze::Draft;
use crate::formats::base::{Cause, Finding, Hints, Polarity, ReadError};

// How many pixels of one colour there may be for each pixel of wall, for that colour to be paint and not wall.
/// Enough for spots, or for a route that is drawn as a line.
const USUAL_PAINT: f64 = 2.0;
/// Enough for spots alone. With more, coloured walls can pass for paint, and their blurred edges for the walls.
const LITTLE_PAINT: f64 = 0.4;
/// Enough for a route that fills the corridors between thin walls.
const MUCH_PAINT: f64 = 20.0;

pub(in crate::formats) fn read(bytes: &[u8], hints: &Hints) -> Result<Draft, ReadError> {
    let mut canvas = Canvas::of(decode::decode(bytes)?)?;
    let shade = if hints.polarity == Polarity::Inverted { Shade::Light } else { Shade::Dark };
    let mut draft = if hints.is_pixels || decode::is_our_own(bytes) || canvas.is_tiny() {
        single_pixels::as_it_is(&canvas, shade)?
    } else {
        find_maze(&mut canvas, shade, hints.polarity)?
    };
    draft.findings.extend(decode::is_animated(bytes).then_some(Finding::FirstFrame));
    Ok(draft)
}

fn find_maze(canvas: &mut Canvas, shade: Shade, polarity: Polarity) -> Result<Draft, ReadError> {
    canvas.tell_paint_from_walls(USUAL_PAINT);
    if single_pixels::is_meant(canvas) {
        return single_pixels::within_margin(canvas, shade);
    }
    let find_grid = |canvas: &Canvas| match polarity {
        Polarity::Unsaid => either_shade(canvas),
        _ => Fit::find(canvas, shade),
    };
    let mut fit = find_grid(canvas);
    if fit.is_none() && canvas.tell_paint_from_walls(LITTLE_PAINT) {
        fit = find_grid(canvas);
    }
    if fit.is_none() && canvas.tell_paint_from_walls(MUCH_PAINT) {
        fit = find_grid(canvas).filter(Fit::has_thin_walls);
    }
    match fit {
        Some(fit) if fit.is_cut_off() => Err(Cause::CutShort("read-cut-bottom-gaps").into()),
        Some(fit) => Ok(fit.into_draft(canvas)),
        None if single_pixels::could_be_meant(canvas) => single_pixels::within_margin(canvas, shade),
        None if canvas.is_a_drawing() => Err(Cause::Malformed("read-no-grid-in-drawing").into()),
        None => Err(Cause::Malformed("read-no-grid-in-photograph").into()),
    }
}

/// Thin light lines on a dark ground can also be seen as thick dark walls.
fn either_shade(canvas: &Canvas) -> Option<Fit> {
    let dark = Fit::find(canvas, Shade::Dark);
    if dark.as_ref().is_some_and(|dark| !dark.has_thick_walls()) {
        return dark;
    }
    let light = Fit::find(canvas, Shade::Light).filter(Fit::is_a_line_drawing);
    light.map(|light| light.noting(Finding::LightWalls)).or(dark)
}
