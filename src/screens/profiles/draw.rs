//! Draws the list of profiles.

use bevy_egui::egui::vec2;

use super::{Action, Form, ProfileList, form};
use crate::{
    setup::Badge,
    storage::ProfileEntry,
    view::{Face, Figure},
    widgets::{
        Emphasis, Page,
        fonts::TextStyle,
        layout::Flex,
        nav::{Nav, NavKey, Stop},
    },
};

pub fn show(page: &mut Page, profile_list: &mut ProfileList) -> Option<Action> {
    if profile_list.form.is_some() {
        return form::show(page, profile_list);
    }
    let words = page.words;
    let ProfileList { profiles, current, form } = profile_list;
    let may_change = |listed: &ProfileEntry| !profiles[*current].is_a_child || listed.id == profiles[*current].id;
    // Each row has a focus stop for its profile, and two more if it has buttons. The last start is that of the footer.
    let mut row_starts = vec![0];
    for listed in profiles.iter() {
        row_starts.push(row_starts[row_starts.len() - 1] + if may_change(listed) { 3 } else { 1 });
    }
    // The focus starts on the next profile, so that two people can take turns by pressing Enter twice from the menu.
    if page.nav.is_first_frame() {
        page.nav.move_to(row_starts[(*current + 1) % profiles.len()]);
    }
    move_between_rows(page.nav, &row_starts);
    let mut action = None;
    let leave = page.dialog(vec2(720.0, 0.0), &words.get("who-is-playing"), |page| {
        for (place, listed) in profiles.iter().enumerate() {
            page.container(Flex::row(10.0).wrap(), |page| {
                if profile_row(page, listed, place, place == *current) {
                    action = Some(Action::Switch(listed.id));
                }
                if may_change(listed) && row_button(page, "change-seat") {
                    *form = Some(Form::of(listed));
                }
                if may_change(listed) && row_button(page, "export-profile") {
                    action = Some(Action::Export(listed.id));
                }
            });
        }
        page.label_in(Flex::item().min_height(46.0), &words.get("profiles-note"), TextStyle::SMALL, page.theme.dim);
        page.footer(|page| {
            if page.button(Flex::item().min_width(160.0), &words.get("new-profile"), Emphasis::Primary) {
                *form = Some(Form::default());
            }
            if page.button(Flex::item().min_width(160.0), &words.get("import-profile"), Emphasis::Normal) {
                action = Some(Action::Import);
            }
            page.button(Flex::item().min_width(160.0).at_right(), &words.get("back"), Emphasis::Normal)
        })
    });
    if form.is_some() {
        page.nav.move_to(0);
    }
    action.or((leave || page.nav.take(&[NavKey::Back])).then_some(Action::Leave))
}

/// Lets Up and Down skip the rest of a row. `row_starts` has the first focus stop of each row, from the top.
fn move_between_rows(nav: &mut Nav, row_starts: &[Stop]) {
    let row = row_starts.partition_point(|&start| start <= nav.focus()) - 1;
    for (key, other_row) in [(NavKey::Up, row.checked_sub(1)), (NavKey::Down, Some(row + 1))] {
        if let Some(&start) = other_row.and_then(|row| row_starts.get(row))
            && nav.take(&[key])
        {
            nav.move_to(start);
        }
    }
}

/// Adds one of the buttons beside a profile, and returns whether it was pressed.
fn row_button(page: &mut Page, label: &str) -> bool {
    let width = if page.is_narrow() { 80.0 } else { 110.0 };
    page.container(Flex::column(0.0).width(width).justify_centre(), |page| {
        page.button(Flex::item(), &page.words.get(label), Emphasis::Normal)
    })
}

/// Adds one profile's row, and returns whether it was pressed. `place` is its index in the list, which chooses its
/// figure.
fn profile_row(page: &mut Page, listed: &ProfileEntry, place: usize, is_current: bool) -> bool {
    let words = page.words;
    let name = words.profile(&listed.name);
    let marks = [(listed.is_a_child, "a-child"), (is_current, "playing-now")];
    let marks: Vec<String> = marks.into_iter().filter(|&(applies, _)| applies).map(|(_, id)| words.get(id)).collect();
    page.container(Flex::row(12.0).share(280.0).padding(12.0, 6.0), |page| {
        let is_pressed = page.pressable(&name);
        let figure = Figure::Guest(Badge::ALL[place % Badge::ALL.len()]);
        page.icon_with_face(48.0, figure, if is_current { Face::Glad } else { Face::Calm });
        page.label_in(Flex::item().grow(), &name, TextStyle::HEADING.one_line(), page.theme.text);
        page.label(&marks.join(" · "), TextStyle::SMALL.right(), page.theme.accent);
        is_pressed
    })
}
