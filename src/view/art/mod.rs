//! The game's pictures, drawn in code at the size they are needed, so that they are always sharp.

mod badges;
mod characters;
mod hats;
mod headgear;
mod icons;
mod outlines;
mod prizes;
mod signs;
mod tiles;

use bevy::prelude::*;
use icons::Icon;
pub use signs::Sign;

use super::{Picture, Rgb, Theme, pen::Pen};
use crate::{
    game::Monster,
    maze::{Direction, Emblem, TerrainKind, Tile},
    records::standings::Medal,
    rush::Upgrade,
    setup::{Badge, Opponent, Racer, RobotKind, Seat},
};

/// Something that can be drawn in a cell or as an icon. Figures differ in shape as well as in colour.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    Player,
    /// The robot Oracle.
    Robot,
    Explorer,
    Learner,
    Program,
    Ghost,
    /// A person at a party.
    Guest(Badge),
    /// A robot at a party, which wears its badge on its head.
    GuestRobot(RobotKind, Badge),
    /// A person in a room, who has the shape of one badge and the colour of another.
    Member {
        shape: Badge,
        colour: Badge,
    },
    Exit,
    /// The exit of Chase, while there are still keys to find.
    Lock,
    Key,
    Monster(Monster),
    /// A monster that is asleep.
    Sleeper(Monster),
    Tile(Tile),
    /// A door whose key the player holds.
    OpenDoor(Emblem),
    /// The icon of the tool for drawing walls.
    Walls,
    Star {
        is_earned: bool,
    },
    /// A medal, or with `None` the outline of one that has not been won.
    Medal(Option<Medal>),
    Cup,
    Flame,
    Heart {
        is_whole: bool,
    },
    /// A key of Chase that is still to be found.
    MissingKey,
    Stopwatch,
    /// A spark of Rush. One that is not lit stands for a missing part of the gadget's charge.
    Spark {
        is_lit: bool,
    },
    /// The icon of a gadget, a perk or a wager.
    Upgrade(Upgrade),
    Sign(Sign),
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Face {
    #[default]
    Calm,
    /// On a robot or a monster, this face looks smug.
    Glad,
    Worried,
    /// The face of a player who has been caught.
    Dazed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Expression {
    pub face: Face,
    pub facing: Option<Direction>,
}

impl Figure {
    pub fn of_robot(kind: RobotKind) -> Self {
        match kind {
            RobotKind::Oracle => Self::Robot,
            RobotKind::Explorer => Self::Explorer,
            RobotKind::Learner => Self::Learner,
            RobotKind::Program => Self::Program,
        }
    }

    pub fn of_guest(racer: Racer, badge: Badge) -> Self {
        match racer {
            Racer::Robot(kind) => Self::GuestRobot(kind, badge),
            Racer::Person | Racer::Ghost => Self::Guest(badge),
        }
    }

    pub fn of_seat(seat: &Seat) -> Self {
        match (&seat.guest, seat.racer()) {
            (Some(guest), racer) => Self::of_guest(racer, guest.badge),
            (None, Racer::Person) => Self::Player,
            (None, Racer::Robot(kind)) => Self::of_robot(kind),
            (None, Racer::Ghost) => Self::Ghost,
        }
    }

    pub fn of_opponent(opponent: Opponent) -> Self {
        match opponent {
            Opponent::Robot(kind) => Self::of_robot(kind),
            Opponent::Monsters => Self::Monster(Monster::Hunter),
            Opponent::Ghost => Self::Ghost,
        }
    }

    /// Returns the tile that stands for a kind of terrain.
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
            Self::Player | Self::Heart { is_whole: true } => theme.player,
            Self::Robot | Self::Explorer | Self::Learner | Self::Program => theme.robot,
            Self::Guest(badge) | Self::GuestRobot(_, badge) | Self::Member { colour: badge, .. } => {
                theme.badges[badge as usize]
            }
            Self::Ghost | Self::Walls => theme.wall,
            Self::Exit | Self::Key | Self::Cup | Self::Star { is_earned: true } => theme.star,
            Self::Medal(Some(medal)) => theme.medals[medal as usize],
            Self::Spark { is_lit: true } | Self::Sign(Sign::Stalled) => theme.star,
            Self::Flame | Self::Sign(_) => theme.flame,
            Self::Upgrade(upgrade) => Icon::of(upgrade).colour(theme),
            Self::Spark { .. }
            | Self::Lock
            | Self::Stopwatch
            | Self::Star { .. }
            | Self::Medal(None)
            | Self::Heart { .. } => theme.dim,
            Self::MissingKey => theme.panel.mix(theme.dim, 0.55),
            Self::Monster(monster) => theme.monsters[monster as usize],
            Self::Sleeper(monster) => theme.monsters[monster as usize].mix(theme.floor, 0.55),
            Self::Tile(tile) => theme.tiles.colour_of(tile).unwrap_or(theme.floor),
            Self::OpenDoor(emblem) => Self::Tile(Tile::Door(emblem)).colour(theme),
        }
    }

    /// Draws the figure and its halo on a square of `side` pixels. `halo` is the halo's opacity: Bevy blends in linear
    /// light and egui does not, so they need different values to look alike.
    pub fn draw(self, theme: &Theme, side: u32, halo: f32, expression: Expression) -> Picture {
        let colour = self.colour(theme);
        let dark = theme.background;
        let mut picture = Pen::new(UVec2::splat(side), colour);
        let pen = &mut picture;
        if self.has_a_halo() {
            pen.disc([50.0, 50.0], 49.0, colour, halo);
        }
        match self {
            Self::Player => {
                characters::player(pen, expression, colour, dark);
                if let Some(hat) = theme.hat {
                    hats::draw(pen, hat, theme);
                }
            }
            // A world has one rival, who keeps the same look when it plays as the Explorer.
            Self::Explorer if theme.persona.is_none() => characters::explorer(pen, expression, colour, dark),
            Self::Robot | Self::Explorer => characters::oracle(pen, expression, colour, theme),
            Self::Learner => characters::learner(pen, expression, colour, dark),
            Self::Program => characters::mouse(pen, expression, colour, dark),
            Self::Guest(badge) | Self::Member { shape: badge, .. } => {
                badges::draw(pen, badge, [50.0, 50.0], 1.0, colour);
                characters::round_face(pen, expression, dark);
            }
            Self::GuestRobot(kind, badge) => {
                match kind {
                    RobotKind::Oracle => characters::oracle(pen, expression, colour, theme),
                    RobotKind::Explorer => characters::explorer(pen, expression, colour, dark),
                    RobotKind::Learner => characters::learner(pen, expression, colour, dark),
                    RobotKind::Program => characters::mouse(pen, expression, colour, dark),
                }
                badges::draw(pen, badge, [50.0, 13.0], 0.3, colour);
            }
            Self::Ghost => characters::ghost(pen, expression, colour, dark),
            Self::Monster(monster) => characters::monster(pen, monster, expression, colour, dark),
            Self::Sleeper(monster) => characters::sleeper(pen, monster, colour, dark),
            Self::Tile(tile) => tiles::draw(pen, tile, colour, theme),
            Self::OpenDoor(emblem) => tiles::open_door(pen, emblem, colour),
            Self::Star { is_earned } => prizes::star(pen, is_earned, colour),
            Self::Medal(Some(medal)) => prizes::medal(pen, medal, colour, theme),
            Self::Medal(None) => prizes::missing_medal(pen, colour),
            Self::Cup => prizes::cup(pen, colour),
            Self::Flame => prizes::flame(pen, colour, theme.button),
            Self::Heart { is_whole } => prizes::heart(pen, is_whole, colour),
            Self::Spark { is_lit } => prizes::spark(pen, is_lit, colour),
            Self::Upgrade(upgrade) => Icon::of(upgrade).draw(pen, theme),
            Self::Sign(sign) => signs::draw(pen, sign, colour, theme),
            Self::Walls => pen.line(
                &[[50.0, 50.0], [50.0, 80.0], [20.0, 80.0], [20.0, 20.0], [80.0, 20.0], [80.0, 80.0]],
                8.0,
                colour,
            ),
            Self::Exit => {
                pen.line(&[[35.0, 22.0], [35.0, 80.0]], 6.0, colour);
                pen.shape(&[[36.0, 21.0], [78.0, 38.0], [36.0, 55.0]], 4.0, colour);
            }
            Self::Lock => {
                pen.arc([50.0, 39.0], 15.0, 0.0..1.0, 8.0, colour);
                pen.shape(&[[29.0, 49.0], [71.0, 49.0], [71.0, 75.0], [29.0, 75.0]], 8.0, colour);
                pen.line(&[[50.0, 57.0], [50.0, 67.0]], 7.0, dark);
            }
            Self::Key | Self::MissingKey => {
                let width = if self == Self::Key { 9.0 } else { 5.0 };
                pen.line(&[[46.0, 50.0], [82.0, 50.0], [82.0, 64.0]], width, colour);
                pen.line(&[[67.0, 50.0], [67.0, 61.0]], width, colour);
                pen.arc([32.0, 50.0], 13.0, 0.0..1.0, width, colour);
            }
            Self::Stopwatch => {
                pen.arc([50.0, 57.0], 33.0, 0.0..1.0, 8.0, colour);
                pen.line(&[[39.0, 10.0], [61.0, 10.0]], 8.0, colour);
                pen.line(&[[50.0, 38.0], [50.0, 57.0], [62.0, 65.0]], 8.0, colour);
            }
        }
        picture.finish()
    }

    /// Returns whether the figure has a halo, as those do that move through a maze or are sought in one.
    fn has_a_halo(self) -> bool {
        use Figure::*;
        let is_a_racer = matches!(
            self,
            Player | Robot | Explorer | Learner | Program | Ghost | Guest(_) | GuestRobot(..) | Member { .. }
        );
        is_a_racer || matches!(self, Exit | Lock | Key | Monster(_) | Sleeper(_) | Spark { is_lit: true })
    }
}
