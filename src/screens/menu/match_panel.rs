//! The options of a quick match, on three sheets: the main options, more options, and sharing with friends.

use bevy_egui::egui::{Rect, vec2};

use super::{
    match_notes,
    model::{Action, Menu, OptionsSheet, main_button},
    share_sheet,
};
use crate::{
    generate::{Seed, micromouse},
    maze::Size,
    setup::{self, MatchOptions, Mode, RobotKind},
    widgets::{
        Page,
        by_rect::options::{self, MazeChoice},
        controls::Emphasis,
        fonts::TextStyle,
        page::Cut,
    },
};

/// The number of rows of options below the picture.
const OPTION_ROWS: f32 = 7.0;
/// The number of rows on the sheet of more options when the maze comes from a file.
const OPTION_ROWS_FOR_A_FILE: f32 = 3.0;

pub fn show(page: &mut Page, mut room: Rect, menu: &mut Menu, options: &mut MatchOptions) -> Option<Action> {
    let mut footer = room.cut_bottom(50.0);
    room.cut_bottom(6.0);
    let first_row = page.nav.next_stop();
    let action = match menu.sheet {
        OptionsSheet::Main => main_options(page, room, menu, options),
        OptionsSheet::More => {
            more_options(page, room, menu, options);
            None
        }
        OptionsSheet::Share => share_sheet::show(page, room, menu, options),
    };

    let links = footer.cut_left((footer.width() * 0.7).min(420.0)).shrink2(vec2(0.0, 7.0));
    footer.cut_left(12.0);
    let mut slots = links.columns(3, 6.0);
    for ((sheet, label), slot) in
        [(OptionsSheet::More, "more-options"), (OptionsSheet::Share, "share-code")].into_iter().zip(&mut slots)
    {
        let (sheet, label) = if menu.sheet == sheet { (OptionsSheet::Main, "main-options") } else { (sheet, label) };
        if page.button_in(slot, &page.words.get(label), Emphasis::Minor) {
            menu.sheet = sheet;
            page.nav.move_to(first_row);
        }
    }
    children_switch(page, slots.next()?, menu, options);
    if !main_button(page, footer, "play") {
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

/// Draws the button that turns the option "For children" on and off.
fn children_switch(page: &mut Page, room: Rect, menu: &mut Menu, options: &mut MatchOptions) {
    // The last press added or removed rows before this button, so the focus must follow it to its new stop.
    if std::mem::take(&mut menu.has_switched_children) {
        page.nav.move_to(page.nav.next_stop());
    }
    let label = if options.for_children { "for-children-on" } else { "for-children" };
    if page.button_in(room, &page.words.get(label), Emphasis::Minor) {
        options.for_children ^= true;
        menu.typed_size = None;
        menu.typed_code = None;
        menu.has_switched_children = true;
    }
}

/// Draws the note that takes the place of the rows which "For children" overrides.
fn children_note(page: &Page, room: Rect) {
    let card = room.with_max_y(room.bottom() - 10.0);
    page.fill(card, 10.0, page.theme.background);
    page.paragraph(
        card.shrink2(vec2(16.0, 14.0)),
        &page.words.get("for-children-note"),
        TextStyle::LABEL,
        page.theme.text,
    );
}

/// Draws the picture and the notes at the top of `room`, and leaves only the room for `rows` rows of options.
fn picture_and_notes(page: &Page, room: &mut Rect, rows: f32, menu: &mut Menu, options: &MatchOptions) {
    let mut top = room.cut_top(room.height() - rows * options::PITCH);
    top.cut_bottom(16.0);
    let played = options.as_played();
    match_notes::show(page, top.cut_right(top.width() * 0.36), menu.sheet, &played);
    top.cut_right(16.0);
    menu.poster.show(page, top, &played);
}

fn main_options(page: &mut Page, mut room: Rect, menu: &mut Menu, options: &mut MatchOptions) -> Option<Action> {
    picture_and_notes(page, &mut room, OPTION_ROWS, menu, options);
    page.mode_row_in(&mut room, &mut options.mode);
    if options.for_children {
        children_note(page, room.cut_top(3.0 * options::PITCH));
    } else {
        page.speed_rows_in(&mut room, options.mode, options.rival_speed_mut());
    }
    if options.mode == Mode::Chase {
        page.monsters_row_in(&mut room, &mut options.monsters);
    } else {
        rival_row(page, &mut room, menu, options);
    }
    let current = if options.given_maze.is_some() { MazeChoice::File } else { MazeChoice::Generated(options.size) };
    if !Size::PRESETS.contains(&options.size) {
        menu.own_size = Some(options.size);
    }
    let picked = if options.for_children { None } else { page.maze_row_in(&mut room, current, menu.own_size) };
    if let Some(MazeChoice::Generated(size)) = picked {
        options.size = size;
        options.given_maze = None;
        menu.typed_size = None;
    }
    if options.has_robot(RobotKind::Program) {
        page.text_field_in(page.row_in(&mut room, "command"), &mut options.program, &page.words.get("command-help"));
    } else {
        menu.hint = page.terrain_row_in(&mut room, &mut menu.terrain_cursor, options);
    }
    page.best_of_row_in(&mut room, &mut options.best_of);
    (picked == Some(MazeChoice::File)).then_some(Action::PickFile)
}

/// Draws the choice of rival. Choosing a program sets up a Race on a maze of the micromouse contest's size, which most
/// programs expect. Choosing another rival afterwards replaces that size with Medium.
fn rival_row(page: &mut Page, room: &mut Rect, menu: &mut Menu, options: &mut MatchOptions) {
    let was_a_program = options.robot == RobotKind::Program;
    let kinds: &[RobotKind] = if page.words.are_for_a_child { &RobotKind::BUILT_IN } else { &RobotKind::ALL };
    page.rival_row_in(room, kinds, &mut options.robot);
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

fn more_options(page: &mut Page, mut room: Rect, menu: &mut Menu, options: &mut MatchOptions) {
    let is_generated = options.as_played().given_maze.is_none();
    picture_and_notes(page, &mut room, if is_generated { OPTION_ROWS } else { OPTION_ROWS_FOR_A_FILE }, menu, options);
    if is_generated {
        page.generator_row_in(&mut room, &mut options.generator);
        if options.mode != Mode::Chase {
            page.loops_row_in(&mut room, &mut options.loops);
        }
        if page.seed_row_in(&mut room, &mut options.seed) {
            options.exact_seed = None;
            menu.typed_code = None;
        }
        let mut typed = menu.typed_size.clone().unwrap_or_else(|| options.size.to_string());
        if !options.for_children && page.custom_size_row_in(&mut room, &mut typed) {
            options.size = setup::parse_size(&typed).unwrap_or(options.size);
            menu.typed_size = Some(typed);
        }
    }
    if options.for_children {
        children_note(page, room.cut_top(3.0 * options::PITCH));
    } else {
        auto_run_and_fog_rows(page, &mut room, options);
    }
    if options.setup().has_plans() {
        page.switch_row_in(
            &mut room,
            if options.mode == Mode::Chase { "show-plans" } else { "show-knowledge" },
            &mut options.show_plans,
        );
    }
}

/// Draws the switches for auto-run and fog.
fn auto_run_and_fog_rows(page: &mut Page, room: &mut Rect, options: &mut MatchOptions) {
    page.switch_row_in(room, "auto-run", &mut options.movement.auto_run);
    let has_terrain = options.as_played().round(Seed(0)).maze.has_terrain();
    // Oracle sees through fog, so turning fog on picks the Explorer, which is fair. The player can still change back.
    // With terrain Oracle stays, because the Explorer cannot play terrain.
    if page.switch_row_in(room, "fog", &mut options.fog)
        && options.fog
        && !has_terrain
        && options.robot == RobotKind::Oracle
    {
        options.robot = RobotKind::Explorer;
    }
}
