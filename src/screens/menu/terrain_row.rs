//! The row in which any mix of terrain is chosen.

use bevy_egui::egui::{Align, Rect, vec2};

use super::model::Menu;
use crate::{
    maze::TerrainKind,
    setup::{MatchSetup, Mode},
    view::Figure,
    widgets::{Page, fonts::Style, nav::NavKey, page::Cut},
};

/// A narrower switch has only its picture.
const ROOM_FOR_A_NAME: f32 = 78.0;

/// Left and right move between the switches, and Enter or Space turns one.
pub fn show(page: &mut Page, room: &mut Rect, menu: &mut Menu, setup: &mut MatchSetup) {
    let row = page.row(room, "terrain");
    if let Some(reason) = why_no_choice(setup) {
        page.text(row, Align::Min, &page.words.get(reason), Style::SMALL, page.theme.dim);
        return;
    }
    let stop = page.nav.add_stop();
    let by = page.nav.take_sideways(stop).unwrap_or_default();
    menu.terrain_cursor = menu.terrain_cursor.saturating_add_signed(by).min(TerrainKind::ALL.len() - 1);
    if page.nav.take_at(stop, &[NavKey::Accept, NavKey::Space]) {
        setup.terrain.toggle(TerrainKind::ALL[menu.terrain_cursor]);
    }
    for (place, (mut rect, kind)) in row.columns(TerrainKind::ALL.len(), 6.0).zip(TerrainKind::ALL).enumerate() {
        let name = page.words.terrain(kind);
        let response = page.clickable(rect, &name);
        if response.clicked() {
            page.nav.move_to(stop);
            menu.terrain_cursor = place;
            setup.terrain.toggle(kind);
        }
        let has_focus = page.nav.focus() == stop && menu.terrain_cursor == place;
        if has_focus {
            page.focus_ring(stop, rect);
        }
        if response.hovered() || has_focus && menu.hint.is_none() {
            menu.hint = Some(page.words.with("terrain-hint", [("rule", page.words.rule_of(kind).into())]));
        }
        let ink = page.choice_ground(rect, setup.terrain.has(kind), response.hovered());
        if rect.width() >= ROOM_FOR_A_NAME {
            page.text(
                rect.cut_right(rect.width() - 27.0).shrink2(vec2(3.0, 0.0)),
                Align::Min,
                &name,
                Style::bold(12.0),
                ink,
            );
        }
        page.figure(rect.center() - vec2(-2.0, 1.0), 20.0, Figure::of_terrain(kind));
    }
}

fn why_no_choice(setup: &MatchSetup) -> Option<&'static str> {
    match setup.mode {
        Mode::Chase => Some("terrain-not-in-chase"),
        _ if !setup.takes_terrain() => Some("terrain-not-for-explorer"),
        _ => setup.as_played().given_maze.map(|_| "terrain-from-the-file"),
    }
}
