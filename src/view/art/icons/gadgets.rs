//! The icons of the gadgets.

use super::{Hue, Icon, Inks, icon};
use crate::view::{
    art::outlines::{bolt, ellipse, rectangle, sparkle},
    pen::Pen,
};

pub(super) static ICONS: &[Icon] = &[
    icon("mud-pie", Hue::Brown, pie),
    icon("hammer", Hue::Gold, hammer),
    icon("flare", Hue::Green, rocket),
    icon("barricade", Hue::Orange, road_barrier),
    icon("short-circuit", Hue::Blue, lightning),
    icon("net", Hue::Teal, landing_net),
];

fn pie(pen: &mut Pen, Inks { main, trim, paper, .. }: Inks) {
    pen.shape(&[[16.0, 60.0], [84.0, 60.0], [75.0, 79.0], [25.0, 79.0]], 6.0, trim);
    pen.shape(&ellipse([50.0, 54.0], [36.0, 30.0], 0.5..1.0), 2.0, main);
    pen.line(&[[13.0, 55.0], [87.0, 55.0]], 12.0, main);
    for (x, drip_end) in [(31.0, 65.0), (48.0, 61.0), (65.0, 70.0)] {
        pen.line(&[[x, 56.0], [x, drip_end]], 11.0, main);
    }
    for (top, bottom) in [(37.0, 33.0), (50.0, 50.0), (63.0, 67.0)] {
        pen.line(&[[top, 36.0], [bottom, 45.0]], 5.0, paper);
    }
}

fn hammer(pen: &mut Pen, Inks { main, wood, .. }: Inks) {
    pen.turned(38.0, |pen| {
        pen.line(&[[50.0, 36.0], [50.0, 90.0]], 13.0, wood);
        pen.shape(&rectangle([26.0, 17.0], [74.0, 35.0]), 12.0, main);
    });
}

fn rocket(pen: &mut Pen, Inks { main, trim, paper, gold, .. }: Inks) {
    pen.turned(42.0, |pen| {
        pen.shape(
            &[[40.0, 68.0], [60.0, 68.0], [63.0, 85.0], [55.0, 81.0], [50.0, 98.0], [45.0, 81.0], [37.0, 85.0]],
            3.0,
            gold,
        );
        pen.shape(&rectangle([37.0, 30.0], [63.0, 64.0]), 4.0, main);
        pen.line(&[[37.0, 54.0], [63.0, 43.0]], 6.0, paper);
        pen.shape(&[[50.0, 3.0], [71.0, 29.0], [29.0, 29.0]], 4.0, trim);
    });
}

fn road_barrier(pen: &mut Pen, Inks { main, trim, paper, gold, .. }: Inks) {
    for x in [27.0, 73.0] {
        pen.line(&[[x, 28.0], [x, 84.0]], 8.0, trim);
        pen.line(&[[x - 7.0, 84.0], [x + 7.0, 84.0]], 7.0, trim);
        pen.disc([x, 20.0], 8.0, gold, 1.0);
    }
    pen.shape(&rectangle([11.0, 37.0], [89.0, 61.0]), 7.0, main);
    for x in [17.0, 39.0, 61.0] {
        pen.shape(&[[x, 60.0], [x + 12.0, 38.0], [x + 22.0, 38.0], [x + 10.0, 60.0]], 0.5, paper);
    }
}

fn lightning(pen: &mut Pen, Inks { main, gold, .. }: Inks) {
    pen.shape(&bolt(), 5.0, main);
    for ray in [[[27.0, 29.0], [18.0, 21.0]], [[18.0, 41.0], [8.0, 39.0]]] {
        pen.line(&ray, 6.0, gold);
        pen.line(&ray.map(|[x, y]| [100.0 - x, 100.0 - y]), 6.0, gold);
    }
}

fn landing_net(pen: &mut Pen, Inks { main, gold, wood, paper, trim }: Inks) {
    pen.turned(-22.0, |pen| {
        pen.shape(&ellipse([62.0, 42.0], [25.0, 46.0], 0.0..0.5), 2.0, main);
        for strand in [
            [[68.0, 42.0], [85.0, 59.0]],
            [[50.0, 42.0], [79.0, 71.0]],
            [[38.0, 48.0], [72.0, 82.0]],
            [[43.0, 69.0], [61.0, 87.0]],
        ] {
            pen.line(&strand, 3.0, paper);
            pen.line(&strand.map(|[x, y]| [124.0 - x, y]), 3.0, paper);
        }
        pen.line(&[[7.0, 42.0], [36.0, 42.0]], 9.0, wood);
        pen.line(&[[36.0, 42.0], [88.0, 42.0]], 9.0, trim);
    });
    pen.shape(&sparkle([46.0, 18.0], 13.0), 3.0, gold);
}
