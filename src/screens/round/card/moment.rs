//! Celebrates a special moment, such as a match won or a promotion. A banner unrolls above the maze, and confetti falls
//! over the whole window.

use bevy_egui::egui::{Align, Id, Rect, Stroke, Vec2, vec2};

use super::{party, prize::emblem};
use crate::{
    matches::contests::{Achievement, Standing},
    screens::round::model::Summary,
    widgets::{Page, fonts::TextStyle, motion, page::Cut},
};

/// The seconds for which the confetti falls.
const CONFETTI_SECONDS: f32 = 3.0;
const CONFETTI_PIECES: u16 = 140;

/// Draws the banner in the place of the `title`, and outlines the `card`.
pub fn show(page: &Page, title: Rect, card: Rect, moment: Achievement, summary: &Summary) {
    let theme = page.theme;
    let age = page.age(Id::new("moment"), 0.5);
    page.outline(card, 18.0, theme.button);

    let unrolled = motion::ease_out(motion::progress(age, 0.1, 0.4));
    let mut inside = title;
    page.fill(
        title.with_max_x(title.left() + title.height() + unrolled * (title.width() - title.height())),
        16.0,
        theme.button,
    );
    let badge = inside.cut_left(title.height()).shrink(6.0);
    page.fill(badge, 12.0, theme.panel);
    emblem(page, badge.center(), badge.width() - 6.0, moment);
    if unrolled > 0.95 {
        let text = inside.shrink2(vec2(12.0, 0.0));
        page.text_in(text, Align::Min, &announcement(page, moment, summary), TextStyle::bold(28.0), theme.on_button);
    }
}

/// Returns the text of the banner.
fn announcement(page: &Page, moment: Achievement, summary: &Summary) -> String {
    let words = page.words;
    if let Some(party) = &summary.party {
        return party::headline(summary, party, words);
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
    let window = page.rect();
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
