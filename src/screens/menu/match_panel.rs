//! The panel of a quick match: its picture, the robot's speed, the mode, the maze and Play.

use super::{
    model::{Action, Menu, OptionsSheet, main_button},
    more_options,
};
use crate::{
    maze::Size,
    setup::{self, MatchOptions, Opponent, Speed},
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex, options::MazeChoice},
    words::Words,
};

pub fn show(page: &mut Page, menu: &mut Menu, options: &mut MatchOptions) -> Option<Action> {
    let first_stop = page.nav.next_stop();
    let is_main = menu.sheet == OptionsSheet::Main;
    let action = if is_main { main_options(page, menu, options) } else { more_options::show(page, menu, options) };
    let wants_to_play = page.footer(|page| {
        let (label, other_sheet) =
            if is_main { ("more-options", OptionsSheet::Rules) } else { ("main-options", OptionsSheet::Main) };
        if page.button(Flex::item().min_width(130.0).height(36.0), &page.words.get(label), Emphasis::Minor) {
            menu.sheet = other_sheet;
            page.nav.move_to(first_stop);
        }
        if is_main {
            let summary = summary_of_more_options(&options.as_played(), page.words);
            page.label_in(Flex::item().share(100.0), &summary, TextStyle::SMALL, page.theme.dim);
        }
        main_button(page, "play")
    });
    if !wants_to_play {
        return action;
    }
    // If something invalid was typed, its sheet is shown instead of silently playing with the last valid value.
    match sheet_with_a_mistake(menu).filter(|_| options.as_played().given_maze.is_none()) {
        Some(sheet) => {
            menu.sheet = sheet;
            action
        }
        None => action.or(Some(Action::Play)),
    }
}

fn sheet_with_a_mistake(menu: &Menu) -> Option<OptionsSheet> {
    let has_a_wrong_size = menu.typed_size.as_deref().is_some_and(|typed| setup::parse_size(typed).is_err());
    has_a_wrong_size.then_some(OptionsSheet::Mazes).or(menu.code_error().map(|_| OptionsSheet::Share))
}

/// Names the choices under *More options* that a player would notice at once, so that none of them is a surprise.
fn summary_of_more_options(options: &MatchOptions, words: &Words) -> String {
    let mut parts = vec![
        words.rival(Opponent::of(options.mode, options.robot, false)),
        words.with("best-of-count", [("count", u8::from(options.best_of).into())]),
    ];
    if !Speed::PRESETS.contains(&options.rival_speed()) {
        parts.push(words.speed(options.rival_speed()));
    }
    if options.given_maze.is_none() && !options.puzzles {
        parts.extend(options.terrain.kinds().map(|kind| words.terrain(kind)));
    }
    let switches = [(options.fog, "fog"), (options.movement.auto_run, "auto-run")];
    parts.extend(switches.into_iter().filter(|&(is_on, _)| is_on).map(|(_, name)| words.get(name)));
    parts.join(" · ")
}

fn main_options(page: &mut Page, menu: &mut Menu, options: &mut MatchOptions) -> Option<Action> {
    let picture = page.place(Flex::picture(150.0));
    menu.poster.show(page, picture, &options.as_played());
    let blurb = page.words.get(&format!("{}-blurb", options.mode.terms().message));
    page.label_in(Flex::item().min_height(28.0), &blurb, TextStyle::LABEL.centred(), page.theme.dim);
    if options.for_children {
        page.mode_row(&mut options.mode);
        page.inset(Flex::column(10.0).padding(16.0, 14.0), |page| more_options::children_row(page, menu, options));
        return None;
    }
    page.speed_presets_row(options.mode, options.rival_speed_mut());
    page.mode_row(&mut options.mode);
    if !Size::PRESETS.contains(&options.size) {
        menu.own_size = Some(options.size);
    }
    let sizes = Size::PRESETS.into_iter().chain(menu.own_size).map(MazeChoice::Generated);
    let offered: Vec<_> = sizes.chain([MazeChoice::Puzzle, MazeChoice::File]).collect();
    if page.maze_row(&offered, options)? == MazeChoice::File {
        return Some(Action::PickFile);
    }
    menu.typed_size = None;
    None
}
