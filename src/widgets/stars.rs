//! Stars, counted and in rows.

use bevy_egui::egui::{Align, Rect, vec2};

use super::{Page, fonts::Style, page::Cut};
use crate::{
    records::{Goal, STARS_A_LEVEL, Stars},
    setup::WorldName,
    view::Figure,
};

const EARNED: Figure = Figure::Star { is_earned: true };

impl Page<'_> {
    /// A star and a figure, at the right of `room`.
    pub fn star_count(&self, room: Rect, count: &str, style: Style) {
        let taken = self.text(room, Align::Max, count, style, self.theme.text);
        self.figure(
            room.with_max_x(taken.left() - 4.0).cut_right(1.3 * style.size).center(),
            1.25 * style.size,
            EARNED,
        );
    }

    /// All three of a level, filling `room`.
    pub fn star_row(&self, room: Rect, stars: Stars) {
        for (number, slot) in room.columns(STARS_A_LEVEL, 2.0).enumerate() {
            self.figure(slot.center(), slot.width(), Figure::Star { is_earned: number < stars.count() });
        }
    }

    /// The goals side by side in the middle of `room`. Those beyond `stars` are hollow.
    pub fn goal_row(&self, room: Rect, goals: [Goal; STARS_A_LEVEL], stars: Stars, world: WorldName) {
        const STAR: f32 = 20.0;
        const GAP: f32 = 14.0;
        let texts = goals.map(|goal| self.words.goal(goal, world));
        let width_of = |text: &String| STAR + self.width_of(text, Style::SMALL) + GAP;
        let width: f32 = texts.iter().map(width_of).sum();
        let mut row = Rect::from_center_size(room.center() + vec2(GAP / 2.0, 0.0), vec2(width, room.height()));
        for (number, text) in texts.iter().enumerate() {
            let mut slot = row.cut_left(width_of(text));
            self.figure(
                slot.cut_left(STAR).cut_left(16.0).center(),
                16.0,
                Figure::Star { is_earned: number < stars.count() },
            );
            self.text(slot, Align::Min, text, Style::SMALL, self.theme.text);
        }
    }
}
