//! A feat of Rush, with what it unlocks.

use super::{Page, fonts::TextStyle, layout::Flex};
use crate::{
    rush::{Feat, Unlocked},
    view::Figure,
};

impl Page<'_> {
    /// Adds a tile with the feat's task and its reward. A star shows whether it `is_achieved`.
    pub fn feat(&mut self, feat: Feat, is_achieved: bool) {
        let words = self.words;
        self.inset(Flex::row(8.0).padding(8.0, 4.0), |page| {
            let reward = match feat.unlocks() {
                Unlocked::Upgrade(upgrade) => {
                    page.icon(32.0, Figure::Upgrade(upgrade));
                    words.upgrade(upgrade)
                }
                Unlocked::Hat(hat) => {
                    page.themed(&page.theme.wearing(Some(hat)), |page| page.icon(32.0, Figure::Player));
                    words.hat(Some(hat))
                }
            };
            page.container(Flex::column(0.0).share(1.0), |page| {
                let ink = if is_achieved { page.theme.text } else { page.theme.text.mix(page.theme.dim, 0.5) };
                page.label(&words.get(&format!("feat-{}", feat.name())), TextStyle::SMALL, ink);
                let id = if is_achieved { "rush-unlocked" } else { "rush-unlocks" };
                page.label(&words.with(id, [("reward", reward.into())]), TextStyle::TINY, page.theme.dim);
            });
            page.icon(18.0, Figure::Star { is_earned: is_achieved });
        });
    }
}
