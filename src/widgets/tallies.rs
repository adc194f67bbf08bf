//! Counts that are shown as pictures: stars, lives, wins and streaks.

use bevy_egui::egui::{Pos2, Rect, Stroke, vec2};

use super::{Page, fonts::TextStyle, layout::Flex};
use crate::{
    game::Lives,
    records::{Goal, STARS_A_LEVEL, Stars},
    setup::{BestOf, WorldName},
    view::{Figure, Rgb},
};

impl Page<'_> {
    /// Adds a heart for each life that a round begins with. The hearts of lost lives are not whole. Returns the
    /// rectangle of the first heart that is not whole.
    pub fn hearts(&mut self, side: f32, lives: Lives) -> Option<Rect> {
        self.container(Flex::row(side / 6.0), |page| {
            let mut first_lost = None;
            for number in 0..Lives::AT_FIRST.0 {
                let heart = page.place(Flex::fixed(side, side));
                page.figure(heart.center(), side, Figure::Heart { is_whole: number < lives.0 });
                first_lost = first_lost.or((number == lives.0).then_some(heart));
            }
            first_lost
        })
    }

    /// Paints a flame with the length of a streak written in it.
    pub fn flame(&self, centre: Pos2, side: f32, count: usize) {
        self.figure(centre, side, Figure::Flame);
        let core = Rect::from_center_size(centre + vec2(0.0, 0.22 * side), vec2((0.32 * side).max(26.0), side));
        // Glyphs are rendered anew for each font size, so the text of a flame that changes size does so in steps of 4.
        let size = (side * 0.075).round() * 4.0;
        if size > 0.0 {
            self.text(core, &count.to_string(), TextStyle::bold(size).centred(), self.theme.on_button);
        }
    }

    /// Adds a progress bar that is filled to `share`, from 0 to 1.
    pub fn progress_bar(&mut self, height: f32, share: f32, colour: Rgb) {
        let track = self.place(Flex::item().height(height));
        self.fill(track, height / 2.0, self.theme.raised);
        self.fill(track.with_max_x(track.left() + track.width() * share), height / 2.0, colour);
    }

    /// Adds a ring for each win that the match needs, and fills one for each of `wins`. A single round has no score, so
    /// it gets no rings.
    pub fn pips(&mut self, wins: usize, best_of: BestOf, colour: Rgb) {
        if best_of == BestOf::ONE {
            return;
        }
        self.container(Flex::row(0.0), |page| {
            for index in 0..best_of.wins_needed() {
                let centre = page.place(Flex::fixed(17.0, 17.0)).center();
                let fill = if index < wins { colour } else { page.theme.panel };
                page.painter().circle(centre, 5.5, fill, Stroke::new(2.0, colour));
            }
        });
    }

    /// Adds a star and then `count`, at the right of the current row.
    pub fn star_count(&mut self, count: &str, style: TextStyle) {
        self.container(Flex::row(4.0).at_right(), |page| {
            page.icon(1.25 * style.size, Figure::Star { is_earned: true });
            page.label(count, style.unbroken(), page.theme.text);
        });
    }

    /// Adds a level's three stars, of which `stars` are earned.
    pub fn star_row(&mut self, side: f32, stars: Stars) {
        self.container(Flex::row(2.0), |page| {
            for number in 0..STARS_A_LEVEL {
                page.icon(side, Figure::Star { is_earned: number < stars.count() });
            }
        });
    }

    /// Adds a level's goals side by side, each with its star. Goals beyond `stars` have a hollow star, and goals beyond
    /// `within_reach` are dimmed and struck through.
    pub fn goal_row(&mut self, goals: [Goal; STARS_A_LEVEL], stars: Stars, within_reach: Stars, world: WorldName) {
        self.container(Flex::row(0.0).wrap().justify_centre(), |page| {
            for (number, goal) in goals.into_iter().enumerate() {
                page.container(Flex::row(4.0).margin(7.0, 0.0), |page| {
                    let is_open = number < within_reach.count();
                    let ink = if is_open { page.theme.text } else { page.theme.dim };
                    page.icon(16.0, Figure::Star { is_earned: number < stars.count() });
                    page.label(&page.words.goal(goal, world), TextStyle::SMALL.unbroken(), ink);
                    if !is_open {
                        page.painter().hline(page.area().x_range(), page.area().center().y, Stroke::new(1.5, ink));
                    }
                });
            }
        });
    }
}
