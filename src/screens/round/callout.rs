//! What is called out beside the player, where their eyes are: the countdown, Go, and a catch.

use bevy_egui::egui::{Align, Align2, Color32, Id, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};

use super::hud::{Hud, Rival};
use crate::{
    game::{Lives, Phase},
    setup::Ticks,
    view::{Figure, Rgb},
    widgets::{Page, fonts::Style, motion},
};

const GO_SHOWS_FOR: Ticks = Ticks::from_millis(450);
/// In seconds, as long as all stand still.
const A_CATCH_TAKES: f32 = 0.9;
const ROOM: Vec2 = vec2(250.0, 140.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Callout {
    /// With how much of its beat has passed, from 0 to 1.
    Count(u32, f32),
    Go(f32),
    /// With the lives that are left.
    Caught(Lives),
}

impl Callout {
    pub fn of(hud: &Hud) -> Option<Self> {
        match (hud.phase, hud.rival) {
            (Phase::Countdown, _) => Some(Self::counting(hud.clock.countdown.seconds() as f32)),
            (Phase::Caught, Rival::Monsters { lives, .. }) => Some(Self::Caught(lives)),
            (Phase::Racing, _) if hud.clock.race < GO_SHOWS_FOR => {
                Some(Self::Go(hud.clock.race.0 as f32 / GO_SHOWS_FOR.0 as f32))
            }
            _ => None,
        }
    }

    pub fn counting(beats_left: f32) -> Self {
        Self::Count((beats_left.ceil() as u32).max(1), beats_left.ceil() - beats_left)
    }

    /// `cell` is the one that the player stands on, and `stage` the room that the maze has.
    pub fn show(self, page: &Page, stage: Rect, cell: Rect) {
        let theme = page.theme;
        match self {
            Self::Count(number, beat) => {
                shout(page, beside(cell, stage, vec2(84.0, 104.0)), &number.to_string(), 120.0, theme.accent, beat)
            }
            Self::Go(beat) => {
                shout(page, beside(cell, stage, vec2(170.0, 84.0)), &page.words.get("go"), 76.0, theme.route, beat)
            }
            Self::Caught(lives) => catch(page, stage, beside(cell, stage, ROOM), lives),
        }
    }
}

/// Above or below `cell`, towards the middle of the stage. The maze has no say in it, so it points no way.
fn beside(cell: Rect, stage: Rect, size: Vec2) -> Pos2 {
    let away = (cell.height() + size.y) / 2.0 + 14.0;
    let wanted =
        cell.center() + vec2(0.0, if cell.center().y > stage.center().y + cell.height() { -away } else { away });
    let inside = stage.shrink2(size / 2.0);
    wanted.min(inside.max).max(inside.min)
}

/// It lands, and then fades, so that the walls under it can be read.
fn shout(page: &Page, at: Pos2, text: &str, size: f32, colour: Rgb, beat: f32) {
    let beat = if page.look.reduced_motion { 0.6 } else { beat };
    let at = at - vec2(0.0, 18.0 * (1.0 - motion::ease_out(motion::progress(beat, 0.0, 0.25))));
    let opacity = 1.0 - 0.7 * motion::progress(beat, 0.5, 0.5);
    let write = |at, colour: Rgb, opacity| {
        let ink = Color32::from(colour).gamma_multiply(opacity);
        page.painter().text(at, Align2::CENTER_CENTER, text, Style::bold(size).font(), ink);
    };
    for eighth in 0..8_u8 {
        write(at + Vec2::angled(f32::from(eighth) * 0.785) * 4.0, page.theme.background, opacity.powi(4));
    }
    write(at, colour, opacity);
}

/// The frame flushes, and the life that was lost drops out of its place.
fn catch(page: &Page, stage: Rect, at: Pos2, lives: Lives) {
    let theme = page.theme;
    let age = page.age(Id::new(("caught", lives.0)), A_CATCH_TAKES);
    let flush = Color32::from(theme.player).gamma_multiply(0.16 * (1.0 - 0.5 * age / A_CATCH_TAKES));
    for width in [6.0, 14.0, 24.0, 36.0] {
        page.painter().rect_stroke(stage, 0.0, Stroke::new(width, flush), StrokeKind::Inside);
    }
    let shudder = 9.0 * (age * 55.0).sin() * (1.0 - motion::progress(age, 0.0, 0.4));
    let panel = Rect::from_center_size(at + vec2(shudder, 0.0), ROOM);
    page.fill(panel, 18.0, theme.panel);
    page.outline(panel, 18.0, theme.player);
    let (upper, lower) = panel.shrink(12.0).split_top_bottom_at_fraction(0.5);
    page.text(upper, Align::Center, &page.words.get("caught"), Style::bold(42.0), theme.player);

    let hearts = Rect::from_center_size(lower.center(), vec2(150.0, 45.0));
    page.hearts(hearts, lives);
    let fallen = motion::progress(age, 0.2, 0.5);
    if fallen < 1.0 {
        let place = hearts.left_center() + vec2(22.5 + 52.5 * lives.0 as f32, 70.0 * fallen * fallen);
        page.figure(place, 45.0 - 22.0 * fallen, Figure::Heart { is_whole: true });
    }
}
