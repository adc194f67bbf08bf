//! The signs that a stage of Rush puts in the maze: warnings of a boss's changes, and the mark of a stalled robot.

use super::{outlines::rectangle, tiles};
use crate::{
    maze::Tile,
    view::{Rgb, Theme, pen::Pen},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    /// This tile is about to be laid on the cell. `Tile::Floor` means that the cell's tile is about to go.
    ComingTile(Tile),
    /// A wall is about to close. It runs from north to south if it is upright, and otherwise from west to east.
    ComingWall { is_upright: bool },
    /// A wall is about to open.
    VanishingWall,
    /// The robot beside this sign cannot move for now.
    Stalled,
}

pub fn draw(pen: &mut Pen, sign: Sign, colour: Rgb, theme: &Theme) {
    let paper = theme.background;
    match sign {
        Sign::ComingTile(tile) => {
            match theme.tiles.colour_of(tile) {
                Some(ground) => pen.shrunk([50.0, 50.0], 0.68, |pen| {
                    // The new tile gets a floor of its own, which hides an arrow that it is about to replace.
                    pen.rectangle([0.0, 0.0], [100.0, 100.0], theme.floor, 1.0);
                    tiles::draw(pen, tile, ground, theme);
                }),
                None => cross(pen, colour, paper),
            }
            corner_brackets(pen, colour);
            pen.shrunk([79.0, 19.0], 0.4, |pen| warning_triangle(pen, colour, paper));
        }
        Sign::ComingWall { is_upright } => {
            pen.turned(if is_upright { 90.0 } else { 0.0 }, |pen| dashed_wall(pen, colour));
            pen.shrunk([50.0, 48.0], 0.4, |pen| warning_triangle(pen, colour, paper));
        }
        Sign::VanishingWall => cross(pen, colour, paper),
        Sign::Stalled => {
            pen.disc([50.0, 50.0], 48.0, paper, 1.0);
            pen.disc([50.0, 50.0], 41.0, colour, 1.0);
            for x in [38.0, 62.0] {
                pen.line(&[[x, 35.0], [x, 65.0]], 14.0, paper);
            }
        }
    }
}

fn corner_brackets(pen: &mut Pen, colour: Rgb) {
    for quarter in 0..4_u8 {
        pen.turned(90.0 * f32::from(quarter), |pen| pen.line(&[[13.0, 33.0], [13.0, 13.0], [33.0, 13.0]], 7.0, colour));
    }
}

fn dashed_wall(pen: &mut Pen, colour: Rgb) {
    for left in [4.0, 21.0, 38.0, 55.0, 72.0, 89.0] {
        pen.shape(&rectangle([left, 44.0], [left + 7.0, 56.0]), 4.0, colour);
    }
}

/// Draws a cross. Its rim of `paper` sets it off from the wall or the tile that it strikes out.
fn cross(pen: &mut Pen, colour: Rgb, paper: Rgb) {
    for (width, ink) in [(16.0, paper), (9.0, colour)] {
        pen.line(&[[35.0, 35.0], [65.0, 65.0]], width, ink);
        pen.line(&[[65.0, 35.0], [35.0, 65.0]], width, ink);
    }
}

fn warning_triangle(pen: &mut Pen, colour: Rgb, paper: Rgb) {
    let corners = [[50.0, 14.0], [88.0, 82.0], [12.0, 82.0]];
    pen.shape(&corners, 26.0, paper);
    pen.shape(&corners, 13.0, colour);
    pen.line(&[[50.0, 36.0], [50.0, 56.0]], 13.0, paper);
    pen.disc([50.0, 74.0], 7.5, paper, 1.0);
}
