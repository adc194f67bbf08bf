//! The buttons and the line below the maze during a round, and the banner that offers a trapped player a restart.

use bevy_egui::egui::{Rect, vec2};

use super::{
    Request, bar,
    model::{Hud, RivalProgress},
};
use crate::{
    game::Phase,
    input::{Device, Shortcut},
    matches::contests::Restart,
    settings::Binding,
    setup::RobotKind,
    setup::StarredLevel,
    view::Stage,
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex},
    words::Occasion,
};

const BUTTON_WIDTH: f32 = 106.0;

/// Adds the room for the maze and the footer below it, and covers the maze during the countdown if the contest hides
/// it. Returns the room for the maze, and the request of the button that was clicked.
pub fn show(page: &mut Page, hud: &Hud, values_are_unreadable: bool) -> (Stage, Option<Request>) {
    page.nav.ignore_keys();
    let (room, way_out) = page.container(Flex::column(0.0).grow().align_centre().padding(10.0, 12.0), |page| {
        let room = page.area();
        if hud.series.terms.hides_maze_until_go && hud.timing.phase == Phase::Countdown {
            page.fill(room, 0.0, page.theme.background);
            let no_preview = page.words.get("no-preview");
            page.label_in(Flex::item().min_height(66.0), &no_preview, TextStyle::HEADLINE.centred(), page.theme.dim);
            hud.timing.beat.inspect(|beat| beat.show(page, room, 120.0));
        }
        (room, hud.player.is_trapped && hud.timing.phase == Phase::Racing && trapped_banner(page))
    });
    let stage = page.stage(room, Rect::from_min_max(room.min + vec2(18.0, 14.0), room.max - vec2(18.0, 8.0)));

    let (text, stands_out) = advice(page, hud, values_are_unreadable);
    let (style, ink) =
        if stands_out { (TextStyle::bold(16.0), page.theme.accent) } else { (TextStyle::plain(13.0), page.theme.dim) };
    // The heights are fixed, because the maze would be fitted anew whenever they changed.
    let line = |page: &mut Page, flex: Flex| page.label_in(flex, &text, style.centred().one_line(), ink);
    if page.is_narrow() {
        line(page, Flex::item().height(44.0).margin(8.0, 0.0));
    }
    let request =
        page.container(Flex::row(6.0).height(38.0).padding(18.0, if page.is_touched() { 4.0 } else { 0.0 }), |page| {
            let left = page.container(Flex::row(6.0).equal(), |page| aid_buttons(page, hud));
            if !page.is_narrow() {
                line(page, Flex::item().height(30.0).min_width(0.0));
            }
            left.or(page.container(Flex::row(0.0).equal().justify_end(), |page| pause_or_skip_button(page, hud)))
        });
    (stage, request.or(way_out.then_some(Request::Restart)))
}

/// Adds the buttons for a hint and for a restart, as far as the contest allows them.
fn aid_buttons(page: &mut Page, hud: &Hud) -> Option<Request> {
    let is_decided = hud.timing.phase == Phase::Overtime;
    let restart = match hud.series.terms.restart {
        Restart::AsRetry => Some("retry"),
        Restart::AsPractice => Some(if is_decided { "retry" } else { "restart-short" }),
        Restart::Never if is_decided && !hud.series.must_finish => Some("retry"),
        _ => None,
    };
    let wants_a_hint = hud.series.terms.allows_help && button(page, "key-hint", Shortcut::Hint);
    let wants_to_restart = restart.is_some_and(|label| button(page, label, Shortcut::Restart));
    wants_a_hint.then_some(Request::Hint).or(wants_to_restart.then_some(Request::Restart))
}

fn pause_or_skip_button(page: &mut Page, hud: &Hud) -> Option<Request> {
    if !hud.series.can_skip {
        return button(page, "pause", Shortcut::Back).then_some(Request::Pause);
    }
    let ends_it_for_all = hud.leaderboard.is_some() && hud.timing.phase == Phase::Overtime;
    button(page, if ends_it_for_all { "end-round" } else { "skip" }, Shortcut::Confirm).then_some(Request::Proceed)
}

/// Adds one of the footer's buttons. `label` is a message id.
fn button(page: &mut Page, label: &str, shortcut: Shortcut) -> bool {
    page.shortcut_button(Flex::fixed(BUTTON_WIDTH, 28.0), &page.words.get(label), shortcut, Emphasis::Minor)
}

/// Returns the line below the maze, and whether it should stand out.
fn advice(page: &Page, hud: &Hud, values_are_unreadable: bool) -> (String, bool) {
    if let Some(board) = &hud.leaderboard {
        return bar::leaderboard::advice(page, hud, board);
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
        _ if let Some(StarredLevel::Campaign(level)) = hud.level.map(|playing| playing.level) => page.help_for(level),
        _ => hud.guidance.help.clone().or_else(|| tutorial_message(hud, page.look.device).map(|id| words.get(id))),
    };
    news.map_or_else(|| (controls_line(page, hud), false), |news| (news, true))
}

/// Returns the id of the message for the first moves of a round: the objective's task, or a new player's tutorial on
/// the controls.
fn tutorial_message(hud: &Hud, device: Device) -> Option<&'static str> {
    match (hud.player.moves, device) {
        // One swipe makes several moves.
        (..20, Device::Touch) | (..3, _) if let Some(messages) = hud.objective.messages => Some(messages.task),
        _ if !hud.guidance.is_new_player => None,
        (..8, Device::Touch) => Some("lesson-swipe"),
        (..26, Device::Touch) => Some("lesson-swipe-early"),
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
        Device::Touch => return words.get("steer-touch"),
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

/// Adds the banner that tells the player that they are trapped. Returns whether Restart was clicked.
fn trapped_banner(page: &mut Page) -> bool {
    page.panel(Flex::row(12.0).wrap().justify_centre().at_bottom().padding(20.0, 10.0), |page| {
        page.outline(page.area(), 14.0, page.theme.accent);
        page.label(&page.words.get("trapped"), TextStyle::LABEL, page.theme.text);
        let size = Flex::item().min_width(200.0);
        page.shortcut_button(size, &page.words.get("restart"), Shortcut::Restart, Emphasis::Primary)
    })
}
