//! The three tabs of *More options*: the rules of a quick match, its mazes, and sharing it.

use super::{
    match_notes,
    model::{Action, Menu, OptionsSheet},
    share_sheet,
};
use crate::{
    generate::{Seed, micromouse},
    maze::Size,
    platform::ABILITIES,
    setup::{self, MatchOptions, Mode, RobotKind},
    widgets::{Page, fonts::TextStyle, layout::Flex},
};

const TABS: [(OptionsSheet, &str); 3] =
    [(OptionsSheet::Rules, "rules"), (OptionsSheet::Mazes, "mazes"), (OptionsSheet::Share, "share-code")];

pub fn show(page: &mut Page, menu: &mut Menu, options: &mut MatchOptions) -> Option<Action> {
    page.tabs(&TABS.map(|(sheet, label)| (sheet, page.words.get(label))), &mut menu.sheet);
    if menu.sheet == OptionsSheet::Share {
        return share_sheet::show(page, menu, options);
    }
    let played = options.as_played();
    page.container(Flex::tiles(16.0).grow(), |page| {
        let picture = page.place(Flex::item().share(260.0).min_height(120.0));
        menu.poster.show(page, picture, &played);
        page.container(Flex::column(8.0).share(160.0), |page| match_notes::show(page, menu.sheet, &played));
    });
    if menu.sheet == OptionsSheet::Rules {
        rules(page, menu, options)
    } else {
        mazes(page, menu, options)
    }
    None
}

fn rules(page: &mut Page, menu: &mut Menu, options: &mut MatchOptions) {
    if options.mode.terms().has_robots {
        rival_row(page, menu, options);
    } else {
        page.monsters_row(&mut options.monsters);
    }
    if options.has_robot(RobotKind::Program) {
        page.field_row("command", &mut options.program, &page.words.get("command-help"));
    }
    page.best_of_row(&mut options.best_of);
    children_row(page, menu, options);
    if !options.for_children {
        page.speed_slider_row("exact-speed", options.rival_speed_mut());
        auto_run_and_fog_rows(page, options);
    }
    if options.setup().has_plans() {
        let label = if options.mode.terms().has_robots { "show-knowledge" } else { "show-plans" };
        page.switch_row(label, &mut options.show_plans);
    } else {
        // Turning on fog can add that row. Its room is kept, so that the switches do not move under the mouse.
        page.option_row("", |_| {});
    }
}

/// Adds the switch "For children". While that is on, a note says which options it overrides.
pub fn children_row(page: &mut Page, menu: &mut Menu, options: &mut MatchOptions) {
    if page.switch_row("for-children", &mut options.for_children) {
        menu.typed_size = None;
        menu.typed_code = None;
    }
    if options.for_children {
        // The note is as tall as the three rows that it replaces, so that the switch does not move under the mouse.
        page.label_in(
            Flex::item().min_height(122.0),
            &page.words.get("for-children-note"),
            TextStyle::LABEL,
            page.theme.dim,
        );
    }
}

/// Adds the choice of rival. Choosing a program sets up a Race on a maze of the micromouse contest's size, which most
/// programs expect. Choosing another rival afterwards replaces that size with Medium.
fn rival_row(page: &mut Page, menu: &mut Menu, options: &mut MatchOptions) {
    let was_a_program = options.robot == RobotKind::Program;
    let offers_programs = ABILITIES.runs_programs && !page.words.are_for_a_child;
    let kinds: &[RobotKind] = if offers_programs { &RobotKind::ALL } else { &RobotKind::BUILT_IN };
    page.rival_row(kinds, &mut options.robot);
    match (was_a_program, options.robot == RobotKind::Program) {
        (false, true) => {
            options.mode = Mode::Race;
            options.size = micromouse::contest_size();
        }
        (true, false) if options.size == micromouse::contest_size() => options.size = Size::MEDIUM,
        _ => return,
    }
    menu.typed_size = None;
    menu.own_size = None;
}

/// Adds the switches for auto-run and fog.
fn auto_run_and_fog_rows(page: &mut Page, options: &mut MatchOptions) {
    page.switch_row("auto-run", &mut options.movement.auto_run);
    let has_terrain = options.as_played().round(Seed(0)).maze.has_terrain();
    // Oracle sees through fog, so turning fog on picks the Explorer, which is fair. The player can still change back.
    // With terrain Oracle stays, because the Explorer cannot play terrain.
    if page.switch_row("fog", &mut options.fog) && options.fog && !has_terrain && options.robot == RobotKind::Oracle {
        options.robot = RobotKind::Explorer;
    }
}

fn mazes(page: &mut Page, menu: &mut Menu, options: &mut MatchOptions) {
    menu.hint = page.terrain_row(&mut menu.terrain_cursor, options);
    let played = options.as_played();
    if played.given_maze.is_some() {
        return;
    }
    if !played.puzzles {
        page.generator_row(&mut options.generator);
        if options.mode.terms().takes_loops {
            page.loops_row(&mut options.loops);
        }
    }
    if page.field_row("seed", &mut options.seed, &page.words.get("seed-help")) {
        options.exact_seed = None;
        menu.typed_code = None;
    }
    let mut typed = menu.typed_size.clone().unwrap_or_else(|| options.size.to_string());
    if !played.puzzles && !options.for_children && page.custom_size_row(&mut typed) {
        options.size = setup::parse_size(&typed).unwrap_or(options.size);
        menu.typed_size = Some(typed);
    }
}
