//! The options of a quick match, on three sheets: the main options, more options, and sharing with friends.

use super::{
    match_notes,
    model::{Action, Menu, OptionsSheet, main_button},
    share_sheet,
};
use crate::{
    generate::{Seed, micromouse},
    maze::Size,
    setup::{self, MatchOptions, Mode, RobotKind},
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex, nav::Stop, options::MazeChoice},
};

/// The height of the note that takes the place of three rows.
const CHILDREN_NOTE_HEIGHT: f32 = 122.0;

pub fn show(page: &mut Page, menu: &mut Menu, options: &mut MatchOptions) -> Option<Action> {
    let first_row = page.nav.next_stop();
    let action = match menu.sheet {
        OptionsSheet::Main => main_options(page, menu, options),
        OptionsSheet::More => {
            more_options(page, menu, options);
            None
        }
        OptionsSheet::Share => share_sheet::show(page, menu, options),
    };
    let wants_to_play = page.footer(|page| {
        page.container(Flex::tiles(6.0).grow().max_width(420.0), |page| sheet_buttons(page, menu, options, first_row));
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
    has_a_wrong_size.then_some(OptionsSheet::More).or(menu.code_error().map(|_| OptionsSheet::Share))
}

/// Adds the buttons that lead to the other two sheets, and the button that turns the option "For children" on and off.
/// `first_row` is the focus stop with which every sheet begins.
fn sheet_buttons(page: &mut Page, menu: &mut Menu, options: &mut MatchOptions, first_row: Stop) {
    let size = Flex::item().equal().height(36.0);
    for (sheet, label) in [(OptionsSheet::More, "more-options"), (OptionsSheet::Share, "share-code")] {
        let (sheet, label) = if menu.sheet == sheet { (OptionsSheet::Main, "main-options") } else { (sheet, label) };
        if page.button(size.clone(), &page.words.get(label), Emphasis::Minor) {
            menu.sheet = sheet;
            page.nav.move_to(first_row);
        }
    }
    // The last press added or removed rows before this button, so the focus must follow it to its new stop.
    if std::mem::take(&mut menu.has_switched_children) {
        page.nav.move_to(page.nav.next_stop());
    }
    let label = if options.for_children { "for-children-on" } else { "for-children" };
    if page.button(size, &page.words.get(label), Emphasis::Minor) {
        options.for_children ^= true;
        menu.typed_size = None;
        menu.typed_code = None;
        menu.has_switched_children = true;
    }
}

/// Adds the note that takes the place of the rows which "For children" overrides.
fn children_note(page: &mut Page) {
    page.inset(Flex::column(0.0).min_height(CHILDREN_NOTE_HEIGHT).padding(16.0, 14.0), |page| {
        page.label(&page.words.get("for-children-note"), TextStyle::LABEL, page.theme.text);
    });
}

/// Adds the picture and the notes, which take the height that the rows of options leave.
fn picture_and_notes(page: &mut Page, menu: &mut Menu, options: &MatchOptions) {
    let played = options.as_played();
    page.container(Flex::tiles(16.0).grow(), |page| {
        let picture = page.place(Flex::item().share(260.0).min_height(150.0));
        menu.poster.show(page, picture, &played);
        page.container(Flex::column(8.0).share(160.0), |page| match_notes::show(page, menu.sheet, &played));
    });
}

fn main_options(page: &mut Page, menu: &mut Menu, options: &mut MatchOptions) -> Option<Action> {
    picture_and_notes(page, menu, options);
    page.mode_row(&mut options.mode);
    if options.for_children {
        children_note(page);
    } else {
        page.speed_rows(options.mode, options.rival_speed_mut());
    }
    if options.mode.terms().has_robots {
        rival_row(page, menu, options);
    } else {
        page.monsters_row(&mut options.monsters);
    }
    if !Size::PRESETS.contains(&options.size) {
        menu.own_size = Some(options.size);
    }
    let sizes = Size::PRESETS.into_iter().chain(menu.own_size).map(MazeChoice::Generated);
    let offered: Vec<_> = sizes.chain([MazeChoice::Puzzle, MazeChoice::File]).collect();
    let picked = if options.for_children { None } else { page.maze_row(&offered, options) };
    if picked.is_some_and(|picked| picked != MazeChoice::File) {
        menu.typed_size = None;
    }
    if options.has_robot(RobotKind::Program) {
        page.field_row("command", &mut options.program, &page.words.get("command-help"));
    } else {
        menu.hint = page.terrain_row(&mut menu.terrain_cursor, options);
    }
    page.best_of_row(&mut options.best_of);
    (picked == Some(MazeChoice::File)).then_some(Action::PickFile)
}

/// Adds the choice of rival. Choosing a program sets up a Race on a maze of the micromouse contest's size, which most
/// programs expect. Choosing another rival afterwards replaces that size with Medium.
fn rival_row(page: &mut Page, menu: &mut Menu, options: &mut MatchOptions) {
    let was_a_program = options.robot == RobotKind::Program;
    let kinds: &[RobotKind] = if page.words.are_for_a_child { &RobotKind::BUILT_IN } else { &RobotKind::ALL };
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

fn more_options(page: &mut Page, menu: &mut Menu, options: &mut MatchOptions) {
    let is_generated = options.as_played().given_maze.is_none();
    let has_a_recipe = is_generated && !options.as_played().puzzles;
    picture_and_notes(page, menu, options);
    if has_a_recipe {
        page.generator_row(&mut options.generator);
        if options.mode.terms().takes_loops {
            page.loops_row(&mut options.loops);
        }
    }
    if is_generated {
        if page.field_row("seed", &mut options.seed, &page.words.get("seed-help")) {
            options.exact_seed = None;
            menu.typed_code = None;
        }
        let mut typed = menu.typed_size.clone().unwrap_or_else(|| options.size.to_string());
        if has_a_recipe && !options.for_children && page.custom_size_row(&mut typed) {
            options.size = setup::parse_size(&typed).unwrap_or(options.size);
            menu.typed_size = Some(typed);
        }
    }
    if options.for_children {
        children_note(page);
    } else {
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
