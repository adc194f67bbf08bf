//! The buttons and the line below the maze during a round, and the banner that offers a trapped player a restart.

use bevy_egui::egui::{Align, Rect, vec2};

use super::{
    Request,
    bar::{self, BAR_HEIGHT},
    model::{Hud, RivalProgress},
};
use crate::{
    game::Phase,
    input::{Device, Shortcut},
    matches::contests::Restart,
    settings::Binding,
    setup::RobotKind,
    view::Stage,
    widgets::{Page, controls::Emphasis, fonts::TextStyle, page::Cut},
    words::Occasion,
};

const BUTTON_WIDTH: f32 = 112.0;

/// Draws the footer, and covers the maze during the countdown if the contest hides it. Returns the room for the maze,
/// and the request of the button that was clicked.
pub fn show(page: &mut Page, hud: &Hud, values_are_unreadable: bool) -> (Stage, Option<Request>) {
    page.nav.ignore_keys();
    let mut room = page.rect();
    room.cut_top(BAR_HEIGHT);
    let mut footer = room.cut_bottom(38.0).shrink2(vec2(15.0, 5.0));
    let stage = page.stage(room, Rect::from_min_max(room.min + vec2(18.0, 14.0), room.max - vec2(18.0, 8.0)));

    if hud.series.terms.hides_maze_until_go && hud.timing.phase == Phase::Countdown {
        page.fill(room, 0.0, page.theme.background);
        page.text_in(
            room.with_max_y(room.top() + 90.0),
            Align::Center,
            &page.words.get("no-preview"),
            TextStyle::HEADLINE,
            page.theme.dim,
        );
        hud.timing.beat.inspect(|beat| beat.show(page, room, 120.0));
    }
    let request = buttons(page, &mut footer, hud);
    let (line, stands_out) = advice(page, hud, values_are_unreadable);
    let (style, ink) =
        if stands_out { (TextStyle::bold(16.0), page.theme.accent) } else { (TextStyle::plain(13.0), page.theme.dim) };
    // The line is centred on the window if it fits there, and otherwise between the buttons.
    let centred = footer.with_max_x(page.rect().right() - footer.left());
    let fits = page.width_of(&line, style) < centred.width() && centred.right() <= footer.right();
    page.text_in(if fits { centred } else { footer }.shrink2(vec2(8.0, 0.0)), Align::Center, &line, style, ink);

    let way_out = hud.player.is_trapped && hud.timing.phase == Phase::Racing && trapped_banner(page, room);
    (stage, request.or(way_out.then_some(Request::Restart)))
}

/// Draws the buttons, and cuts them off both ends of `footer`.
fn buttons(page: &mut Page, footer: &mut Rect, hud: &Hud) -> Option<Request> {
    let is_decided = hud.timing.phase == Phase::Overtime;
    let restart = match hud.series.terms.restart {
        Restart::AsRetry => Some("retry"),
        Restart::AsPractice => Some(if is_decided { "retry" } else { "restart-short" }),
        Restart::Never if is_decided && !hud.series.must_finish => Some("retry"),
        _ => None,
    };
    let on_the_left = [
        (hud.series.terms.allows_help.then_some("key-hint"), Shortcut::Hint, Request::Hint),
        (restart, Shortcut::Restart, Request::Restart),
    ];
    let mut offers: Vec<_> = on_the_left
        .into_iter()
        .filter_map(|(label, shortcut, request)| {
            label.map(|label| (footer.cut_left(BUTTON_WIDTH), label, shortcut, request))
        })
        .collect();
    let skip = if hud.party.is_some() && is_decided { "end-round" } else { "skip" };
    offers.push(match hud.series.can_skip {
        true => (footer.cut_right(BUTTON_WIDTH), skip, Shortcut::Confirm, Request::Proceed),
        false => (footer.cut_right(BUTTON_WIDTH), "pause", Shortcut::Back, Request::Pause),
    });
    let mut pressed = None;
    for (rect, label, shortcut, request) in offers {
        if page.shortcut_button_in(rect.shrink2(vec2(3.0, 0.0)), &page.words.get(label), shortcut, Emphasis::Minor) {
            pressed = Some(request);
        }
    }
    pressed
}

/// Returns the line below the maze, and whether it should stand out.
fn advice(page: &Page, hud: &Hud, values_are_unreadable: bool) -> (String, bool) {
    if let Some(board) = &hud.party {
        return bar::party::advice(page, hud, board);
    }
    let words = page.words;
    let rival = || [("rival", words.rival_as(hud.rival.opponent(), page.theme.persona).into())];
    let news = match hud.timing.phase {
        _ if values_are_unreadable => Some(words.get("zoom-for-numbers")),
        _ if hud.player.is_at_a_locked_exit => hud.objective.messages.map(|messages| words.get(messages.task)),
        Phase::Overtime if hud.rival.line.is_some_and(|line| line.occasion == Occasion::Loses) => {
            Some(words.get("rival-is-out"))
        }
        Phase::Overtime => {
            Some(words.with(if hud.series.must_finish { "must-finish" } else { "rival-is-home" }, rival()))
        }
        Phase::Countdown if page.look.device == Device::Mouse => Some(words.get("steer-mouse")),
        _ => hud.guidance.help.clone().or_else(|| tutorial_message(hud, page.look.device).map(|id| words.get(id))),
    };
    news.map_or_else(|| (controls_line(page, hud), false), |news| (news, true))
}

/// Returns the id of the message for the first moves of a round: the objective's task, or a new player's tutorial on
/// the controls.
fn tutorial_message(hud: &Hud, device: Device) -> Option<&'static str> {
    match (hud.player.moves, device) {
        (..3, _) if let Some(messages) = hud.objective.messages => Some(messages.task),
        _ if !hud.guidance.is_new_player => None,
        (..14, Device::Mouse) => Some("steer-mouse"),
        (..3, Device::Keyboard) => Some("lesson-tap"),
        (..3, Device::Gamepad) => Some("lesson-pad"),
        (..14, _) => Some("lesson-hold"),
        (..26, Device::Keyboard | Device::Gamepad) => Some("lesson-turn"),
        _ => None,
    }
}

/// Returns the line that says how to steer and, if help is allowed, which key shows an aid.
fn controls_line(page: &Page, hud: &Hud) -> String {
    let words = page.words;
    let keys =
        [Binding::Up, Binding::Left, Binding::Down, Binding::Right].map(|way| page.look.keys.of(way).to_string());
    let steering = match page.look.device {
        Device::Keyboard => words.with("steer-keys", [("keys", keys.join("/").into())]),
        Device::Mouse => words.get("steer-mouse"),
        Device::Gamepad => words.get("steer-pad"),
    };
    let (aid, shortcut) = match hud.rival.progress {
        _ if !hud.series.terms.allows_help => return steering,
        RivalProgress::Monsters(_) => ("aid-plans", Shortcut::Plans),
        RivalProgress::Robot { kind: RobotKind::Learner | RobotKind::Program, .. } => {
            ("aid-knowledge", Shortcut::Plans)
        }
        RivalProgress::Robot { .. } | RivalProgress::Ghost { .. } => ("aid-values", Shortcut::Values),
    };
    format!("{steering} · {}", words.with(aid, [("key", page.key_of(shortcut).into())]))
}

/// Draws the banner that tells the player that they are trapped. Returns whether Restart was clicked.
fn trapped_banner(page: &mut Page, room: Rect) -> bool {
    let banner = Rect::from_center_size(room.center_bottom() - vec2(0.0, 44.0), vec2(640.0, 64.0));
    page.fill(banner, 14.0, page.theme.panel);
    page.outline(banner, 14.0, page.theme.accent);
    let mut inside = banner.shrink2(vec2(20.0, 10.0));
    let button = inside.cut_right(200.0);
    inside.cut_right(12.0);
    page.text_in(inside, Align::Min, &page.words.get("trapped"), TextStyle::LABEL, page.theme.text);
    page.shortcut_button_in(button, &page.words.get("restart"), Shortcut::Restart, Emphasis::Primary)
}
