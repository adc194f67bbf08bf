//! Two short notes beside the menu's picture. One explains the chosen mode or generator, and the other the rival.

use super::model::OptionsSheet;
use crate::{
    setup::{MatchOptions, Opponent, RobotKind},
    view::Figure,
    widgets::{Page, fonts::TextStyle, layout::Flex},
};

/// Adds both notes. `sheet` is the page of match options that is open. The first note explains the generator on the
/// More page, unless a ready-made maze is chosen, and explains the mode otherwise.
pub fn show(page: &mut Page, sheet: OptionsSheet, options: &MatchOptions) {
    let words = page.words;
    let rival = Opponent::of(options.mode, options.robot, false);
    let about_the_rival = match rival {
        Opponent::Robot(RobotKind::Oracle) if options.fog => "fog-oracle",
        Opponent::Robot(RobotKind::Explorer) if options.fog => "fog-explorer",
        Opponent::Robot(RobotKind::Oracle) => "rival-oracle-blurb",
        Opponent::Robot(RobotKind::Explorer) => "rival-explorer-blurb",
        Opponent::Robot(RobotKind::Learner) => "rival-learner-blurb",
        Opponent::Robot(RobotKind::Program) => "rival-program-blurb",
        Opponent::Monsters | Opponent::Ghost => "rival-monsters-blurb",
    };
    let terms = options.mode.terms();
    let is_about_the_generator = sheet == OptionsSheet::More && options.given_maze.is_none();
    let (subject, figure) = if is_about_the_generator && options.puzzles {
        ("puzzle".into(), Figure::Walls)
    } else if is_about_the_generator {
        (format!("generator-{}", options.generator), Figure::Walls)
    } else {
        (terms.message.into(), if terms.has_layout { Figure::Key } else { Figure::Exit })
    };
    note(page, figure, &words.get(&subject), &words.get(&format!("{subject}-blurb")));
    note(page, Figure::of_opponent(rival), &words.rival(rival), &words.get(about_the_rival));
}

fn note(page: &mut Page, figure: Figure, title: &str, text: &str) {
    page.inset(Flex::column(4.0).grow().padding(12.0, 8.0), |page| {
        page.container(Flex::row(8.0), |page| {
            page.icon(28.0, figure);
            page.label(title, TextStyle::bold(16.0), page.theme.text);
        });
        page.label(text, TextStyle::plain(13.0), page.theme.dim);
    });
}
