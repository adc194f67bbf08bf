//! Draws the ending, in which the six rivals say goodbye.

use bevy_egui::egui::vec2;

use crate::{
    records::{STARS_A_LEVEL, standings::Campaign},
    setup::{CampaignLevel, WorldName},
    view::{Face, Figure},
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex, nav::NavKey},
};

/// Draws the ending. Returns whether the player wants to leave it.
pub fn show(page: &mut Page, campaign: &Campaign) -> bool {
    let theme = page.theme;
    let words = page.words;
    let is_pressed = page.centred(vec2(1100.0, 660.0), Flex::column(14.0), |page| {
        let crown = page.place(Flex::item().height(122.0)).center();
        page.portrait(crown, 120.0, Figure::Player, Face::Glad);
        for (aside, side) in [(-190.0, 40.0), (-115.0, 62.0), (115.0, 62.0), (190.0, 40.0)] {
            page.figure(crown + vec2(aside, (70.0 - side) * 0.8), side, Figure::Star { is_earned: true });
        }
        page.label(&words.get("ending-title"), TextStyle::bold(44.0).centred(), theme.text);
        page.note("ending-story", TextStyle::plain(18.0).centred());
        page.container(Flex::tiles(12.0).grow().margin(0.0, 8.0), |page| {
            for world in WorldName::ALL {
                page.themed(&theme.in_world(world), |page| farewell(page, world, campaign));
            }
        });
        let left = STARS_A_LEVEL * CampaignLevel::all().len() - campaign.stars();
        let stars = words.with("ending-stars", [("stars", campaign.stars().into()), ("left", left.into())]);
        page.label(&stars, TextStyle::bold(18.0).centred(), theme.accent);
        let label = format!("{} ↵", words.get("to-the-map"));
        let button = |page: &mut Page| page.button(Flex::fixed(260.0, 48.0), &label, Emphasis::Primary);
        page.container(Flex::row(0.0).justify_centre(), button)
    });
    is_pressed || page.nav.take(&[NavKey::Back])
}

/// Adds the card with one rival's goodbye and the stars that were earned in its world.
fn farewell(page: &mut Page, world: WorldName, campaign: &Campaign) {
    page.panel(Flex::row(12.0).share(290.0).padding(16.0, 16.0), |page| {
        page.icon_with_face(76.0, Figure::Robot, Face::Glad);
        page.container(Flex::column(8.0).share(1.0), |page| {
            page.container(Flex::row(4.0), |page| {
                page.label(&page.words.of_world(world, "rival"), TextStyle::HEADING.one_line(), page.theme.robot);
                page.star_count(&campaign.stars_in(world).to_string(), TextStyle::bold(16.0));
            });
            page.label(&page.words.quote(world, "farewell"), TextStyle::plain(15.0), page.theme.text);
        });
    });
}
