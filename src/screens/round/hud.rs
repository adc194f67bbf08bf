//! The bar above the maze.

use bevy_egui::egui::{Align, Rect, Stroke, pos2, vec2};

use super::level_bar::{self, LevelInPlay};
use crate::{
    game::{Clock, Conduct, Lives, Monster, Mood, Rhythm},
    generate::chase::KEYS,
    matches::{Wins, contests::Terms},
    maze::{KeyRing, Tile},
    setup::{BestOf, Opponent, RobotKind, Speed, Ticks},
    view::{Figure, Rgb},
    widgets::{Page, fonts::Style, page::Cut},
};

pub const BAR_HEIGHT: f32 = 92.0;
const GO_SHOWS_FOR: Ticks = Ticks::from_millis(500);

pub struct Hud {
    pub clock: Clock,
    /// What stands under the clock.
    pub caption: String,
    pub best_of: BestOf,
    pub wins: Wins,
    pub player_moves: u32,
    pub keys: KeyRing,
    /// No exit can be reached from where the player stands.
    pub is_trapped: bool,
    /// The level's own line.
    pub help: Option<String>,
    pub level: Option<LevelInPlay>,
    pub terms: Terms,
    /// The player has never finished a round.
    pub is_new_player: bool,
    pub rival: Rival,
    pub robot_speed: Speed,
    pub conduct: Conduct,
}

#[derive(Clone, Copy)]
pub enum Rival {
    /// The player's own distance is never shown: a count that rose on a wrong turn would solve the maze.
    Robot {
        kind: RobotKind,
        to_go: u32,
        moves: u32,
    },
    Ghost {
        finish: Ticks,
    },
    Monsters {
        rhythm: Rhythm,
        lives: Lives,
        keys_left: usize,
        has_caught: bool,
    },
}

impl Hud {
    /// How full the rival's bar is. The Explorer's counts what it has walked, so it is empty until it moves.
    pub fn rivals_share(&self) -> f32 {
        match self.rival {
            Rival::Robot { to_go, moves, .. } => moves as f32 / (moves + to_go).max(1) as f32,
            Rival::Ghost { finish } => (self.clock.race.0 as f32 / finish.0.max(1) as f32).min(1.0),
            Rival::Monsters { rhythm, .. } => rhythm.share_left(),
        }
    }
}

/// The view fills in its ground, and the footer's.
pub fn show_bar(page: &mut Page, hud: &Hud) {
    let bar = page.rect().cut_top(BAR_HEIGHT);
    if let Some(level) = hud.level {
        return level_bar::show(page, bar, hud, level);
    }
    let mut right = bar.shrink2(vec2(26.0, 18.0));
    let left = right.cut_left((right.width() - 212.0) / 2.0);
    let middle = right.cut_left(212.0);
    player_side(page, left, hud);
    clock(page, middle, hud);
    robot_side(page, right, hud);
}

fn player_side(page: &Page, mut room: Rect, hud: &Hud) {
    let theme = page.theme;
    let words = page.words;
    page.figure(room.cut_left(52.0).center(), 52.0, Figure::Player);
    room.cut_left(10.0);
    let mut top = room.cut_top(30.0);
    pips(page, top.cut_right(pips_width(hud)), hud.wins.player, hud.best_of, theme.player);
    let name = page.text(top, Align::Min, &words.get("you"), Style::HEADING, theme.text);
    if !matches!(hud.rival, Rival::Monsters { .. }) {
        let moves = words.with("moves", [("count", hud.player_moves.into())]);
        page.text(room.cut_left(84.0), Align::Min, &moves, Style::plain(15.0), theme.dim);
    }
    show_what_is_held(page, room, hud);
    let marks = [(hud.conduct.assisted, "assisted"), (hud.conduct.practice, "practice")];
    let marks: Vec<String> = marks.into_iter().filter(|&(applies, _)| applies).map(|(_, id)| words.get(id)).collect();
    page.text(top.with_min_x(name.right() + 12.0), Align::Min, &marks.join(" · "), Style::SMALL, theme.accent);
}

/// Lives and keys. Returns whether there were any to show.
pub fn show_what_is_held(page: &Page, mut room: Rect, hud: &Hud) -> bool {
    if let Rival::Monsters { lives, keys_left, .. } = hud.rival {
        tally(page, room.cut_left(84.0), Figure::Player, lives.0 as usize, Lives::AT_FIRST.0 as usize);
        room.cut_left(16.0);
        tally(page, room.cut_left(102.0), Figure::Key, KEYS - keys_left, KEYS);
        return true;
    }
    for key in hud.keys.keys() {
        page.figure(room.cut_left(36.0).center(), 32.0, Figure::Tile(Tile::Key(key)));
    }
    hud.keys != KeyRing::NONE
}

fn clock(page: &Page, mut room: Rect, hud: &Hud) {
    clock_face(page, room.cut_top(38.0), hud);
    page.text(room.translate(vec2(0.0, 4.0)), Align::Center, &hud.caption, Style::SMALL, page.theme.dim);
}

pub fn clock_face(page: &Page, face: Rect, hud: &Hud) {
    let theme = page.theme;
    let words = page.words;
    let Clock { countdown, race, .. } = hud.clock;
    if countdown > Ticks::ZERO {
        let seconds = countdown.0.div_ceil(Ticks::PER_SECOND).to_string();
        let beat = (countdown.seconds() - 1e-6).fract() as f32;
        page.text(face, Align::Center, &seconds, Style::bold(46.0), theme.accent.mix(theme.panel, 0.2 * (1.0 - beat)));
    } else if matches!(hud.rival, Rival::Monsters { has_caught: true, .. }) {
        page.text(face, Align::Center, &words.get("caught"), Style::CLOCK, theme.player);
    } else if race < GO_SHOWS_FOR {
        page.text(face, Align::Center, &words.get("go"), Style::bold(40.0), theme.route);
    } else {
        page.stopwatch(face, &race.to_string(), Style::CLOCK, theme.text);
    }
}

/// With a line on how it is doing.
pub fn describe_rival(page: &Page, hud: &Hud) -> (Figure, Opponent, String) {
    let words = page.words;
    let at_speed = |status: String| format!("{status} · {}", page.speed_text(hud.robot_speed));
    match hud.rival {
        Rival::Robot { kind, to_go, .. } => {
            let id = if kind == RobotKind::Oracle { "to-go" } else { "hopes-to-go" };
            (Figure::of_robot(kind), Opponent::Robot(kind), at_speed(words.with(id, [("count", to_go.into())])))
        }
        Rival::Ghost { finish } => {
            (Figure::Ghost, Opponent::Ghost, words.with("ghost-finishes", [("time", finish.to_string().into())]))
        }
        Rival::Monsters { rhythm, .. } => {
            let (figure, mood) = match rhythm.mood() {
                Mood::Hunting => (Figure::Monster(Monster::Hunter), "mood-hunting"),
                Mood::Resting => (Figure::Sleeper(Monster::Hunter), "mood-resting"),
                Mood::Waking => (Figure::Sleeper(Monster::Hunter), "mood-waking"),
            };
            (figure, Opponent::Monsters, at_speed(words.get(mood)))
        }
    }
}

fn robot_side(page: &Page, mut room: Rect, hud: &Hud) {
    let theme = page.theme;
    let words = page.words;
    let (figure, rival, status) = describe_rival(page, hud);
    page.figure(room.cut_right(52.0).center(), 52.0, figure);
    room.cut_right(10.0);
    let mut top = room.cut_top(30.0);
    pips(page, top.cut_left(pips_width(hud)), hud.wins.robot, hud.best_of, theme.robot);
    let name = page.text(top, Align::Max, &words.rival(rival), Style::HEADING, theme.text);
    if hud.robot_speed.is_exhibition() && rival != Opponent::Ghost {
        page.text(top.with_max_x(name.left() - 10.0), Align::Max, &words.get("exhibition"), Style::SMALL, theme.accent);
    }

    page.text(room.cut_right(168.0), Align::Max, &status, Style::plain(15.0), theme.dim);
    // The robot's bar fills towards the clock.
    let track = Rect::from_center_size(room.center(), vec2(room.width(), 8.0))
        .with_max_x(room.right().min(room.left() + 340.0) - 8.0);
    page.fill(track, 4.0, theme.background);
    page.fill(track.with_min_x(track.right() - track.width() * hud.rivals_share()), 4.0, figure.colour(theme));
}

/// A figure for each that the player has, and an empty ring for each of the rest.
fn tally(page: &Page, room: Rect, figure: Figure, has: usize, of: usize) {
    for (index, slot) in room.columns(of, 0.0).enumerate() {
        if index < has {
            page.figure(slot.center(), slot.width(), figure);
        } else {
            page.painter().circle_stroke(slot.center(), 7.0, Stroke::new(1.5, page.theme.dim));
        }
    }
}

fn pips_width(hud: &Hud) -> f32 {
    19.0 * hud.best_of.wins_needed() as f32
}

/// A ring for each win needed, filled for each win had.
fn pips(page: &Page, room: Rect, wins: usize, best_of: BestOf, colour: Rgb) {
    for (index, slot) in room.columns(best_of.wins_needed(), 0.0).enumerate() {
        let fill = if index < wins { colour } else { page.theme.panel };
        page.painter().circle(pos2(slot.center().x, room.center().y), 5.5, fill, Stroke::new(2.0, colour));
    }
}
