//! The icons of the perks.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{Hue, Icon, Inks, MIDDLE, icon};
use crate::view::{
    art::{
        outlines::{bolt, ellipse, rectangle, sparkle},
        prizes,
    },
    pen::Pen,
};

pub(super) static ICONS: &[Icon] = &[
    icon("boots", Hue::Teal, boot),
    icon("truffles", Hue::Brown, mushroom),
    icon("bog", Hue::Green, bulrushes),
    icon("skates", Hue::Ice, skate),
    icon("pirouette", Hue::Pink, spiral),
    icon("cold-snap", Hue::Ice, snowflake),
    icon("magnet", Hue::Purple, magnet),
    icon("polish", Hue::Teal, gem),
    icon("shower", Hue::Blue, cloud_of_sparks),
    icon("clean-sweep", Hue::Gold, broom),
    icon("static", Hue::Purple, charged_balloon),
    icon("battery", Hue::Green, battery),
    icon("kick-start", Hue::Orange, power_button),
    icon("bounty", Hue::Gold, money_bag),
    icon("overcharge", Hue::Orange, gauge),
    icon("lookout", Hue::Blue, eye),
    icon("spare-heart", Hue::Red, heart_with_a_plus),
    icon("safety-net", Hue::Red, lifebuoy),
    icon("rust", Hue::Brown, cracked_cog),
    icon("early-bird", Hue::Blue, bird),
    icon("daredevil", Hue::Pink, trident),
];

fn boot(pen: &mut Pen, Inks { main, trim, .. }: Inks) {
    pen.shape(&[[25.0, 18.0], [52.0, 18.0], [52.0, 54.0], [72.0, 62.0], [72.0, 76.0], [25.0, 76.0]], 6.0, main);
    pen.disc([71.0, 71.0], 12.0, main, 1.0);
    pen.line(&[[23.0, 16.0], [54.0, 16.0]], 9.0, trim);
    pen.shape(
        &[[24.0, 78.0], [82.0, 78.0], [82.0, 84.0], [52.0, 84.0], [46.0, 80.0], [42.0, 84.0], [24.0, 84.0]],
        5.0,
        trim,
    );
}

fn mushroom(pen: &mut Pen, Inks { main, trim, paper, .. }: Inks) {
    pen.shape(&[[43.0, 55.0], [57.0, 55.0], [60.0, 83.0], [40.0, 83.0]], 11.0, trim);
    pen.shape(&ellipse([50.0, 51.0], [36.0, 35.0], 0.5..1.0), 9.0, main);
    for (centre, radius) in [([31.0, 40.0], 6.5), ([51.0, 27.0], 7.0), ([68.0, 42.0], 6.0)] {
        pen.disc(centre, radius, paper, 1.0);
    }
}

fn bulrushes(pen: &mut Pen, Inks { main, wood, .. }: Inks) {
    for (foot, tip) in [([40.0, 72.0], [21.0, 22.0]), ([50.0, 72.0], [50.0, 7.0]), ([60.0, 72.0], [79.0, 22.0])] {
        let along = |share: f32| Vec2::from(foot).lerp(tip.into(), share).to_array();
        pen.line(&[foot, tip], 6.0, main);
        pen.line(&[along(0.56), along(0.82)], 15.0, wood);
    }
    let ripple = |step: u8| [16.0 + 2.0 * f32::from(step), 81.0 + 4.0 * (f32::from(step) / 17.0 * TAU).cos()];
    pen.line(&(0..=34).map(ripple).collect::<Vec<_>>(), 10.0, main);
}

fn skate(pen: &mut Pen, Inks { main, trim, paper, .. }: Inks) {
    pen.turned(-14.0, |pen| {
        for x in [31.0, 66.0] {
            pen.line(&[[x, 64.0], [x, 80.0]], 6.0, trim);
        }
        pen.line(&[[14.0, 81.0], [78.0, 81.0]], 7.0, trim);
        pen.arc([78.0, 71.0], 10.0, 0.0..0.25, 7.0, trim);
        pen.shape(&[[24.0, 19.0], [45.0, 19.0], [51.0, 43.0], [74.0, 53.0], [75.0, 62.0], [24.0, 62.0]], 9.0, main);
        for [x, y] in [[42.0, 29.0], [45.0, 41.0]] {
            pen.line(&[[x - 4.0, y + 1.0], [x + 5.0, y - 1.0]], 4.5, paper);
        }
    });
}

fn spiral(pen: &mut Pen, Inks { main, gold, .. }: Inks) {
    let point = |step: u8| {
        let share = f32::from(step) / 120.0;
        (Vec2::new(48.0, 54.0) + Vec2::from_angle((2.2 * share + 0.55) * TAU) * 3.0.lerp(39.0, share)).to_array()
    };
    pen.line(&(0..=120).map(point).collect::<Vec<_>>(), 9.0, main);
    pen.shape(&sparkle([71.0, 21.0], 15.0), 2.0, gold);
}

fn snowflake(pen: &mut Pen, Inks { main, .. }: Inks) {
    for arm in 0..6_u8 {
        pen.turned(60.0 * f32::from(arm), |pen| {
            pen.line(&[MIDDLE, [50.0, 9.0]], 7.5, main);
            pen.line(&[[39.0, 17.0], [50.0, 28.0], [61.0, 17.0]], 6.5, main);
        });
    }
}

fn magnet(pen: &mut Pen, Inks { main, trim, .. }: Inks) {
    let outer = ellipse([50.0, 54.0], [33.0, 33.0], 0.0..0.5);
    let inner = ellipse([50.0, 54.0], [13.0, 13.0], 0.0..0.5).into_iter().rev();
    let left_pole = [[17.0, 30.0], [37.0, 30.0]];
    let right_pole = [[63.0, 30.0], [83.0, 30.0]];
    let horseshoe: Vec<_> = outer.into_iter().chain(left_pole).chain(inner).chain(right_pole).collect();
    pen.shape(&horseshoe, 2.0, main);
    for left in [17.0, 63.0] {
        pen.shape(&rectangle([left, 15.0], [left + 20.0, 30.0]), 2.0, trim);
    }
}

fn gem(pen: &mut Pen, Inks { main, gold, paper, .. }: Inks) {
    pen.shape(&[[29.0, 28.0], [67.0, 28.0], [84.0, 48.0], [48.0, 88.0], [12.0, 48.0]], 5.0, main);
    pen.line(&[[14.0, 48.0], [82.0, 48.0]], 3.5, paper);
    pen.line(&[[41.0, 29.0], [34.0, 48.0], [48.0, 84.0], [62.0, 48.0], [55.0, 29.0]], 3.5, paper);
    pen.shape(&sparkle([77.0, 22.0], 17.0), 2.0, gold);
}

fn cloud_of_sparks(pen: &mut Pen, Inks { main, gold, .. }: Inks) {
    pen.line(&[[25.0, 41.0], [76.0, 41.0]], 24.0, main);
    pen.disc([43.0, 29.0], 19.0, main, 1.0);
    pen.disc([64.0, 32.0], 14.0, main, 1.0);
    for centre in [[24.0, 70.0], [50.0, 79.0], [76.0, 70.0]] {
        pen.shape(&sparkle(centre, 12.5), 3.0, gold);
    }
}

fn broom(pen: &mut Pen, Inks { main, trim, paper, wood, .. }: Inks) {
    pen.turned(35.0, |pen| {
        pen.line(&[[50.0, 5.0], [50.0, 50.0]], 9.0, wood);
        pen.shape(&[[39.0, 54.0], [61.0, 54.0], [72.0, 88.0], [28.0, 88.0]], 5.0, main);
        pen.line(&[[39.0, 52.0], [61.0, 52.0]], 9.0, trim);
        for (top, bottom) in [(44.5, 42.0), (55.5, 58.0)] {
            pen.line(&[[top, 72.0], [bottom, 88.0]], 3.5, paper);
        }
    });
    pen.shape(&sparkle([77.0, 66.0], 14.0), 2.0, main);
}

fn charged_balloon(pen: &mut Pen, Inks { main, trim, paper, gold, .. }: Inks) {
    pen.line(&[[50.0, 70.0], [45.0, 79.0], [54.0, 85.0], [49.0, 94.0]], 4.5, trim);
    pen.shape(&ellipse([50.0, 36.0], [22.0, 27.0], 0.0..1.0), 2.0, main);
    pen.shape(&[[50.0, 60.0], [56.0, 70.0], [44.0, 70.0]], 3.0, main);
    pen.arc([50.0, 33.0], 14.0, 0.52..0.7, 4.5, paper);
    let crackle = [[19.0, 23.0], [9.0, 41.0], [20.0, 43.0], [13.0, 62.0]];
    pen.line(&crackle, 6.0, gold);
    pen.line(&crackle.map(|[x, y]| [100.0 - x, y]), 6.0, gold);
}

fn battery(pen: &mut Pen, Inks { main, trim, paper, .. }: Inks) {
    pen.shape(&rectangle([42.0, 9.0], [58.0, 18.0]), 5.0, trim);
    pen.shape(&rectangle([32.0, 24.0], [68.0, 86.0]), 12.0, main);
    pen.shrunk([50.0, 55.0], 0.58, |pen| pen.shape(&bolt(), 3.0, paper));
}

fn power_button(pen: &mut Pen, Inks { main, trim, .. }: Inks) {
    pen.arc([50.0, 54.0], 32.0, -0.14..0.64, 13.0, main);
    pen.line(&[[50.0, 14.0], [50.0, 50.0]], 13.0, trim);
}

fn money_bag(pen: &mut Pen, Inks { main, trim, paper, .. }: Inks) {
    pen.shape(&[[35.0, 11.0], [50.0, 15.0], [65.0, 11.0], [57.0, 30.0], [43.0, 30.0]], 5.0, main);
    pen.shape(&[[42.0, 32.0], [58.0, 32.0], [76.0, 55.0], [24.0, 55.0]], 4.0, main);
    pen.shape(&ellipse([50.0, 67.0], [31.0, 23.0], 0.0..1.0), 2.0, main);
    pen.line(&[[39.0, 30.0], [61.0, 30.0]], 7.0, trim);
    pen.shape(&sparkle([50.0, 64.0], 17.0), 2.0, paper);
}

fn gauge(pen: &mut Pen, Inks { main, trim, gold, .. }: Inks) {
    let pivot = [50.0, 62.0];
    pen.arc(pivot, 36.0, 0.45..0.7, 12.0, gold);
    pen.arc(pivot, 36.0, 0.77..1.05, 16.0, main);
    pen.shape(&[[46.0, 56.0], [73.0, 52.0], [52.0, 69.0]], 4.0, trim);
    pen.disc([48.0, 63.0], 10.0, trim, 1.0);
}

fn eye(pen: &mut Pen, Inks { main, trim, paper, .. }: Inks) {
    let upper_lid = ellipse([50.0, 75.0], [49.0, 49.0], 0.585..0.915);
    let lower_lid = ellipse([50.0, 25.0], [49.0, 49.0], 0.085..0.415);
    pen.shape(&[upper_lid, lower_lid].concat(), 4.0, main);
    pen.disc(MIDDLE, 20.0, paper, 1.0);
    pen.disc(MIDDLE, 12.0, trim, 1.0);
    pen.disc([55.0, 45.0], 4.0, paper, 1.0);
}

fn heart_with_a_plus(pen: &mut Pen, Inks { main, paper, .. }: Inks) {
    pen.shrunk([50.0, 51.0], 0.94, |pen| prizes::heart(pen, true, main));
    pen.line(&[[38.0, 52.0], [62.0, 52.0]], 9.0, paper);
    pen.line(&[[50.0, 40.0], [50.0, 64.0]], 9.0, paper);
}

fn lifebuoy(pen: &mut Pen, Inks { main, trim, .. }: Inks) {
    pen.arc(MIDDLE, 30.0, 0.0..1.0, 21.0, main);
    for quarter in 0..4_u8 {
        pen.turned(45.0 + 90.0 * f32::from(quarter), |pen| {
            pen.shape(&[[42.0, 9.0], [58.0, 9.0], [55.0, 31.0], [45.0, 31.0]], 3.0, trim);
        });
    }
}

fn cracked_cog(pen: &mut Pen, Inks { main, paper, .. }: Inks) {
    // The cog has room for eight teeth, and the one at the crack has broken off.
    for tooth in 2..9_u8 {
        pen.turned(45.0 * f32::from(tooth), |pen| {
            pen.shape(&[[45.0, 8.0], [55.0, 8.0], [58.0, 24.0], [42.0, 24.0]], 3.0, main);
        });
    }
    pen.disc(MIDDLE, 31.0, main, 1.0);
    pen.disc(MIDDLE, 11.0, paper, 1.0);
    pen.line(&[[55.0, 45.0], [59.0, 35.0], [66.0, 37.0], [71.0, 29.0]], 4.5, paper);
    for (centre, radius) in [([32.0, 60.0], 3.5), ([41.0, 70.0], 2.5), ([67.0, 64.0], 3.0)] {
        pen.disc(centre, radius, paper, 1.0);
    }
}

fn bird(pen: &mut Pen, Inks { main, paper, gold, .. }: Inks) {
    for x in [42.0, 55.0] {
        pen.line(&[[x, 70.0], [x, 87.0], [x + 6.0, 87.0]], 4.5, gold);
    }
    pen.shape(&[[77.0, 26.0], [93.0, 33.0], [77.0, 39.0]], 3.0, gold);
    pen.shape(&[[9.0, 34.0], [40.0, 45.0], [60.0, 36.0], [60.0, 60.0], [25.0, 62.0]], 4.0, main);
    pen.shape(&ellipse([49.0, 54.0], [27.0, 21.0], -0.15..0.6), 2.0, main);
    pen.disc([63.0, 32.0], 17.0, main, 1.0);
    pen.disc([67.0, 29.0], 4.0, paper, 1.0);
    pen.arc([46.0, 50.0], 13.0, 0.05..0.42, 4.5, paper);
}

fn trident(pen: &mut Pen, Inks { main, .. }: Inks) {
    pen.line(&[[50.0, 20.0], [50.0, 91.0]], 9.0, main);
    pen.arc([50.0, 37.0], 25.0, 0.0..0.5, 9.0, main);
    for [x, y] in [[25.0, 17.0], [50.0, 6.0], [75.0, 17.0]] {
        pen.shape(&[[x, y], [x + 9.0, y + 19.0], [x - 9.0, y + 19.0]], 3.0, main);
    }
}
