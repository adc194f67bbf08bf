//! The buttons at the bottom of the result card.

use crate::{
    input::Shortcut,
    screens::round::{Request, model::Summary},
    widgets::{Emphasis, Page, layout::Flex},
};

/// Adds the buttons. Returns the request of the button that was clicked.
pub fn show(page: &mut Page, summary: &Summary) -> Option<Request> {
    let words = page.words;
    let offers = summary.offers;
    let is_main_pressed = page.container(Flex::column(0.0).height(50.0), |page| {
        let size = Flex::item().height(48.0);
        let button = |id| page.shortcut_button(size, &words.get(id), Shortcut::Confirm, Emphasis::Primary);
        offers.main_label.is_some_and(button)
    });
    let mut pressed = is_main_pressed.then_some(Request::Proceed);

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
    page.container(Flex::tiles(6.0), |page| {
        for (_, label, shortcut, request) in secondary.into_iter().filter(|&(is_offered, ..)| is_offered) {
            pressed = page.narrow_button(&words.get(label), shortcut).then_some(request).or(pressed);
        }
    });

    let from_bottom_row = page.container(Flex::column(0.0).height(24.0), |page| {
        let (label, shortcut, request) = bottom_row_button(page, summary)?;
        page.shortcut_button(Flex::item().height(24.0), &label, shortcut, Emphasis::Small).then_some(request)
    });
    pressed.or(from_bottom_row)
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
