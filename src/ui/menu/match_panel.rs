//! The options of a match.

use bevy_egui::egui::{Rect, vec2};

use super::{Action, Menu, main_button};
use crate::{
    setup::{self, MatchSetup, Mode},
    ui::{
        Page,
        controls::Emphasis,
        options::{self, MazeChoice},
        page::Cut,
    },
};

pub fn show(page: &mut Page, mut room: Rect, menu: &mut Menu, setup: &mut MatchSetup) -> Option<Action> {
    let mut footer = room.cut_bottom(50.0);
    room.cut_bottom(10.0);
    if !menu.more_options {
        let rows = if setup.mode == Mode::Race { 4.0 } else { 5.0 };
        let poster = room.cut_top(room.height() - rows * options::PITCH);
        menu.poster.show(page, poster.with_max_y(poster.bottom() - 20.0), setup);
    }
    let pick_file = basics(page, &mut room, menu, setup);

    // Opening leaves the focus on the first new row, and closing on the button, which takes its place.
    let after_the_basics = page.nav.upcoming();
    if menu.more_options {
        room.cut_top(12.0);
        more_options(page, &mut room, menu, setup);
    }
    let toggle = page.words.get(if menu.more_options { "fewer-options" } else { "more-options" });
    if page.button(footer.cut_left(130.0).shrink2(vec2(0.0, 8.0)).translate(vec2(-12.0, 0.0)), &toggle, Emphasis::Quiet)
    {
        menu.more_options ^= true;
        page.nav.move_to(after_the_basics);
    }
    let play = main_button(page, footer, "play");

    // A size that was typed and is wrong must be seen, not silently replaced by the last good one.
    let size_is_wrong = menu.typed_size.as_deref().is_some_and(|typed| setup::parse_size(typed).is_err());
    menu.more_options |= play && size_is_wrong;
    pick_file.then_some(Action::PickFile).or((play && !size_is_wrong).then_some(Action::Play))
}

/// Returns whether a file is wanted.
fn basics(page: &mut Page, room: &mut Rect, menu: &mut Menu, setup: &mut MatchSetup) -> bool {
    page.speed_rows(room, setup.mode, setup.rival_speed_mut());
    if setup.mode == Mode::Chase {
        page.monsters_row(room, &mut setup.monsters);
    }
    let current = if setup.given_maze.is_some() { MazeChoice::File } else { MazeChoice::Generated(setup.size) };
    let picked = page.maze_row(room, current);
    if let Some(MazeChoice::Generated(size)) = picked {
        (setup.size, setup.given_maze, menu.typed_size) = (size, None, None);
    }
    page.best_of_row(room, &mut setup.best_of);
    picked == Some(MazeChoice::File)
}

fn more_options(page: &mut Page, room: &mut Rect, menu: &mut Menu, setup: &mut MatchSetup) {
    if setup.given_maze.is_none() {
        page.generator_row(room, &mut setup.generator);
        if setup.mode != Mode::Chase {
            page.loops_row(room, &mut setup.loops);
        }
        page.seed_row(room, &mut setup.seed);
        let mut typed = menu.typed_size.clone().unwrap_or_else(|| setup.size.to_string());
        if page.custom_size_row(room, &mut typed) {
            setup.size = setup::parse_size(&typed).unwrap_or(setup.size);
            menu.typed_size = Some(typed);
        }
    }
    page.switch_row(room, "auto-run", &mut setup.movement.auto_run);
    if setup.mode == Mode::Chase {
        page.switch_row(room, "show-plans", &mut setup.show_plans);
    }
}
