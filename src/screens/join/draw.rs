//! Draws the two steps of joining: choosing a room, and entering its code.

use bevy_egui::egui::vec2;

use super::{
    invitation,
    model::{Action, JoinForm},
};
use crate::{
    input::Device,
    net::Address,
    platform::ABILITIES,
    room::RoomCode,
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex, nav::NavKey},
};

/// The keys with which a gamepad types a numeric address.
const ADDRESS_KEYS: &str = "1234567890.:";
/// A longer name or code is cut off while it is typed.
pub(super) const LONGEST_TEXT: usize = 40;

/// A row of the list of rooms.
struct Row {
    title: String,
    address: Address,
    /// What the row does, if it needs no code.
    action: Option<Action>,
}

pub fn show(page: &mut Page, form: &mut JoinForm) -> Option<Action> {
    if let Some(link) = form.invitation.clone() {
        return invitation::show(page, form, link);
    }
    page.nav.begin_part(if form.server.is_some() { "code" } else { "room" });
    match form.server.clone() {
        Some(server) => page.dialog(vec2(640.0, 480.0), &page.words.get("join-code-title"), |page| {
            ask_for_the_code(page, form, server)
        }),
        None => page.dialog(vec2(760.0, 600.0), &page.words.get("room-join"), |page| ask_for_a_room(page, form)),
    }
}

fn ask_for_a_room(page: &mut Page, form: &mut JoinForm) -> Option<Action> {
    let words = page.words;
    let name = form.name.get_or_insert_default();
    page.field_row("name", name, &words.get("join-name-help"));
    *name = name.chars().take(LONGEST_TEXT).collect();
    page.choice_row("join-as", &[(false, words.get("join-race")), (true, words.get("watch"))], &mut form.watches);
    let rows = rows(page, form);
    let mut picked = page.container(Flex::column(6.0).grow().margin(0.0, 8.0), |page| room_list(page, form, &rows));

    if page.nav.is_first_frame() {
        page.nav.move_to(page.nav.next_stop());
    }
    let (is_edited, pastes) = page.option_row("join-link", |page| {
        let is_edited = page.text_field(Flex::item().grow(), &mut form.link, &words.get("join-link-help"));
        page.place(Flex::item().width(10.0));
        (is_edited, page.button(Flex::fixed(80.0, 34.0), &words.get("paste"), Emphasis::Minor))
    });
    let is_typed = page.look.device == Device::Gamepad
        && page.keypad(ADDRESS_KEYS, ADDRESS_KEYS.len() + 1, &mut form.keypad_cursor, &mut form.link);
    if is_edited || is_typed || pastes {
        form.problem = None;
    }
    let (goes_back, submits) = problem_and_footer(page, form, |_| {});
    if submits && form.link.trim().is_empty() && !rows.is_empty() {
        picked = rows.get(form.list_cursor);
    } else if submits {
        return form.submit_link(words);
    }
    if let Some(row) = picked.filter(|row| row.action.is_none()) {
        form.ask_for_the_code(row.address.clone());
    }
    picked.and_then(|row| row.action.clone()).or(pastes.then_some(Action::Paste)).or(goes_back.then_some(Action::Leave))
}

/// Lists the room that the profile was in last, and then those on the local network.
fn rows(page: &Page, form: &JoinForm) -> Vec<Row> {
    let words = page.words;
    let last_visit = form.last_visit.iter().map(|join| Row {
        title: words.with("join-again", [("code", join.code.map(RoomCode::spaced).unwrap_or_default().into())]),
        address: join.address.clone(),
        action: Some(Action::Join(join.clone())),
    });
    let nearby = form.nearby.iter().flatten();
    let nearby = nearby.map(|room| Row { title: words.nearby_room(room), address: room.address.clone(), action: None });
    last_visit.chain(nearby).collect()
}

/// Adds the list, and returns the row that was pressed. The list is one focus stop, so that the stops after it do not
/// shift when a room is found.
fn room_list<'a>(page: &mut Page, form: &mut JoinForm, rows: &'a [Row]) -> Option<&'a Row> {
    let theme = page.theme;
    if ABILITIES.hosts_rooms {
        page.note("join-nearby", TextStyle::CHOICE);
    }
    let stop = page.nav.add_stop();
    form.list_cursor = page.nav.move_in_grid(stop, form.list_cursor, rows.len(), 1);
    let mut picked = rows.get(form.list_cursor).filter(|_| page.nav.take_at(stop, &[NavKey::Accept, NavKey::Space]));
    for (index, row) in rows.iter().enumerate() {
        page.container(Flex::row(10.0).wrap().min_height(44.0).padding(14.0, 4.0), |page| {
            let response = page.clickable(page.area(), &row.title);
            page.fill(page.area(), 10.0, if response.hovered() { theme.selected } else { theme.raised });
            if index == form.list_cursor {
                page.focus_ring(stop, page.area().shrink(2.0));
            }
            page.label_in(Flex::item().grow(), &row.title, TextStyle::bold(16.0).one_line(), theme.text);
            page.label(&row.address.as_typed(), TextStyle::SMALL.one_line(), theme.dim);
            let takes_enter = index == form.list_cursor && form.link.trim().is_empty() && !page.is_touched();
            page.label_in(
                Flex::item().width(18.0),
                if takes_enter { "↵" } else { "" },
                TextStyle::bold(18.0),
                theme.accent,
            );
            picked = response.clicked().then_some(row).or(picked);
        });
    }
    if form.nearby.as_ref().is_none_or(Vec::is_empty) {
        page.inset(Flex::column(0.0).min_height(44.0).padding(14.0, 4.0).justify_centre(), |page| {
            if rows.is_empty() {
                page.focus_ring(stop, page.area().shrink(2.0));
            }
            let why_not = if ABILITIES.hosts_rooms { "join-not-searching" } else { "join-by-link" };
            page.note(if form.nearby.is_some() { "join-searching" } else { why_not }, TextStyle::SMALL);
        });
    }
    picked
}

fn ask_for_the_code(page: &mut Page, form: &mut JoinForm, server: Address) -> Option<Action> {
    let words = page.words;
    let note = words.with("join-code-note", [("address", server.as_typed().into())]);
    page.label(&note, TextStyle::LABEL, page.theme.dim);
    let is_edited = page.field_row("join-code", &mut form.code, &words.get("join-code-help"));
    // A touch screen brings up a keyboard of its own.
    let is_typed = !page.is_touched() && page.keypad(RoomCode::ALPHABET, 8, &mut form.keypad_cursor, &mut form.code);
    if is_edited || is_typed {
        form.code = form.code.to_ascii_uppercase().chars().take(LONGEST_TEXT).collect();
        form.problem = None;
    }
    let may_open_a_room = form.nearby.iter().flatten().all(|room| room.address != server || room.opens_further_rooms);
    let mut opens_a_room = false;
    let (goes_back, submits) = problem_and_footer(page, form, |page| {
        opens_a_room =
            may_open_a_room && page.button(Flex::item().height(50.0), &words.get("join-new-room"), Emphasis::Normal);
    });
    if is_typed && form.code.parse::<RoomCode>().is_ok() {
        page.nav.move_to(page.nav.next_stop() - 1);
    }
    if goes_back {
        form.start_over();
    }
    if submits { form.submit_code(words) } else { opens_a_room.then(|| form.joining(server, None)) }
}

/// Adds the reason for the last failure, and the buttons Back and Join, with those of `between`. Returns whether each of
/// the two was pressed, or had its key.
fn problem_and_footer(page: &mut Page, form: &JoinForm, between: impl FnOnce(&mut Page)) -> (bool, bool) {
    let words = page.words;
    let problem = form.problem.as_deref().unwrap_or_default();
    page.label_in(Flex::item().min_height(40.0), problem, TextStyle::LABEL, page.theme.player);
    page.footer(|page| {
        let goes_back = page.button(Flex::fixed(120.0, 50.0), &words.get("back"), Emphasis::Normal);
        between(page);
        let label = format!("{} ↵", words.get("join-enter"));
        let submits = page.button(Flex::fixed(160.0, 50.0).at_right(), &label, Emphasis::Primary);
        (goes_back || page.nav.take(&[NavKey::Back]), submits || page.nav.take(&[NavKey::Accept]))
    })
}
