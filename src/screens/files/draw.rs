//! Draws the file picker. A path can always be typed, since not every desktop has a file dialog.

use std::path::PathBuf;

use bevy::prelude::Event;
use bevy_egui::egui::{Align, Rect, vec2};

use super::{
    corrections::{self, Corrections},
    preview::{self, Preview},
};
use crate::{
    formats::Format,
    widgets::{Page, controls::Emphasis, fonts::TextStyle, nav::NavKey, page::Cut},
};

#[derive(Event, Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Reads the file at the typed path, to preview it. A replay is opened at once.
    Look,
    /// Opens the desktop's file dialog.
    Browse,
    /// Uses the previewed maze, or saves to the typed path.
    Confirm,
    Cancel,
}

/// The state of the picker's controls.
#[derive(Default)]
pub struct Picker {
    pub path: String,
    /// The format to save in, or `None` when a file is being opened.
    pub format: Option<Format>,
    pub wants_replay: bool,
    pub recent: Vec<PathBuf>,
    pub preview: Option<Preview>,
    pub corrections: Corrections,
    /// The error or warning to show.
    pub problem: Option<String>,
    /// A note about the chosen format, which is shown while there is no `problem`.
    pub advice: Option<String>,
}

pub fn show(page: &mut Page, picker: &mut Picker) -> Option<Action> {
    let theme = page.theme;
    let words = page.words;
    let is_saving = picker.format.is_some();
    let size = if is_saving || picker.wants_replay {
        vec2(if is_saving { 920.0 } else { 760.0 }, 340.0)
    } else {
        vec2(920.0, 670.0)
    };
    let mut room = page.dialog_in(
        size,
        &words.get(if is_saving {
            "save-title"
        } else if picker.wants_replay {
            "open-replay-title"
        } else {
            "open-title"
        }),
    );
    let mut action = None;
    // The corrections come first, because their cursor takes the keys while it is shown.
    let mut is_corrected = picker.preview.as_ref().is_some_and(|preview| picker.corrections.handle_keys(page, preview));

    let mut row = room.cut_top(52.0).cut_top(40.0);
    let browse = row.cut_right(130.0).with_min_x(row.right() + 12.0);
    let help = words.get(if is_saving { "save-path-help" } else { "open-path-help" });
    if page.text_field_in(row, &mut picker.path, &help) {
        picker.preview = None;
        picker.corrections = Corrections::default();
        picker.problem = None;
    }
    if page.button_in(browse, &words.get("browse"), Emphasis::Normal) {
        action = Some(Action::Browse);
    }
    let mut footer = room.cut_bottom(46.0);
    let buttons = footer.cut_right(340.0);
    is_corrected |= corrections::rows(page, &mut room, footer, &mut picker.corrections, picker.preview.as_ref());
    if let Some(format) = &mut picker.format {
        page.format_row_in(&mut room, format, &mut picker.path);
    }
    if let Some(problem) = &picker.problem {
        room.cut_top(page.paragraph(room, problem, TextStyle::LABEL, theme.player).height() + 12.0);
    } else if let Some(advice) = &picker.advice {
        page.paragraph(room, advice, TextStyle::LABEL, theme.accent);
    }
    if let Some(preview) = &picker.preview {
        let sketch = preview::show(page, room, preview);
        is_corrected |= picker.corrections.handle_clicks(page, sketch, preview);
    } else if let Some(path) = recent_files(page, room, &picker.recent) {
        picker.path = path;
        picker.corrections = Corrections::default();
        action = Some(Action::Look);
    }

    let main = if is_saving || picker.preview.is_some() { Action::Confirm } else { Action::Look };
    let label = match (is_saving, &main) {
        (true, _) => "save",
        (false, Action::Confirm) => "use-this",
        (false, _) => "open",
    };
    let pressed =
        page.buttons_in(buttons, &[(label, Emphasis::Primary, &main), ("cancel", Emphasis::Normal, &Action::Cancel)]);
    action
        .or(is_corrected.then_some(Action::Look))
        .or(pressed.cloned())
        .or(page.nav.take(&[NavKey::Accept]).then_some(main))
        .or(page.nav.take(&[NavKey::Back]).then_some(Action::Cancel))
}

/// Draws a button for each recent file that fits, and returns the path of the one that was pressed.
fn recent_files(page: &mut Page, mut room: Rect, recent: &[PathBuf]) -> Option<String> {
    if !recent.is_empty() {
        page.text_in(room.cut_top(30.0), Align::Min, &page.words.get("recent"), TextStyle::LABEL, page.theme.dim);
    }
    let paths = recent.iter().take((room.height() / 44.0) as usize).map(|path| path.display().to_string());
    paths
        .filter(|path| page.button_in(room.cut_top(44.0).cut_top(36.0), path, Emphasis::Normal))
        .collect::<Vec<_>>()
        .pop()
}
