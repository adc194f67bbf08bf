//! The main menu: what to play on the left, and its options on the right.

mod poster;

use bevy::prelude::Resource;
use bevy_egui::egui::{Align, Rect, vec2};
use poster::Poster;

use super::{Page, controls::Emphasis, fonts::Style, nav::NavKey, options, page::Cut};
use crate::setup::{self, MatchSetup};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Play,
    Quit,
}

/// What the menu shows beyond the options themselves.
#[derive(Resource, Default)]
pub struct Menu {
    more_options: bool,
    /// The custom size, while what is typed is not the chosen size's own spelling.
    typed_size: Option<String>,
    poster: Poster,
}

pub fn show(page: &mut Page, menu: &mut Menu, setup: &mut MatchSetup) -> Option<Action> {
    let size = vec2((page.rect().width() - 56.0).min(1136.0), 606.0);
    let mut panel = Rect::from_center_size(page.rect().center(), size);
    let column = panel.cut_left(size.x * 0.317);
    panel.cut_left(size.x * 0.042);

    let from_column = choose_what(page, column);
    let first_option = page.nav.upcoming();
    let in_column = page.nav.focus() < first_option;
    if in_column && page.nav.take(&[NavKey::Right]) {
        page.nav.move_to(first_option);
    } else if page.nav.take(&[NavKey::Back]) {
        page.nav.move_to(0);
    }
    let play = choose_how(page, panel, menu, setup) || page.nav.take(&[NavKey::Accept]);

    let keys = page.words.get(if in_column { "menu-keys" } else { "menu-option-keys" });
    page.text(page.rect().cut_bottom(48.0), Align::Center, &keys, Style::plain(13.0), page.theme.dim);

    // A size that was typed and is wrong must be seen, not silently replaced by the last good one.
    let size_is_wrong = menu.typed_size.as_deref().is_some_and(|typed| setup::parse_size(typed).is_err());
    menu.more_options |= play && size_is_wrong;
    from_column.or((play && !size_is_wrong).then_some(Action::Play))
}

fn choose_what(page: &mut Page, mut column: Rect) -> Option<Action> {
    let (theme, words) = (page.theme, page.words);
    page.text(column.cut_top(54.0), Align::Min, &words.get("title"), Style::TITLE, theme.text);
    page.text(column.cut_top(32.0), Align::Min, &words.get("tagline"), Style::plain(18.0), theme.dim);
    column.cut_top(26.0);
    page.card(column.cut_top(64.0), &words.get("mode-race"), &words.get("mode-race-blurb"), true);

    let quit = column.cut_bottom(34.0).cut_left(80.0);
    page.button(quit, &words.get("quit"), Emphasis::Quiet).then_some(Action::Quit)
}

/// Returns whether Play was pressed.
fn choose_how(page: &mut Page, panel: Rect, menu: &mut Menu, setup: &mut MatchSetup) -> bool {
    page.fill(panel, 14.0, page.theme.panel);
    let mut room = panel.shrink2(vec2(panel.width() * 0.054, 22.0));
    let mut footer = room.cut_bottom(50.0);
    room.cut_bottom(10.0);

    if menu.more_options {
        room.cut_top(10.0);
    } else {
        let poster = room.cut_top(room.height() - 4.0 * options::PITCH);
        menu.poster.show(page, poster.with_max_y(poster.bottom() - 20.0), setup);
    }
    page.speed_rows(&mut room, &mut setup.robot_speed);
    if page.size_row(&mut room, &mut setup.size) {
        (menu.typed_size, setup.given_maze) = (None, None);
    }
    page.best_of_row(&mut room, &mut setup.best_of);

    // Opening leaves the focus on the first new row, and closing on the button, which takes its place.
    let after_the_basics = page.nav.upcoming();
    let toggle = page.words.get(if menu.more_options { "fewer-options" } else { "more-options" });
    if menu.more_options {
        room.cut_top(24.0);
        more_options(page, &mut room, menu, setup);
    }
    if page.button(footer.cut_left(130.0).shrink2(vec2(0.0, 8.0)).translate(vec2(-12.0, 0.0)), &toggle, Emphasis::Quiet)
    {
        menu.more_options ^= true;
        page.nav.move_to(after_the_basics);
    }
    page.button(footer.cut_right(220.0), &format!("{} ↵", page.words.get("play")), Emphasis::Primary)
}

fn more_options(page: &mut Page, room: &mut Rect, menu: &mut Menu, setup: &mut MatchSetup) {
    page.generator_row(room, &mut setup.generator);
    page.loops_row(room, &mut setup.loops);
    page.seed_row(room, &mut setup.seed);
    let mut typed = menu.typed_size.clone().unwrap_or_else(|| setup.size.to_string());
    if page.custom_size_row(room, &mut typed) {
        setup.size = setup::parse_size(&typed).unwrap_or(setup.size);
        menu.typed_size = Some(typed);
    }
    page.switch_row(room, "auto-run", &mut setup.movement.auto_run);
}
