//! The racers and the monsters, and their faces.

use bevy::prelude::*;

use super::{Expression, Face, headgear};
use crate::{
    game::Monster,
    view::{Rgb, Theme, grid, pen::Pen},
};

const SWEAT: Rgb = Rgb([0x9a, 0xdc, 0xff]);

impl Expression {
    /// Returns the position of an eye. On a calm face, the eyes are shifted in the direction that the figure is
    /// heading.
    fn eye_position(self, x: f32, y: f32) -> [f32; 2] {
        let gaze = self.facing.filter(|_| self.face == Face::Calm).map_or(Vec2::ZERO, grid::unit);
        (Vec2::new(x, y) + 7.0 * gaze).to_array()
    }
}

pub fn player(pen: &mut Pen, expression: Expression, colour: Rgb, dark: Rgb) {
    pen.disc([50.0, 50.0], 31.0, colour, 1.0);
    round_face(pen, expression, dark);
}

pub fn ghost(pen: &mut Pen, expression: Expression, colour: Rgb, dark: Rgb) {
    pen.disc([50.0, 50.0], 32.0, colour, 1.0);
    pen.disc([50.0, 50.0], 27.0, dark, 1.0);
    round_face(pen, expression, colour);
}

pub fn round_face(pen: &mut Pen, expression: Expression, ink: Rgb) {
    for x in [40.0, 60.0] {
        match expression.face {
            Face::Calm => pen.disc(expression.eye_position(x, 47.0), 5.0, ink, 1.0),
            Face::Glad => pen.arc([x, 46.0], 5.0, 0.5..1.0, 3.6, ink),
            Face::Worried => pen.disc([x, 46.0], 4.4, ink, 1.0),
            Face::Dazed => {
                pen.line(&[[x - 4.5, 40.5], [x + 4.5, 49.5]], 3.4, ink);
                pen.line(&[[x + 4.5, 40.5], [x - 4.5, 49.5]], 3.4, ink);
            }
        }
    }
    match expression.face {
        Face::Calm => {}
        Face::Glad => pen.arc([50.0, 53.0], 14.0, 0.07..0.43, 4.2, ink),
        Face::Worried => pen.arc([50.0, 71.0], 10.0, 0.6..0.9, 3.8, ink),
        Face::Dazed => pen.disc([50.0, 63.0], 5.0, ink, 1.0),
    }
}

pub fn oracle(pen: &mut Pen, expression: Expression, colour: Rgb, theme: &Theme) {
    let dark = theme.background;
    headgear::draw(pen, theme.persona, colour);
    pen.shape(&[[30.0, 35.0], [70.0, 35.0], [70.0, 70.0], [30.0, 70.0]], 16.0, colour);
    pen.line(&[[38.0, 48.0], [62.0, 48.0]], 20.0, dark);
    for (x, outwards) in [(40.0, -1.0), (60.0, 1.0)] {
        match expression.face {
            Face::Calm => {
                let [x, y] = expression.eye_position(x, 48.0);
                pen.disc([x.clamp(36.0, 64.0), y.clamp(45.0, 51.0)], 4.0, colour, 1.0);
            }
            Face::Glad => pen.line(&[[x - 5.0, 50.0], [x, 45.0], [x + 5.0, 50.0]], 3.4, colour),
            Face::Worried | Face::Dazed => {
                pen.line(&[[x - 4.0 * outwards, 44.5], [x + 5.0 * outwards, 50.5]], 3.6, colour)
            }
        }
    }
    robots_mouth(pen, expression.face, 67.0, dark);
}

pub fn explorer(pen: &mut Pen, expression: Expression, colour: Rgb, dark: Rgb) {
    pen.line(&[[36.0, 34.0], [27.0, 19.0]], 5.0, colour);
    pen.line(&[[64.0, 34.0], [73.0, 19.0]], 5.0, colour);
    pen.shape(&[[38.0, 36.0], [62.0, 36.0], [74.0, 73.0], [26.0, 73.0]], 14.0, colour);
    pen.disc([50.0, 50.0], 13.0, dark, 1.0);
    match expression.face {
        Face::Calm => pen.disc(expression.eye_position(50.0, 50.0), 5.0, colour, 1.0),
        Face::Glad => pen.arc([50.0, 53.0], 6.5, 0.5..1.0, 3.6, colour),
        Face::Worried | Face::Dazed => pen.disc([50.0, 52.0], 2.6, colour, 1.0),
    }
    robots_mouth(pen, expression.face, 71.0, dark);
}

/// Draws the Learner, which wears a mortarboard and spectacles.
pub fn learner(pen: &mut Pen, expression: Expression, colour: Rgb, dark: Rgb) {
    pen.shape(&[[33.0, 42.0], [67.0, 42.0], [67.0, 72.0], [33.0, 72.0]], 18.0, colour);
    pen.shape(&[[50.0, 13.0], [86.0, 25.0], [50.0, 37.0], [14.0, 25.0]], 7.0, dark);
    pen.shape(&[[50.0, 13.0], [86.0, 25.0], [50.0, 37.0], [14.0, 25.0]], 2.0, colour);
    pen.line(&[[16.0, 26.0], [16.0, 44.0]], 3.5, colour);
    pen.line(&[[44.0, 54.0], [56.0, 54.0]], 3.0, dark);
    lit_eyes(pen, expression, 54.0, colour, dark);
    robots_mouth(pen, expression.face, 72.0, dark);
}

/// Draws a micromouse, which is the figure of a player's own program.
pub fn mouse(pen: &mut Pen, expression: Expression, colour: Rgb, dark: Rgb) {
    for x in [27.0, 73.0] {
        pen.disc([x, 29.0], 15.0, colour, 1.0);
        pen.disc([x, 29.0], 7.5, dark, 1.0);
    }
    pen.shape(&[[35.0, 46.0], [65.0, 46.0], [62.0, 64.0], [50.0, 73.0], [38.0, 64.0]], 22.0, colour);
    lit_eyes(pen, expression, 53.0, colour, dark);
    robots_mouth(pen, expression.face, 70.0, dark);
}

fn lit_eyes(pen: &mut Pen, expression: Expression, y: f32, colour: Rgb, dark: Rgb) {
    for x in [38.5, 61.5] {
        pen.disc([x, y], 9.0, dark, 1.0);
        let [gaze_x, gaze_y] = expression.eye_position(x, y);
        match expression.face {
            Face::Calm => pen.disc([x.midpoint(gaze_x), y.midpoint(gaze_y)], 4.0, colour, 1.0),
            Face::Glad => pen.arc([x, y + 2.0], 4.5, 0.5..1.0, 3.0, colour),
            Face::Worried | Face::Dazed => pen.disc([x, y + 1.5], 2.2, colour, 1.0),
        }
    }
}

/// Draws a smirk for a glad robot, and a quivering mouth with a drop of sweat for a worried or dazed one.
fn robots_mouth(pen: &mut Pen, face: Face, y: f32, dark: Rgb) {
    match face {
        Face::Calm => {}
        Face::Glad => pen.line(&[[40.0, y], [50.0, y + 2.0], [58.0, y], [63.0, y - 4.0]], 3.6, dark),
        Face::Worried | Face::Dazed => {
            pen.line(&[[39.0, y + 1.5], [44.5, y - 1.5], [50.0, y + 1.5], [55.5, y - 1.5], [61.0, y + 1.5]], 3.0, dark);
            pen.disc([86.0, 35.0], 6.0, SWEAT, 1.0);
            pen.shape(&[[86.0, 21.0], [91.0, 32.0], [81.0, 32.0]], 1.0, SWEAT);
        }
    }
}

pub fn monster(pen: &mut Pen, monster: Monster, expression: Expression, colour: Rgb, dark: Rgb) {
    pen.shape(outline(monster), 8.0, colour);
    let raised = if expression.face == Face::Calm { 0.0 } else { 5.0 };
    let at = |x, y: f32| expression.eye_position(x, y - raised);
    for (inner, outer) in [(45.0, 33.0), (55.0, 67.0)] {
        pen.shape(&[at(outer, 47.0), at(inner, 54.0), at(outer.midpoint(inner), 59.0)], 4.0, dark);
    }
    match expression.face {
        Face::Calm => {}
        Face::Glad => pen.shape(&[[38.0, 62.0], [62.0, 62.0], [56.0, 70.0], [44.0, 70.0]], 3.0, dark),
        Face::Worried | Face::Dazed => pen.arc([50.0, 74.0], 9.0, 0.6..0.9, 3.8, dark),
    }
}

/// Draws a monster that is asleep.
pub fn sleeper(pen: &mut Pen, monster: Monster, colour: Rgb, dark: Rgb) {
    pen.shape(outline(monster), 8.0, colour);
    pen.line(&[[36.0, 56.0], [45.0, 56.0]], 5.0, dark);
    pen.line(&[[55.0, 56.0], [64.0, 56.0]], 5.0, dark);
}

/// Returns the corners of a monster's body: horns, a diamond, a shield or a crown of spikes.
#[rustfmt::skip]
fn outline(monster: Monster) -> &'static [[f32; 2]] {
    match monster {
        Monster::Hunter => &[[24., 18.], [40., 35.], [60., 35.], [76., 18.], [77., 62.], [64., 78.], [36., 78.], [23., 62.]],
        Monster::Ambusher => &[[50., 14.], [86., 53.], [50., 86.], [14., 53.]],
        Monster::Warden => &[[23., 24.], [77., 24.], [77., 60.], [50., 84.], [23., 60.]],
        Monster::Stalker => &[[17., 40.], [33., 39.], [33., 21.], [44., 33.], [50., 15.], [56., 33.], [67., 21.], [67., 39.], [83., 40.], [70., 76.], [30., 76.]],
    }
}
