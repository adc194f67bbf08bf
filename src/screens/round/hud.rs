//! The bar above the maze.

use bevy_egui::egui::{Align, Rect, vec2};

use super::{
    countdown::Beat,
    level_bar::{self, LevelInPlay},
    party::{self, PartyBoard},
    target::Target,
};
use crate::{
    game::{Clock, Conduct, Lives, Monster, Mood, Phase, Rhythm},
    generate::chase::KEYS,
    matches::{Wins, contests::Terms},
    maze::{KeyRing, Tile},
    setup::{BestOf, Opponent, RobotKind, Speed, Ticks},
    view::{Faces, Figure},
    widgets::{Page, fonts::Style, page::Cut},
    words::{Line, Occasion},
};

pub const BAR_HEIGHT: f32 = 92.0;
/// The room that the clock takes.
const MIDDLE: f32 = 240.0;
const COUNTDOWN_SIZE: f32 = 54.0;
const A_LINE_LASTS: Ticks = Ticks::from_millis(2500);
const FROM_LINE_TO_LINE: Ticks = Ticks::from_millis(11_000);
/// A round has about this many lines in mid-race, so the next round begins with those that follow.
const CHATS_A_ROUND: usize = 3;

pub struct Hud {
    pub clock: Clock,
    pub phase: Phase,
    /// During a countdown, its number takes the place of the clock.
    pub beat: Option<Beat>,
    pub faces: Faces,
    /// What the rival is saying.
    pub line: Option<Line>,
    pub target: Option<Target>,
    /// What stands under the clock.
    pub caption: String,
    pub best_of: BestOf,
    pub wins: Wins,
    pub player_moves: u32,
    pub keys: KeyRing,
    /// No exit can be reached from where the player stands.
    pub is_trapped: bool,
    pub is_at_a_locked_exit: bool,
    /// The level's own line.
    pub help: Option<String>,
    pub level: Option<LevelInPlay>,
    pub party: Option<PartyBoard>,
    pub terms: Terms,
    /// The time counts even after a loss.
    pub must_finish: bool,
    /// Enter goes on without finishing the maze.
    pub can_skip: bool,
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

/// Returns what the rival says in mid-race. It goes by the clock alone, so it says nothing of how the player is doing.
pub fn line_at(race: Ticks, earlier_rounds: usize) -> Option<Line> {
    let line = match (race.0 / FROM_LINE_TO_LINE.0) as usize {
        0 => Line { occasion: Occasion::Greets, turn: earlier_rounds },
        chats => Line { occasion: Occasion::Chats, turn: CHATS_A_ROUND * earlier_rounds + chats },
    };
    (race.0 % FROM_LINE_TO_LINE.0 < A_LINE_LASTS.0).then_some(line)
}

/// The view fills in its ground, and the footer's.
pub fn show_bar(page: &mut Page, hud: &Hud) {
    let bar = page.rect().cut_top(BAR_HEIGHT);
    if let Some(level) = hud.level {
        return level_bar::show(page, bar, hud, level);
    }
    if let Some(board) = &hud.party {
        return party::bar::show(page, bar, hud, board);
    }
    let mut right = bar.shrink2(vec2(26.0, 18.0));
    let left = right.cut_left((right.width() - MIDDLE) / 2.0);
    let middle = right.cut_left(MIDDLE).shrink2(vec2(14.0, 0.0));
    player_side(page, left, hud);
    clock(page, middle, hud);
    robot_side(page, right, hud);
}

fn player_side(page: &Page, mut room: Rect, hud: &Hud) {
    let theme = page.theme;
    let words = page.words;
    page.portrait(room.cut_left(52.0).center(), 52.0, Figure::Player, hud.faces.player);
    room.cut_left(10.0);
    let mut top = room.cut_top(30.0);
    page.pips(top.cut_right(pips_width(hud)), hud.wins.player, hud.best_of, theme.player);
    let name = page.text(top, Align::Min, &words.get("you"), Style::HEADING, theme.text);
    if !matches!(hud.rival, Rival::Monsters { .. }) {
        let moves = words.with("moves", [("count", hud.player_moves.into())]);
        page.text(room.cut_left(84.0), Align::Min, &moves, Style::plain(15.0), theme.dim);
    }
    show_what_is_held(page, &mut room, hud);
    if let Some(target) = hud.target.filter(|_| hud.phase != Phase::Countdown) {
        target.show_small(page, room);
    }
    let marks = [
        (hud.conduct.assisted, "assisted"),
        (hud.conduct.practice && hud.rival.opponent() != Opponent::Ghost, "practice"),
    ];
    let marks: Vec<String> = marks.into_iter().filter(|&(applies, _)| applies).map(|(_, id)| words.get(id)).collect();
    page.text(top.with_min_x(name.right() + 12.0), Align::Min, &marks.join(" · "), Style::SMALL, theme.accent);
}

/// The lives and the keys of Chase. Returns whether there are any.
pub fn show_what_is_shared(page: &Page, room: &mut Rect, hud: &Hud) -> bool {
    let Rival::Monsters { lives, keys_left, .. } = hud.rival else { return false };
    page.hearts(room.cut_left(78.0), lives);
    room.cut_left(14.0);
    for (number, slot) in room.cut_left(102.0).columns(KEYS, 0.0).enumerate() {
        page.figure(slot.center(), 34.0, if number < KEYS - keys_left { Figure::Key } else { Figure::MissingKey });
    }
    true
}

/// Lives and keys. Returns whether there were any to show.
pub fn show_what_is_held(page: &Page, room: &mut Rect, hud: &Hud) -> bool {
    if show_what_is_shared(page, room, hud) {
        return true;
    }
    for key in hud.keys.keys() {
        page.figure(room.cut_left(36.0).center(), 32.0, Figure::Tile(Tile::Key(key)));
    }
    hud.keys != KeyRing::NONE
}

/// Until the clock runs, the time to beat is shown below the countdown.
fn clock(page: &Page, mut room: Rect, hud: &Hud) {
    let face = room.cut_top(38.0);
    let below = room.translate(vec2(0.0, 4.0));
    clock_face(page, face, hud);
    match hud.target.filter(|_| hud.phase == Phase::Countdown) {
        Some(target) => target.show_with_its_meaning(page, below),
        None => _ = page.text(below, Align::Center, &hud.caption, Style::SMALL, page.theme.dim),
    }
}

pub fn clock_face(page: &Page, face: Rect, hud: &Hud) {
    match hud.beat {
        Some(beat) => beat.show(page, face.translate(vec2(0.0, -3.0)), COUNTDOWN_SIZE),
        None => page.stopwatch(face, &page.words.time(hud.clock.race), Style::CLOCK, page.theme.text),
    }
}

impl Rival {
    pub fn opponent(self) -> Opponent {
        match self {
            Self::Robot { kind, .. } => Opponent::Robot(kind),
            Self::Ghost { .. } => Opponent::Ghost,
            Self::Monsters { .. } => Opponent::Monsters,
        }
    }

    fn figure(self) -> Figure {
        match self {
            Self::Monsters { rhythm, .. } if rhythm.mood() != Mood::Hunting => Figure::Sleeper(Monster::Hunter),
            _ => Figure::of_opponent(self.opponent()),
        }
    }
}

/// How the rival is doing.
fn status(page: &Page, hud: &Hud) -> String {
    let words = page.words;
    let doing = match hud.rival {
        Rival::Robot { kind: RobotKind::Oracle, to_go, .. } => words.with("to-go", [("count", to_go.into())]),
        Rival::Robot { to_go, .. } => words.with("at-least-to-go", [("count", to_go.into())]),
        Rival::Ghost { finish } => return words.with("ghost-finishes", [("time", words.time(finish).into())]),
        Rival::Monsters { rhythm, .. } => words.get(match rhythm.mood() {
            Mood::Hunting => "mood-hunting",
            Mood::Resting => "mood-resting",
            Mood::Waking => "mood-waking",
        }),
    };
    format!("{doing} · {}", page.words.speed(hud.robot_speed))
}

/// Cuts the rival's portrait off the right of `room`, and its name off the top. Returns the rest of the name's row.
pub fn introduce_rival(page: &Page, room: &mut Rect, hud: &Hud) -> Rect {
    page.portrait(room.cut_right(52.0).center(), 52.0, hud.rival.figure(), hud.faces.rival);
    room.cut_right(10.0);
    let top = room.cut_top(30.0);
    let name = page.words.rival_as(hud.rival.opponent(), page.theme.persona);
    top.with_max_x(page.text(top, Align::Max, &name, Style::HEADING, page.theme.text).left() - 10.0)
}

/// What it says, or else how it is doing. Returns the room that is left beside the latter.
pub fn quote_or_status(page: &Page, room: Rect, hud: &Hud) -> Option<Rect> {
    if let (Rival::Robot { kind, .. }, Some(line)) = (hud.rival, hud.line) {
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

fn robot_side(page: &Page, mut room: Rect, hud: &Hud) {
    let theme = page.theme;
    let mut top = introduce_rival(page, &mut room, hud);
    page.pips(top.cut_left(pips_width(hud)), hud.wins.robot, hud.best_of, theme.robot);
    if hud.robot_speed.is_exhibition() && hud.rival.opponent() != Opponent::Ghost {
        page.text(top, Align::Max, &page.words.get("exhibition"), Style::SMALL, theme.accent);
    }
    let Some(room) = quote_or_status(page, room, hud) else { return };
    // The robot's bar fills towards the clock.
    let track = Rect::from_center_size(room.center(), vec2(room.width(), 8.0))
        .with_max_x(room.right().min(room.left() + 340.0) - 8.0);
    page.fill(track, 4.0, theme.background);
    page.fill(
        track.with_min_x(track.right() - track.width() * hud.rivals_share()),
        4.0,
        hud.rival.figure().colour(theme),
    );
}

/// A single round has no score to keep.
fn pips_width(hud: &Hud) -> f32 {
    if hud.best_of == BestOf::ONE { 0.0 } else { 19.0 * hud.best_of.wins_needed() as f32 }
}
