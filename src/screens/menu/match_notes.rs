//! Two short notes beside the menu's picture. One explains the chosen mode or generator, and the other the rival.

use bevy_egui::egui::{Align, Rect, vec2};

use super::model::OptionsSheet;
use crate::{
    setup::{MatchOptions, Mode, Opponent, RobotKind},
    view::Figure,
    widgets::{Page, fonts::TextStyle, page::Cut},
};

pub fn show(page: &Page, mut room: Rect, sheet: OptionsSheet, options: &MatchOptions) {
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
    let (subject, figure) = match options.mode {
        _ if sheet == OptionsSheet::More && options.given_maze.is_none() => {
            (format!("generator-{}", options.generator), Figure::Walls)
        }
        Mode::Race => ("mode-race".into(), Figure::Exit),
        Mode::Duel => ("mode-duel".into(), Figure::Exit),
        Mode::Chase => ("mode-chase".into(), Figure::Key),
    };
    let upper = room.cut_top(room.height() / 2.0 - 4.0);
    room.cut_top(8.0);
    note(page, upper, figure, &words.get(&subject), &words.get(&format!("{subject}-blurb")));
    note(page, room, Figure::of_opponent(rival), &words.rival(rival), &words.get(about_the_rival));
}

fn note(page: &Page, card: Rect, figure: Figure, title: &str, text: &str) {
    page.fill(card, 10.0, page.theme.background);
    let mut inside = card.shrink2(vec2(12.0, 8.0));
    let mut top = inside.cut_top(34.0).cut_top(30.0);
    page.figure(top.cut_left(36.0).cut_left(28.0).center(), 28.0, figure);
    page.text_in(top, Align::Min, title, TextStyle::bold(16.0), page.theme.text);
    page.paragraph(inside, text, TextStyle::plain(13.0), page.theme.dim);
}
