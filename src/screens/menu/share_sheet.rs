//! The sheet for what friends send each other: the share code of a maze, and a challenge, which is a run to beat.

use bevy_egui::egui::{Align, Rect, vec2};

use super::model::{Action, Menu};
use crate::{
    setup::{CodeError, MatchOptions, Opponent, ShareCode},
    view::Figure,
    widgets::{Page, controls::Emphasis, fonts::TextStyle, page::Cut},
};

const CONTROL_HEIGHT: f32 = 40.0;

pub fn show(page: &mut Page, mut room: Rect, menu: &mut Menu, options: &mut MatchOptions) -> Option<Action> {
    room.cut_bottom(10.0);
    let inside = card(page, room.cut_top(room.height() * 0.55), Figure::Walls, "share-code");
    let from_code = code_controls(page, inside, menu, options);
    room.cut_top(12.0);
    let mut inside = card(page, room, Figure::Ghost, "challenge");
    let open = page.button_in(
        inside.cut_top(CONTROL_HEIGHT).cut_left(240.0),
        &page.words.get("open-challenge"),
        Emphasis::Normal,
    );
    from_code.or(open.then_some(Action::OpenChallenge))
}

/// Draws a card with the title and the blurb of the message `subject`, and returns the room below them.
fn card(page: &Page, card: Rect, figure: Figure, subject: &str) -> Rect {
    page.outline(card, 10.0, page.theme.raised);
    let mut inside = card.shrink(20.0);
    let mut top = inside.cut_top(52.0).cut_top(40.0);
    page.figure(top.cut_left(52.0).cut_left(40.0).center(), 40.0, figure);
    page.text_in(top, Align::Min, &page.words.get(subject), TextStyle::HEADLINE, page.theme.text);
    page.paragraph(
        inside.cut_top(86.0),
        &page.words.get(&format!("{subject}-blurb")),
        TextStyle::LABEL,
        page.theme.dim,
    );
    inside
}

/// Returns the share code of the options. There is none for a random seed, a maze from a file, or a program as the
/// rival.
fn code_of(options: &MatchOptions) -> Option<String> {
    Some(ShareCode::of(&options.as_played().setup().solo_round(options.fixed_seed()?))?.to_string())
}

/// Draws the field for the share code, with the buttons that copy and paste it.
fn code_controls(page: &mut Page, mut room: Rect, menu: &mut Menu, options: &mut MatchOptions) -> Option<Action> {
    let mut row = room.cut_top(CONTROL_HEIGHT);
    let buttons = row.cut_right(170.0);
    row.cut_right(10.0);
    let mut typed = menu.typed_code.clone().or_else(|| code_of(options)).unwrap_or_default();
    if page.text_field_in(row, &mut typed, &page.words.get("share-code-help")) {
        menu.enter_code(typed, options);
    }
    describe_code(page, room.shrink2(vec2(0.0, 12.0)), menu, &options.as_played());

    let paste = ("paste", Emphasis::Normal, false);
    let wants_a_copy = match options.as_played().given_maze {
        Some(_) => page.buttons_in(buttons, &[paste]),
        None => page.buttons_in(buttons, &[("copy", Emphasis::Normal, true), paste]),
    };
    if !wants_a_copy? {
        return Some(Action::PasteCode);
    }
    // A code stands for one maze, so a random seed has to be fixed now.
    if options.fixed_seed().is_none() {
        options.exact_seed = Some(options.first_seed());
    }
    menu.typed_code = None;
    code_of(options).map(Action::Copy)
}

/// Writes what is wrong with the code, or else a summary of the options that it stands for.
fn describe_code(page: &Page, room: Rect, menu: &Menu, options: &MatchOptions) {
    let theme = page.theme;
    let words = page.words;
    let (text, colour) = match menu.code_error() {
        Some(CodeError::Length) => (words.get("code-length"), theme.player),
        Some(CodeError::Typo) => (words.get("code-typo"), theme.player),
        Some(CodeError::Newer) => (words.get("code-newer"), theme.player),
        None if options.given_maze.is_some() => (words.get("file-has-no-code"), theme.dim),
        None => {
            let parts = [
                words.mode(options.mode),
                format!("{} × {}", options.size.width(), options.size.height()),
                words.rival(Opponent::of(options.mode, options.robot, false)),
                page.words.speed(options.rival_speed()),
            ];
            (parts.join(" · "), theme.text)
        }
    };
    page.paragraph(room, &text, TextStyle::LABEL, colour);
}
