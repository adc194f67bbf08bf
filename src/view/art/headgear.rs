//! What each rival wears, so that they differ in shape as well as in colour.

use bevy::math::Vec2;

use crate::{
    records::standings::{Persona, Rank},
    setup::WorldName,
    view::{Rgb, pen::Pen},
};

pub fn draw(pen: &mut Pen, persona: Option<Persona>, colour: Rgb) {
    match persona {
        None => draw_antenna(pen, colour),
        Some(Persona::World(world)) => draw_for_world(pen, world, colour),
        Some(Persona::Rank(rank)) => draw_for_rank(pen, rank, colour),
    }
}

/// Draws the plain antenna of a robot that has no persona.
fn draw_antenna(pen: &mut Pen, colour: Rgb) {
    pen.line(&[[50.0, 16.0], [50.0, 30.0]], 5.0, colour);
    pen.disc([50.0, 16.0], 4.5, colour, 1.0);
}

/// Draws the headgear of a world's rival: leaves, a drop, a snowflake, a piston, a key's bow or a crown.
fn draw_for_world(pen: &mut Pen, world: WorldName, colour: Rgb) {
    pen.line(&[[50.0, 16.0], [50.0, 30.0]], 5.0, colour);
    match world {
        WorldName::Garden => {
            pen.shape(&[[50.0, 19.0], [56.0, 8.0], [69.0, 7.0], [62.0, 18.0]], 3.0, colour);
            pen.shape(&[[50.0, 20.0], [45.0, 11.0], [34.0, 11.0], [40.0, 20.0]], 3.0, colour);
        }
        WorldName::Marsh => {
            pen.disc([50.0, 16.0], 7.5, colour, 1.0);
            pen.shape(&[[50.0, 2.0], [56.0, 13.0], [44.0, 13.0]], 1.0, colour);
        }
        WorldName::Glacier => {
            for reach in [[0.0, 10.0], [9.0, 5.0], [9.0, -5.0]].map(Vec2::from) {
                pen.line(&[-reach, reach].map(|end| (Vec2::new(50.0, 13.0) + end).into()), 3.5, colour);
            }
        }
        WorldName::Foundry => pen.shape(&[[39.0, 7.0], [61.0, 7.0], [61.0, 16.0], [39.0, 16.0]], 3.0, colour),
        WorldName::Vault => pen.arc([50.0, 10.0], 6.5, 0.0..1.0, 4.5, colour),
        WorldName::Core => {
            pen.shape(
                &[[34.0, 24.0], [30.0, 9.0], [42.0, 17.0], [50.0, 4.0], [58.0, 17.0], [70.0, 9.0], [66.0, 24.0]],
                2.0,
                colour,
            );
        }
    }
}

/// Draws the headgear of a Ladder rank: a bent aerial, teeth, a cap, wings, a bolt, a mane or a halo.
fn draw_for_rank(pen: &mut Pen, rank: Rank, colour: Rgb) {
    let mirrored = |points: &[[f32; 2]]| points.iter().map(|&[x, y]| [100.0 - x, y]).collect::<Vec<_>>();
    match rank {
        Rank::Rusty => {
            pen.line(&[[44.0, 30.0], [44.0, 17.0], [58.0, 11.0], [67.0, 17.0]], 4.0, colour);
            pen.disc([68.0, 18.0], 4.5, colour, 1.0);
        }
        Rank::Cog => {
            for [x, y] in
                [[34.0, 18.0], [50.0, 18.0], [66.0, 18.0], [13.0, 40.0], [13.0, 56.0], [87.0, 40.0], [87.0, 56.0]]
            {
                pen.rectangle([x - 5.0, y], [x + 5.0, y + 10.0], colour, 1.0);
            }
            pen.rectangle([16.0, 40.0], [84.0, 66.0], colour, 1.0);
        }
        Rank::Scout => {
            pen.shape(&[[34.0, 22.0], [41.0, 10.0], [59.0, 10.0], [66.0, 22.0]], 4.0, colour);
            pen.line(&[[19.0, 22.0], [81.0, 22.0]], 5.0, colour);
        }
        Rank::Dash => {
            let wing = [[24.0, 52.0], [9.0, 42.0], [15.0, 39.0], [7.0, 29.0], [14.0, 28.0], [11.0, 16.0], [26.0, 32.0]];
            pen.shape(&wing, 2.0, colour);
            pen.shape(&mirrored(&wing), 2.0, colour);
        }
        Rank::Volt => {
            pen.shape(
                &[[59.0, 2.0], [39.0, 18.0], [49.0, 18.0], [44.0, 30.0], [64.0, 12.0], [53.0, 12.0]],
                2.0,
                colour,
            );
        }
        Rank::Comet => {
            let mane = [[28.0, 30.0], [32.0, 10.0], [42.0, 21.0], [54.0, 4.0], [58.0, 20.0], [78.0, 9.0], [72.0, 30.0]];
            pen.shape(&mane, 3.0, colour);
        }
        Rank::Zenith => {
            let halo =
                |step: u8| Vec2::new(50.0, 13.0) + Vec2::from_angle(f32::from(step) * 0.262) * Vec2::new(22.0, 6.5);
            pen.line(&(0..=24).map(|step| halo(step).to_array()).collect::<Vec<_>>(), 4.0, colour);
        }
    }
}
