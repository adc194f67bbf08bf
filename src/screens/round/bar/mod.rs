//! The bar above the maze. A level, a party and every other round each have a layout of their own.

mod level;
mod parts;
pub(super) mod party;
mod solo;

use super::model::Hud;
use crate::widgets::{Page, page::Cut};

pub const BAR_HEIGHT: f32 = 92.0;

/// Draws the bar's contents. The view draws the backgrounds of the bar and the footer.
pub fn show(page: &mut Page, hud: &Hud) {
    let bar = page.rect().cut_top(BAR_HEIGHT);
    match (hud.level, &hud.party) {
        (Some(level), _) => level::show(page, bar, hud, level),
        (None, Some(board)) => party::show(page, bar, hud, board),
        (None, None) => solo::show(page, bar, hud),
    }
}
