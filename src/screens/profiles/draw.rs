//! Draws the list of profiles.

use bevy_egui::egui::{Align, Rect, vec2};

use super::{Action, Form, ProfileList, form};
use crate::{
    setup::Badge,
    storage::ProfileEntry,
    view::{Face, Figure},
    widgets::{Page, controls::Emphasis, fonts::TextStyle, nav::NavKey, page::Cut},
};

const ROW_HEIGHT: f32 = 68.0;
/// With more profiles than this, the rows are squeezed instead of the dialog getting taller.
const MOST_ROWS: f32 = 7.0;

pub fn show(page: &mut Page, profile_list: &mut ProfileList) -> Option<Action> {
    if profile_list.form.is_some() {
        return form::show(page, profile_list);
    }
    let words = page.words;
    let count = profile_list.profiles.len();
    let height = ROW_HEIGHT * (count as f32).min(MOST_ROWS);
    let mut room = page.dialog_in(vec2(680.0, 210.0 + height), &words.get("who-is-playing"));
    let mut footer = room.cut_bottom(44.0);
    page.paragraph(room.cut_bottom(60.0), &words.get("profiles-note"), TextStyle::SMALL, page.theme.dim);
    // The focus starts on the next profile, so that two people can take turns by pressing Enter twice from the menu.
    if page.nav.is_first_frame() {
        page.nav.move_to((profile_list.current + 1) % count);
    }

    let mut rows: Vec<Rect> = (0..count).map(|_| room.cut_top(height / count as f32).shrink2(vec2(0.0, 4.0))).collect();
    let buttons: Vec<Rect> = rows.iter_mut().map(|row| row.cut_right(130.0).cut_right(120.0)).collect();
    let current = &profile_list.profiles[profile_list.current];
    let may_change = |listed: &ProfileEntry| !current.is_a_child || listed.id == current.id;
    let mut action = None;
    for (place, (row, listed)) in rows.into_iter().zip(&profile_list.profiles).enumerate() {
        if page.list_row_in(row, &words.profile(&listed.name)) {
            action = Some(Action::Switch(listed.id));
        }
        profile_row(page, row, listed, place, place == profile_list.current);
    }
    if page.button_in(footer.cut_left(200.0), &words.get("new-profile"), Emphasis::Primary) {
        profile_list.form = Some(Form::default());
    }
    let leave = page.button_in(footer.cut_right(160.0), &words.get("back"), Emphasis::Normal);
    for (button, listed) in buttons.into_iter().zip(&profile_list.profiles).filter(|(_, listed)| may_change(listed)) {
        if page.button_in(
            button.shrink2(vec2(0.0, button.height() * 0.16)),
            &words.get("change-seat"),
            Emphasis::Normal,
        ) {
            profile_list.form = Some(Form::of(listed));
        }
    }
    if profile_list.form.is_some() {
        page.nav.move_to(0);
    }
    action.or((leave || page.nav.take(&[NavKey::Back])).then_some(Action::Leave))
}

/// Draws one profile's row. `place` is its index in the list, which chooses its figure.
fn profile_row(page: &Page, row: Rect, listed: &ProfileEntry, place: usize, is_current: bool) {
    let words = page.words;
    let mut room = row.shrink2(vec2(12.0, 0.0));
    let figure = Figure::Guest(Badge::ALL[place % Badge::ALL.len()]);
    page.portrait(
        room.cut_left(60.0).cut_left(48.0).center(),
        row.height() * 0.8,
        figure,
        if is_current { Face::Glad } else { Face::Calm },
    );
    let marks = [(listed.is_a_child, "a-child"), (is_current, "playing-now")];
    let marks: Vec<String> = marks.into_iter().filter(|&(applies, _)| applies).map(|(_, id)| words.get(id)).collect();
    let taken = page.text_in(room, Align::Max, &marks.join(" · "), TextStyle::SMALL, page.theme.accent);
    page.text_in(
        room.with_max_x(taken.left() - 10.0),
        Align::Min,
        &words.profile(&listed.name),
        TextStyle::HEADING,
        page.theme.text,
    );
}
