//! The row in which any mix of terrain is chosen.

use super::{Page, fonts::TextStyle, inputs::CONTROL_HEIGHT, layout::Flex, nav::NavKey};
use crate::{maze::TerrainKind, setup::MatchOptions, view::Figure};

/// If the switches have less width than this together, they show only their pictures.
const ROOM_FOR_NAMES: f32 = 490.0;

impl Page<'_> {
    /// Adds a switch for each kind of terrain. Left and Right move the `cursor` between the switches, and Enter or
    /// Space toggles one. Returns a hint with the rule of the terrain that is under the mouse or has the focus.
    pub fn terrain_row(&mut self, cursor: &mut usize, options: &mut MatchOptions) -> Option<String> {
        self.option_row("terrain", |page| {
            if let Some(reason) = why_no_choice(options) {
                page.note(reason, TextStyle::SMALL);
                return None;
            }
            page.container(Flex::tiles(6.0).grow(), |page| page.terrain_switches(cursor, options))
        })
    }

    fn terrain_switches(&mut self, cursor: &mut usize, options: &mut MatchOptions) -> Option<String> {
        let stop = self.nav.add_stop();
        let by = self.nav.take_sideways(stop).unwrap_or_default();
        *cursor = cursor.saturating_add_signed(by).min(TerrainKind::ALL.len() - 1);
        if self.nav.take_at(stop, &[NavKey::Accept, NavKey::Space]) {
            options.terrain.toggle(TerrainKind::ALL[*cursor]);
        }
        let shows_names = self.area().width() >= ROOM_FOR_NAMES;
        let mut hint = None;
        for (place, kind) in TerrainKind::ALL.into_iter().enumerate() {
            let name = self.words.terrain(kind);
            let switch = self.reserve(Flex::row(3.0).equal().height(CONTROL_HEIGHT).justify_centre().padding(3.0, 0.0));
            let response = self.clickable(switch.rect, &name);
            if response.clicked() {
                self.nav.move_to(stop);
                *cursor = place;
                options.terrain.toggle(kind);
            }
            let has_focus = self.nav.focus() == stop && *cursor == place;
            if has_focus {
                self.focus_ring(stop, switch.rect);
            }
            if response.hovered() || has_focus && hint.is_none() {
                hint = Some(self.words.with("terrain-hint", [("rule", self.words.rule_of(kind).into())]));
            }
            let ink = self.fill_choice_background(switch.rect, options.terrain.has(kind), response.hovered());
            self.within(switch, |page| {
                page.icon(20.0, Figure::of_terrain(kind));
                if shows_names {
                    page.label(&name, TextStyle::bold(12.0).unbroken(), ink);
                }
            });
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
    } else if options.as_played().given_maze.is_some() {
        Some("terrain-from-the-file")
    } else {
        options.as_played().puzzles.then_some("terrain-from-the-puzzle")
    }
}
