//! A world's eight levels, as a grid of pictures.

use bevy_egui::egui::{Align, Align2, Rect, vec2};

use crate::{
    records::standings::Campaign,
    setup::{CampaignLevel, Difficulty, LEVELS_A_WORLD, Mode},
    view::{Figure, Rgb},
    widgets::{
        Page,
        fonts::TextStyle,
        layout::Flex,
        nav::{NavKey, Stop},
        sketch::Sketch,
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
            let tile = page.reserve(Flex::column(4.0).padding(10.0, 10.0));
            let response = page.clickable(tile.rect, &page.words.level(level));
            let is_chosen = level.name == chosen.name;
            if response.clicked() {
                // On a phone the button that plays is out of view, so the first tap plays.
                was_clicked_again = is_chosen || page.is_a_phone();
                *chosen = level;
                page.nav.move_to(stop);
            }
            page.fill(tile.rect, 10.0, if response.hovered() { page.theme.raised } else { page.theme.background });
            if is_chosen && page.nav.focus() == stop {
                page.outline(tile.rect, 10.0, page.theme.accent);
                page.nav.keep_in_view(tile.rect);
            } else if is_chosen {
                page.outline(tile.rect, 10.0, page.theme.dim);
            }
            page.within(tile, |page| show_level(page, level, campaign));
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
    let theme = page.theme;
    let words = page.words;
    let is_open = campaign.is_open(level.world);
    let standing = campaign.on(level);
    let room = page.place(Flex::picture(70.0));
    let title = format!("{} {}", level.number, words.level(level));
    page.label(&title, TextStyle::bold(15.0).one_line(), if is_open { theme.text } else { theme.dim });
    page.container(Flex::row(0.0), |page| {
        page.star_row(17.0, standing.stars);
        let time = standing.best.map(|(time, _)| words.seconds(time)).or(is_open.then(|| words.get("new-level")));
        let style = TextStyle::plain(13.0).right().one_line();
        page.label_in(Flex::item().grow(), &time.unwrap_or_default(), style, theme.dim);
    });

    let board = &level.level.board;
    let sketch = Sketch::fit(page, room.shrink2(vec2(1.0, 2.0)), board.size());
    if !is_open {
        sketch.silhouette(page, board);
        page.figure(sketch.rect.center(), 40.0, Figure::Lock);
    } else {
        sketch.preview(page, &level.level);
    }
    if let Some(mode) = level.level.mode().filter(|&mode| mode != Mode::Race) {
        tag(page, room, Align::Min, &words.mode(mode), theme.selected, theme.text);
    }
    if standing.is_mastered {
        tag(page, room, Align::Max, &words.difficulty(Difficulty::Fierce), theme.button, theme.on_button);
    }
}

/// Draws a small label in the top left or top right corner of `room`.
fn tag(page: &Page, room: Rect, side: Align, text: &str, fill: Rgb, ink: Rgb) {
    let style = TextStyle::bold(12.0);
    let rect = Align2([side, Align::Min])
        .align_size_within_rect(vec2(page.width_of(text, style) + 12.0, 17.0), room.expand(4.0));
    page.fill(rect, 6.0, fill);
    page.text(rect, text, style.centred(), ink);
}
