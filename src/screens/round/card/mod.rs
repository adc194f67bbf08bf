//! The result of a round, on a card beside the maze.
//!
//! The card's buttons have keys of their own and take no focus, because the arrow keys may still be steering. The
//! buttons work at once, without waiting for the animations.

mod attempts;
mod buttons;
mod moment;
mod party;
mod podium;
mod prize;
mod rows;
mod standing;
mod verdict;

use bevy_egui::egui::{Align, Id, Rect, vec2};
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
    widgets::{Page, controls::Emphasis, fonts::TextStyle, page::Cut},
};

/// The seconds until the card's animations have ended.
const ANIMATION_SECONDS: f32 = 1.5;
/// The height of the message under the maze.
const CAPTION_HEIGHT: f32 = 36.0;

/// Draws the card, the title and the caption. Returns the room for the maze, and the request of the button that was
/// clicked.
pub fn show(page: &mut Page, summary: &Summary) -> (Stage, Option<Request>) {
    page.nav.ignore_keys();
    // Finishing after a loss can earn a medal, so the animation starts again when the player finishes.
    let age = page.age(Id::new(("card", summary.verdict.finish().is_some())), ANIMATION_SECONDS);
    let [title, maze, mut caption, card] =
        lay_out(page.rect(), if summary.attempts.is_some() { attempts::HEIGHT } else { CAPTION_HEIGHT });
    let stage = page.stage(page.rect(), maze);
    let asks_for_the_route = summary.offers.show_route && summary.attempts.is_none() && {
        let button = caption.cut_right(180.0).with_min_y(caption.top() + 4.0);
        caption.cut_right(10.0);
        page.shortcut_button_in(button, &page.words.get("show-route"), Shortcut::Hint, Emphasis::Minor)
    };
    let next_handicaps = summary.party.as_ref().and_then(|party| party::next_handicaps(party, page.words));
    match (&summary.attempts, next_handicaps) {
        (_, Some(news)) => {
            _ = page.paragraph(caption.expand2(vec2(0.0, 4.0)), &news, TextStyle::bold(16.0), page.theme.accent)
        }
        (Some(attempts), _) => attempts::show(page, caption, attempts, summary),
        _ => {
            _ = page.text_in(
                caption,
                Align::Min,
                &page.words.get(caption_of(summary)),
                TextStyle::LABEL,
                page.theme.dim,
            )
        }
    }

    if summary.moment.is_some() {
        moment::falling_confetti(page);
    }
    page.fill(card, 18.0, page.theme.panel);
    let mut room = card.shrink2(vec2(26.0, 14.0));
    let request = buttons::show(page, &mut room, summary);
    match &summary.party {
        Some(party) => party::show(page, room, summary, party, age),
        None => solo_result(page, room, summary, age),
    }
    match summary.moment {
        Some(moment) => moment::show(page, title, card, moment, summary),
        None => _ = page.text_in(title, Align::Min, &summary.title, TextStyle::HEADLINE, page.theme.text),
    }
    (stage, request.or(asks_for_the_route.then_some(Request::Hint)))
}

/// Draws the contents of the card for a round that is not a party's.
fn solo_result(page: &Page, mut room: Rect, summary: &Summary, age: f32) {
    let is_on_the_banner = matches!(summary.moment, Some(Achievement::DaysRunning(_)));
    if let Some(standing) = summary.standing.filter(|_| !is_on_the_banner) {
        standing::show(page, room.cut_bottom(60.0).cut_top(50.0), standing, summary, age);
    }
    rows::show(page, &mut room, summary);
    verdict::show(page, &mut room, summary);
    prize::show(page, room, summary, age);
}

/// Returns the rectangles of the title, the maze, the maze's caption and the card, in that order.
fn lay_out(window: Rect, caption_height: f32) -> [Rect; 4] {
    let mut beside = window.shrink2(vec2(28.0, 34.0));
    let column = beside.cut_right((beside.width() * 0.36).clamp(370.0, 440.0));
    beside.cut_right(24.0);
    let card = Rect::from_center_size(column.center(), vec2(column.width(), column.height().min(680.0)));
    let title = beside.cut_top(64.0);
    let caption = beside.cut_bottom(caption_height);
    [title, beside.shrink2(vec2(4.0, 12.0)), caption, card]
}

/// Chooses the message under the maze. Once the route is drawn, the message no longer invites the player to finish.
fn caption_of(summary: &Summary) -> &'static str {
    let has_finished = summary.verdict.finish().is_some();
    match summary.objective.messages {
        Some(messages) if has_finished => messages.caption_if_finished,
        Some(messages) => messages.caption_if_not,
        None if summary.party.is_some() => "card-route-unfinished",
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
