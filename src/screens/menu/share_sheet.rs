//! The sheet for what friends send each other: the share code of a maze, and a challenge, which is a run to beat.

use super::model::{Action, Menu};
use crate::{
    screens::links,
    setup::{MatchOptions, Opponent, ShareCode},
    view::Figure,
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex},
};

const CONTROL_HEIGHT: f32 = 40.0;

pub fn show(page: &mut Page, menu: &mut Menu, options: &mut MatchOptions) -> Option<Action> {
    let from_code = card(page, Figure::Walls, "share-code", |page| code_controls(page, menu, options));
    let open = card(page, Figure::Ghost, "challenge", |page| {
        let size = Flex::item().max_width(240.0).height(CONTROL_HEIGHT);
        page.button(size, &page.words.get("open-challenge"), Emphasis::Normal)
    });
    from_code.or(open.then_some(Action::OpenChallenge))
}

/// Adds a card with the title and the blurb of the message `subject`, below which `controls` adds the rest.
fn card<R>(page: &mut Page, figure: Figure, subject: &str, controls: impl FnOnce(&mut Page) -> R) -> R {
    page.container(Flex::column(12.0).grow().padding(20.0, 20.0), |page| {
        page.outline(page.area(), 10.0, page.theme.raised);
        page.container(Flex::row(12.0), |page| {
            page.icon(40.0, figure);
            page.label(&page.words.get(subject), TextStyle::HEADLINE, page.theme.text);
        });
        page.note(&format!("{subject}-blurb"), TextStyle::LABEL);
        controls(page)
    })
}

/// Returns the share code of the options. There is none for a random seed, a maze from a file, or a program as the
/// rival.
fn code_of(options: &MatchOptions) -> Option<String> {
    Some(ShareCode::of(&options.as_played().setup().solo_round(options.fixed_seed()?))?.to_string())
}

/// Adds the field for the share code, with the buttons that copy and paste it.
fn code_controls(page: &mut Page, menu: &mut Menu, options: &mut MatchOptions) -> Option<Action> {
    let mut race = None;
    let wants_a_copy = page.container(Flex::row(10.0).wrap(), |page| {
        let mut typed = menu.typed_code.clone().or_else(|| code_of(options)).unwrap_or_default();
        let field = Flex::item().share(240.0).height(CONTROL_HEIGHT);
        if page.text_field(field, &mut typed, &page.words.get("share-code-help")) {
            race = menu.enter_code(typed, options);
        }
        let size = Flex::item().min_width(170.0).height(CONTROL_HEIGHT);
        let paste = ("paste", Emphasis::Normal, false);
        match options.as_played().given_maze {
            Some(_) => page.buttons(size, &[paste]),
            None => page.buttons(size, &[("copy", Emphasis::Normal, true), paste]),
        }
    });
    describe_code(page, menu, &options.as_played());
    if race.is_some() {
        return race;
    }
    if !wants_a_copy? {
        return Some(Action::PasteCode);
    }
    // A code stands for one maze, so a random seed has to be fixed now.
    if options.fixed_seed().is_none() {
        options.exact_seed = Some(options.first_seed());
    }
    menu.typed_code = None;
    code_of(options).map(|code| Action::Copy(links::link_to(&code)))
}

/// Writes what is wrong with the code, or else a summary of the options that it stands for.
fn describe_code(page: &mut Page, menu: &Menu, options: &MatchOptions) {
    let theme = page.theme;
    let words = page.words;
    let (text, colour) = match menu.code_error() {
        Some(wrong) => (words.wrong_code(wrong), theme.player),
        None if options.given_maze.is_some() => (words.get("file-has-no-code"), theme.dim),
        None => {
            let size = format!("{} × {}", options.size.width(), options.size.height());
            let parts = [
                words.mode(options.mode),
                if options.puzzles { words.get("puzzle") } else { size },
                words.rival(Opponent::of(options.mode, options.robot, false)),
                page.words.speed(options.rival_speed()),
            ];
            (parts.join(" · "), theme.text)
        }
    };
    page.label(&text, TextStyle::LABEL, colour);
}
