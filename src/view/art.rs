//! The game's pictures, drawn in code at the size they are needed, so that they are always sharp.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{Picture, Rgb, Theme, grid, pen::Pen, tile_art};
use crate::{
    game::Monster,
    maze::{Direction, Emblem, TerrainKind, Tile},
    setup::{RobotKind, WorldName},
};

/// Something that stands in a cell. Figures differ in shape as well as in colour.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    Player,
    Robot,
    Explorer,
    Ghost,
    Exit,
    /// The exit, while keys are left.
    Lock,
    Key,
    Monster(Monster),
    Sleeper(Monster),
    Tile(Tile),
    /// A door, to one who holds its key.
    OpenDoor(Emblem),
    /// The Lab's pen.
    Walls,
    Star {
        is_earned: bool,
    },
}

impl Figure {
    pub fn of_robot(kind: RobotKind) -> Self {
        match kind {
            RobotKind::Oracle => Self::Robot,
            RobotKind::Explorer => Self::Explorer,
        }
    }

    /// The tile that stands for a kind of terrain.
    pub fn of_terrain(kind: TerrainKind) -> Self {
        Self::Tile(match kind {
            TerrainKind::Mud => Tile::Mud,
            TerrainKind::Ice => Tile::Ice,
            TerrainKind::Bridges => Tile::Bridge,
            TerrainKind::Arrows => Tile::Arrow(Direction::East),
            TerrainKind::Portals => Tile::Portal(Emblem::Diamond),
            TerrainKind::Doors => Tile::Key(Emblem::Diamond),
        })
    }

    pub fn colour(self, theme: &Theme) -> Rgb {
        match self {
            Self::Player => theme.player,
            Self::Robot | Self::Explorer => theme.robot,
            Self::Ghost | Self::Walls => theme.wall,
            Self::Exit | Self::Key => theme.accent,
            Self::Lock | Self::Star { is_earned: false } => theme.dim,
            Self::Star { is_earned: true } => theme.star,
            Self::Monster(monster) => theme.monsters[monster as usize],
            Self::Sleeper(monster) => theme.monsters[monster as usize].mix(theme.floor, 0.55),
            Self::Tile(tile) => theme.tiles.colour_of(tile).unwrap_or(theme.floor),
            Self::OpenDoor(emblem) => Self::Tile(Tile::Door(emblem)).colour(theme),
        }
    }

    /// The figure in its halo, on a square of `side` pixels. `halo` is an opacity: Bevy blends in
    /// linear light and egui does not, so they need different ones to look alike.
    pub fn draw(self, theme: &Theme, side: u32, halo: f32, facing: Option<Direction>) -> Picture {
        // Eyes are drawn where this moves them to.
        let look = |x: f32, y: f32| (Vec2::new(x, y) + 8.0 * facing.map_or(Vec2::ZERO, grid::unit)).to_array();
        let colour = self.colour(theme);
        let dark = theme.background;
        let mut pen = Pen::new(UVec2::splat(side), colour);
        if !matches!(self, Self::Tile(_) | Self::OpenDoor(_) | Self::Walls | Self::Star { .. }) {
            pen.disc([50.0, 50.0], 49.0, colour, halo);
        }
        match self {
            Self::Tile(tile) => tile_art::draw(&mut pen, tile, colour, theme),
            Self::OpenDoor(emblem) => tile_art::open_door(&mut pen, emblem, colour),
            Self::Walls => pen.line(
                &[[50.0, 50.0], [50.0, 80.0], [20.0, 80.0], [20.0, 20.0], [80.0, 20.0], [80.0, 80.0]],
                8.0,
                colour,
            ),
            Self::Star { is_earned } => star(&mut pen, is_earned, colour),
            Self::Player => {
                pen.disc([50.0, 50.0], 31.0, colour, 1.0);
                pen.disc(look(40.0, 47.0), 5.5, dark, 1.0);
                pen.disc(look(60.0, 47.0), 5.5, dark, 1.0);
            }
            Self::Robot => {
                headgear(&mut pen, theme.world, colour);
                pen.shape(&[[30.0, 35.0], [70.0, 35.0], [70.0, 70.0], [30.0, 70.0]], 16.0, colour);
                pen.line(&[look(41.0, 50.0), look(59.0, 50.0)], 15.0, dark);
                if theme.world.is_some() {
                    pen.disc(look(42.0, 50.0), 3.5, colour, 1.0);
                    pen.disc(look(58.0, 50.0), 3.5, colour, 1.0);
                }
            }
            // A world has one rival, who then goes without a map.
            Self::Explorer if theme.world.is_some() => return Self::Robot.draw(theme, side, halo, facing),
            Self::Explorer => {
                pen.line(&[[36.0, 34.0], [27.0, 19.0]], 5.0, colour);
                pen.line(&[[64.0, 34.0], [73.0, 19.0]], 5.0, colour);
                pen.shape(&[[38.0, 36.0], [62.0, 36.0], [74.0, 72.0], [26.0, 72.0]], 14.0, colour);
                pen.disc([50.0, 54.0], 13.0, dark, 1.0);
                pen.disc(look(50.0, 54.0), 5.0, colour, 1.0);
            }
            Self::Ghost => {
                pen.disc([50.0, 50.0], 31.0, colour, 1.0);
                pen.disc([50.0, 50.0], 25.0, dark, 1.0);
                pen.disc(look(42.0, 47.0), 5.0, colour, 1.0);
                pen.disc(look(58.0, 47.0), 5.0, colour, 1.0);
            }
            Self::Exit => {
                pen.line(&[[35.0, 22.0], [35.0, 80.0]], 6.0, colour);
                pen.shape(&[[36.0, 21.0], [78.0, 38.0], [36.0, 55.0]], 4.0, colour);
            }
            Self::Lock => {
                pen.disc([50.0, 39.0], 19.0, colour, 1.0);
                pen.disc([50.0, 39.0], 11.0, dark, 1.0);
                pen.shape(&[[29.0, 49.0], [71.0, 49.0], [71.0, 75.0], [29.0, 75.0]], 8.0, colour);
                pen.line(&[[50.0, 57.0], [50.0, 67.0]], 7.0, dark);
            }
            Self::Key => {
                pen.line(&[[40.0, 50.0], [82.0, 50.0], [82.0, 64.0]], 8.0, colour);
                pen.line(&[[67.0, 50.0], [67.0, 61.0]], 8.0, colour);
                pen.disc([32.0, 50.0], 18.0, colour, 1.0);
                pen.disc([31.0, 50.0], 8.0, dark, 1.0);
            }
            Self::Monster(monster) | Self::Sleeper(monster) => {
                pen.shape(outline(monster), 8.0, colour);
                for (inner, outer) in [(45.0, 33.0), (55.0, 67.0)] {
                    if self == Self::Monster(monster) {
                        pen.shape(
                            &[look(outer, 47.0), look(inner, 54.0), look(outer.midpoint(inner), 59.0)],
                            4.0,
                            dark,
                        );
                    } else {
                        pen.line(&[[outer + (inner - outer) / 4.0, 56.0], [inner, 56.0]], 5.0, dark);
                    }
                }
            }
        }
        pen.finish()
    }
}

/// Each world's rival wears its own: leaves, a drop, a snowflake, a piston, a key's bow and a crown.
fn headgear(pen: &mut Pen, world: Option<WorldName>, colour: Rgb) {
    pen.line(&[[50.0, 16.0], [50.0, 30.0]], 5.0, colour);
    match world {
        None => {}
        Some(WorldName::Garden) => {
            pen.shape(&[[50.0, 19.0], [56.0, 8.0], [69.0, 7.0], [62.0, 18.0]], 3.0, colour);
            pen.shape(&[[50.0, 20.0], [45.0, 11.0], [34.0, 11.0], [40.0, 20.0]], 3.0, colour);
        }
        Some(WorldName::Marsh) => {
            pen.disc([50.0, 16.0], 7.5, colour, 1.0);
            pen.shape(&[[50.0, 2.0], [56.0, 13.0], [44.0, 13.0]], 1.0, colour);
        }
        Some(WorldName::Glacier) => {
            for reach in [[0.0, 10.0], [9.0, 5.0], [9.0, -5.0]].map(Vec2::from) {
                pen.line(&[-reach, reach].map(|end| (Vec2::new(50.0, 13.0) + end).into()), 3.5, colour);
            }
        }
        Some(WorldName::Foundry) => pen.shape(&[[39.0, 7.0], [61.0, 7.0], [61.0, 16.0], [39.0, 16.0]], 3.0, colour),
        Some(WorldName::Vault) => pen.arc([50.0, 10.0], 6.5, 0.0..1.0, 4.5, colour),
        Some(WorldName::Core) => {
            pen.shape(
                &[[34.0, 24.0], [30.0, 9.0], [42.0, 17.0], [50.0, 4.0], [58.0, 17.0], [70.0, 9.0], [66.0, 24.0]],
                2.0,
                colour,
            );
        }
    }
}

/// One that is not earned is hollow.
fn star(pen: &mut Pen, is_earned: bool, colour: Rgb) {
    let corner = |number: u8| {
        let radius = if number.is_multiple_of(2) { 45.0 } else { 21.0 };
        (Vec2::new(50.0, 54.0) + Vec2::from_angle(f32::from(number) / 10.0 * TAU).rotate(Vec2::NEG_Y) * radius).into()
    };
    let corners: Vec<[f32; 2]> = (0..=10).map(corner).collect();
    if is_earned { pen.shape(&corners, 7.0, colour) } else { pen.line(&corners, 6.0, colour) }
}

/// Horns, a diamond, a shield and a crown of spikes.
#[rustfmt::skip]
fn outline(monster: Monster) -> &'static [[f32; 2]] {
    match monster {
        Monster::Hunter => &[[24., 18.], [40., 35.], [60., 35.], [76., 18.], [77., 62.], [64., 78.], [36., 78.], [23., 62.]],
        Monster::Ambusher => &[[50., 14.], [86., 53.], [50., 86.], [14., 53.]],
        Monster::Warden => &[[23., 24.], [77., 24.], [77., 60.], [50., 84.], [23., 60.]],
        Monster::Stalker => &[[17., 40.], [33., 39.], [33., 21.], [44., 33.], [50., 15.], [56., 33.], [67., 21.], [67., 39.], [83., 40.], [70., 76.], [30., 76.]],
    }
}
