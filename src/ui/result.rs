//! The result of a round or a match, in a bar that leaves the maze in view.
//!
//! Its buttons have keys of their own and take no focus: the arrows may still be steering.

use bevy_egui::egui::{Align, Rect, vec2};

use super::{
    Page,
    controls::Emphasis,
    fonts::Style,
    hud::{self, Wins},
    page::Cut,
};
use crate::{
    game::{Lives, Winner},
    setup::Ticks,
    view::{Rgb, Stage},
};

const BAR_HEIGHT: f32 = 104.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// To the next round, or to a rematch.
    GoOn,
    QuitToMenu,
}

pub struct Summary {
    pub winner: Winner,
    pub match_winner: Option<Winner>,
    pub wins: Wins,
    /// `None` while the player has not finished.
    pub player_time: Option<Ticks>,
    pub can_still_finish: bool,
    pub rival: RivalResult,
    pub player_moves: u32,
    pub shortest: u32,
}

#[derive(Clone, Copy)]
pub enum RivalResult {
    /// The time that it took, or would have taken.
    Robot(Ticks),
    Monsters(Lives),
}

pub fn show(page: &mut Page, summary: &Summary) -> (Stage, Option<Action>) {
    page.nav.ignore_keys();
    let mut room = page.rect();
    room.cut_top(hud::BAR_HEIGHT);
    let bar = room.cut_bottom(BAR_HEIGHT);
    let stage = page.stage(room.shrink2(vec2(18.0, 14.0)));
    page.fill(bar, 0.0, page.theme.panel);
    page.fill(bar.with_max_y(bar.top() + 3.0), 0.0, colour_of(page, summary.match_winner.unwrap_or(summary.winner)));

    let mut room = bar.shrink2(vec2(26.0, 14.0));
    let action = buttons(page, room.cut_right(176.0), summary);
    room.cut_right(16.0);
    verdict(page, room.cut_left(room.width() * 0.38), summary);
    figures(page, room, summary);
    (stage, action)
}

fn colour_of(page: &Page, winner: Winner) -> Rgb {
    match winner {
        Winner::Player => page.theme.player,
        Winner::Robot => page.theme.robot,
        Winner::Draw => page.theme.accent,
    }
}

fn verdict(page: &Page, room: Rect, summary: &Summary) {
    let (words, winner) = (page.words, summary.match_winner.unwrap_or(summary.winner));
    let is_chase = matches!(summary.rival, RivalResult::Monsters(_));
    let headline = match (summary.match_winner.is_some(), winner) {
        (false, Winner::Player) if is_chase => "chase-round-player",
        (false, Winner::Robot) if is_chase => "chase-round-robot",
        (true, Winner::Robot) if is_chase => "chase-match-robot",
        (false, Winner::Player) => "round-player",
        (false, Winner::Robot) => "round-robot",
        (false, Winner::Draw) => "round-draw",
        (true, Winner::Player) => "match-player",
        (true, Winner::Robot) => "match-robot",
        (true, Winner::Draw) => "match-draw",
    };
    let headline = words.with(headline, [("rival", words.get("rival-oracle").into())]);
    let mut detail =
        words.with("score", [("player", summary.wins.player.into()), ("robot", summary.wins.robot.into())]);
    if summary.can_still_finish {
        detail = format!("{detail} · {}", words.get("finish-or-skip"));
    }
    let mut room = room.shrink2(vec2(0.0, 8.0)).with_max_x(room.right() - 12.0);
    page.text(room.cut_top(36.0), Align::Min, &headline, Style::HEADLINE, colour_of(page, winner));
    page.text(room, Align::Min, &detail, Style::SMALL, page.theme.dim);
}

fn figures(page: &Page, room: Rect, summary: &Summary) {
    let (theme, words) = (page.theme, page.words);
    let figures = [
        (words.get("your-time"), summary.player_time.map_or("–".into(), |time| time.to_string()), theme.text),
        match summary.rival {
            RivalResult::Robot(time) => {
                (words.with("rival-time", [("rival", words.get("rival-oracle").into())]), time.to_string(), theme.text)
            }
            RivalResult::Monsters(lives) => (words.get("lives-left"), lives.0.to_string(), theme.text),
        },
        (words.get("your-moves"), summary.player_moves.to_string(), theme.text),
        (words.get("shortest"), summary.shortest.to_string(), theme.route),
    ];
    for (mut column, (caption, value, colour)) in room.shrink2(vec2(0.0, 8.0)).columns(figures.len(), 10.0).zip(figures)
    {
        page.text(column.cut_top(36.0), Align::Center, &value, Style::bold(24.0), colour);
        page.text(column, Align::Center, &caption, Style::SMALL, theme.dim);
    }
}

fn buttons(page: &mut Page, mut room: Rect, summary: &Summary) -> Option<Action> {
    let go_on = page.words.get(if summary.match_winner.is_some() { "rematch" } else { "next-round" });
    let go_on = page.key_button(room.cut_top(46.0), &go_on, "↵", Emphasis::Primary);
    // In mid-match Esc pauses, so that a slip of the finger does not throw the match away.
    let key = if summary.match_winner.is_some() { "(Esc)" } else { "" };
    let quit = page.key_button(room.translate(vec2(0.0, 4.0)), &page.words.get("menu"), key, Emphasis::Quiet);
    go_on.then_some(Action::GoOn).or(quit.then_some(Action::QuitToMenu))
}
