//! The line below the maze while a round is undecided, and the offer to a player who is trapped.

use bevy_egui::egui::{Align, Rect, vec2};

use super::{
    Request,
    hud::{BAR_HEIGHT, Hud, Rival},
};
use crate::{
    matches::contests::Restart,
    settings::Binding,
    setup::Ticks,
    view::Stage,
    widgets::{Page, controls::Emphasis, fonts::Style, page::Cut},
};

/// Returns the room for the maze, and what was clicked.
pub fn show(page: &mut Page, hud: &Hud, values_are_unreadable: bool) -> (Stage, Option<Request>) {
    page.nav.ignore_keys();
    let mut room = page.rect();
    room.cut_top(BAR_HEIGHT);
    let mut footer = room.cut_bottom(28.0);
    let stage = page.stage(room, Rect::from_min_max(room.min + vec2(18.0, 16.0), room.max - vec2(18.0, 4.0)));

    if hud.terms.hides_maze_until_go && hud.clock.countdown > Ticks::ZERO {
        page.fill(room, 0.0, page.theme.background);
        page.text(room, Align::Center, &page.words.get("no-preview"), Style::HEADLINE, page.theme.dim);
    }
    let pause = page.key_button(footer.cut_right(100.0), &page.words.get("pause"), "", Emphasis::Quiet);
    let corner = footer.cut_left(100.0);
    let key = format!("({})", page.look.keys.of(Binding::Restart));
    let retry = hud.terms.restart == Restart::AsRetry
        && page.key_button(corner, &page.words.get("retry"), &key, Emphasis::Quiet);
    if let Some(help) = hud.help.as_ref().filter(|_| !values_are_unreadable) {
        page.text(footer, Align::Center, help, Style::bold(16.0), page.theme.accent);
    } else {
        show_keys(page, footer, hud, values_are_unreadable);
    }
    let restart = retry || hud.is_trapped && offer_a_way_out(page, room, &key);
    (stage, pause.then_some(Request::Pause).or(restart.then_some(Request::Restart)))
}

/// Returns whether Restart was clicked.
fn offer_a_way_out(page: &mut Page, room: Rect, key: &str) -> bool {
    let banner = Rect::from_center_size(room.center_bottom() - vec2(0.0, 44.0), vec2(640.0, 64.0));
    page.fill(banner, 14.0, page.theme.panel);
    page.outline(banner, 14.0, page.theme.accent);
    let mut inside = banner.shrink2(vec2(20.0, 10.0));
    let button = inside.cut_right(200.0);
    page.text(
        inside.with_max_x(inside.right() - 12.0),
        Align::Min,
        &page.words.get("trapped"),
        Style::LABEL,
        page.theme.text,
    );
    page.key_button(button, &page.words.get("restart"), key, Emphasis::Primary)
}

fn show_keys(page: &Page, footer: Rect, hud: &Hud, values_are_unreadable: bool) {
    let (line, colour) = match hud.rival {
        _ if values_are_unreadable => ("zoom-for-numbers", page.theme.accent),
        Rival::Monsters { .. } if hud.is_new_player && hud.player_moves < 3 => ("lesson-keys", page.theme.accent),
        _ if hud.is_new_player && hud.player_moves < 3 => ("lesson-tap", page.theme.accent),
        _ if hud.is_new_player && hud.player_moves < 14 => ("lesson-hold", page.theme.accent),
        _ if hud.is_new_player && hud.player_moves < 26 => ("lesson-turn", page.theme.accent),
        _ if !hud.terms.allows_help => ("strict-keys", page.theme.dim),
        Rival::Robot { .. } | Rival::Ghost { .. } => ("round-keys", page.theme.dim),
        Rival::Monsters { .. } => ("chase-keys", page.theme.dim),
    };
    let key = |binding| page.look.keys.of(binding).to_string();
    let moves = [Binding::Up, Binding::Left, Binding::Down, Binding::Right].map(key);
    let moves = moves.join(if moves.iter().all(|name| name.len() == 1) { "" } else { " " });
    let keys = [
        ("moves", moves),
        ("hint", key(Binding::Hint)),
        ("values", key(Binding::Values)),
        ("plans", key(Binding::Plans)),
        ("restart", key(Binding::Restart)),
    ];
    let style = if line.starts_with("lesson") { Style::bold(17.0) } else { Style::plain(13.0) };
    page.text(footer, Align::Center, &page.words.with(line, keys.map(|(name, key)| (name, key.into()))), style, colour);
}
