//! The main menu: what to play on the left, and its options on the right.

use bevy_egui::egui::{Align, Rect, vec2};

use super::{
    match_panel,
    model::{Action, Card, Menu, MenuModel, main_button},
    panels,
};
use crate::{
    maze::Size,
    setup::{MatchSetup, Mode},
    widgets::{Page, controls::Emphasis, fonts::Style, nav::NavKey, page::Cut},
};

const CARDS: [(Card, &str); 8] = [
    (Card::Continue, "continue"),
    (Card::Campaign, "campaign"),
    (Card::Match(Mode::Race), "mode-race"),
    (Card::Match(Mode::Duel), "mode-duel"),
    (Card::Match(Mode::Chase), "mode-chase"),
    (Card::Ladder, "ladder"),
    (Card::Daily, "daily"),
    (Card::Lab, "lab"),
];

pub fn show(page: &mut Page, menu: &mut Menu, setup: &mut MatchSetup, model: &MenuModel) -> Option<Action> {
    let size = vec2((page.rect().width() - 56.0).min(1136.0), 606.0);
    let mut panel = Rect::from_center_size(page.rect().center(), size);
    let column = panel.cut_left(size.x * 0.317);
    panel.cut_left(size.x * 0.042);
    let before = setup.clone();

    let from_column = choose_what(page, column, menu, setup, !model.suspended.is_empty());
    let in_column = page.nav.focus() < page.nav.upcoming();
    page.fill(panel, 14.0, page.theme.panel);
    let room = panel.shrink2(vec2(panel.width() * 0.054, 22.0));
    let from_panel = match menu.special {
        Some(Card::Lab) => lab_panel(page, room, menu),
        Some(Card::Campaign) => panels::campaign(page, room, &model.campaign),
        Some(Card::Ladder) => panels::ladder(page, room, &model.ladder),
        Some(Card::Daily) => panels::daily(page, room, &model.daily),
        Some(Card::Continue) => panels::suspended(page, room, model.suspended, &mut menu.is_asking_to_discard),
        _ => match_panel::show(page, room, menu, setup),
    };

    if menu.special.is_none() {
        fixed_maze_note(page, setup);
    }
    if *setup != before {
        menu.problem = None;
    }
    let keys =
        menu.hint.take().unwrap_or_else(|| page.words.get(if in_column { "menu-keys" } else { "menu-option-keys" }));
    let (line, colour) = menu.problem.as_ref().map_or((&keys, page.theme.dim), |problem| (problem, page.theme.player));
    page.text(page.rect().cut_bottom(52.0).shrink(8.0), Align::Center, line, Style::SMALL, colour);
    from_column.or(from_panel)
}

/// The seed, the code and a size of one's own are among the hidden options, and must not choose the mazes unnoticed.
fn fixed_maze_note(page: &Page, setup: &MatchSetup) {
    let note = match setup.seed.trim() {
        _ if setup.as_played().given_maze.is_some() => return,
        _ if setup.exact_seed.is_some() => page.words.get("fixed-by-code"),
        "" if Size::PRESETS.contains(&setup.as_played().size) => return,
        "" => page.words.with("custom-size-note", [("size", setup.size.to_string().into())]),
        seed => page.words.with("fixed-by-seed", [("seed", seed.into())]),
    };
    page.text(page.rect().cut_top(52.0).shrink(8.0), Align::Center, &note, Style::SMALL, page.theme.accent);
}

fn choose_what(
    page: &mut Page,
    mut column: Rect,
    menu: &mut Menu,
    setup: &mut MatchSetup,
    can_continue: bool,
) -> Option<Action> {
    let theme = page.theme;
    let words = page.words;
    page.text(column.cut_top(54.0), Align::Min, &words.get("title"), Style::TITLE, theme.text);
    page.text(column.cut_top(32.0), Align::Min, &words.get("tagline"), Style::plain(18.0), theme.dim);
    column.cut_top(if can_continue { 8.0 } else { 26.0 });
    let links = column.cut_bottom(40.0).cut_bottom(34.0);

    if !std::mem::replace(&mut menu.has_been_shown, true) && can_continue {
        menu.special = Some(Card::Continue);
    }
    if page.nav.is_fresh() {
        menu.mode_on_entry = setup.mode;
    }
    let was_discarded = menu.special.take_if(|card| *card == Card::Continue && !can_continue).is_some();
    let cards = &CARDS[usize::from(!can_continue)..];
    let chosen = menu.special.unwrap_or(Card::Match(setup.mode));
    if page.nav.is_fresh() || was_discarded || page.nav.take(&[NavKey::Back]) {
        page.nav.move_to(cards.iter().position(|&(card, _)| card == chosen).unwrap_or_default());
    }
    let pitch = column.height() / cards.len() as f32;
    let gap = (pitch - 54.0).clamp(5.0, 10.0);
    for &(card, name) in cards {
        let rect = column.cut_top(pitch).cut_top(pitch - gap);
        if page.card(rect, &words.get(name), &words.get(&format!("{name}-blurb")), card == chosen) {
            match card {
                Card::Match(mode) => {
                    setup.mode = mode;
                    menu.special = None;
                }
                // The modes that were passed on the way here are not the next one to be remembered.
                special => {
                    setup.mode = menu.mode_on_entry;
                    menu.special = Some(special);
                }
            }
        }
    }
    let action = page.buttons(
        links,
        &[
            ("records", Emphasis::Quiet, &Action::OpenRecords),
            ("settings", Emphasis::Quiet, &Action::OpenSettings),
            ("quit", Emphasis::Quiet, &Action::Quit),
        ],
    );
    // Passing over the other cards on the way to the options would choose them.
    if page.nav.focus() < cards.len() && page.nav.take(&[NavKey::Right, NavKey::Tab]) {
        page.nav.move_to(page.nav.upcoming());
    }
    action.cloned()
}

fn lab_panel(page: &mut Page, mut room: Rect, menu: &mut Menu) -> Option<Action> {
    let open = main_button(page, room.cut_bottom(50.0), "lab-open");
    page.text(room.cut_bottom(90.0), Align::Center, &page.words.get("lab-pitch"), Style::LABEL, page.theme.dim);
    menu.poster.show_lab(page, room.shrink(8.0));
    open.then_some(Action::OpenLab)
}
