//! The pieces that several layouts of the bar share.

use bevy_egui::egui::{Align, Rect, vec2};

use crate::{
    game::{KeyCount, Mood},
    maze::{KeyRing, Tile},
    screens::round::model::{Hud, RivalProgress},
    setup::RobotKind,
    view::Figure,
    widgets::{Page, fonts::TextStyle, page::Cut},
};

const COUNTDOWN_SIZE: f32 = 54.0;

/// Draws the lives and the keys of the round's objective, which all players share, and cuts them off the left of
/// `room`. Returns whether the objective has any.
pub fn show_objective_counts(page: &Page, room: &mut Rect, hud: &Hud) -> bool {
    if let Some(lives) = hud.objective.lives {
        page.hearts_in(room.cut_left(78.0), lives);
        room.cut_left(14.0);
    }
    if let Some(KeyCount { found, total }) = hud.objective.keys {
        for (number, slot) in room.cut_left(102.0).columns(total, 0.0).enumerate() {
            page.figure(slot.center(), 34.0, if number < found { Figure::Key } else { Figure::MissingKey });
        }
    }
    hud.objective.lives.is_some() || hud.objective.keys.is_some()
}

/// Draws the objective's lives and keys, or else the door keys that the player holds. Returns whether there were any to
/// show.
pub fn show_lives_and_keys(page: &Page, room: &mut Rect, hud: &Hud) -> bool {
    if show_objective_counts(page, room, hud) {
        return true;
    }
    for key in hud.player.keys.keys() {
        page.figure(room.cut_left(36.0).center(), 32.0, Figure::Tile(Tile::Key(key)));
    }
    hud.player.keys != KeyRing::NONE
}

/// Draws the race clock, or the countdown's number during a countdown.
pub fn clock_face(page: &Page, face: Rect, hud: &Hud) {
    match hud.timing.beat {
        Some(beat) => beat.show(page, face.translate(vec2(0.0, -3.0)), COUNTDOWN_SIZE),
        None => page.stopwatch(face, &page.words.time(hud.timing.clock.race), TextStyle::CLOCK, page.theme.text),
    }
}

/// Returns the line that says how the rival is doing.
fn rival_status(page: &Page, hud: &Hud) -> String {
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

/// Draws the rival's portrait, cut off the right of `room`, and its name, cut off the top. Returns the rest of the
/// name's row.
pub fn show_rival_name_and_portrait(page: &Page, room: &mut Rect, hud: &Hud) -> Rect {
    page.portrait(room.cut_right(52.0).center(), 52.0, hud.rival.figure(), hud.rival.face);
    room.cut_right(10.0);
    let top = room.cut_top(30.0);
    let name = page.words.rival_as(hud.rival.opponent(), page.theme.persona);
    top.with_max_x(page.text_in(top, Align::Max, &name, TextStyle::HEADING, page.theme.text).left() - 10.0)
}

/// Writes what the rival is saying, or else its status. Returns the room that is left beside the status, or `None`
/// while the rival speaks.
pub fn quote_or_status(page: &Page, room: Rect, hud: &Hud) -> Option<Rect> {
    if let (RivalProgress::Robot { kind, .. }, Some(line)) = (hud.rival.progress, hud.rival.line) {
        page.text_in(
            room,
            Align::Max,
            &page.words.says(kind, page.theme.persona, line),
            TextStyle::plain(15.0),
            page.theme.robot,
        );
        return None;
    }
    let taken = page.text_in(room, Align::Max, &rival_status(page, hud), TextStyle::plain(15.0), page.theme.dim);
    Some(room.with_max_x(taken.left().min(room.right() - 168.0)))
}
