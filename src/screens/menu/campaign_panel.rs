//! The campaign's panel: the next level, and the worlds.

use super::model::{Action, buttons_at_the_foot};
use crate::{
    records::standings::{Campaign, Persona},
    setup::WorldName,
    view::Face,
    widgets::{Page, fonts::TextStyle, layout::Flex},
};

pub fn show(page: &mut Page, campaign: &Campaign) -> Option<Action> {
    let theme = page.theme;
    let words = page.words;
    page.container(Flex::row(10.0), |page| {
        page.heading(&words.get("campaign"));
        page.star_count(&words.stars_of_all(campaign.stars()), TextStyle::HEADING);
    });
    let next = campaign.suggestion();
    page.themed(&theme.in_world(next.world), |page| page.level_preview(&next.level.board, next.level.has_fog()));
    let caption = words.with("up-next", [("level", words.level(next).into())]);
    page.label(&caption, TextStyle::bold(16.0).centred(), theme.text);
    page.container(Flex::tiles(6.0).margin(0.0, 10.0), |page| {
        for world in WorldName::ALL {
            page.container(Flex::column(8.0).share(76.0).align_centre(), |page| {
                page.rival_icon(54.0, Persona::World(world), Face::Calm);
                page.label(&words.of_world(world, "name"), TextStyle::SMALL.centred(), theme.text);
            });
        }
    });
    page.note("campaign-pitch", TextStyle::LABEL.centred());
    page.footer(|page| {
        buttons_at_the_foot(page, ("open-the-map", Action::OpenCampaign), ("open-the-packs", Action::OpenPacks))
    })
}
