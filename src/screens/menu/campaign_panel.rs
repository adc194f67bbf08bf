//! The campaign's panel: the next level, and the worlds.

use bevy_egui::egui::{Align, Rect};

use super::model::{Action, main_button};
use crate::{
    records::standings::{Campaign, Persona},
    setup::WorldName,
    view::Face,
    widgets::{Page, fonts::TextStyle, page::Cut, sketch::Sketch},
};

pub fn show(page: &mut Page, mut room: Rect, campaign: &Campaign) -> Option<Action> {
    let theme = page.theme;
    let words = page.words;
    let footer = room.cut_bottom(50.0);
    page.star_count_in(room.with_max_y(room.top() + 40.0), &words.stars_of_all(campaign.stars()), TextStyle::HEADING);
    page.heading_in(&mut room, &words.get("campaign"));
    page.text_in(
        room.cut_bottom(54.0).cut_top(40.0),
        Align::Center,
        &words.get("campaign-pitch"),
        TextStyle::LABEL,
        theme.dim,
    );
    for (slot, world) in room.cut_bottom(84.0).columns(WorldName::ALL.len(), 6.0).zip(WorldName::ALL) {
        let (face, name) = slot.split_top_bottom_at_y(slot.top() + 60.0);
        page.rival(face.center(), 54.0, Persona::World(world), Face::Calm);
        page.text_in(name, Align::Center, &words.of_world(world, "name"), TextStyle::SMALL, theme.text);
    }
    let next = campaign.suggestion();
    let caption = words.with("up-next", [("level", words.level(next).into())]);
    page.text_in(room.cut_bottom(50.0).cut_top(36.0), Align::Center, &caption, TextStyle::bold(16.0), theme.text);
    page.themed(&theme.in_world(next.world), |page| {
        Sketch::fit(page, room.shrink(6.0), next.level.board.size()).preview(page, &next.level)
    });
    main_button(page, footer, "open-the-map").then_some(Action::OpenCampaign)
}
