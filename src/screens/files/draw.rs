//! Draws the file picker. A path can always be typed, since not every desktop has a file dialog.

use std::path::PathBuf;

use bevy::prelude::Event;
use bevy_egui::egui::vec2;

use super::{
    corrections::{self, Corrections},
    preview::{self, Preview},
};
use crate::{
    formats::Format,
    platform::ABILITIES,
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex, nav::NavKey},
};

#[derive(Event, Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Reads the file at the typed path, to preview it. A replay or a profile is opened at once.
    Look,
    /// Opens the desktop's file dialog.
    Browse,
    /// Uses the previewed maze, or saves to the typed path.
    Confirm,
    /// Keeps the previewed level with those from friends, and starts it.
    PlayForStars,
    Cancel,
}

/// The state of the picker's controls.
#[derive(Default)]
pub struct Picker {
    pub path: String,
    /// The format to save in, or `None` when a file is being opened.
    pub format: Option<Format>,
    /// The id of the picker's title, if the file will be opened without a preview.
    pub title_without_preview: Option<&'static str>,
    /// Whether a level can be played for stars, as well as be used as a maze.
    pub offers_stars: bool,
    pub recent: Vec<PathBuf>,
    pub preview: Option<Preview>,
    pub corrections: Corrections,
    /// The error or warning to show.
    pub problem: Option<String>,
    /// A note about the chosen format, which is shown while there is no `problem`.
    pub advice: Option<String>,
}

pub fn show(page: &mut Page, picker: &mut Picker) -> Option<Action> {
    let (title, size) = match (picker.format, picker.title_without_preview) {
        (Some(_), _) => ("save-title", vec2(920.0, 340.0)),
        (None, Some(title)) => (title, vec2(760.0, 340.0)),
        (None, None) => ("open-title", vec2(920.0, 670.0)),
    };
    let action = page.dialog(size, &page.words.get(title), |page| controls(page, picker));
    action.or(page.nav.take(&[NavKey::Back]).then_some(Action::Cancel))
}

/// Adds everything below the dialog's title.
fn controls(page: &mut Page, picker: &mut Picker) -> Option<Action> {
    // The corrections come first, because their cursor takes the keys while it is shown.
    let mut is_corrected = picker.preview.as_ref().is_some_and(|preview| picker.corrections.handle_keys(page, preview));
    let file_row = if ABILITIES.has_paths { path_row } else { name_row };
    let mut action = page.container(Flex::row(12.0), |page| file_row(page, picker));
    let body = page.reserve(Flex::column(10.0).grow());
    let footer = page.reserve(Flex::row(10.0).wrap());
    is_corrected |= corrections::rows(page, body, footer, &mut picker.corrections, picker.preview.as_ref());
    page.within(body, |page| {
        if let Some(format) = &mut picker.format {
            page.format_row(format, &mut picker.path);
        }
        if let Some(problem) = &picker.problem {
            page.label(problem, TextStyle::LABEL, page.theme.player);
        } else if let Some(advice) = &picker.advice {
            page.label(advice, TextStyle::LABEL, page.theme.accent);
        }
        if let Some(preview) = &picker.preview {
            let sketch = preview::show(page, preview);
            is_corrected |= picker.corrections.handle_clicks(page, sketch, preview);
        } else if let Some(path) = recent_files(page, &picker.recent) {
            picker.path = path;
            picker.corrections = Corrections::default();
            action = Some(Action::Look);
        }
    });

    let (label, main) = match picker.preview {
        _ if picker.format.is_some() => ("save", Action::Confirm),
        Some(_) => ("use-this", Action::Confirm),
        None if ABILITIES.has_paths => ("open", Action::Look),
        None => ("choose-file", Action::Browse),
    };
    let mut buttons = vec![(label, Emphasis::Primary, &main), ("cancel", Emphasis::Normal, &Action::Cancel)];
    if picker.offers_stars && picker.preview.as_ref().is_some_and(|preview| preview.header.is_some()) {
        buttons.insert(1, ("play-for-stars", Emphasis::Normal, &Action::PlayForStars));
    }
    let pressed = page.within(footer, |page| page.buttons(Flex::item().min_width(330.0).at_right(), &buttons));
    action
        .or(is_corrected.then_some(Action::Look))
        .or(pressed.cloned())
        .or(page.nav.take(&[NavKey::Accept]).then_some(main))
}

/// Adds the field for the path, and the button that opens the desktop's file dialog.
fn path_row(page: &mut Page, picker: &mut Picker) -> Option<Action> {
    let help = page.words.get(if picker.format.is_some() { "save-path-help" } else { "open-path-help" });
    if page.text_field(Flex::item().grow().height(40.0), &mut picker.path, &help) {
        picker.preview = None;
        picker.corrections = Corrections::default();
        picker.problem = None;
    }
    page.button(Flex::fixed(118.0, 40.0), &page.words.get("browse"), Emphasis::Normal).then_some(Action::Browse)
}

/// Adds what takes the place of the path where files have none: a field for the name of a download, or else the name of
/// the file that has been chosen. With none chosen yet, the dialog opens by itself.
fn name_row(page: &mut Page, picker: &mut Picker) -> Option<Action> {
    let words = page.words;
    if picker.format.is_some() {
        if page.text_field(Flex::item().grow().height(40.0), &mut picker.path, &words.get("download-name-help")) {
            picker.problem = None;
        }
        return None;
    }
    if picker.path.is_empty() && page.nav.is_first_frame() {
        return Some(Action::Browse);
    }
    let name = if picker.path.is_empty() { page.about_keys(words.get("choose-or-drop")) } else { picker.path.clone() };
    // The focus begins on the name, as it does on a path, so that Enter presses the main button.
    page.nav.add_stop();
    page.label_in(Flex::item().share(1.0), &name, TextStyle::LABEL, page.theme.dim);
    let choose_another = Flex::item().height(40.0);
    (picker.preview.is_some() && page.button(choose_another, &words.get("choose-file"), Emphasis::Normal))
        .then_some(Action::Browse)
}

/// Adds a button for each recent file, and returns the path of the one that was pressed.
fn recent_files(page: &mut Page, recent: &[PathBuf]) -> Option<String> {
    if !recent.is_empty() {
        page.note("recent", TextStyle::LABEL);
    }
    let paths = recent.iter().map(|path| path.display().to_string());
    paths.filter(|path| page.button(Flex::item().height(34.0), path, Emphasis::Normal)).collect::<Vec<_>>().pop()
}
