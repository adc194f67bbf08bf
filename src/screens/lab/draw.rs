//! The Lab's screen: the two searches side by side, with tools above and playback below.

use bevy::prelude::Event;
use bevy_egui::egui::{Align, Key, Modifiers, Rect, vec2};

use super::{Action, Hand, panes, pointer, tools};
use crate::{
    lab::{Example, Inspection, Playback},
    maze::Size,
    setup::Mode,
    widgets::{Page, controls::Emphasis, fonts::Style, nav::NavKey, page::Cut},
};

/// Steps a second, as powers of two.
const PACES: std::ops::RangeInclusive<f64> = 0.0..=16.0;
const LONGEST_SIDE: u32 = 1000;

pub struct LabModel<'a> {
    pub playback: &'a Playback,
    pub file_name: Option<String>,
    pub has_unsaved_work: bool,
    pub is_playing: bool,
    /// Steps a second.
    pub pace: f64,
    pub notice: Option<&'a str>,
}

/// The answer to "save first?".
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsaved {
    Save,
    Discard,
    Cancel,
}

pub fn show(page: &mut Page, model: &LabModel, hand: &mut Hand) -> Vec<Action> {
    let mut actions = Vec::new();
    let mut room = page.rect().shrink2(vec2(24.0, 16.0));
    let header = room.cut_top(38.0);
    let footer = room.cut_bottom(42.0);
    let status = room.cut_bottom(34.0);
    // Playback comes first in the focus order, so that Space plays.
    transport(page, room.cut_bottom(38.0), model, &mut actions);

    tools::show(page, room.cut_top(48.0).cut_bottom(38.0), model.playback.maze(), hand);
    let sketches = panes::show(page, room.shrink2(vec2(0.0, 12.0)), model.playback, hand.keys);
    pointer::edit(page, &sketches, model.playback.maze(), hand, &mut actions);
    if let Some(share) = model.playback.progress().filter(|_| !model.is_playing) {
        let label = page.words.with("searching", [("percent", ((share * 100.0) as u32).into())]);
        let button = Rect::from_center_size(status.center(), vec2(300.0, 28.0));
        if page.key_button(button, &label, "(Esc)", Emphasis::Normal) || page.nav.take(&[NavKey::Back]) {
            actions.push(Action::Seek(model.playback.position()));
        }
    } else if let Some(notice) = model.notice {
        page.text(status, Align::Center, notice, Style::SMALL, page.theme.accent);
    } else if let Some(warning) = warning(page, &model.playback.inspection) {
        page.text(status, Align::Center, &warning, Style::CHOICE, page.theme.player);
    } else {
        page.text(status, Align::Center, &tools::help(hand.brush, page.words), Style::SMALL, page.theme.dim);
    }
    bottom_tools(page, footer, model.playback.maze().size(), &mut actions);
    top_tools(page, header, model, &mut actions);

    let command = Modifiers::COMMAND;
    let chords = [
        (command | Modifiers::SHIFT, Key::Z, Action::Redo),
        (command, Key::Z, Action::Undo),
        (command, Key::Y, Action::Redo),
        (command, Key::S, Action::Save),
        (command, Key::O, Action::Open),
    ];
    let pressed =
        chords.into_iter().filter(|&(modifiers, key, _)| page.ui.input_mut(|input| input.consume_key(modifiers, key)));
    actions.extend(pressed.map(|(.., action)| action));
    actions.extend(page.nav.take(&[NavKey::Back]).then_some(Action::Leave));
    actions
}

fn warning(page: &Page, inspection: &Inspection) -> Option<String> {
    match inspection {
        Inspection::Sound => None,
        &Inspection::Flawed(cell, flaw) => Some(page.words.flaw(cell, flaw)),
        Inspection::Traps(cells) => Some(page.words.with("lab-traps", [("count", cells.len().into())])),
        Inspection::TooLargeToTell => Some(page.words.get("lab-traps-unknown")),
    }
}

pub fn ask_about_unsaved_work(page: &mut Page) -> Option<Unsaved> {
    let mut room = page.dialog(vec2(560.0, 220.0), &page.words.get("unsaved-title"));
    page.paragraph(room, &page.words.get("unsaved-text"), Style::LABEL, page.theme.dim);
    let answers = [
        ("save", Emphasis::Primary, Unsaved::Save),
        ("discard", Emphasis::Normal, Unsaved::Discard),
        ("cancel", Emphasis::Normal, Unsaved::Cancel),
    ];
    page.buttons(room.cut_bottom(46.0), &answers).or(page.nav.take(&[NavKey::Back]).then_some(Unsaved::Cancel))
}

fn transport(page: &mut Page, mut row: Rect, model: &LabModel, actions: &mut Vec<Action>) {
    let position = model.playback.position();
    let length = model.playback.length();
    let play = page.words.get(if model.is_playing { "pause" } else { "play" });
    if page.button(row.cut_left(96.0), &play, Emphasis::Primary) {
        actions.push(Action::PlayOrPause);
    }
    row.cut_left(10.0);
    let steps = [("step-back", Emphasis::Normal, position.saturating_sub(1)), ("step", Emphasis::Normal, position + 1)];
    actions.extend(page.buttons(row.cut_left(170.0), &steps).map(Action::Seek));
    row.cut_left(14.0);

    let mut pace_room = row.cut_right(240.0);
    let counter = page.words.with("step-of", [("step", position.into()), ("steps", length.into())]);
    page.text(row.cut_right(130.0), Align::Center, &counter, Style::SMALL, page.theme.text);
    page.fill(row, 10.0, page.theme.panel);
    actions.extend(page.slider(row, position as f64, 0.0..=length as f64, 1.0).map(|to| Action::Seek(to as usize)));

    let pace = page.words.with("steps-a-second", [("count", model.pace.round().into())]);
    page.text(pace_room.cut_right(100.0), Align::Max, &pace, Style::SMALL, page.theme.text);
    page.fill(pace_room, 10.0, page.theme.panel);
    actions.extend(page.slider(pace_room, model.pace.log2(), PACES, 1.0).map(|power| Action::SetPace(power.exp2())));
}

fn top_tools(page: &mut Page, mut row: Rect, model: &LabModel, actions: &mut Vec<Action>) {
    let examples = [
        ("example-textbook", Example::Textbook),
        ("example-field", Example::Field),
        ("example-trap", Example::Trap),
        ("example-walls", Example::Walls),
    ];
    let mut tools = row.cut_right((row.width() - 190.0).min(900.0));
    let examples = examples.map(|(label, example)| (label, Emphasis::Normal, example));
    actions.extend(page.buttons(tools.cut_left(tools.width() * 0.6), &examples).map(Action::Load));
    tools.cut_left(24.0);
    let files = [
        ("open-file", Emphasis::Normal, &Action::Open),
        ("save-file", Emphasis::Normal, &Action::Save),
        ("menu", Emphasis::Quiet, &Action::Leave),
    ];
    actions.extend(page.buttons(tools, &files).cloned());

    let title = page.text(row, Align::Min, &page.words.get("lab"), Style::HEADLINE, page.theme.text);
    let unsaved = model.has_unsaved_work.then(|| page.words.get("unsaved"));
    let name: Vec<String> = model.file_name.clone().into_iter().chain(unsaved).collect();
    let room = Rect::from_x_y_ranges(title.right() + 12.0..=row.right() - 8.0, row.y_range());
    page.text(room, Align::Min, &name.join(" · "), Style::SMALL, page.theme.dim);
}

fn bottom_tools(page: &mut Page, mut row: Rect, size: Size, actions: &mut Vec<Action>) {
    let races = row.cut_right(290.0);
    let width = stepper(page, row.cut_left(204.0), "width", size.width());
    let height = stepper(page, row.cut_left(204.0), "height", size.height());
    if let Some(resized) = Size::new(width, height).ok().filter(|&resized| resized != size) {
        actions.push(Action::Resize(resized));
    }
    let history = [("undo", Emphasis::Normal, &Action::Undo), ("redo", Emphasis::Normal, &Action::Redo)];
    actions.extend(page.buttons(row.cut_left(180.0), &history).cloned());
    let modes = [("race-this", Emphasis::Normal, Mode::Race), ("chase-here", Emphasis::Normal, Mode::Chase)];
    actions.extend(page.buttons(races, &modes).map(Action::Play));
}

/// A number between a minus and a plus. Returns its new value.
fn stepper(page: &mut Page, mut room: Rect, label: &str, value: u32) -> u32 {
    let words = page.words;
    room.cut_right(14.0);
    let less = room.cut_left(42.0);
    let more = room.cut_right(42.0);
    page.text(room, Align::Center, &words.with(label, [("cells", value.into())]), Style::LABEL, page.theme.text);
    match (page.button(less, "−", Emphasis::Normal), page.button(more, "+", Emphasis::Normal)) {
        (true, _) if value > 2 => value - 1,
        (_, true) if value < LONGEST_SIDE => value + 1,
        _ => value,
    }
}
