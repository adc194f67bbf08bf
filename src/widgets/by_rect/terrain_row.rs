//! The row in which any mix of terrain is chosen.

use bevy_egui::egui::{Align, Rect, vec2};

use crate::widgets::{Page, fonts::TextStyle, nav::NavKey, page::Cut};
use crate::{maze::TerrainKind, setup::MatchOptions, view::Figure};

/// A switch that is narrower than this shows only its picture.
const ROOM_FOR_A_NAME: f32 = 78.0;

impl Page<'_> {
    /// Draws a switch for each kind of terrain. Left and Right move the `cursor` between the switches, and Enter or
    /// Space toggles one. Returns a hint with the rule of the terrain that is under the mouse or has the focus.
    pub fn terrain_row_in(
        &mut self,
        room: &mut Rect,
        cursor: &mut usize,
        options: &mut MatchOptions,
    ) -> Option<String> {
        let row = self.row_in(room, "terrain");
        if let Some(reason) = why_no_choice(options) {
            self.text_in(row, Align::Min, &self.words.get(reason), TextStyle::SMALL, self.theme.dim);
            return None;
        }
        let stop = self.nav.add_stop();
        let by = self.nav.take_sideways(stop).unwrap_or_default();
        *cursor = cursor.saturating_add_signed(by).min(TerrainKind::ALL.len() - 1);
        if self.nav.take_at(stop, &[NavKey::Accept, NavKey::Space]) {
            options.terrain.toggle(TerrainKind::ALL[*cursor]);
        }
        let mut hint = None;
        for (place, (mut rect, kind)) in row.columns(TerrainKind::ALL.len(), 6.0).zip(TerrainKind::ALL).enumerate() {
            let name = self.words.terrain(kind);
            let response = self.clickable(rect, &name);
            if response.clicked() {
                self.nav.move_to(stop);
                *cursor = place;
                options.terrain.toggle(kind);
            }
            let has_focus = self.nav.focus() == stop && *cursor == place;
            if has_focus {
                self.focus_ring(stop, rect);
            }
            if response.hovered() || has_focus && hint.is_none() {
                hint = Some(self.words.with("terrain-hint", [("rule", self.words.rule_of(kind).into())]));
            }
            let ink = self.fill_choice_background(rect, options.terrain.has(kind), response.hovered());
            if rect.width() >= ROOM_FOR_A_NAME {
                self.text_in(
                    rect.cut_right(rect.width() - 27.0).shrink2(vec2(3.0, 0.0)),
                    Align::Min,
                    &name,
                    TextStyle::bold(12.0),
                    ink,
                );
            }
            self.figure(rect.center() - vec2(-2.0, 1.0), 20.0, Figure::of_terrain(kind));
        }
        hint
    }
}

/// Returns the id of the message that says why terrain cannot be chosen, or `None` if it can.
fn why_no_choice(options: &MatchOptions) -> Option<&'static str> {
    if !options.mode.terms().takes_terrain {
        Some("terrain-not-in-chase")
    } else if !options.takes_terrain() {
        Some("terrain-only-for-oracle")
    } else {
        options.as_played().given_maze.map(|_| "terrain-from-the-file")
    }
}
