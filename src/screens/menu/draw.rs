//! The main menu: what to play on the left, and its options on the right.

use bevy_egui::egui::vec2;

use super::{
    Standings, campaign_panel, continue_panel, daily_panel, ladder_panel, match_panel,
    model::{Action, Menu, MenuEntry, MenuModel, OptionsSheet, buttons_at_the_foot, main_button},
    rush_panel,
};
use crate::{
    platform::ABILITIES,
    setup::{Badge, CampaignLevel, MatchOptions, WorldName},
    view::Figure,
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex, nav::NavKey},
};

/// The entries of the left column, each with the message id of its name and with its icon. The first is there
/// only while a match is suspended.
const ENTRIES: [(MenuEntry, &str, Figure); 7] = [
    (MenuEntry::Continue, "continue", Figure::Stopwatch),
    (MenuEntry::Match, "quick-match", Figure::Robot),
    (MenuEntry::Campaign, "campaign", Figure::Star { is_earned: true }),
    (MenuEntry::Rush, "rush", Figure::Spark { is_lit: true }),
    (MenuEntry::Ranked, "ranked", Figure::Cup),
    (MenuEntry::Friends, "friends", Figure::Guest(Badge::Triangle)),
    (MenuEntry::Workshop, "workshop", Figure::Walls),
];
/// The height of the line of text above the panel, and of the line below it.
const LINE_HEIGHT: f32 = 26.0;

pub fn show(page: &mut Page, menu: &mut Menu, options: &mut MatchOptions, model: &MenuModel) -> Option<Action> {
    let before = options.clone();
    if menu.entry == MenuEntry::Match && menu.sheet != OptionsSheet::Main && page.nav.take(&[NavKey::Back]) {
        menu.sheet = OptionsSheet::Main;
    }
    let size = vec2(1136.0, (page.window.height() - 3.0 * LINE_HEIGHT).min(640.0));
    let line = Flex::column(0.0).min_height(LINE_HEIGHT).padding(8.0, 0.0);
    let top_line = page.reserve(line.clone().justify_end());
    let (gap, columns_width) = if page.is_low() && !page.is_narrow() { (16.0, 280.0) } else { (44.0, 220.0) };
    let (action, is_in_the_column) = page.centred(size, Flex::tiles(gap), |page| {
        let from_column =
            page.container(Flex::column(8.0).share(columns_width), |page| entry_column(page, menu, model));
        let is_in_the_column = page.nav.focus() < page.nav.next_stop();
        let panel = Flex::column(10.0).share(440.0).padding((page.window.width() * 0.03).min(39.0), 22.0);
        let from_panel = page.panel(if page.is_low() { panel.at_top() } else { panel }, |page| {
            // In a small window the panel can be out of view, where a click on an entry would seem to do nothing.
            let is_out_of_view = page.area().top() > page.window.center().y || page.area().top() < page.window.top();
            let is_an_entry_clicked = is_in_the_column && from_column.is_none() && page.is_clicked_anywhere();
            if is_an_entry_clicked && is_out_of_view && !page.nav.is_first_frame() {
                page.scroll_to_top_of(page.area());
            }
            chosen_panel(page, menu, options, model)
        });
        (from_column.or(from_panel), is_in_the_column)
    });

    if menu.entry == MenuEntry::Match {
        page.within(top_line, |page| fixed_maze_note(page, options));
    }
    if *options != before {
        menu.problem = None;
    }
    let keys = page.about_keys(page.words.get(if is_in_the_column { "menu-keys" } else { "menu-option-keys" }));
    let hint = menu.hint.take().unwrap_or(keys);
    let (text, colour) = menu.problem.as_ref().map_or((&hint, page.theme.dim), |problem| (problem, page.theme.player));
    page.container(line, |page| page.label(text, TextStyle::SMALL.centred(), colour));
    action
}

fn chosen_panel(page: &mut Page, menu: &mut Menu, options: &mut MatchOptions, model: &MenuModel) -> Option<Action> {
    match menu.entry {
        MenuEntry::Continue => continue_panel::show(page, model.suspended, &mut menu.is_asking_to_discard),
        MenuEntry::Match => match_panel::show(page, menu, options),
        MenuEntry::Campaign => campaign_panel::show(page, &model.standings.campaign),
        MenuEntry::Rush => rush_panel::show(page, &mut menu.rush, model),
        MenuEntry::Ranked => ranked_panel(page, menu, options, model),
        MenuEntry::Friends => friends_panel(page, menu),
        MenuEntry::Workshop => workshop_panel(page, menu),
    }
}

/// Says above the panel that a seed or a share code fixes the maze. Both are on sheets that are usually hidden, and
/// must not choose the mazes unnoticed.
fn fixed_maze_note(page: &mut Page, options: &MatchOptions) {
    let note = match options.seed.trim() {
        _ if options.as_played().given_maze.is_some() => return,
        _ if options.exact_seed.is_some() => page.words.get("fixed-by-code"),
        "" => return,
        seed => page.words.with("fixed-by-seed", [("seed", seed.into())]),
    };
    page.label(&note, TextStyle::SMALL.centred(), page.theme.accent);
}

/// Draws the left column: the title, the profile's button, the entries and the links.
fn entry_column(page: &mut Page, menu: &mut Menu, model: &MenuModel) -> Option<Action> {
    let can_continue = !model.suspended.is_empty();
    let theme = page.theme;
    let words = page.words;
    page.container(Flex::column(0.0), |page| {
        page.label_in(Flex::item().height(54.0), &words.get("title"), TextStyle::TITLE.one_line(), theme.text);
        page.label_in(Flex::item().height(32.0), &words.get("tagline"), TextStyle::plain(18.0).one_line(), theme.dim);
    });
    let from_the_top = page.is_a_phone().then(|| quick_start_button(page, model)).flatten();
    let profile_slot = page.reserve(Flex::column(0.0).margin(0.0, 2.0));

    if !std::mem::replace(&mut menu.has_been_shown, true) {
        let unfinished_run = model.standings.rush.unfinished.as_ref().map(|_| MenuEntry::Rush);
        menu.entry = can_continue.then_some(MenuEntry::Continue).or(unfinished_run).unwrap_or(menu.entry);
    }
    let is_offered = |entry| match entry {
        MenuEntry::Continue => can_continue,
        // The Ladder's rating is a speed, which a child is not shown, and the Daily's rival is too fast for a child.
        MenuEntry::Ranked => !words.are_for_a_child,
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
    for &(entry, name, figure) in &entries {
        let standing = match entry {
            MenuEntry::Workshop => model.has_unsaved_work.then(|| words.get("work-waits")),
            _ => model.standings.line_for(entry, words),
        };
        if entry_card(page, figure, name, standing, entry == chosen) {
            menu.entry = entry;
        }
    }
    let mut links =
        vec![("records", Emphasis::Quiet, &Action::OpenRecords), ("settings", Emphasis::Quiet, &Action::OpenSettings)];
    links.extend(ABILITIES.owns_its_window.then_some(("quit", Emphasis::Quiet, &Action::Quit)));
    let action = page.buttons(Flex::item().height(34.0), &links);
    // The profile's button is last in the column's focus order, and Up from the first entry leads to it.
    let playing = words.with("playing-as", [("name", words.profile(&model.name).into())]);
    let opens_profiles =
        page.within(profile_slot, |page| page.button(Flex::item().height(34.0), &playing, Emphasis::Normal));
    let action = action.or(opens_profiles.then_some(&Action::OpenProfiles));
    if page.nav.focus() == 0 && page.nav.take(&[NavKey::Up]) {
        page.nav.move_to(page.nav.next_stop() - 1);
    } else if page.nav.take_at(page.nav.next_stop() - 1, &[NavKey::Down]) {
        page.nav.move_to(0);
    }
    // Right and Tab jump straight to the panel, because moving the focus over the other entries would choose them.
    if page.nav.focus() < entries.len() && page.nav.take(&[NavKey::Right, NavKey::Tab]) {
        page.nav.move_to(page.nav.next_stop());
    }
    action.cloned().or(from_the_top)
}

/// Adds a button that plays at once. On a phone, the panel's own button is out of view until the page is scrolled.
fn quick_start_button(page: &mut Page, model: &MenuModel) -> Option<Action> {
    let (label, action) = match &model.standings.rush.unfinished {
        _ if !model.suspended.is_empty() => ("continue-playing", Action::Continue),
        Some((run, _)) => ("continue-playing", Action::ContinueRun(run.id)),
        None => ("play-now", Action::Play),
    };
    page.key_button(Flex::item().height(56.0), &page.words.get(label), "", Emphasis::Primary).then_some(action)
}

/// Adds the card of the entry whose name is the message `name`. Below the name is the player's `standing`, or else a line
/// of explanation. Returns whether the card has the focus.
fn entry_card(page: &mut Page, figure: Figure, name: &str, standing: Option<String>, is_selected: bool) -> bool {
    let title = page.words.get(name);
    page.container(Flex::row(12.0).grow().padding(14.0, 4.0), |page| {
        let has_focus = page.choice_card(&title, is_selected);
        page.icon(38.0, figure);
        page.container(Flex::column(1.0).share(1.0), |page| {
            page.label(&title, TextStyle::HEADING.one_line(), page.theme.text);
            match standing {
                Some(line) => page.label(&line, TextStyle::CHOICE.one_line(), page.theme.accent),
                None => page.note(&format!("{name}-blurb"), TextStyle::SMALL.one_line()),
            }
        });
        has_focus
    })
}

fn ranked_panel(page: &mut Page, menu: &mut Menu, options: &mut MatchOptions, model: &MenuModel) -> Option<Action> {
    let Standings { ladder, daily, .. } = model.standings;
    page.tabs(&[(false, page.words.get("ladder")), (true, page.words.get("daily"))], &mut menu.shows_the_daily);
    match menu.shows_the_daily {
        true => daily_panel::show(page, daily, model.daily_run),
        false => ladder_panel::show(page, ladder, &mut options.ladder_puzzles),
    }
}

/// Offers a room, and below it a party at this screen.
fn friends_panel(page: &mut Page, menu: &mut Menu) -> Option<Action> {
    page.heading(&page.words.get("room"));
    page.note(if ABILITIES.hosts_rooms { "room-pitch" } else { "room-pitch-for-guests" }, TextStyle::LABEL);
    let mut ways =
        vec![("room-host", Emphasis::Normal, &Action::HostRoom), ("room-join", Emphasis::Normal, &Action::FindRoom)];
    ways.retain(|&(.., action)| ABILITIES.hosts_rooms || *action != Action::HostRoom);
    let for_a_room = page.buttons(Flex::item().height(50.0).margin(0.0, 6.0), &ways).cloned();
    page.heading(&page.words.get("party"));
    let picture = page.place(Flex::picture(120.0));
    menu.poster.show_party(page, picture);
    page.note("party-pitch", TextStyle::SMALL);
    for_a_room.or(page.footer(|page| main_button(page, "party-open")).then_some(Action::OpenLobby))
}

/// Offers the Lab and the editor, side by side.
fn workshop_panel(page: &mut Page, menu: &mut Menu) -> Option<Action> {
    let offer = |page: &mut Page, subject: &str, picture: &mut dyn FnMut(&mut Page)| {
        page.container(Flex::column(10.0).share(200.0), |page| {
            page.heading(&page.words.get(subject));
            picture(page);
            let pitch = page.words.get(&format!("{subject}-pitch"));
            page.label_in(Flex::item().min_height(84.0), &pitch, TextStyle::LABEL, page.theme.dim);
        });
    };
    let example = &CampaignLevel::of(WorldName::Glacier)[5];
    page.container(Flex::tiles(24.0).grow(), |page| {
        offer(page, "lab", &mut |page| {
            let room = page.place(Flex::picture(140.0));
            menu.poster.show_lab(page, room);
        });
        offer(page, "editor", &mut |page| {
            page.themed(&page.theme.in_world(example.world), |page| page.level_preview(&example.level.board, false));
        });
    });
    page.footer(|page| buttons_at_the_foot(page, ("editor-open", Action::OpenEditor), ("lab-open", Action::OpenLab)))
}
