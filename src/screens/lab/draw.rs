//! The Lab's screen: two panes side by side, with tools above and playback below.

use std::{ops::RangeInclusive, sync::Arc};

use super::{Action, AgentCommand, LabUiState, Subject, learning, pointer, searches, ui_state::choose_keys};
use crate::{
    editing::{Change, Inspection},
    lab::{Example, Learning, Playback},
    maze::{Board, Size},
    screens::workshop::{self, DocumentAction},
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex, nav::NavKey},
};

/// The range of the speed slider. A value of n means 2ⁿ steps a second.
const PACE_EXPONENTS: RangeInclusive<f64> = 0.0..=16.0;
/// The largest width or height that the plus buttons reach.
const LONGEST_SIDE: u32 = 1000;
/// The height of the controls above and below the panes.
pub const CONTROL_HEIGHT: f32 = 38.0;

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
}

impl LabModel<'_> {
    fn maze(&self) -> &Arc<Board> {
        self.learning.map_or(self.playback.maze(), Learning::maze)
    }
}

pub fn show(page: &mut Page, model: &LabModel, ui_state: &mut LabUiState) -> Vec<Action> {
    let mut actions = Vec::new();
    let margin = if page.is_narrow() { 10.0 } else { 24.0 };
    page.container(Flex::column(11.0).grow().padding(margin, 16.0), |page| match ui_state.enlarged {
        Some(_) => enlarged_layout(page, model, ui_state, &mut actions),
        None => full_layout(page, model, ui_state, &mut actions),
    });
    actions.extend(workshop::shortcuts(page).into_iter().map(Action::Document));
    actions.extend(page.nav.take(&[NavKey::Back]).then_some(Action::Leave));
    actions
}

/// Adds the layout in which one pane is shown alone, with only the playback controls.
fn enlarged_layout(page: &mut Page, model: &LabModel, ui_state: &mut LabUiState, actions: &mut Vec<Action>) {
    let middle = page.reserve(Flex::tiles(16.0).grow());
    page.container(toolbar(), |page| playback_controls(page, model, actions));
    page.within(middle, |page| panes(page, model, ui_state, actions));
    ui_state.enlarged.take_if(|_| page.nav.take(&[NavKey::Back]));
}

/// Adds the usual layout, in which both panes and all the tools are shown.
fn full_layout(page: &mut Page, model: &LabModel, ui_state: &mut LabUiState, actions: &mut Vec<Action>) {
    let header = page.reserve(toolbar());
    let middle = page.reserve(Flex::tiles(16.0).grow());
    // Playback comes first in the focus order, so that Space plays.
    page.container(toolbar(), |page| playback_controls(page, model, actions));
    page.within(middle, |page| {
        let room_for_panes = page.reserve(Flex::tiles(16.0).share(400.0));
        if let Some(learning) = model.learning {
            actions.extend(learning::controls::column(page, learning).map(Action::CommandAgent));
        }
        page.within(room_for_panes, |page| panes(page, model, ui_state, actions));
    });
    let status = Flex::row(0.0).justify_centre().min_height(34.0).margin(0.0, -11.0);
    actions.extend(page.container(status, |page| status_line(page, model)));
    page.container(toolbar(), |page| bottom_tools(page, model, ui_state, actions));
    page.within(header, |page| top_tools(page, model, ui_state, actions));
}

fn toolbar() -> Flex {
    Flex::row(12.0).wrap()
}

/// Returns the size of a toolbar's control, or of a row of them, that is at least `width` wide.
fn control(width: f32) -> Flex {
    Flex::item().min_width(width).height(CONTROL_HEIGHT)
}

/// Adds the panes, and turns what the mouse does over them into edits.
fn panes(page: &mut Page, model: &LabModel, ui_state: &mut LabUiState, actions: &mut Vec<Action>) {
    let was_enlarged = ui_state.enlarged;
    let sketches = match model.learning {
        Some(learning) => learning::show(page, learning, ui_state),
        None => searches::show(page, model.playback, ui_state),
    };
    pointer::edit(page, &sketches, model.maze(), &mut ui_state.stroke, actions);
    if ui_state.enlarged != was_enlarged {
        page.nav.move_to(0);
    }
}

/// Adds the line below the playback controls: the progress of a search, a warning, or the help.
/// Returns the action that stops a search or a run of episodes, if the player asked for that.
fn status_line(page: &mut Page, model: &LabModel) -> Option<Action> {
    let theme = page.theme;
    let searches = Some(model.playback).filter(|_| model.learning.is_none());
    if model.learning.is_some_and(Learning::has_pending_episodes) && page.nav.take(&[NavKey::Back]) {
        return Some(Action::CommandAgent(AgentCommand::Episodes(0)));
    }
    if let Some(share) = searches.and_then(Playback::progress).filter(|_| !model.is_playing) {
        let label = page.words.with("searching", [("percent", ((share * 100.0) as u32).into())]);
        let size = Flex::fixed(300.0, 28.0);
        let is_stopped = page.key_button(size, &label, "(Esc)", Emphasis::Normal) || page.nav.take(&[NavKey::Back]);
        return is_stopped.then(|| Action::Seek(model.playback.position()));
    }
    let (text, style, ink) = match searches.and_then(|playback| warning(page, &playback.inspection)) {
        Some(warning) => (warning, TextStyle::CHOICE, theme.player),
        None => (page.words.get("lab-help"), TextStyle::SMALL, theme.dim),
    };
    page.label(&text, style.centred(), ink);
    None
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

/// Adds the play button, the controls that step through a search or run the agent, and the speed slider.
fn playback_controls(page: &mut Page, model: &LabModel, actions: &mut Vec<Action>) {
    let play = page.words.get(if model.is_playing { "pause" } else { "play" });
    if page.button(control(96.0), &play, Emphasis::Primary) {
        actions.push(Action::PlayOrPause);
    }
    match model.learning {
        Some(learning) => actions.extend(learning::controls::buttons(page, learning).map(Action::CommandAgent)),
        None => actions.extend(seek_controls(page, model.playback).map(Action::Seek)),
    }
    page.container(Flex::row(0.0).width(240.0), |page| {
        let power = slider_on_a_panel(page, model.pace.log2(), PACE_EXPONENTS);
        actions.extend(power.map(|power| Action::SetPace(power.exp2())));
        let pace = page.words.with("steps-a-second", [("count", model.pace.round().into())]);
        page.label_in(Flex::item().width(100.0), &pace, TextStyle::SMALL.right().one_line(), page.theme.text);
    });
}

/// Adds a slider with whole steps, which takes the width that is left in its row. Returns its value if it was moved.
fn slider_on_a_panel(page: &mut Page, value: f64, range: RangeInclusive<f64>) -> Option<f64> {
    let slider = |page: &mut Page| page.slider(control(0.0).grow(), value, range, 1.0);
    page.filled(Flex::row(0.0).grow(), 10.0, page.theme.panel, slider)
}

/// Adds the step buttons and the position slider. Returns the step that the player wants to go to.
fn seek_controls(page: &mut Page, playback: &Playback) -> Option<usize> {
    let position = playback.position();
    let length = playback.most_steps();
    let steps = [("step-back", Emphasis::Normal, position.saturating_sub(1)), ("step", Emphasis::Normal, position + 1)];
    let stepped = page.buttons(control(170.0), &steps);
    let slid = page.container(Flex::row(0.0).share(220.0), |page| {
        let slid = slider_on_a_panel(page, position as f64, 0.0..=length as f64);
        let counter = page.words.with("step-of", [("step", position.into()), ("steps", length.into())]);
        page.label_in(Flex::item().width(120.0), &counter, TextStyle::SMALL.centred().one_line(), page.theme.text);
        slid
    });
    slid.map(|to| to as usize).or(stepped)
}

/// Adds the title, the tabs for the subjects, the examples and the file buttons.
fn top_tools(page: &mut Page, model: &LabModel, ui_state: &mut LabUiState, actions: &mut Vec<Action>) {
    title(page, model);
    let mut subject = if model.learning.is_some() { Subject::Learning } else { Subject::Searches };
    let subjects = [(Subject::Searches, "subject-searches"), (Subject::Learning, "subject-learning")];
    let first = match subject {
        Subject::Searches => ("example-textbook", Example::Textbook),
        Subject::Learning => ("example-dyna", Example::Dyna),
    };
    let tabs = page.reserve(Flex::column(0.0));
    page.fill(tabs.rect.expand(3.0), 10.0, page.theme.panel);

    let examples =
        [first, ("example-field", Example::Field), ("example-trap", Example::Trap), ("example-walls", Example::Walls)];
    // Smaller labels keep the toolbar on one line in a window of 800 by 600.
    let emphasis = if page.window.width() < 1100.0 { Emphasis::Minor } else { Emphasis::Normal };
    let examples = examples.map(|(label, example)| (label, emphasis, example));
    actions.extend(page.buttons(control(0.0).grow().max_width(560.0).at_right(), &examples).map(Action::Load));
    let files = [
        ("open-file", emphasis, &Action::Document(DocumentAction::Open)),
        ("save-file", emphasis, &Action::Document(DocumentAction::SaveAs)),
        ("menu", Emphasis::Quiet, &Action::Leave),
    ];
    actions.extend(page.buttons(control(0.0).grow().max_width(326.0), &files).cloned());

    // The tabs are last in the focus order. A change of subject changes the controls before them, so the focus is moved
    // back to the tabs.
    if ui_state.has_changed_subject {
        page.nav.move_to(page.nav.next_stop());
    }
    let subjects = subjects.map(|(each, id)| (each, page.words.get(id)));
    ui_state.has_changed_subject = page.within(tabs, |page| page.choices(control(190.0), &subjects, &mut subject));
    actions.extend(ui_state.has_changed_subject.then_some(Action::Show(subject)));
}

/// Adds the Lab's title, and below it the name of the file and whether it has unsaved changes.
fn title(page: &mut Page, model: &LabModel) {
    let unsaved = model.has_unsaved_work.then(|| page.words.get("unsaved"));
    let about: Vec<String> = model.file_name.clone().into_iter().chain(unsaved).collect();
    // The line below the title comes and goes, and must not move the maze under the mouse.
    page.container(Flex::column(0.0).width(112.0).height(CONTROL_HEIGHT).justify_centre(), |page| {
        page.label(&page.words.get("lab"), TextStyle::HEADLINE.one_line(), page.theme.text);
        if !about.is_empty() {
            page.label(&about.join(" · "), TextStyle::TINY.one_line(), page.theme.dim);
        }
    });
}

/// Adds the controls for the maze's size, undo and redo, and the button that leads to the editor.
fn bottom_tools(page: &mut Page, model: &LabModel, ui_state: &mut LabUiState, actions: &mut Vec<Action>) {
    let size = model.maze().size();
    let width = stepper(page, "width", size.width());
    let height = stepper(page, "height", size.height());
    if let Some(resized) = Size::new(width, height).ok().filter(|&resized| resized != size) {
        actions.push(Action::Resize(resized));
    }
    let history = [("undo", Emphasis::Normal, &Change::Undo), ("redo", Emphasis::Normal, &Change::Redo)];
    actions.extend(page.buttons(control(180.0), &history).cloned().map(Action::from));
    if model.learning.is_none() {
        choose_keys(page, model.maze(), &mut ui_state.keys);
    }
    if page.button(control(190.0).at_right(), &page.words.get("open-in-the-editor"), Emphasis::Normal) {
        actions.push(Action::OpenEditor);
    }
}

/// Adds a number between a minus button and a plus button. Returns its new value.
fn stepper(page: &mut Page, label: &str, value: u32) -> u32 {
    let text = page.words.with(label, [("cells", value.into())]);
    let pressed = page.container(Flex::row(0.0), |page| {
        let less = page.button(control(42.0), "−", Emphasis::Normal);
        page.label_in(Flex::item().width(106.0), &text, TextStyle::LABEL.centred().one_line(), page.theme.text);
        (less, page.button(control(42.0), "+", Emphasis::Normal))
    });
    match pressed {
        (true, _) if value > 2 => value - 1,
        (_, true) if value < LONGEST_SIDE => value + 1,
        _ => value,
    }
}
