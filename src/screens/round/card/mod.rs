//! The result of a round, on a card beside the maze.
//!
//! The card's buttons have keys of their own and take no focus, because the arrow keys may still be steering. The
//! buttons work at once, without waiting for the animations.

mod attempts;
mod buttons;
mod leaderboard;
mod moment;
mod prize;
mod rows;
mod standing;
mod verdict;

use bevy_egui::egui::Id;
pub use moment::falling_confetti;
#[cfg(test)]
pub use {
    rows::rows,
    verdict::{TimeRemark, headline, news},
};

use super::{
    Request,
    model::{Stakes, Summary},
};
use crate::{
    game::LocalResult,
    input::Shortcut,
    matches::contests::Achievement,
    view::Stage,
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex},
};

/// The seconds until the card's animations have ended.
const ANIMATION_SECONDS: f32 = 1.5;
/// The height in points below which a window may not hold the whole card.
const LOW_WINDOW: f32 = 600.0;

/// Draws the card, the title and the caption. Returns the room for the maze, and the request of the button that was
/// clicked.
pub fn show(page: &mut Page, summary: &Summary) -> (Stage, Option<Request>) {
    page.nav.ignore_keys();
    // Finishing after a loss can earn a medal, so the animation starts again when the player finishes.
    let age = page.age(Id::new(("card", summary.verdict.finish().is_some())), ANIMATION_SECONDS);
    if summary.moment.is_some() {
        moment::falling_confetti(page);
    }
    let margin = if page.is_narrow() || page.is_low() { 10.0 } else { 28.0 };
    // In a narrow window, the card goes above the maze.
    page.container(Flex::tiles(24.0).wrap_upwards().grow().justify_centre().padding(margin, margin + 6.0), |page| {
        // Beside a card that is taller than the window, the maze must still fit in the window.
        let column = Flex::column(12.0).share(280.0);
        let column = if page.is_low() && !page.is_narrow() {
            column.at_top().min_height(page.window.height() - 2.0 * (margin + 6.0))
        } else {
            column
        };
        let (maze, asks_for_the_route) = page.container(column, |page| {
            match summary.moment {
                Some(moment) => moment::banner(page, moment, summary),
                None => {
                    page.label_in(Flex::item().min_height(64.0), &summary.title, TextStyle::HEADLINE, page.theme.text);
                }
            }
            (page.place(Flex::picture(200.0).margin(4.0, 0.0)), below_the_maze(page, summary))
        });
        let width = (page.window.width() * 0.345).clamp(390.0, 440.0).min(page.window.width() - 2.0 * margin);
        let request = page.container(Flex::column(0.0).width(width).justify_centre(), |page| card(page, summary, age));
        (page.stage(page.window, maze), request.or(asks_for_the_route.then_some(Request::Hint)))
    })
}

/// Adds the chart of the Learner's attempts, or else a caption. Returns whether the button that shows the route was
/// clicked.
fn below_the_maze(page: &mut Page, summary: &Summary) -> bool {
    let next_handicaps =
        summary.leaderboard.as_ref().and_then(|leaderboard| leaderboard::next_handicaps(leaderboard, page.words));
    let (caption, style, ink) = match (&summary.attempts, next_handicaps) {
        (_, Some(news)) => (news, TextStyle::bold(16.0), page.theme.accent),
        (Some(attempts), None) => {
            attempts::show(page, attempts, summary);
            return false;
        }
        (None, None) => (page.words.get(caption_of(summary)), TextStyle::LABEL, page.theme.dim),
    };
    page.container(Flex::row(10.0).wrap().min_height(40.0), |page| {
        page.label_in(Flex::item().share(200.0), &caption, style, ink);
        let size = Flex::item().min_width(180.0).height(32.0);
        let is_offered = summary.offers.show_route && summary.attempts.is_none();
        is_offered && page.shortcut_button(size, &page.words.get("show-route"), Shortcut::Hint, Emphasis::Minor)
    })
}

/// Adds the card itself. Returns the request of the button that was clicked.
fn card(page: &mut Page, summary: &Summary, age: f32) -> Option<Request> {
    let margin = if page.window.width() < 1200.0 { 18.0 } else { 26.0 };
    page.filled(Flex::column(6.0).grow().max_height(760.0).padding(margin, 14.0), 18.0, page.theme.panel, |page| {
        if summary.moment.is_some() {
            page.outline(page.area(), 18.0, page.theme.button);
        }
        // In a window that is too low for the whole card, the buttons come first, so that they need no scrolling.
        let at_the_top = (page.window.height() < LOW_WINDOW).then(|| page.reserve(Flex::column(6.0)));
        match &summary.leaderboard {
            Some(leaderboard) => leaderboard::show(page, summary, leaderboard, age),
            None => solo_result(page, summary, age),
        }
        let room_for_buttons = at_the_top.unwrap_or_else(|| page.reserve(Flex::column(6.0)));
        page.within(room_for_buttons, |page| buttons::show(page, summary))
    })
}

/// Adds the result of one person against one rival.
fn solo_result(page: &mut Page, summary: &Summary, age: f32) {
    let picture = page.place(Flex::picture(64.0));
    prize::show(page, picture, summary, age);
    verdict::show(page, summary);
    rows::show(page, summary);
    let is_on_the_banner = matches!(summary.moment, Some(Achievement::DaysRunning(_)));
    if let Some(standing) = summary.standing.filter(|_| !is_on_the_banner) {
        standing::show(page, standing, summary, age);
    }
}

/// Chooses the message under the maze. Once the route is drawn, the message no longer invites the player to finish.
fn caption_of(summary: &Summary) -> &'static str {
    let has_finished = summary.verdict.finish().is_some();
    match summary.objective.messages {
        Some(messages) if has_finished => messages.caption_if_finished,
        Some(messages) => messages.caption_if_not,
        None if summary.leaderboard.is_some() => "card-route-unfinished",
        None if summary.moment == Some(Achievement::GhostBeaten) => "card-send-back",
        None if has_finished && summary.spent <= summary.verdict.shortest => "card-best-route",
        None if !summary.shows_route && summary.can_still_finish => "card-still-running",
        None if !summary.shows_route && summary.is_trapped => "trapped",
        None if !summary.shows_route => "card-route-hidden",
        None if summary.stakes == Stakes::Match(LocalResult::Lost) && !has_finished => "card-too-fast",
        None if has_finished => "card-route",
        None => "card-route-unfinished",
    }
}
