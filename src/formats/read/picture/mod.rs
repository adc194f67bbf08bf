//! Reads mazes from pictures. Ink is whatever has the tone of the walls, and paint is the colour of marks and routes. A
//! grid is fitted to the ink, and is accepted only if every part of it is clearly wall or floor.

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
use fit::FittedGrid;
use ink::Shade;

use super::parsed_maze::ParsedMaze;
use crate::formats::base::{Cause, Hints, Polarity, ReadError, ReadNote};

// Each of these limits says how many pixels of one colour there may be for each pixel of wall, for that colour to be
// paint and not wall. They are tried in this order.
/// This limit is enough for spots, or for a route that is drawn as a line.
const USUAL_PAINT: f64 = 2.0;
/// This limit is enough for spots alone. With a higher one, coloured walls can pass for paint, and their blurred edges
/// for the walls.
const LITTLE_PAINT: f64 = 0.4;
/// This limit is enough for a route that fills the corridors between thin walls.
const MUCH_PAINT: f64 = 20.0;

pub(in crate::formats) fn read(bytes: &[u8], hints: &Hints) -> Result<ParsedMaze, ReadError> {
    let mut canvas = Canvas::of(decode::decode(bytes)?)?;
    let shade = if hints.polarity == Polarity::Inverted { Shade::Light } else { Shade::Dark };
    let mut parsed = if hints.is_pixels || decode::has_our_palette(bytes) || canvas.is_tiny() {
        single_pixels::read_every_pixel(&canvas, shade)?
    } else {
        find_maze(&mut canvas, shade, hints.polarity)?
    };
    parsed.findings.extend(decode::is_animated(bytes).then_some(ReadNote::FirstFrame));
    Ok(parsed)
}

/// Finds the maze in a picture whose margin and cell size are unknown.
fn find_maze(canvas: &mut Canvas, shade: Shade, polarity: Polarity) -> Result<ParsedMaze, ReadError> {
    canvas.tell_paint_from_walls(USUAL_PAINT);
    if single_pixels::has_one_pixel_corridors(canvas) {
        return single_pixels::read_within_margin(canvas, shade);
    }
    let find_grid = |canvas: &Canvas| match polarity {
        Polarity::Unsaid => fit_either_shade(canvas),
        _ => FittedGrid::find(canvas, shade),
    };
    let mut fit = find_grid(canvas);
    if fit.is_none() && canvas.tell_paint_from_walls(LITTLE_PAINT) {
        fit = find_grid(canvas);
    }
    if fit.is_none() && canvas.tell_paint_from_walls(MUCH_PAINT) {
        fit = find_grid(canvas).filter(FittedGrid::has_thin_walls);
    }
    match fit {
        Some(fit) if fit.is_cut_off() => Err(Cause::CutShort("read-cut-bottom-gaps").into()),
        Some(fit) => Ok(fit.into_parsed_maze(canvas)),
        None if single_pixels::is_a_tiny_map(canvas) => single_pixels::read_within_margin(canvas, shade),
        None if canvas.is_a_drawing() => Err(Cause::Malformed("read-no-grid-in-drawing").into()),
        None => Err(Cause::Malformed("read-no-grid-in-photograph").into()),
    }
}

/// Fits a grid of dark walls, or else of thin light lines. Light lines on a dark ground can also be seen as thick dark
/// walls, so light lines are preferred to those.
fn fit_either_shade(canvas: &Canvas) -> Option<FittedGrid> {
    let dark = FittedGrid::find(canvas, Shade::Dark);
    if dark.as_ref().is_some_and(|dark| !dark.has_thick_walls()) {
        return dark;
    }
    let light = FittedGrid::find(canvas, Shade::Light).filter(FittedGrid::is_a_line_drawing);
    light.map(|light| light.with_finding(ReadNote::LightWalls)).or(dark)
}
