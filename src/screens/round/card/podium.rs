//! The podium after a party's last round.

use bevy_egui::egui::{Align, Rect, vec2};

use crate::{
    records::standings::Medal,
    screens::round::model::{Entrant, PartyBoard, Stakes},
    view::Face,
    widgets::{Page, fonts::TextStyle, motion, page::Cut},
};

/// The order of the steps from left to right, as indexes into the ranking, where 0 is the winner.
const ORDER: [usize; 4] = [1, 0, 2, 3];

pub fn show(page: &Page, room: Rect, party: &PartyBoard, stakes: Stakes, age: f32) {
    // A single race has no wins to count, so the entrants are ranked by their places in it.
    let rank_of = |entrant: &Entrant| match stakes {
        Stakes::Race => party.place_of(entrant),
        _ => Some(party.rank_of(entrant)),
    };
    let mut ranked: Vec<&Entrant> = party.entrants.iter().collect();
    ranked.sort_by_key(|entrant| rank_of(entrant).unwrap_or(ORDER.len()));
    let width = room.width().min(110.0 * ranked.len() as f32);
    let room = Rect::from_center_size(room.center(), vec2(width, room.height().min(300.0)));
    let in_order = ORDER.into_iter().filter_map(|index| ranked.get(index));
    for (column, entrant) in room.columns(ranked.len(), 4.0).zip(in_order) {
        step(page, column, entrant, rank_of(entrant), age);
    }
}

/// Draws one step of the podium with its entrant. The lowest step rises first. An entrant who has no place stands on
/// the lowest step, which then has no number.
fn step(page: &Page, mut column: Rect, entrant: &Entrant, place: Option<usize>, age: f32) {
    let theme = page.theme;
    let rank = place.unwrap_or(ORDER.len());
    let side = column.width().min(column.height() * 0.36);
    let risen = motion::ease_out(motion::progress(age, 0.25 * (4 - rank) as f32, 0.5));
    let height = (column.height() - side - 24.0) * [1.0, 0.7, 0.48, 0.3][rank - 1];
    let block = column.cut_bottom((height * risen).max(6.0));
    let (fill, ink) = match [Medal::Gold, Medal::Silver, Medal::Bronze].get(rank - 1) {
        Some(&medal) => (theme.medals[medal as usize], theme.on_button),
        None => (theme.raised, theme.text),
    };
    page.fill(block, 6.0, fill);
    if place.is_some() && block.height() > 24.0 {
        page.text_in(
            block.with_max_y(block.bottom().min(block.top() + 48.0)),
            Align::Center,
            &rank.to_string(),
            TextStyle::bold(26.0),
            ink,
        );
    }
    let face = if rank == 1 { Face::Glad } else { Face::Calm };
    page.portrait(column.cut_bottom(side).center(), side, entrant.figure(), face);
    page.text_in(column.cut_bottom(22.0), Align::Center, &entrant.name, TextStyle::CHOICE, theme.text);
}
