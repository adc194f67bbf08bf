//! The options of a match: the basics below a picture, or else the rest.

use bevy_egui::egui::{Align, Rect, vec2};

use super::{
    model::{Action, Menu, main_button},
    terrain_row,
};
use crate::{
    generate::Seed,
    setup::{self, CodeError, MatchSetup, Mode, RobotKind, ShareCode},
    widgets::{
        Page,
        controls::Emphasis,
        fonts::Style,
        options::{self, MazeChoice},
        page::Cut,
    },
};

pub fn show(page: &mut Page, mut room: Rect, menu: &mut Menu, setup: &mut MatchSetup) -> Option<Action> {
    let mut footer = room.cut_bottom(50.0);
    room.cut_bottom(10.0);
    let first_row = page.nav.upcoming();
    let action =
        if menu.more_options { more_options(page, room, menu, setup) } else { basics(page, room, menu, setup) };

    let toggle = page.words.get(if menu.more_options { "main-options" } else { "more-options" });
    if page.button(footer.cut_left(130.0).shrink2(vec2(0.0, 8.0)).translate(vec2(-12.0, 0.0)), &toggle, Emphasis::Quiet)
    {
        menu.more_options ^= true;
        page.nav.move_to(first_row);
    }
    children_switch(page, footer.cut_left(152.0).shrink2(vec2(0.0, 8.0)), menu, setup);
    let play = main_button(page, footer, "play");

    // What was typed and is wrong must be seen, not silently replaced by the last good value.
    let is_wrong =
        menu.typed_size.as_deref().is_some_and(|typed| setup::parse_size(typed).is_err()) || code_error(menu).is_some();
    let is_wrong = is_wrong && setup.as_played().given_maze.is_none();
    menu.more_options |= play && is_wrong;
    action.or((play && !is_wrong).then_some(Action::Play))
}

fn children_switch(page: &mut Page, room: Rect, menu: &mut Menu, setup: &mut MatchSetup) {
    // Rows before it have come or gone, so it has a new place in the order.
    if std::mem::take(&mut menu.has_switched_children) {
        page.nav.move_to(page.nav.upcoming());
    }
    let (label, emphasis) =
        if setup.for_children { ("for-children-on", Emphasis::Normal) } else { ("for-children", Emphasis::Quiet) };
    if page.button(room, &page.words.get(label), emphasis) {
        setup.for_children ^= true;
        menu.typed_size = None;
        menu.typed_code = None;
        menu.has_switched_children = true;
    }
}

/// It takes the place of the rows that the switch decides.
fn children_note(page: &Page, room: Rect) {
    let card = room.with_max_y(room.bottom() - 10.0);
    page.fill(card, 10.0, page.theme.background);
    page.paragraph(card.shrink2(vec2(16.0, 14.0)), &page.words.get("for-children-note"), Style::LABEL, page.theme.text);
}

fn basics(page: &mut Page, mut room: Rect, menu: &mut Menu, setup: &mut MatchSetup) -> Option<Action> {
    let poster = room.cut_top(room.height() - 6.0 * options::PITCH);
    menu.poster.show(page, poster.with_max_y(poster.bottom() - 18.0), &setup.as_played());

    if setup.for_children {
        children_note(page, room.cut_top(3.0 * options::PITCH));
    } else {
        page.speed_rows(&mut room, setup.mode, setup.rival_speed_mut());
    }
    if setup.mode == Mode::Chase {
        page.monsters_row(&mut room, &mut setup.monsters);
    } else {
        page.rival_row(&mut room, &mut setup.robot);
    }
    let current = if setup.given_maze.is_some() { MazeChoice::File } else { MazeChoice::Generated(setup.size) };
    let picked = if setup.for_children { None } else { page.maze_row(&mut room, current) };
    if let Some(MazeChoice::Generated(size)) = picked {
        setup.size = size;
        setup.given_maze = None;
        menu.typed_size = None;
    }
    terrain_row::show(page, &mut room, menu, setup);
    page.best_of_row(&mut room, &mut setup.best_of);
    (picked == Some(MazeChoice::File)).then_some(Action::PickFile)
}

fn more_options(page: &mut Page, mut room: Rect, menu: &mut Menu, setup: &mut MatchSetup) -> Option<Action> {
    page.text(
        room.cut_top(52.0).cut_top(40.0),
        Align::Min,
        &page.words.get("more-options"),
        Style::HEADLINE,
        page.theme.text,
    );
    let mut action = None;
    if setup.as_played().given_maze.is_none() {
        page.generator_row(&mut room, &mut setup.generator);
        if setup.mode != Mode::Chase {
            page.loops_row(&mut room, &mut setup.loops);
        }
        if page.seed_row(&mut room, &mut setup.seed) {
            setup.exact_seed = None;
            menu.typed_code = None;
        }
        let mut typed = menu.typed_size.clone().unwrap_or_else(|| setup.size.to_string());
        if !setup.for_children && page.custom_size_row(&mut room, &mut typed) {
            setup.size = setup::parse_size(&typed).unwrap_or(setup.size);
            menu.typed_size = Some(typed);
        }
        if !setup.for_children {
            action = code_row(page, &mut room, menu, setup);
        }
    }
    if setup.for_children {
        children_note(page, room.cut_top(3.0 * options::PITCH));
    } else {
        comfort_rows(page, &mut room, setup);
    }
    if setup.has_plans() {
        page.switch_row(
            &mut room,
            if setup.mode == Mode::Chase { "show-plans" } else { "show-knowledge" },
            &mut setup.show_plans,
        );
    }
    action
}

fn comfort_rows(page: &mut Page, room: &mut Rect, setup: &mut MatchSetup) {
    page.switch_row(room, "auto-run", &mut setup.movement.auto_run);
    let has_terrain = setup.as_played().round(Seed(0)).maze.has_terrain();
    // Oracle sees through fog, so the fair rival is suggested. It can still be changed back, and plays no terrain.
    if page.switch_row(room, "fog", &mut setup.fog) && setup.fog && !has_terrain {
        setup.robot = RobotKind::Explorer;
    }
    if setup.fog && setup.mode != Mode::Chase && !has_terrain {
        let remark = page.words.get(if setup.robot == RobotKind::Explorer { "fog-explorer" } else { "fog-oracle" });
        page.text(page.row(room, "rival"), Align::Min, &remark, Style::SMALL, page.theme.text);
    }
}

fn code_row(page: &mut Page, room: &mut Rect, menu: &mut Menu, setup: &mut MatchSetup) -> Option<Action> {
    let code =
        |setup: &MatchSetup| Some(ShareCode::of(&setup.as_played().solo_round(setup.fixed_seed()?))?.to_string());
    let mut row = page.row(room, "share-code");
    let buttons = row.cut_right(160.0);
    row.cut_right(10.0);
    let mut typed = menu.typed_code.clone().or_else(|| code(setup)).unwrap_or_default();
    if page.text_field(row, &mut typed, &page.words.get("share-code-help")) {
        menu.enter_code(typed, setup);
    }
    if let Some(error) = code_error(menu) {
        let id = match error {
            CodeError::Length => "code-length",
            CodeError::Typo => "code-typo",
            CodeError::Newer => "code-newer",
        };
        page.text(
            room.cut_top(24.0).cut_top(12.0).with_min_x(row.left()),
            Align::Min,
            &page.words.get(id),
            Style::SMALL,
            page.theme.player,
        );
    }
    if !page.buttons(buttons, &[("copy", Emphasis::Normal, true), ("paste", Emphasis::Normal, false)])? {
        return Some(Action::PasteCode);
    }
    // A code stands for one maze, so the seed can no longer be left to chance.
    if setup.fixed_seed().is_none() {
        setup.exact_seed = Some(setup.first_seed());
    }
    menu.typed_code = None;
    code(setup).map(Action::Copy)
}

fn code_error(menu: &Menu) -> Option<CodeError> {
    menu.typed_code.as_ref().filter(|typed| !typed.trim().is_empty())?.parse::<ShareCode>().err()
}
