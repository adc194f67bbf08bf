//! Draws the map of the packs: the packs on the left, and the chosen pack's levels on the right.

use bevy::prelude::Event;
use bevy_egui::egui::vec2;

use super::map::{ListedPack, PackMap, Source};
use crate::{
    records::{STARS_A_LEVEL, Stars, standings::PackProgress},
    view::Figure,
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex, nav::NavKey},
    words::Words,
};

const LEVELS_TO_A_PAGE: usize = 12;

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Starts the chosen level.
    Play,
    OpenFile,
    PasteCode,
    /// Removes the chosen pack, or the chosen level if that came alone.
    Remove,
    Leave,
}

pub fn show(page: &mut Page, map: &mut PackMap, runs_with_ghost: &mut bool, progress: &PackProgress) -> Option<Action> {
    if page.nav.is_first_frame() {
        page.nav.move_to(map.packs.len());
    }
    let action = page.centred(vec2(1168.0, 700.0), Flex::column(10.0), |page| {
        let header = page.reserve(Flex::row(10.0).wrap().min_height(50.0));
        let from_panel = page.container(Flex::tiles(20.0).grow(), |page| {
            page.container(Flex::column(10.0).share(180.0), |page| pack_cards(page, map, progress));
            page.panel(Flex::column(10.0).share(520.0).padding(16.0, 14.0), |page| {
                pack_panel(page, map, runs_with_ghost, progress)
            })
        });
        from_panel.or(page.within(header, title_and_buttons))
    });
    let by_key = [(NavKey::Accept, Action::Play), (NavKey::Back, Action::Leave)];
    action.or_else(|| by_key.into_iter().find(|&(key, _)| page.nav.take(&[key])).map(|(_, action)| action))
}

fn title_and_buttons(page: &mut Page) -> Option<Action> {
    page.label(&page.words.get("packs"), TextStyle::bold(38.0).one_line(), page.theme.text);
    let buttons = [
        ("open-a-pack", Emphasis::Normal, Action::OpenFile),
        ("paste-a-level-code", Emphasis::Normal, Action::PasteCode),
        ("back", Emphasis::Quiet, Action::Leave),
    ];
    page.buttons(Flex::item().grow().max_width(520.0).height(40.0).at_right(), &buttons)
}

fn name_of(listed: &ListedPack, words: &Words) -> String {
    if listed.source == Source::Received { words.get("from-friends") } else { words.phrase(&listed.pack.name()) }
}

/// Adds a card for each pack. The cards have the first focus stops, and the grid of levels has the next.
fn pack_cards(page: &mut Page, map: &mut PackMap, progress: &PackProgress) {
    for index in 0..map.packs.len() {
        let name = name_of(&map.packs[index], page.words);
        page.container(Flex::row(10.0).min_height(72.0).padding(14.0, 6.0), |page| {
            if page.choice_card(&name, map.pack_index == index) && map.pack_index != index {
                map.choose_pack(index, progress);
            }
            let listed = &map.packs[index];
            page.themed(&page.theme.in_world(listed.pack.entries[0].world()), |page| page.icon(46.0, Figure::Robot));
            page.container(Flex::column(4.0).share(1.0), |page| describe_pack(page, &name, listed, progress));
        });
    }
    if page.nav.focus() < map.packs.len() && page.nav.take(&[NavKey::Right, NavKey::Tab]) {
        page.nav.move_to(map.packs.len());
    }
}

fn describe_pack(page: &mut Page, name: &str, listed: &ListedPack, progress: &PackProgress) {
    let pack = &listed.pack;
    page.label(name, TextStyle::bold(18.0).one_line(), page.theme.text);
    page.container(Flex::row(4.0), |page| {
        let levels = if listed.is_own() { "own-level-count" } else { "level-count" };
        let levels = page.words.with(levels, [("count", pack.entries.len().into())]);
        page.label(&levels, TextStyle::SMALL.one_line(), page.theme.dim);
        let stars = format!("{} / {}", progress.stars_in(pack), STARS_A_LEVEL * pack.playable().count());
        page.star_count(&stars, TextStyle::CHOICE);
    });
}

fn pack_panel(
    page: &mut Page,
    map: &mut PackMap,
    runs_with_ghost: &mut bool,
    progress: &PackProgress,
) -> Option<Action> {
    let was_clicked_again = level_grid(page, map, progress);
    turn_pages(page, map);
    page.container(Flex::column(6.0).min_height(46.0).justify_centre(), |page| describe_level(page, map, progress));
    let action = page.container(Flex::row(16.0).wrap(), |page| {
        page.container(Flex::row(10.0).share(170.0), |page| {
            page.note("ghost", TextStyle::LABEL.unbroken());
            page.switch(Flex::item().grow().height(36.0), runs_with_ghost);
        });
        let removes = page.container(Flex::column(0.0).share(190.0), |page| remove_button(page, map));
        let plays = page.container(Flex::column(0.0).share(150.0).height(46.0), |page| {
            let label = format!("{} ↵", page.words.get("play"));
            map.chosen_level().is_some() && page.button(Flex::item().height(46.0), &label, Emphasis::Primary)
        });
        removes.then_some(Action::Remove).or(plays.then_some(Action::Play))
    });
    action.or(was_clicked_again.then_some(Action::Play))
}

/// Adds the page of levels that has the chosen one. Returns whether the player clicked the level that was already chosen.
fn level_grid(page: &mut Page, map: &mut PackMap, progress: &PackProgress) -> bool {
    let stop = page.nav.add_stop();
    let columns = match page.is_narrow() {
        true => 2,
        false if page.is_low() => 3,
        false => 4,
    };
    let is_leaving = map.level_index.is_multiple_of(columns) && page.nav.take_at(stop, &[NavKey::Left]);
    let is_at_the_top = map.level_index < columns;
    if is_leaving
        || page.nav.take_at(stop, &[NavKey::BackTab])
        || is_at_the_top && page.nav.take_at(stop, &[NavKey::Up])
    {
        page.nav.move_to(map.pack_index);
    }
    let pack = map.chosen().pack.clone();
    map.level_index = page.nav.move_in_grid(stop, map.level_index, pack.entries.len(), columns);
    let first = map.level_index - map.level_index % LEVELS_TO_A_PAGE;
    let mut was_clicked_again = false;
    page.container(Flex::grid(columns, 8.0).grow(), |page| {
        for index in first..first + LEVELS_TO_A_PAGE {
            let Some(entry) = pack.entries.get(index) else {
                // The empty places keep the tiles of a short pack at their usual size.
                page.place(Flex::item());
                continue;
            };
            let name = page.words.level_called(entry.name().as_ref());
            let is_chosen = index == map.level_index;
            let content = |page: &mut Page| page.pack_tile(&format!("{} {name}", index + 1), entry, Some(progress));
            if page.tile_of_a_grid(stop, &name, is_chosen, content) {
                // On a phone the button that plays is out of view, so the first tap plays.
                was_clicked_again = is_chosen || page.is_a_phone();
                map.level_index = index;
            }
        }
    });
    was_clicked_again
}

/// Adds the buttons that turn the pages of a long pack.
fn turn_pages(page: &mut Page, map: &mut PackMap) {
    let count = map.chosen().pack.entries.len();
    if count > LEVELS_TO_A_PAGE {
        let pages = (0..count).step_by(LEVELS_TO_A_PAGE);
        let pages: Vec<_> =
            pages.map(|first| (first, format!("{}–{}", first + 1, count.min(first + LEVELS_TO_A_PAGE)))).collect();
        let mut first = map.level_index - map.level_index % LEVELS_TO_A_PAGE;
        if page.choices(Flex::item().height(28.0), &pages, &mut first) {
            map.level_index = first;
        }
    }
}

/// Adds the chosen level's help and goals, or else the reason why it is broken.
fn describe_level(page: &mut Page, map: &mut PackMap, progress: &PackProgress) {
    let words = page.words;
    let goals = map.goals();
    let entry = &map.chosen().pack.entries[map.level_index];
    let playable = match &entry.level {
        Ok(playable) => playable,
        Err(cause) => return page.label(&words.why_broken(cause), TextStyle::plain(15.0).centred(), page.theme.player),
    };
    let help = playable.level.help.as_ref().map(|help| words.phrase(help)).unwrap_or_default();
    page.label(&help, TextStyle::plain(15.0).centred(), page.theme.accent);
    if let Some(goals) = goals {
        page.goal_row(goals, progress.on(playable.id).stars, Stars::ALL, entry.world());
    }
    let has_a_ghost =
        playable.level.ghost.is_some() && playable.level.mode().unwrap_or_default().terms().has_one_best_route;
    let note = if has_a_ghost { words.get("authors-ghost-note") } else { String::new() };
    page.label_in(Flex::item().min_height(15.0), &note, TextStyle::TINY.centred(), page.theme.dim);
}

/// Adds the button that removes a pack or a friend's level at its second press. Returns whether that press has come.
fn remove_button(page: &mut Page, map: &mut PackMap) -> bool {
    map.is_asking_to_remove &= page.nav.focus() == page.nav.next_stop();
    let label = match map.chosen().source {
        Source::Shipped(_) => return false,
        // A question follows, so one press is enough.
        _ if map.chosen().is_own() => {
            return page.button(Flex::item().height(36.0), &page.words.get("delete"), Emphasis::Normal);
        }
        _ if map.is_asking_to_remove => "really-remove",
        Source::Shelved(_) => "remove-pack",
        Source::Received => "remove-level",
    };
    let is_pressed = page.button(Flex::item().height(36.0), &page.words.get(label), Emphasis::Normal);
    map.is_asking_to_remove ^= is_pressed;
    let is_confirmed = is_pressed && !map.is_asking_to_remove;
    if is_confirmed {
        // The stops change with the list of packs, and the first is always there.
        page.nav.move_to(0);
    }
    is_confirmed
}
