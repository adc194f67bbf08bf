//! The podium after the last round of a match with a leaderboard.

use bevy_egui::egui::vec2;

use crate::{
    records::standings::Medal,
    screens::round::model::{Entrant, Leaderboard, Stakes},
    view::Face,
    widgets::{Page, fonts::TextStyle, layout::Flex, motion},
};

/// The order of the steps from left to right, as indexes into the ranking, where 0 is the winner.
const ORDER: [usize; 4] = [1, 0, 2, 3];

pub fn show(page: &mut Page, leaderboard: &Leaderboard, stakes: Stakes, age: f32) {
    // A single race has no wins to count, so the entrants are ranked by their places in it.
    let rank_of = |entrant: &Entrant| match stakes {
        Stakes::Race => leaderboard.place_of(entrant),
        _ => Some(leaderboard.rank_of(entrant)),
    };
    let mut ranked: Vec<&Entrant> = leaderboard.entrants.iter().collect();
    ranked.sort_by_key(|entrant| rank_of(entrant).unwrap_or(ORDER.len()));
    page.container(Flex::tiles(4.0).grow().min_height(140.0).justify_centre(), |page| {
        for entrant in ORDER.into_iter().filter_map(|index| ranked.get(index)) {
            let column = Flex::column(0.0).share(1.0).max_width(110.0);
            page.container(column, |page| step(page, entrant, rank_of(entrant), age));
        }
    });
}

/// Paints one step of the podium with its entrant. The lowest step rises first. An entrant who has no place stands on
/// the lowest step, which then has no number.
fn step(page: &Page, entrant: &Entrant, place: Option<usize>, age: f32) {
    let theme = page.theme;
    let rank = place.unwrap_or(ORDER.len());
    // The step rises, so it is painted within its column. As an element, it would change the layout in every frame.
    let column = page.area();
    let full_height = column.height().min(300.0);
    let side = column.width().min(full_height * 0.36);
    let risen = motion::ease_out(motion::progress(age, 0.25 * (4 - rank) as f32, 0.5));
    let height = (full_height - side - 24.0) * [1.0, 0.7, 0.48, 0.3][rank - 1];
    let top = column.bottom() - (height * risen).max(6.0);
    let (fill, ink) = match [Medal::Gold, Medal::Silver, Medal::Bronze].get(rank - 1) {
        Some(&medal) => (theme.medals[medal as usize], theme.on_button),
        None => (theme.raised, theme.text),
    };
    let block = column.with_min_y(top);
    page.fill(block, 6.0, fill);
    if place.is_some() && block.height() > 24.0 {
        let upper_part = block.with_max_y(block.bottom().min(top + 48.0));
        page.text(upper_part, &rank.to_string(), TextStyle::HEADLINE.centred(), ink);
    }
    let face = if rank == 1 { Face::Glad } else { Face::Calm };
    page.portrait(block.center_top() - vec2(0.0, side / 2.0), side, entrant.figure(), face);
    let name = column.with_min_y(top - side - 22.0).with_max_y(top - side);
    page.text(name, &entrant.name, TextStyle::CHOICE.centred(), theme.text);
}
