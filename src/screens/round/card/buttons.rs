//! The buttons at the bottom of the result card.

use bevy_egui::egui::Rect;

use crate::{
    input::Shortcut,
    screens::round::{Request, model::Summary},
    widgets::{Page, controls::Emphasis, page::Cut},
};

/// Draws the buttons, and cuts them off the bottom of `room`. Returns the request of the button that was clicked.
pub fn show(page: &mut Page, room: &mut Rect, summary: &Summary) -> Option<Request> {
    let words = page.words;
    let offers = summary.offers;
    let mut pressed = None;
    let last_row = room.cut_bottom(30.0).cut_bottom(24.0);
    if let Some((label, shortcut, request)) = bottom_row_button(page, summary) {
        pressed = page.shortcut_button_in(last_row, &label, shortcut, Emphasis::Small).then_some(request);
    }

    let main_button_retries = matches!(offers.main_label, Some("retry" | "race-again"));
    let secondary = [
        (offers.retry && !main_button_retries, "retry", Shortcut::Restart, Request::Restart),
        (offers.watch, "replay", Shortcut::Replay, Request::WatchReplay),
        (offers.race_ghost, "ghost", Shortcut::Ghost, Request::RaceGhost),
        (offers.copy, "copy", Shortcut::Copy, Request::Copy),
        (offers.save_run, "save-run", Shortcut::SaveRun, Request::SaveRun),
        match offers.leave {
            Some(label) => (true, label, Shortcut::Back, Request::QuitToMenu),
            None => (true, "pause", Shortcut::Back, Request::Pause),
        },
    ];
    let secondary: Vec<_> = secondary.into_iter().filter(|&(is_offered, ..)| is_offered).collect();
    for (rect, (_, label, shortcut, request)) in room.cut_bottom(46.0).columns(secondary.len(), 6.0).zip(secondary) {
        pressed = page.narrow_button_in(rect, &words.get(label), shortcut).then_some(request).or(pressed);
    }

    let main = room.cut_bottom(56.0).cut_top(48.0);
    room.cut_bottom(6.0);
    let is_main_pressed = offers
        .main_label
        .is_some_and(|id| page.shortcut_button_in(main, &words.get(id), Shortcut::Confirm, Emphasis::Primary));
    is_main_pressed.then_some(Request::Proceed).or(pressed)
}

/// Returns the button for the bottom row, whose label is a whole sentence. It toggles a level's ghost, or offers a race
/// against the fastest robot that this run would have beaten.
fn bottom_row_button(page: &Page, summary: &Summary) -> Option<(String, Shortcut, Request)> {
    let words = page.words;
    if let Some(is_on) = summary.offers.companion {
        return Some((
            words.get(if is_on { "ghost-is-on" } else { "ghost-is-off" }),
            Shortcut::Ghost,
            Request::RaceGhost,
        ));
    }
    let speed = summary.beatable_speed.filter(|_| !words.are_for_a_child)?.to_string();
    Some((words.with("try-speed", [("speed", speed.into())]), Shortcut::TrySpeed, Request::TrySpeed))
}
