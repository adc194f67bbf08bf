//! A world's eight levels, as a grid of pictures.

use crate::{
    records::standings::Campaign,
    setup::{CampaignLevel, LEVELS_A_WORLD},
    widgets::{
        Page,
        layout::Flex,
        nav::{NavKey, Stop},
    },
};

/// Adds the grid of levels, which is one focus stop within which the arrow keys move. Returns whether the player
/// clicked the level that was already chosen.
pub fn show(page: &mut Page, chosen: &mut &'static CampaignLevel, campaign: &Campaign) -> bool {
    let stop = page.nav.add_stop();
    let columns = if page.is_narrow() { 2 } else { 4 };
    let levels = CampaignLevel::of(chosen.world);
    if page.nav.focus() == stop {
        *chosen = &levels[move_selection(page, chosen, columns)];
    }
    let mut was_clicked_again = false;
    page.container(Flex::grid(columns, 10.0).grow(), |page| {
        for level in levels {
            let is_chosen = level.name == chosen.name;
            if page.tile_of_a_grid(stop, &page.words.level(level), is_chosen, |page| show_level(page, level, campaign))
            {
                // On a phone the button that plays is out of view, so the first tap plays.
                was_clicked_again = is_chosen || page.is_a_phone();
                *chosen = level;
            }
        }
    });
    was_clicked_again
}

/// Handles the arrow keys, and returns the index of the level that is now chosen. Left from the first column moves the
/// focus to the worlds, and Down from the last row moves it to the options.
fn move_selection(page: &mut Page, chosen: &CampaignLevel, columns: usize) -> usize {
    let place = chosen.number - 1;
    if place.is_multiple_of(columns) && page.nav.take(&[NavKey::Left]) || page.nav.take(&[NavKey::BackTab]) {
        page.nav.move_to(chosen.world as Stop);
    }
    match place {
        _ if page.nav.take(&[NavKey::Left]) => place - 1,
        _ if page.nav.take(&[NavKey::Right]) => (place + 1).min(LEVELS_A_WORLD - 1),
        _ if page.nav.take(&[NavKey::Up]) => place.checked_sub(columns).unwrap_or(place),
        _ if place + columns < LEVELS_A_WORLD && page.nav.take(&[NavKey::Down]) => place + columns,
        _ => place,
    }
}

fn show_level(page: &mut Page, level: &CampaignLevel, campaign: &Campaign) {
    let title = format!("{} {}", level.number, page.words.level(level));
    page.level_tile(&title, &level.level, campaign.on(level), campaign.is_open(level.world));
}
