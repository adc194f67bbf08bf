//! Counts that are drawn as pictures: stars, lives, wins and streaks.

use bevy_egui::egui::{Align, Pos2, Rect, Stroke, vec2};

use crate::widgets::{Page, fonts::TextStyle, page::Cut};
use crate::{
    game::Lives,
    records::{Goal, STARS_A_LEVEL, Stars},
    setup::{BestOf, WorldName},
    view::{Figure, Rgb},
};

const EARNED_STAR: Figure = Figure::Star { is_earned: true };

impl Page<'_> {
    /// Fills `room` with a heart for each life that a round begins with. The hearts of lost lives are not whole.
    pub fn hearts_in(&self, room: Rect, lives: Lives) {
        for (slot, number) in room.columns(Lives::AT_FIRST.0 as usize, room.width() / 20.0).zip(0..) {
            self.figure(slot.center(), slot.width(), Figure::Heart { is_whole: number < lives.0 });
        }
    }

    /// Draws a progress bar that is filled to `share`, from 0 to 1.
    pub fn progress_bar_in(&self, track: Rect, share: f32, colour: Rgb) {
        self.fill(track, track.height() / 2.0, self.theme.raised);
        self.fill(track.with_max_x(track.left() + track.width() * share), track.height() / 2.0, colour);
    }

    /// Draws a ring for each win that the match needs, and fills one for each of `wins`.
    pub fn pips_in(&self, room: Rect, wins: usize, best_of: BestOf, colour: Rgb) {
        for (index, slot) in room.columns(best_of.wins_needed(), 0.0).enumerate().filter(|_| room.width() > 0.0) {
            let fill = if index < wins { colour } else { self.theme.panel };
            self.painter().circle(slot.center(), 5.5, fill, Stroke::new(2.0, colour));
        }
    }

    /// Draws a star and then `count`, at the right of `room`.
    pub fn star_count_in(&self, room: Rect, count: &str, style: TextStyle) {
        let taken = self.text_in(room, Align::Max, count, style, self.theme.text);
        self.figure(
            room.with_max_x(taken.left() - 4.0).cut_right(1.3 * style.size).center(),
            1.25 * style.size,
            EARNED_STAR,
        );
    }

    /// Fills `room` with a level's three stars, of which `stars` are earned.
    pub fn star_row_in(&self, room: Rect, stars: Stars) {
        for (number, slot) in room.columns(STARS_A_LEVEL, 2.0).enumerate() {
            self.figure(slot.center(), slot.width(), Figure::Star { is_earned: number < stars.count() });
        }
    }

    /// Shows a level's goals side by side in the middle of `room`, each with its star. Goals beyond `stars` have a
    /// hollow star, and goals beyond `within_reach` are dimmed and struck through.
    pub fn goal_row_in(
        &self,
        room: Rect,
        goals: [Goal; STARS_A_LEVEL],
        stars: Stars,
        within_reach: Stars,
        world: WorldName,
    ) {
        const STAR: f32 = 20.0;
        const GAP: f32 = 14.0;
        let texts = goals.map(|goal| self.words.goal(goal, world));
        let width_of = |text: &String| STAR + self.width_of(text, TextStyle::SMALL) + GAP;
        let width: f32 = texts.iter().map(width_of).sum();
        let mut row = Rect::from_center_size(room.center() + vec2(GAP / 2.0, 0.0), vec2(width, room.height()));
        for (number, text) in texts.iter().enumerate() {
            let mut slot = row.cut_left(width_of(text));
            self.figure(
                slot.cut_left(STAR).cut_left(16.0).center(),
                16.0,
                Figure::Star { is_earned: number < stars.count() },
            );
            let is_open = number < within_reach.count();
            let ink = if is_open { self.theme.text } else { self.theme.dim };
            let written = self.text_in(slot, Align::Min, text, TextStyle::SMALL, ink);
            if !is_open {
                self.painter().hline(
                    written.left() - STAR..=written.right(),
                    written.center().y,
                    Stroke::new(1.5, ink),
                );
            }
        }
    }
}
