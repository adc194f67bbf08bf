//! The note beside the picture in *More options*, which explains the chosen rival or generator.

use super::model::OptionsSheet;
use crate::{
    setup::{MatchOptions, Opponent, RobotKind},
    view::Figure,
    widgets::{Page, fonts::TextStyle, layout::Flex},
};

/// Explains the generator on the sheet of the mazes, unless a ready-made maze is chosen. Otherwise explains the rival.
pub fn show(page: &mut Page, sheet: OptionsSheet, options: &MatchOptions) {
    let words = page.words;
    if sheet == OptionsSheet::Mazes && options.given_maze.is_none() {
        let subject = if options.puzzles { "puzzle".into() } else { format!("generator-{}", options.generator) };
        return note(page, Figure::Walls, &words.get(&subject), &words.get(&format!("{subject}-blurb")));
    }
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
