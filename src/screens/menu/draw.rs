//! The main menu: what to play on the left, and its options on the right.

use bevy_egui::egui::{Align, Rect, vec2};

use super::{
    campaign_panel, continue_panel, daily_panel, ladder_panel, match_panel,
    model::{Action, Menu, MenuEntry, MenuModel, main_button},
};
use crate::{
    records::standings::Rank,
    setup::{Badge, MatchOptions},
    view::Figure,
    widgets::{Page, controls::Emphasis, fonts::TextStyle, nav::NavKey, page::Cut},
    words::Words,
};

/// The entries of the left column, each with the message id of its name and with its icon.
const ENTRIES: [(MenuEntry, &str, Figure); 7] = [
    (MenuEntry::Continue, "continue", Figure::Stopwatch),
    (MenuEntry::Match, "quick-match", Figure::Robot),
    (MenuEntry::Campaign, "campaign", Figure::Star { is_earned: true }),
    (MenuEntry::Party, "party", Figure::Guest(Badge::Triangle)),
    (MenuEntry::Ladder, "ladder", Figure::Cup),
    (MenuEntry::Daily, "daily", Figure::Flame),
    (MenuEntry::Lab, "lab", Figure::Walls),
];
/// The height of the line of text above the panel, and of the line below it.
const MARGIN: f32 = 40.0;

pub fn show(page: &mut Page, menu: &mut Menu, options: &mut MatchOptions, model: &MenuModel) -> Option<Action> {
    let size = vec2((page.rect().width() - 56.0).min(1136.0), 640.0);
    let mut panel = Rect::from_center_size(page.rect().center(), size);
    let column = panel.cut_left(size.x * 0.317);
    panel.cut_left(size.x * 0.042);
    let before = options.clone();

    let from_column = entry_column(page, column, menu, model);
    let in_column = page.nav.focus() < page.nav.next_stop();
    page.fill(panel, 14.0, page.theme.panel);
    let room = panel.shrink2(vec2(panel.width() * 0.054, 22.0));
    let from_panel = match menu.entry {
        MenuEntry::Continue => continue_panel::show(page, room, model.suspended, &mut menu.is_asking_to_discard),
        MenuEntry::Match => match_panel::show(page, room, menu, options),
        MenuEntry::Campaign => campaign_panel::show(page, room, &model.campaign),
        MenuEntry::Party => party_panel(page, room, menu),
        MenuEntry::Ladder => ladder_panel::show(page, room, &model.ladder),
        MenuEntry::Daily => daily_panel::show(page, room, &model.daily, model.daily_run),
        MenuEntry::Lab => lab_panel(page, room, menu),
    };

    if menu.entry == MenuEntry::Match {
        fixed_maze_note(page, options);
    }
    if *options != before {
        menu.problem = None;
    }
    let keys =
        menu.hint.take().unwrap_or_else(|| page.words.get(if in_column { "menu-keys" } else { "menu-option-keys" }));
    let (line, colour) = menu.problem.as_ref().map_or((&keys, page.theme.dim), |problem| (problem, page.theme.player));
    page.text_in(page.rect().cut_bottom(MARGIN).shrink(8.0), Align::Center, line, TextStyle::SMALL, colour);
    from_column.or(from_panel)
}

/// Says above the panel that a seed or a share code fixes the maze. Both are on sheets that are usually hidden, and
/// must not choose the mazes unnoticed.
fn fixed_maze_note(page: &Page, options: &MatchOptions) {
    let note = match options.seed.trim() {
        _ if options.as_played().given_maze.is_some() => return,
        _ if options.exact_seed.is_some() => page.words.get("fixed-by-code"),
        "" => return,
        seed => page.words.with("fixed-by-seed", [("seed", seed.into())]),
    };
    page.text_in(page.rect().cut_top(MARGIN).shrink(8.0), Align::Center, &note, TextStyle::SMALL, page.theme.accent);
}

/// Draws the left column: the title, the profile's button, the entries and the links.
fn entry_column(page: &mut Page, mut column: Rect, menu: &mut Menu, model: &MenuModel) -> Option<Action> {
    let can_continue = !model.suspended.is_empty();
    let theme = page.theme;
    let words = page.words;
    page.text_in(column.cut_top(54.0), Align::Min, &words.get("title"), TextStyle::TITLE, theme.text);
    page.text_in(column.cut_top(32.0), Align::Min, &words.get("tagline"), TextStyle::plain(18.0), theme.dim);
    let who = column.cut_top(54.0).shrink2(vec2(0.0, 10.0));
    let links = column.cut_bottom(40.0).cut_bottom(34.0);

    if !std::mem::replace(&mut menu.has_been_shown, true) && can_continue {
        menu.entry = MenuEntry::Continue;
    }
    let is_offered = |entry| match entry {
        MenuEntry::Continue => can_continue,
        // A child is offered neither. The Ladder's rating is a speed, which a child is not shown, and the Daily's rival
        // is too fast.
        MenuEntry::Ladder | MenuEntry::Daily => !words.are_for_a_child,
        _ => true,
    };
    let has_gone = !is_offered(menu.entry);
    if has_gone {
        menu.entry = MenuEntry::default();
    }
    let entries: Vec<_> = ENTRIES.into_iter().filter(|&(entry, ..)| is_offered(entry)).collect();
    let chosen = menu.entry;
    if page.nav.is_first_frame() || has_gone || page.nav.take(&[NavKey::Back]) {
        page.nav.move_to(entries.iter().position(|&(entry, ..)| entry == chosen).unwrap_or_default());
    }
    let pitch = column.height() / entries.len() as f32;
    for &(entry, name, figure) in &entries {
        let rect = column.cut_top(pitch).cut_top(pitch - 8.0);
        let blurb = progress_in(entry, model, words).unwrap_or_else(|| words.get(&format!("{name}-blurb")));
        if page.card_in(rect, figure, &words.get(name), &blurb, entry == chosen) {
            menu.entry = entry;
        }
    }
    let action = page.buttons_in(
        links,
        &[
            ("records", Emphasis::Quiet, &Action::OpenRecords),
            ("settings", Emphasis::Quiet, &Action::OpenSettings),
            ("quit", Emphasis::Quiet, &Action::Quit),
        ],
    );
    // The profile's button is last in the column's focus order, and Up from the first entry leads to it.
    let playing = words.with("playing-as", [("name", words.profile(&model.name).into())]);
    let action = action.or(page.button_in(who, &playing, Emphasis::Normal).then_some(&Action::OpenProfiles));
    if page.nav.focus() == 0 && page.nav.take(&[NavKey::Up]) {
        page.nav.move_to(page.nav.next_stop() - 1);
    } else if page.nav.take_at(page.nav.next_stop() - 1, &[NavKey::Down]) {
        page.nav.move_to(0);
    }
    // Right and Tab jump straight to the panel, because moving the focus over the other entries would choose them.
    if page.nav.focus() < entries.len() && page.nav.take(&[NavKey::Right, NavKey::Tab]) {
        page.nav.move_to(page.nav.next_stop());
    }
    action.cloned()
}

/// Returns the player's progress in an entry, if there is any. It is shown instead of the entry's blurb.
fn progress_in(entry: MenuEntry, model: &MenuModel, words: &Words) -> Option<String> {
    let stars = model.campaign.stars();
    let streak = model.daily.streak;
    let rating = model.ladder.rating();
    match entry {
        MenuEntry::Campaign if stars > 0 => Some(words.with("star-count", [("count", stars.into())])),
        MenuEntry::Ladder if model.ladder.best.is_some() => Some(words.rank_and_next(Rank::of(rating))),
        MenuEntry::Daily if streak > 0 => Some(words.with("streak", [("count", streak.into())])),
        _ => None,
    }
}

fn party_panel(page: &mut Page, mut room: Rect, menu: &mut Menu) -> Option<Action> {
    let open = main_button(page, room.cut_bottom(50.0), "party-open");
    page.heading_in(&mut room, &page.words.get("party"));
    page.paragraph(
        room.cut_bottom(96.0).cut_bottom(80.0),
        &page.words.get("party-pitch"),
        TextStyle::LABEL,
        page.theme.dim,
    );
    menu.poster.show_party(page, room);
    open.then_some(Action::OpenLobby)
}

fn lab_panel(page: &mut Page, mut room: Rect, menu: &mut Menu) -> Option<Action> {
    let open = main_button(page, room.cut_bottom(50.0), "lab-open");
    page.text_in(room.cut_bottom(90.0), Align::Center, &page.words.get("lab-pitch"), TextStyle::LABEL, page.theme.dim);
    menu.poster.show_lab(page, room.shrink(8.0));
    open.then_some(Action::OpenLab)
}
