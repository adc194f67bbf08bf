//! The Lab's screen: two panes side by side, with tools above and playback below.

use std::sync::Arc;

use bevy::prelude::Event;
use bevy_egui::egui::{Align, Key, Modifiers, Rect, vec2};

use super::{Action, AgentCommand, LabUiState, Subject, learning, pointer, searches, tools};
use crate::{
    lab::{Example, Inspection, Learning, Playback},
    maze::{Board, Size},
    setup::Mode,
    widgets::{Page, controls::Emphasis, fonts::TextStyle, nav::NavKey, page::Cut},
};

/// The range of the speed slider. A value of n means 2ⁿ steps a second.
const PACE_EXPONENTS: std::ops::RangeInclusive<f64> = 0.0..=16.0;
/// The largest width or height that the plus buttons reach.
const LONGEST_SIDE: u32 = 1000;

/// What the Lab's screen needs to know to draw a frame.
pub struct LabModel<'a> {
    pub playback: &'a Playback,
    /// The Q-learning run. If there is one, it is shown instead of the searches.
    pub learning: Option<&'a Learning>,
    pub file_name: Option<String>,
    pub has_unsaved_work: bool,
    pub is_playing: bool,
    /// The playback speed, in steps a second.
    pub pace: f64,
    pub notice: Option<&'a str>,
}

/// The player's answer when asked whether to save unsaved work.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsaved {
    Save,
    Discard,
    Cancel,
}

impl LabModel<'_> {
    fn maze(&self) -> &Arc<Board> {
        self.learning.map_or(self.playback.maze(), Learning::maze)
    }
}

pub fn show(page: &mut Page, model: &LabModel, ui_state: &mut LabUiState) -> Vec<Action> {
    let mut actions = Vec::new();
    let mut room = page.rect().shrink2(vec2(24.0, 16.0));
    if ui_state.enlarged.is_some() {
        playback_controls(page, room.cut_bottom(50.0).cut_bottom(38.0), model, &mut actions);
        panes(page, room, model, ui_state, &mut actions);
        ui_state.enlarged.take_if(|_| page.nav.take(&[NavKey::Back]));
    } else {
        full_layout(page, room, model, ui_state, &mut actions);
    }
    actions.extend(keyboard_shortcuts(page));
    actions.extend(page.nav.take(&[NavKey::Back]).then_some(Action::Leave));
    actions
}

/// Draws the usual layout, in which both panes and all the tools are shown.
fn full_layout(
    page: &mut Page,
    mut room: Rect,
    model: &LabModel,
    ui_state: &mut LabUiState,
    actions: &mut Vec<Action>,
) {
    let header = room.cut_top(38.0);
    let footer = room.cut_bottom(42.0);
    let status = room.cut_bottom(34.0);
    // Playback comes first in the focus order, so that Space plays.
    playback_controls(page, room.cut_bottom(38.0), model, actions);
    room.cut_bottom(12.0);
    match model.learning {
        Some(learning) => {
            room.cut_top(12.0);
            let column = room.cut_right(learning::controls::WIDTH + 16.0).cut_right(learning::controls::WIDTH);
            actions.extend(learning::controls::column(page, column, learning).map(Action::CommandAgent));
            ui_state.brush = None;
        }
        None => tools::show(page, room.cut_top(60.0).shrink2(vec2(0.0, 11.0)), model.maze(), ui_state),
    }
    panes(page, room, model, ui_state, actions);
    actions.extend(status_line(page, status, model, ui_state));
    bottom_tools(page, footer, model.maze().size(), actions);
    top_tools(page, header, model, ui_state, actions);
}

/// Draws the panes, and turns what the mouse does over them into edits.
fn panes(page: &mut Page, room: Rect, model: &LabModel, ui_state: &mut LabUiState, actions: &mut Vec<Action>) {
    let was_enlarged = ui_state.enlarged;
    let sketches = match model.learning {
        Some(learning) => learning::show(page, room, learning, ui_state),
        None => searches::show(page, room, model.playback, ui_state),
    };
    pointer::edit(page, &sketches, model.maze(), ui_state, actions);
    if ui_state.enlarged != was_enlarged {
        page.nav.move_to(0);
    }
}

/// Draws the line below the playback controls: the progress of a search, a notice, a warning, or the tool's help.
/// Returns the action that stops a search or a run of episodes, if the player asked for that.
fn status_line(page: &mut Page, line: Rect, model: &LabModel, ui_state: &LabUiState) -> Option<Action> {
    let theme = page.theme;
    let searches = Some(model.playback).filter(|_| model.learning.is_none());
    if model.learning.is_some_and(Learning::has_pending_episodes) && page.nav.take(&[NavKey::Back]) {
        return Some(Action::CommandAgent(AgentCommand::Episodes(0)));
    }
    if let Some(share) = searches.and_then(Playback::progress).filter(|_| !model.is_playing) {
        let label = page.words.with("searching", [("percent", ((share * 100.0) as u32).into())]);
        let button = Rect::from_center_size(line.center(), vec2(300.0, 28.0));
        let is_stopped =
            page.key_button_in(button, &label, "(Esc)", Emphasis::Normal) || page.nav.take(&[NavKey::Back]);
        return is_stopped.then(|| Action::Seek(model.playback.position()));
    }
    match (model.notice, searches.and_then(|playback| warning(page, &playback.inspection))) {
        (Some(notice), _) => page.text_in(line, Align::Center, notice, TextStyle::SMALL, theme.accent),
        (None, Some(warning)) => page.text_in(line, Align::Center, &warning, TextStyle::CHOICE, theme.player),
        (None, None) => {
            page.text_in(line, Align::Center, &tools::help(ui_state.brush, page.words), TextStyle::SMALL, theme.dim)
        }
    };
    None
}

/// Returns the actions of the Ctrl or Command shortcuts that were pressed.
fn keyboard_shortcuts(page: &Page) -> Vec<Action> {
    let command = Modifiers::COMMAND;
    let keyboard_shortcuts = [
        (command | Modifiers::SHIFT, Key::Z, Action::Redo),
        (command, Key::Z, Action::Undo),
        (command, Key::Y, Action::Redo),
        (command, Key::S, Action::Save),
        (command, Key::O, Action::Open),
    ];
    let pressed = keyboard_shortcuts
        .into_iter()
        .filter(|&(modifiers, key, _)| page.ui.input_mut(|input| input.consume_key(modifiers, key)));
    pressed.map(|(.., action)| action).collect()
}

/// Returns the warning about the maze, if the inspection found something to warn of.
fn warning(page: &Page, inspection: &Inspection) -> Option<String> {
    match inspection {
        Inspection::Sound => None,
        &Inspection::Flawed(cell, flaw) => Some(page.words.flaw(cell, flaw)),
        Inspection::Traps(cells) => Some(page.words.with("lab-traps", [("count", cells.len().into())])),
        Inspection::TooLargeToTell => Some(page.words.get("lab-traps-unknown")),
    }
}

pub fn ask_about_unsaved_work(page: &mut Page) -> Option<Unsaved> {
    let mut room = page.dialog_in(vec2(560.0, 220.0), &page.words.get("unsaved-title"));
    page.paragraph(room, &page.words.get("unsaved-text"), TextStyle::LABEL, page.theme.dim);
    let answers = [
        ("save", Emphasis::Primary, Unsaved::Save),
        ("discard", Emphasis::Normal, Unsaved::Discard),
        ("cancel", Emphasis::Normal, Unsaved::Cancel),
    ];
    page.buttons_in(room.cut_bottom(46.0), &answers).or(page.nav.take(&[NavKey::Back]).then_some(Unsaved::Cancel))
}

/// Draws the play button, the controls that step through a search or run the agent, and the speed slider.
fn playback_controls(page: &mut Page, mut row: Rect, model: &LabModel, actions: &mut Vec<Action>) {
    let play = page.words.get(if model.is_playing { "pause" } else { "play" });
    if page.button_in(row.cut_left(96.0), &play, Emphasis::Primary) {
        actions.push(Action::PlayOrPause);
    }
    row.cut_left(10.0);
    let mut pace_room = row.cut_right(240.0);
    match model.learning {
        Some(learning) => {
            let buttons = row.with_max_x(row.right() - 14.0);
            actions.extend(learning::controls::buttons(page, buttons, learning).map(Action::CommandAgent));
        }
        None => actions.extend(seek_controls(page, row, model.playback).map(Action::Seek)),
    }
    let pace = page.words.with("steps-a-second", [("count", model.pace.round().into())]);
    page.text_in(pace_room.cut_right(100.0), Align::Max, &pace, TextStyle::SMALL, page.theme.text);
    page.fill(pace_room, 10.0, page.theme.panel);
    actions.extend(
        page.slider_in(pace_room, model.pace.log2(), PACE_EXPONENTS, 1.0).map(|power| Action::SetPace(power.exp2())),
    );
}

/// Draws the step buttons and the position slider. Returns the step that the player wants to go to.
fn seek_controls(page: &mut Page, mut row: Rect, playback: &Playback) -> Option<usize> {
    let position = playback.position();
    let length = playback.most_steps();
    let steps = [("step-back", Emphasis::Normal, position.saturating_sub(1)), ("step", Emphasis::Normal, position + 1)];
    let stepped = page.buttons_in(row.cut_left(170.0), &steps);
    row.cut_left(14.0);
    let counter = page.words.with("step-of", [("step", position.into()), ("steps", length.into())]);
    page.text_in(row.cut_right(130.0), Align::Center, &counter, TextStyle::SMALL, page.theme.text);
    page.fill(row, 10.0, page.theme.panel);
    page.slider_in(row, position as f64, 0.0..=length as f64, 1.0).map(|to| to as usize).or(stepped)
}

/// Draws the title, the tabs for the subjects, the examples and the file buttons.
fn top_tools(page: &mut Page, mut row: Rect, model: &LabModel, ui_state: &mut LabUiState, actions: &mut Vec<Action>) {
    let mut name = row.cut_left(124.0);
    let mut subject = if model.learning.is_some() { Subject::Learning } else { Subject::Searches };
    let subjects = [(Subject::Searches, "subject-searches"), (Subject::Learning, "subject-learning")];
    let first = match subject {
        Subject::Searches => ("example-textbook", Example::Textbook),
        Subject::Learning => ("example-dyna", Example::Dyna),
    };
    let tabs = row.cut_left(206.0).cut_left(190.0);
    page.fill(tabs.expand(3.0), 10.0, page.theme.panel);

    let examples =
        [first, ("example-field", Example::Field), ("example-trap", Example::Trap), ("example-walls", Example::Walls)];
    let mut tools = row.cut_right(row.width().min(900.0));
    let examples = examples.map(|(label, example)| (label, Emphasis::Normal, example));
    actions.extend(page.buttons_in(tools.cut_left(tools.width() * 0.62), &examples).map(Action::Load));
    tools.cut_left(16.0);
    let files = [
        ("open-file", Emphasis::Normal, &Action::Open),
        ("save-file", Emphasis::Normal, &Action::Save),
        ("menu", Emphasis::Quiet, &Action::Leave),
    ];
    actions.extend(page.buttons_in(tools, &files).cloned());

    // The tabs are last in the focus order. A change of subject changes the controls before them, so the focus is moved
    // back to the tabs.
    if ui_state.has_changed_subject {
        page.nav.move_to(page.nav.next_stop());
    }
    ui_state.has_changed_subject =
        page.choices_in(tabs, &subjects.map(|(each, id)| (each, page.words.get(id))), &mut subject);
    actions.extend(ui_state.has_changed_subject.then_some(Action::Show(subject)));

    let unsaved = model.has_unsaved_work.then(|| page.words.get("unsaved"));
    let about: Vec<String> = model.file_name.clone().into_iter().chain(unsaved).collect();
    if !about.is_empty() {
        let below = name.cut_bottom(14.0).with_max_x(name.right() - 10.0);
        page.text_in(below, Align::Min, &about.join(" · "), TextStyle::plain(12.0), page.theme.dim);
    }
    page.text_in(name, Align::Min, &page.words.get("lab"), TextStyle::HEADLINE, page.theme.text);
}

/// Draws the controls for the maze's size, undo and redo, and the buttons that play the maze.
fn bottom_tools(page: &mut Page, mut row: Rect, size: Size, actions: &mut Vec<Action>) {
    let races = row.cut_right(290.0);
    let width = stepper(page, row.cut_left(204.0), "width", size.width());
    let height = stepper(page, row.cut_left(204.0), "height", size.height());
    if let Some(resized) = Size::new(width, height).ok().filter(|&resized| resized != size) {
        actions.push(Action::Resize(resized));
    }
    let history = [("undo", Emphasis::Normal, &Action::Undo), ("redo", Emphasis::Normal, &Action::Redo)];
    actions.extend(page.buttons_in(row.cut_left(180.0), &history).cloned());
    let modes = [("race-this", Emphasis::Normal, Mode::Race), ("chase-here", Emphasis::Normal, Mode::Chase)];
    actions.extend(page.buttons_in(races, &modes).map(Action::Play));
}

/// Draws a number between a minus button and a plus button. Returns its new value.
fn stepper(page: &mut Page, mut room: Rect, label: &str, value: u32) -> u32 {
    let words = page.words;
    room.cut_right(14.0);
    let less = room.cut_left(42.0);
    let more = room.cut_right(42.0);
    page.text_in(room, Align::Center, &words.with(label, [("cells", value.into())]), TextStyle::LABEL, page.theme.text);
    match (page.button_in(less, "−", Emphasis::Normal), page.button_in(more, "+", Emphasis::Normal)) {
        (true, _) if value > 2 => value - 1,
        (_, true) if value < LONGEST_SIDE => value + 1,
        _ => value,
    }
}
