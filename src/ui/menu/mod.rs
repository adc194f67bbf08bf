//! The main menu: what to play on the left, and its options on the right.

mod match_panel;
mod poster;

use bevy::prelude::Resource;
use bevy_egui::egui::{Align, Rect, vec2};
use poster::Poster;

use super::{Page, controls::Emphasis, fonts::Style, nav::NavKey, page::Cut};
use crate::setup::{MatchSetup, Mode};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Play,
    PickFile,
    OpenLab,
    Quit,
}

/// What the menu shows beyond the options themselves.
#[derive(Resource, Default)]
pub struct Menu {
    /// `None` for a match of the chosen mode.
    special: Option<Card>,
    more_options: bool,
    /// The custom size, once it has been typed in.
    typed_size: Option<String>,
    poster: Poster,
    /// Why the last attempt to play was refused.
    pub problem: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Card {
    Match(Mode),
    Lab,
}

const CARDS: [(Card, &str); 3] =
    [(Card::Match(Mode::Race), "mode-race"), (Card::Match(Mode::Chase), "mode-chase"), (Card::Lab, "lab")];

pub fn show(page: &mut Page, menu: &mut Menu, setup: &mut MatchSetup) -> Option<Action> {
    let size = vec2((page.rect().width() - 56.0).min(1136.0), 606.0);
    let mut panel = Rect::from_center_size(page.rect().center(), size);
    let column = panel.cut_left(size.x * 0.317);
    panel.cut_left(size.x * 0.042);
    let before = setup.clone();

    let from_column = choose_what(page, column, menu, setup);
    let in_column = page.nav.focus() < page.nav.upcoming();
    page.fill(panel, 14.0, page.theme.panel);
    let room = panel.shrink2(vec2(panel.width() * 0.054, 22.0));
    let from_panel = match menu.special {
        Some(Card::Lab) => lab_panel(page, room, menu),
        _ => match_panel::show(page, room, menu, setup),
    };

    if *setup != before {
        menu.problem = None;
    }
    let keys = page.words.get(if in_column { "menu-keys" } else { "menu-option-keys" });
    let (line, colour) = menu.problem.as_ref().map_or((&keys, page.theme.dim), |problem| (problem, page.theme.player));
    page.text(page.rect().cut_bottom(52.0).shrink(8.0), Align::Center, line, Style::SMALL, colour);
    from_column.or(from_panel)
}

fn choose_what(page: &mut Page, mut column: Rect, menu: &mut Menu, setup: &mut MatchSetup) -> Option<Action> {
    let (theme, words) = (page.theme, page.words);
    page.text(column.cut_top(54.0), Align::Min, &words.get("title"), Style::TITLE, theme.text);
    page.text(column.cut_top(32.0), Align::Min, &words.get("tagline"), Style::plain(18.0), theme.dim);
    column.cut_top(26.0);

    let chosen = menu.special.unwrap_or(Card::Match(setup.mode));
    if page.nav.is_fresh() || page.nav.take(&[NavKey::Back]) {
        page.nav.move_to(CARDS.iter().position(|&(card, _)| card == chosen).unwrap_or_default());
    }
    for (card, name) in CARDS {
        let rect = column.cut_top(74.0).cut_top(64.0);
        if page.card(rect, &words.get(name), &words.get(&format!("{name}-blurb")), card == chosen) {
            match card {
                Card::Match(mode) => (setup.mode, menu.special) = (mode, None),
                special => menu.special = Some(special),
            }
        }
    }
    let action = page.buttons(column.cut_bottom(34.0).cut_left(90.0), &[("quit", Emphasis::Quiet, Action::Quit)]);
    // Passing over the other cards on the way to the options would choose them.
    if page.nav.focus() < CARDS.len() && page.nav.take(&[NavKey::Right, NavKey::Tab]) {
        page.nav.move_to(page.nav.upcoming());
    }
    action
}

fn lab_panel(page: &mut Page, mut room: Rect, menu: &mut Menu) -> Option<Action> {
    let open = main_button(page, room.cut_bottom(50.0), "lab-open");
    page.text(room.cut_bottom(90.0), Align::Center, &page.words.get("lab-pitch"), Style::LABEL, page.theme.dim);
    menu.poster.show_lab(page, room.shrink(8.0));
    open.then_some(Action::OpenLab)
}

/// The button at the bottom right, which Enter presses from anywhere but another button.
fn main_button(page: &mut Page, mut footer: Rect, label: &str) -> bool {
    let label = format!("{} ↵", page.words.get(label));
    page.button(footer.cut_right(220.0), &label, Emphasis::Primary) || page.nav.take(&[NavKey::Accept])
}
