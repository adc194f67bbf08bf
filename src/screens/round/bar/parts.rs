//! The pieces that several layouts of the bar share.

use bevy_egui::egui::{Align, Rect, vec2};

use crate::{
    game::{KeyCount, Mood},
    maze::{KeyRing, Tile},
    screens::round::model::{Hud, RivalProgress},
    setup::RobotKind,
    view::Figure,
    widgets::{Page, fonts::Style, page::Cut},
};

const COUNTDOWN_SIZE: f32 = 54.0;

/// Draws the lives and the keys that the objective has. Returns whether it has any.
pub fn show_what_is_shared(page: &Page, room: &mut Rect, hud: &Hud) -> bool {
    if let Some(lives) = hud.objective.lives {
        page.hearts(room.cut_left(78.0), lives);
        room.cut_left(14.0);
    }
    if let Some(KeyCount { found, total }) = hud.objective.keys {
        for (number, slot) in room.cut_left(102.0).columns(total, 0.0).enumerate() {
            page.figure(slot.center(), 34.0, if number < found { Figure::Key } else { Figure::MissingKey });
        }
    }
    hud.objective.lives.is_some() || hud.objective.keys.is_some()
}

/// Lives and keys. Returns whether there were any to show.
pub fn show_what_is_held(page: &Page, room: &mut Rect, hud: &Hud) -> bool {
    if show_what_is_shared(page, room, hud) {
        return true;
    }
    for key in hud.player.keys.keys() {
        page.figure(room.cut_left(36.0).center(), 32.0, Figure::Tile(Tile::Key(key)));
    }
    hud.player.keys != KeyRing::NONE
}

pub fn clock_face(page: &Page, face: Rect, hud: &Hud) {
    match hud.timing.beat {
        Some(beat) => beat.show(page, face.translate(vec2(0.0, -3.0)), COUNTDOWN_SIZE),
        None => page.stopwatch(face, &page.words.time(hud.timing.clock.race), Style::CLOCK, page.theme.text),
    }
}

/// How the rival is doing.
fn status(page: &Page, hud: &Hud) -> String {
    let words = page.words;
    let doing = match hud.rival.progress {
        RivalProgress::Robot { kind: RobotKind::Oracle, to_go, .. } => words.with("to-go", [("count", to_go.into())]),
        RivalProgress::Robot { to_go, .. } => words.with("at-least-to-go", [("count", to_go.into())]),
        RivalProgress::Ghost { finish } => return words.with("ghost-finishes", [("time", words.time(finish).into())]),
        RivalProgress::Monsters(rhythm) => words.get(match rhythm.mood() {
            Mood::Hunting => "mood-hunting",
            Mood::Resting => "mood-resting",
            Mood::Waking => "mood-waking",
        }),
    };
    format!("{doing} · {}", page.words.speed(hud.rival.speed))
}

/// Cuts the rival's portrait off the right of `room`, and its name off the top. Returns the rest of the name's row.
pub fn introduce_rival(page: &Page, room: &mut Rect, hud: &Hud) -> Rect {
    page.portrait(room.cut_right(52.0).center(), 52.0, hud.rival.figure(), hud.rival.face);
    room.cut_right(10.0);
    let top = room.cut_top(30.0);
    let name = page.words.rival_as(hud.rival.opponent(), page.theme.persona);
    top.with_max_x(page.text(top, Align::Max, &name, Style::HEADING, page.theme.text).left() - 10.0)
}

/// What it says, or else how it is doing. Returns the room that is left beside the latter.
pub fn quote_or_status(page: &Page, room: Rect, hud: &Hud) -> Option<Rect> {
    if let (RivalProgress::Robot { kind, .. }, Some(line)) = (hud.rival.progress, hud.rival.line) {
        page.text(
            room,
            Align::Max,
            &page.words.says(kind, page.theme.persona, line),
            Style::plain(15.0),
            page.theme.robot,
        );
        return None;
    }
    let taken = page.text(room, Align::Max, &status(page, hud), Style::plain(15.0), page.theme.dim);
    Some(room.with_max_x(taken.left().min(room.right() - 168.0)))
}
