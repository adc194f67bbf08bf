//! The icons of the wagers.

use super::{Hue, Icon, Inks, MIDDLE, icon};
use crate::view::{
    art::outlines::{ellipse, rectangle},
    pen::Pen,
};

pub(super) static ICONS: &[Icon] = &[
    icon("double-or-nothing", Hue::Red, times_two),
    icon("after-you", Hue::Purple, hourglass),
    icon("high-stakes", Hue::Red, die),
    icon("hoard", Hue::Orange, chest),
];

fn times_two(pen: &mut Pen, Inks { main, .. }: Inks) {
    pen.line(&[[12.0, 43.0], [35.0, 66.0]], 11.0, main);
    pen.line(&[[35.0, 43.0], [12.0, 66.0]], 11.0, main);
    let mut two = ellipse([69.0, 39.0], [15.0, 15.0], 0.52..1.11);
    two.extend([[54.0, 75.0], [86.0, 75.0]]);
    pen.line(&two, 12.0, main);
}

fn hourglass(pen: &mut Pen, Inks { main, trim, gold, .. }: Inks) {
    pen.shape(&[[38.0, 32.0], [62.0, 32.0], [50.0, 47.0]], 2.0, gold);
    pen.shape(&[[50.0, 65.0], [66.0, 80.0], [34.0, 80.0]], 2.0, gold);
    let side = [[29.0, 16.0], [30.0, 30.0], [44.0, 50.0], [30.0, 70.0], [29.0, 84.0]];
    pen.line(&side, 5.0, trim);
    pen.line(&side.map(|[x, y]| [100.0 - x, y]), 5.0, trim);
    for y in [15.0, 85.0] {
        pen.line(&[[25.0, y], [75.0, y]], 12.0, main);
    }
}

fn die(pen: &mut Pen, Inks { main, paper, .. }: Inks) {
    pen.turned(16.0, |pen| {
        pen.shape(&rectangle([26.0, 26.0], [74.0, 74.0]), 22.0, main);
        for pip in rectangle([32.0, 32.0], [68.0, 68.0]).into_iter().chain([MIDDLE]) {
            pen.disc(pip, 7.0, paper, 1.0);
        }
    });
}

fn chest(pen: &mut Pen, Inks { main, trim, paper, gold, .. }: Inks) {
    pen.shape(&rectangle([24.0, 32.0], [76.0, 40.0]), 24.0, main);
    pen.shape(&rectangle([14.0, 40.0], [86.0, 77.0]), 4.0, main);
    for x in [28.0, 72.0] {
        pen.rectangle([x - 4.0, 20.0], [x + 4.0, 79.0], gold, 1.0);
    }
    pen.rectangle([12.0, 45.0], [88.0, 50.0], paper, 1.0);
    pen.shape(&rectangle([44.0, 42.0], [56.0, 58.0]), 6.0, trim);
    pen.line(&[[50.0, 48.0], [50.0, 54.0]], 5.0, paper);
}
