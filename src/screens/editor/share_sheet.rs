//! The sheet on which a level is shared, as a code or in a pack.

use bevy_egui::egui::vec2;

use super::{
    checks,
    model::{Action, Sheet},
};
use crate::{
    editing::Review,
    formats,
    setup::Level,
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex},
};

/// What a button of the sheet does.
#[derive(Clone, Copy)]
enum Button {
    CopyCode,
    CopyShortCode,
    TestRun,
    Show(Sheet),
}

pub fn show(page: &mut Page, review: &Review, sheet: &mut Sheet) -> Option<Action> {
    let words = page.words;
    let level = &review.level;
    let title = words.with("share-title", [("name", words.level_called(level.name.as_ref()).into())]);
    let pressed = page.dialog(vec2(760.0, 560.0), &title, |page| {
        page.themed(&page.theme.in_world(level.world.unwrap_or_default()), |page| {
            page.level_preview(&level.board, false)
        });
        let mut buttons = describe_state(page, review);
        buttons.push(("make-a-pack", Emphasis::Normal, Button::Show(Sheet::Pack)));
        buttons.push(("back", Emphasis::Normal, Button::Show(Sheet::Board)));
        page.buttons(Flex::item().at_bottom(), &buttons)
    });
    let code_of = |level: &Level| Action::CopyCode(formats::level_code(&level.board, &level.header));
    match pressed? {
        Button::CopyCode => Some(code_of(level)),
        Button::CopyShortCode => Some(code_of(&level.with_ghost(None))),
        Button::TestRun => Some(Action::TestRun),
        Button::Show(other) => {
            *sheet = other;
            None
        }
    }
}

/// Says what the level still needs, or else what its code holds. Returns the buttons that suit its state.
fn describe_state(page: &mut Page, review: &Review) -> Vec<(&'static str, Emphasis, Button)> {
    let words = page.words;
    let level = &review.level;
    let is_sound = review.faults().next().is_none();
    let Some(ghost) = level.ghost.as_ref().filter(|_| is_sound) else {
        let needs_only_a_win = describe_needs(page, review);
        return Vec::from_iter(needs_only_a_win.then_some(("test-run", Emphasis::Primary, Button::TestRun)));
    };
    page.label(
        &words.with("share-is-ready", [("time", words.seconds(ghost.finish).into())]),
        TextStyle::LABEL,
        page.theme.text,
    );
    page.note("share-code-note", TextStyle::SMALL);
    if level.name.is_none() {
        page.label(&words.get("share-has-no-name"), TextStyle::SMALL, page.theme.accent);
    }
    vec![
        ("copy-the-code", Emphasis::Primary, Button::CopyCode),
        ("copy-without-ghost", Emphasis::Normal, Button::CopyShortCode),
    ]
}

/// Says why the level cannot be shared yet. Returns whether a win is all that it needs.
pub fn describe_needs(page: &mut Page, review: &Review) -> bool {
    let needs_only_a_win = review.faults().next().is_none();
    let need = if needs_only_a_win { "beat-it-to-share" } else { "share-needs-a-sound-level" };
    page.label(&page.words.get(need), TextStyle::LABEL, page.theme.text);
    review.faults().for_each(|check| page.container(Flex::row(8.0), |page| checks::line(page, check)));
    needs_only_a_win
}
