//! Celebrates a special moment, such as a match won or a promotion. A banner unrolls above the maze, and confetti falls
//! over the whole window.

use bevy_egui::egui::{Id, Stroke, Vec2, vec2};

use super::{leaderboard, prize::emblem};
use crate::{
    matches::contests::{Achievement, Standing},
    screens::round::model::Summary,
    widgets::{Page, fonts::TextStyle, layout::Flex, motion},
};

/// The seconds for which the confetti falls.
const CONFETTI_SECONDS: f32 = 3.0;
const CONFETTI_PIECES: u16 = 140;

/// Adds the banner, which takes the place of the title.
pub fn banner(page: &mut Page, moment: Achievement, summary: &Summary) {
    let theme = page.theme;
    let age = page.age(Id::new("moment"), 0.5);
    let unrolled = motion::ease_out(motion::progress(age, 0.1, 0.4));
    page.container(Flex::row(18.0).height(64.0).padding(6.0, 6.0), |page| {
        let banner = page.area();
        let width = banner.height() + unrolled * (banner.width() - banner.height());
        page.fill(banner.with_max_x(banner.left() + width), 16.0, theme.button);
        let badge = page.place(Flex::fixed(52.0, 52.0));
        page.fill(badge, 12.0, theme.panel);
        emblem(page, badge.center(), 46.0, moment);
        if unrolled > 0.95 {
            let text = announcement(page, moment, summary);
            page.label_in(Flex::item().height(52.0), &text, TextStyle::bold(28.0).one_line(), theme.on_button);
        }
    });
}

/// Returns the text of the banner.
fn announcement(page: &Page, moment: Achievement, summary: &Summary) -> String {
    let words = page.words;
    if let Some(leaderboard) = &summary.leaderboard {
        return leaderboard::headline(summary, leaderboard, words);
    }
    match (moment, summary.standing) {
        (Achievement::MatchWon, Some(Standing::Score(wins, _))) => {
            words.with("moment-match", [("player", wins.player.into()), ("robot", wins.robot.into())])
        }
        (Achievement::MatchWon, _) => words.get("moment-single"),
        (Achievement::GhostBeaten, _) => words.get("moment-ghost"),
        (Achievement::Placed(rank), _) => words.with("moment-placed", [("rank", words.rank(rank).into())]),
        (Achievement::Promoted(rank), _) => words.with("moment-promoted", [("rank", words.rank(rank).into())]),
        (Achievement::WinsRunning(count), _) => words.with("moment-wins", [("count", count.into())]),
        (Achievement::DaysRunning(count), _) => words.with("moment-days", [("count", count.into())]),
        (Achievement::WorldOpened(world), _) => {
            words.with("world-opened", [("world", words.of_world(world, "name").into())])
        }
    }
}

/// Draws the falling confetti. It is drawn before the card, so that the card stays legible. By the end of the
/// animation, every piece has left the window.
pub fn falling_confetti(page: &Page) {
    let done = page.age(Id::new("rain"), CONFETTI_SECONDS) / CONFETTI_SECONDS;
    let window = page.window;
    for (piece, colour) in (0..CONFETTI_PIECES).map(f32::from).zip(page.theme.confetti().into_iter().cycle()) {
        let [across, delay, haste] = [0.618, 0.755, 0.414].map(|stride| (piece * stride).fract());
        let fallen = (done - 0.35 * delay) * (1.6 + 0.8 * haste);
        if (0.0..1.0).contains(&fallen) {
            let at = window.lerp_inside(vec2(across, fallen)) + vec2(18.0 * (piece + 9.0 * fallen).sin(), 0.0);
            let along = Vec2::angled(piece + 14.0 * fallen) * 6.0;
            page.painter().line_segment([at - along, at + along], Stroke::new(6.0, colour));
        }
    }
}
