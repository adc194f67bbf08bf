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
}
