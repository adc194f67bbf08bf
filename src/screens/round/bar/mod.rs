//! The bar above the maze. A level, a leaderboard and every other round each have a layout of their own.

pub(super) mod leaderboard;
mod level;
mod parts;
mod solo;

use super::model::Hud;
use crate::widgets::{Page, layout::Flex};

/// The height is fixed, because the maze would be fitted anew whenever it changed.
const BAR_HEIGHT: f32 = 92.0;

/// Adds the bar, without a background. In a round, the view draws the backgrounds of the bar and the footer.
pub fn show(page: &mut Page, hud: &Hud) {
    let bar = Flex::row(14.0).height(BAR_HEIGHT).padding(if page.is_narrow() { 10.0 } else { 26.0 }, 0.0);
    page.container(bar, |page| match (hud.level, &hud.leaderboard) {
        (Some(level), _) => level::show(page, hud, level),
        (None, Some(board)) => leaderboard::show(page, hud, board),
        (None, None) => solo::show(page, hud),
    });
    // A narrow bar has no room for a level's goals, which get a line of their own.
    if let Some(level) = hud.level.filter(|_| page.is_narrow()) {
        page.container(Flex::column(0.0).min_height(34.0), |page| level::show_goals(page, hud, level));
    }
}
