//! Draws the ending, in which the six rivals say goodbye.

use bevy_egui::egui::{Align, Rect, vec2};

use crate::{
    records::{STARS_A_LEVEL, standings::Campaign},
    setup::{CampaignLevel, WorldName},
    view::{Face, Figure},
    widgets::{Page, controls::Emphasis, fonts::TextStyle, nav::NavKey, page::Cut},
};

/// Draws the ending. Returns whether the player wants to leave it.
pub fn show(page: &mut Page, campaign: &Campaign) -> bool {
    let theme = page.theme;
    let words = page.words;
    let mut room = Rect::from_center_size(page.rect().center(), vec2((page.rect().width() - 56.0).min(1100.0), 660.0));
    let crown = room.cut_top(130.0).center();
    page.portrait(crown, 120.0, Figure::Player, Face::Glad);
    for (aside, side) in [(-190.0, 40.0), (-115.0, 62.0), (115.0, 62.0), (190.0, 40.0)] {
        page.figure(crown + vec2(aside, (70.0 - side) * 0.8), side, Figure::Star { is_earned: true });
    }
    page.text_in(room.cut_top(64.0), Align::Center, &words.get("ending-title"), TextStyle::bold(44.0), theme.text);
    page.text_in(
        room.cut_top(46.0).cut_top(28.0),
        Align::Center,
        &words.get("ending-story"),
        TextStyle::plain(18.0),
        theme.dim,
    );

    let button = Rect::from_center_size(room.cut_bottom(48.0).center(), vec2(260.0, 48.0));
    let left = STARS_A_LEVEL * CampaignLevel::all().len() - campaign.stars();
    let values = [("stars", campaign.stars().into()), ("left", left.into())];
    page.text_in(
        room.cut_bottom(64.0),
        Align::Center,
        &words.with("ending-stars", values),
        TextStyle::bold(18.0),
        theme.accent,
    );

    let (upper, lower) = room.split_top_bottom_at_fraction(0.5);
    let cards = [upper, lower].into_iter().flat_map(|row| row.shrink2(vec2(0.0, 6.0)).columns(3, 12.0));
    for (card, world) in cards.zip(WorldName::ALL) {
        page.themed(&theme.in_world(world), |page| farewell(page, card, world, campaign));
    }
    page.button_in(button, &format!("{} ↵", words.get("to-the-map")), Emphasis::Primary)
        || page.nav.take(&[NavKey::Back])
}

/// Draws the card with one rival's goodbye and the stars that were earned in its world.
fn farewell(page: &Page, card: Rect, world: WorldName, campaign: &Campaign) {
    page.fill(card, 14.0, page.theme.panel);
    let mut room = card.shrink(16.0);
    page.portrait(room.cut_left(88.0).cut_left(76.0).center(), 76.0, Figure::Robot, Face::Glad);
    let mut top = room.cut_top(36.0).cut_top(28.0);
    page.star_count_in(top.cut_right(52.0), &campaign.stars_in(world).to_string(), TextStyle::bold(16.0));
    page.text_in(top, Align::Min, &page.words.of_world(world, "rival"), TextStyle::HEADING, page.theme.robot);
    page.paragraph(room, &page.words.quote(world, "farewell"), TextStyle::plain(15.0), page.theme.text);
}
