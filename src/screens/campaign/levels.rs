//! A world's eight levels, as pictures in two rows.

use bevy_egui::egui::{Align, Align2, Rect, vec2};

use crate::{
    records::standings::Campaign,
    setup::{CampaignLevel, Difficulty, LEVELS_A_WORLD, Mode},
    view::{Figure, Rgb},
    widgets::{
        Page,
        fonts::TextStyle,
        nav::{NavKey, Stop},
        page::Cut,
        sketch::Sketch,
    },
};

const COLUMNS: usize = LEVELS_A_WORLD / 2;
const GAP: f32 = 10.0;

/// Draws the grid of levels, which is one focus stop within which the arrow keys move. Returns whether the player
/// clicked the level that was already chosen.
pub fn show(page: &mut Page, room: Rect, chosen: &mut &'static CampaignLevel, campaign: &Campaign) -> bool {
    let stop = page.nav.add_stop();
    let levels = CampaignLevel::of(chosen.world);
    if page.nav.focus() == stop {
        *chosen = &levels[move_selection(page, chosen)];
    }
    let (upper, lower) = room.split_top_bottom_at_fraction(0.5);
    let rows = [upper.with_max_y(upper.bottom() - GAP / 2.0), lower.with_min_y(lower.top() + GAP / 2.0)];
    let mut was_clicked_again = false;
    for (rect, level) in rows.into_iter().flat_map(|row| row.columns(COLUMNS, GAP)).zip(levels) {
        let response = page.clickable(rect, &page.words.level(level));
        let is_chosen = level.name == chosen.name;
        if response.clicked() {
            was_clicked_again = is_chosen;
            *chosen = level;
            page.nav.move_to(stop);
        }
        page.fill(rect, 10.0, if response.hovered() { page.theme.raised } else { page.theme.background });
        if is_chosen {
            page.outline(rect, 10.0, if page.nav.focus() == stop { page.theme.accent } else { page.theme.dim });
        }
        show_level(page, rect.shrink(10.0), level, campaign);
    }
    was_clicked_again
}

/// Handles the arrow keys, and returns the index of the level that is now chosen. Left from the first column moves the
/// focus to the worlds, and Down from the lower row moves it to the options.
fn move_selection(page: &mut Page, chosen: &CampaignLevel) -> usize {
    let place = chosen.number - 1;
    if place.is_multiple_of(COLUMNS) && page.nav.take(&[NavKey::Left]) || page.nav.take(&[NavKey::BackTab]) {
        page.nav.move_to(chosen.world as Stop);
    }
    match place {
        _ if page.nav.take(&[NavKey::Left]) => place - 1,
        _ if page.nav.take(&[NavKey::Right]) => (place + 1).min(LEVELS_A_WORLD - 1),
        _ if page.nav.take(&[NavKey::Up]) => place % COLUMNS,
        ..COLUMNS if page.nav.take(&[NavKey::Down]) => place + COLUMNS,
        _ => place,
    }
}

fn show_level(page: &Page, mut room: Rect, level: &CampaignLevel, campaign: &Campaign) {
    let theme = page.theme;
    let words = page.words;
    let is_open = campaign.is_open(level.world);
    let standing = campaign.on(level);
    let mut bottom = room.cut_bottom(18.0);
    page.star_row_in(bottom.cut_left(56.0), standing.stars);
    let time = standing.best.map(|(time, _)| words.seconds(time)).or(is_open.then(|| words.get("new-level")));
    page.text_in(bottom, Align::Max, &time.unwrap_or_default(), TextStyle::plain(13.0), theme.dim);
    let title = format!("{} {}", level.number, words.level(level));
    page.text_in(
        room.cut_bottom(26.0),
        Align::Min,
        &title,
        TextStyle::bold(15.0),
        if is_open { theme.text } else { theme.dim },
    );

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
    let style = TextStyle::bold(11.0);
    let rect = Align2([side, Align::Min])
        .align_size_within_rect(vec2(page.width_of(text, style) + 12.0, 17.0), room.expand(4.0));
    page.fill(rect, 6.0, fill);
    page.text_in(rect, Align::Center, text, style, ink);
}
