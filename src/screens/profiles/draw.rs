//! Draws the list of profiles.

use bevy_egui::egui::vec2;

use super::{Action, Form, ProfileList, form};
use crate::{
    setup::Badge,
    storage::ProfileEntry,
    view::{Face, Figure},
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex, nav::NavKey},
};

pub fn show(page: &mut Page, profile_list: &mut ProfileList) -> Option<Action> {
    if profile_list.form.is_some() {
        return form::show(page, profile_list);
    }
    let words = page.words;
    // The focus starts on the next profile, so that two people can take turns by pressing Enter twice from the menu.
    if page.nav.is_first_frame() {
        page.nav.move_to((profile_list.current + 1) % profile_list.profiles.len());
    }
    let mut action = None;
    let leave = page.dialog(vec2(680.0, 0.0), &words.get("who-is-playing"), |page| {
        let mut button_slots = Vec::new();
        for (place, listed) in profile_list.profiles.iter().enumerate() {
            page.container(Flex::row(10.0), |page| {
                if profile_row(page, listed, place, place == profile_list.current) {
                    action = Some(Action::Switch(listed.id));
                }
                button_slots.push(page.reserve(Flex::column(0.0).width(if page.is_narrow() { 80.0 } else { 120.0 })));
            });
        }
        page.label_in(Flex::item().min_height(46.0), &words.get("profiles-note"), TextStyle::SMALL, page.theme.dim);
        let leave = page.footer(|page| {
            if page.button(Flex::item().min_width(160.0), &words.get("new-profile"), Emphasis::Primary) {
                profile_list.form = Some(Form::default());
            }
            if page.button(Flex::item().min_width(160.0), &words.get("import-profile"), Emphasis::Normal) {
                action = Some(Action::Import);
            }
            page.button(Flex::item().min_width(160.0).at_right(), &words.get("back"), Emphasis::Normal)
        });
        // The buttons that change a profile come last in the focus order.
        let current = &profile_list.profiles[profile_list.current];
        for (slot, listed) in button_slots.into_iter().zip(&profile_list.profiles) {
            let change = |page: &mut Page| page.button(Flex::item(), &words.get("change-seat"), Emphasis::Normal);
            if (!current.is_a_child || listed.id == current.id) && page.within(slot, change) {
                profile_list.form = Some(Form::of(listed));
            }
        }
        leave
    });
    if profile_list.form.is_some() {
        page.nav.move_to(0);
    }
    action.or((leave || page.nav.take(&[NavKey::Back])).then_some(Action::Leave))
}

/// Adds one profile's row, and returns whether it was pressed. `place` is its index in the list, which chooses its
/// figure.
fn profile_row(page: &mut Page, listed: &ProfileEntry, place: usize, is_current: bool) -> bool {
    let words = page.words;
    let name = words.profile(&listed.name);
    let marks = [(listed.is_a_child, "a-child"), (is_current, "playing-now")];
    let marks: Vec<String> = marks.into_iter().filter(|&(applies, _)| applies).map(|(_, id)| words.get(id)).collect();
    page.container(Flex::row(12.0).share(1.0).padding(12.0, 6.0), |page| {
        let is_pressed = page.pressable(&name);
        let figure = Figure::Guest(Badge::ALL[place % Badge::ALL.len()]);
        page.icon_with_face(48.0, figure, if is_current { Face::Glad } else { Face::Calm });
        page.label_in(Flex::item().grow(), &name, TextStyle::HEADING.one_line(), page.theme.text);
        page.label(&marks.join(" · "), TextStyle::SMALL.right(), page.theme.accent);
        is_pressed
    })
}
