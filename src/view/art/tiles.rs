//! The picture of each tile. They differ in shape, so that none needs its colour to be understood.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::{
    maze::{Direction, Emblem, Tile},
    view::{Rgb, Theme, grid, pen::Pen},
};

const MIDDLE: [f32; 2] = [50.0, 50.0];

pub(super) fn draw(pen: &mut Pen, tile: Tile, colour: Rgb, theme: &Theme) {
    match tile {
        Tile::Floor => {}
        Tile::Mud => mud(pen, colour, theme.tiles.ripple),
        Tile::Ice => ice(pen, colour, theme.tiles.glint),
        Tile::Bridge => bridge(pen, colour, theme.tiles.rail),
        Tile::Arrow(direction) => arrow(pen, direction, colour),
        Tile::Portal(emblem) => portal(pen, emblem, colour, theme.floor),
        Tile::Key(emblem) => key(pen, emblem, colour, theme.floor),
        Tile::Door(emblem) => door(pen, emblem, colour, theme.floor),
    }
}

fn mud(pen: &mut Pen, ground: Rgb, ripple: Rgb) {
    pen.rectangle([0.0, 0.0], [100.0, 100.0], ground, 1.0);
    for (left, level) in [(18.0, 36.0), (32.0, 66.0)] {
        let point = |step: u8| [left + f32::from(step) * 2.5, level - 6.0 * (f32::from(step) / 20.0 * TAU).sin()];
        pen.line(&(0..=20).map(point).collect::<Vec<_>>(), 6.0, ripple);
    }
}

fn ice(pen: &mut Pen, ground: Rgb, glint: Rgb) {
    pen.rectangle([0.0, 0.0], [100.0, 100.0], ground, 1.0);
    pen.line(&[[33.0, 58.0], [57.0, 34.0]], 4.5, glint);
    pen.line(&[[52.0, 66.0], [67.0, 51.0]], 4.5, glint);
}

/// Draws a bridge. Its deck runs from west to east, and casts a shadow on the corridor below it.
fn bridge(pen: &mut Pen, deck: Rgb, rail: Rgb) {
    let black = Rgb([0; 3]);
    pen.rectangle([0.0, 9.0], [100.0, 93.0], black, 0.4);
    pen.rectangle([0.0, 20.0], [100.0, 80.0], deck, 1.0);
    for x in [10.0, 30.0, 50.0, 70.0, 90.0] {
        pen.line(&[[x, 22.0], [x, 78.0]], 3.0, deck.mix(black, 0.45));
    }
    for y in [20.0, 80.0] {
        pen.line(&[[0.0, y], [100.0, y]], 8.0, rail);
    }
}

fn arrow(pen: &mut Pen, direction: Direction, colour: Rgb) {
    let along = grid::unit(direction);
    for tip in [0.0, 25.0] {
        let tip = Vec2::from(MIDDLE) + along * tip;
        let [left, right] = [-21.0, 21.0].map(|aside| tip - along * 21.0 + along.perp() * aside);
        pen.line(&[left, tip, right].map(Vec2::into), 9.0, colour);
    }
}

fn portal(pen: &mut Pen, emblem: Emblem, colour: Rgb, floor: Rgb) {
    pen.disc(MIDDLE, 41.0, floor.mix(colour, 0.22), 1.0);
    for dash in [0.0, 0.2, 0.4, 0.6, 0.8] {
        pen.arc(MIDDLE, 34.0, dash..dash + 0.135, 7.0, colour);
    }
    draw_emblem(pen, emblem, MIDDLE, 18.0, colour);
}

fn key(pen: &mut Pen, emblem: Emblem, colour: Rgb, floor: Rgb) {
    let bow = [31.0, 50.0];
    pen.line(&[[40.0, 50.0], [85.0, 50.0], [85.0, 65.0]], 8.0, colour);
    pen.line(&[[70.0, 50.0], [70.0, 62.0]], 8.0, colour);
    draw_emblem(pen, emblem, bow, 24.0, colour);
    draw_emblem(pen, emblem, bow, 10.0, floor);
}

const DOOR_CORNERS: [[f32; 2]; 4] = [[18.0, 18.0], [82.0, 18.0], [82.0, 82.0], [18.0, 82.0]];

fn door(pen: &mut Pen, emblem: Emblem, colour: Rgb, floor: Rgb) {
    pen.shape(&DOOR_CORNERS, 16.0, colour);
    draw_emblem(pen, emblem, MIDDLE, 21.0, floor);
}

/// Draws an open door, of which only the corners of the frame and a small emblem are left.
pub(super) fn open_door(pen: &mut Pen, emblem: Emblem, colour: Rgb) {
    for [x, y] in DOOR_CORNERS {
        pen.line(&[[x.lerp(50.0, 0.45), y], [x, y], [x, y.lerp(50.0, 0.45)]], 6.0, colour);
    }
    draw_emblem(pen, emblem, MIDDLE, 10.0, colour);
}

fn draw_emblem(pen: &mut Pen, emblem: Emblem, [x, y]: [f32; 2], radius: f32, colour: Rgb) {
    let corners =
        |offsets: &[[f32; 2]]| offsets.iter().map(|[dx, dy]| [x + dx * radius, y + dy * radius]).collect::<Vec<_>>();
    match emblem {
        Emblem::Circle => pen.disc([x, y], 0.85 * radius, colour, 1.0),
        Emblem::Diamond => pen.shape(&corners(&[[0.0, -1.0], [0.9, 0.0], [0.0, 1.0], [-0.9, 0.0]]), 2.0, colour),
        Emblem::Triangle => pen.shape(&corners(&[[0.0, -1.05], [0.95, 0.65], [-0.95, 0.65]]), 2.0, colour),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{settings::ThemeName, view::Figure};

    /// Returns which pixels are clearly lighter or darker than the corner, with the picture laid on the floor and seen
    /// in grey.
    fn pattern(figure: Figure, theme: &Theme) -> Vec<bool> {
        let grey = |[red, green, blue, alpha]: [u8; 4]| {
            Color::from(theme.floor.mix(Rgb([red, green, blue]), f32::from(alpha) / 255.0)).to_linear().luminance()
                + 0.05
        };
        let greys: Vec<f32> = figure.draw(theme, 32, 0.0, default()).pixels.into_iter().map(grey).collect();
        greys.iter().map(|grey| grey.max(greys[0]) / grey.min(greys[0]) >= 2.0).collect()
    }

    #[test]
    fn no_two_tiles_look_alike_in_grey() {
        let figures = Tile::MARKS.map(|(tile, _)| Figure::Tile(tile));
        for name in ThemeName::ALL {
            let patterns = figures.map(|figure| pattern(figure, &Theme::named(name)));
            for (one, other) in (0..figures.len()).flat_map(|one| (0..one).map(move |other| (one, other))) {
                let differences =
                    patterns[one].iter().zip(&patterns[other]).filter(|(one, other)| one != other).count();
                assert!(differences >= 12, "{name:?}: {:?} and {:?}: {differences}", figures[one], figures[other]);
            }
        }
    }
}
