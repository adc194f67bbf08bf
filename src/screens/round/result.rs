//! The result of a round or a match, in a bar that leaves the maze in view.
//!
//! Its buttons have keys of their own and take no focus: the arrows may still be steering.

use bevy_egui::egui::{Align, Rect, vec2};

use super::hud;
use crate::{
    game::{Lives, Winner},
    records::standings::Medal,
    settings::Binding,
    setup::{Opponent, Speed, Ticks},
    view::{Rgb, Stage},
    widgets::{Page, controls::Emphasis, fonts::Style, page::Cut},
};

const BAR_HEIGHT: f32 = 122.0;
const PHOTO_FINISH: Ticks = Ticks::from_millis(1000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// To the next round, or to a rematch.
    GoOn,
    QuitToMenu,
    TrySpeed,
    WatchReplay,
    RaceGhost,
    Copy,
}

pub struct Summary {
    pub winner: Winner,
    pub match_winner: Option<Winner>,
    /// The headline is the match's, and not the round's.
    pub ends_a_match: bool,
    pub standing: String,
    /// The ids of two buttons' labels.
    pub go_on_label: &'static str,
    pub copy_label: &'static str,
    /// `None` while the player has not finished.
    pub player_time: Option<Ticks>,
    pub rival: RivalResult,
    /// On terrain, these two are costs.
    pub player_moves: u32,
    pub has_terrain: bool,
    pub shortest: u32,
    pub medal: Option<Medal>,
    /// The fastest Oracle that this run would have beaten.
    pub beatable_speed: Option<Speed>,
    pub can_still_finish: bool,
    pub can_go_on: bool,
    pub can_watch: bool,
    pub can_race_ghost: bool,
    pub can_copy: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RivalResult {
    /// With the time that it took or would have taken, where that can be known.
    Racer(Opponent, Option<Ticks>),
    Monsters(Lives),
}

pub fn show(page: &mut Page, summary: &Summary) -> (Stage, Option<Action>) {
    page.nav.ignore_keys();
    let mut room = page.rect();
    room.cut_top(hud::BAR_HEIGHT);
    let bar = room.cut_bottom(BAR_HEIGHT);
    let stage = page.stage(room, room.shrink2(vec2(18.0, 12.0)));
    page.fill(bar, 0.0, page.theme.panel);
    page.fill(bar.with_max_y(bar.top() + 3.0), 0.0, colour_of(page, summary.match_winner.unwrap_or(summary.winner)));

    let mut room = bar.shrink2(vec2(26.0, 8.0));
    let extra = extras(page, room.cut_bottom(30.0), summary);
    let go_on = summary.can_go_on && go_on_button(page, room.cut_right(176.0).shrink2(vec2(0.0, 14.0)), summary);
    room.cut_right(16.0);
    verdict(page, room.cut_left(room.width() * 0.38), summary);
    figures(page, room, summary);
    (stage, go_on.then_some(Action::GoOn).or(extra))
}

fn colour_of(page: &Page, winner: Winner) -> Rgb {
    match winner {
        Winner::Player => page.theme.player,
        Winner::Robot => page.theme.robot,
        Winner::Draw => page.theme.accent,
    }
}

fn verdict(page: &Page, room: Rect, summary: &Summary) {
    let words = page.words;
    let winner = summary.match_winner.unwrap_or(summary.winner);
    let robot = if let RivalResult::Racer(rival, _) = summary.rival { Some(rival) } else { None };
    let headline = match (summary.ends_a_match, winner, robot) {
        (false, Winner::Player, None) => "chase-round-player",
        (false, Winner::Robot, None) => "chase-round-robot",
        (true, Winner::Robot, None) => "chase-match-robot",
        (false, Winner::Player, _) => "round-player",
        (false, Winner::Robot, _) => "round-robot",
        (false, Winner::Draw, _) => "round-draw",
        (true, Winner::Player, _) => "match-player",
        (true, Winner::Robot, _) => "match-robot",
        (true, Winner::Draw, _) => "match-draw",
    };
    let medal = summary.medal.map(|medal| words.with("medal-won", [("medal", words.medal(medal).into())]));
    let margin = match (summary.player_time, summary.rival) {
        (Some(player), RivalResult::Racer(_, Some(robot))) => Some(player.max(robot) - player.min(robot)),
        _ => None,
    };
    let close = margin
        .filter(|&margin| margin <= PHOTO_FINISH)
        .map(|margin| words.with("photo-finish", [("seconds", format!("{:.2}", margin.seconds()).into())]));
    let praise: Vec<String> = close.into_iter().chain(medal).collect();

    let mut room = room.shrink2(vec2(0.0, 8.0)).with_max_x(room.right() - 12.0);
    let headline = words.with(headline, [("rival", words.rival(robot.unwrap_or(Opponent::Monsters)).into())]);
    page.text(room.cut_top(36.0), Align::Min, &headline, Style::HEADLINE, colour_of(page, winner));
    let praise = praise.join(" · ");
    let standing_width = page.width_of(&summary.standing, Style::SMALL) + 12.0;
    let fits_on_one_line = praise.is_empty() || standing_width + page.width_of(&praise, Style::CHOICE) <= room.width();
    let (first, second) = if fits_on_one_line {
        (room, room.with_min_x(room.left() + standing_width))
    } else {
        room.expand2(vec2(0.0, 5.0)).split_top_bottom_at_fraction(0.5)
    };
    page.text(first, Align::Min, &summary.standing, Style::SMALL, page.theme.dim);
    page.text(second, Align::Min, &praise, Style::CHOICE, page.theme.accent);
}

pub fn time_or_dash(time: Option<Ticks>) -> String {
    time.map_or("–".into(), |time| time.to_string())
}

fn figures(page: &Page, room: Rect, summary: &Summary) {
    let theme = page.theme;
    let words = page.words;
    let rival = match summary.rival {
        RivalResult::Racer(rival, time) => {
            (words.with("rival-time", [("rival", words.rival(rival).into())]), time_or_dash(time))
        }
        RivalResult::Monsters(lives) => (words.get("lives-left"), lives.0.to_string()),
    };
    let figures = [
        (words.get("your-time"), time_or_dash(summary.player_time), theme.text),
        (rival.0, rival.1, theme.text),
        (
            words.get(if summary.has_terrain { "your-cost" } else { "your-moves" }),
            summary.player_moves.to_string(),
            theme.text,
        ),
        (
            words.get(if summary.has_terrain { "least-cost" } else { "shortest" }),
            summary.shortest.to_string(),
            theme.route,
        ),
    ];
    for (mut column, (caption, value, colour)) in room.shrink2(vec2(0.0, 8.0)).columns(figures.len(), 10.0).zip(figures)
    {
        page.text(column.cut_top(36.0), Align::Center, &value, Style::bold(24.0), colour);
        page.text(column, Align::Center, &caption, Style::SMALL, theme.dim);
    }
}

fn go_on_button(page: &mut Page, room: Rect, summary: &Summary) -> bool {
    page.key_button(room, &page.words.get(summary.go_on_label), "↵", Emphasis::Primary)
}

/// A remark on the left, and the lesser buttons on the right.
fn extras(page: &mut Page, mut row: Rect, summary: &Summary) -> Option<Action> {
    let theme = page.theme;
    let words = page.words;
    let key = |binding| format!("({})", page.look.keys.of(binding));
    // In mid-match Esc pauses, so that a slip of the finger does not throw the match away.
    let buttons = [
        (true, "menu", if summary.can_watch { "(Esc)".into() } else { String::new() }, Action::QuitToMenu),
        (summary.can_copy, summary.copy_label, key(Binding::Copy), Action::Copy),
        (summary.can_race_ghost, "ghost", key(Binding::Ghost), Action::RaceGhost),
        (summary.can_watch, "replay", key(Binding::Restart), Action::WatchReplay),
        (summary.beatable_speed.is_some(), "try-it", key(Binding::TrySpeed), Action::TrySpeed),
    ];
    let mut pressed = None;
    for (_, label, key, action) in buttons.into_iter().filter(|&(is_offered, ..)| is_offered) {
        let label = words.get(label);
        let width = page.width_of(&format!("{label} {key}"), Style::SMALL) + 24.0;
        pressed = page.key_button(row.cut_right(width), &label, &key, Emphasis::Small).then_some(action).or(pressed);
    }
    let remark = match summary.beatable_speed {
        Some(speed) => words.with("would-have-beaten", [("speed", speed.to_string().into())]),
        None if !summary.can_go_on => words.get("must-finish"),
        None if summary.can_still_finish => words.get("finish-or-skip"),
        None => String::new(),
    };
    page.text(row, Align::Min, &remark, Style::SMALL, theme.text);
    pressed
}
