//! Choosing a file to open or to save. A path can always be typed, since not every desktop has a dialog.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::Event;
use bevy_egui::egui::{Align, Rect, vec2};

use crate::{
    formats::{Assumption, End, Format, Header, Rule},
    setup::{Level, Unplayable},
    widgets::{Page, controls::Emphasis, fonts::Style, nav::NavKey, page::Cut, sketch::Sketch},
};

#[derive(Event, Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Look at the typed path.
    Look,
    Browse,
    Confirm,
    Cancel,
}

#[derive(Default)]
pub struct Picker {
    pub path: String,
    /// `Some` when saving.
    pub format: Option<Format>,
    pub wants_replay: bool,
    pub recent: Vec<PathBuf>,
    pub preview: Option<Preview>,
    pub problem: Option<String>,
    /// About the format that is chosen, until there is a problem.
    pub advice: Option<String>,
}

#[derive(Clone)]
pub struct Preview {
    /// Any other maze is a level that says nothing.
    pub level: Arc<Level>,
    pub header: Option<Header>,
    pub cost: Option<u32>,
    pub has_traps: bool,
    pub assumptions: Vec<Assumption>,
    /// Why it cannot be played as it says, or else as a Race.
    pub unplayable: Option<Unplayable>,
}

pub fn show(page: &mut Page, picker: &mut Picker) -> Option<Action> {
    let theme = page.theme;
    let words = page.words;
    let is_saving = picker.format.is_some();
    let size = if is_saving || picker.wants_replay { vec2(760.0, 340.0) } else { vec2(860.0, 620.0) };
    let mut room = page.dialog(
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

    let mut row = room.cut_top(52.0).cut_top(40.0);
    let browse = row.cut_right(130.0).with_min_x(row.right() + 12.0);
    let help = words.get(if is_saving { "save-path-help" } else { "open-path-help" });
    if page.text_field(row, &mut picker.path, &help) {
        picker.preview = None;
        picker.problem = None;
    }
    if page.button(browse, &words.get("browse"), Emphasis::Normal) {
        action = Some(Action::Browse);
    }
    let buttons = room.cut_bottom(46.0).cut_right(340.0);
    if let Some(format) = &mut picker.format {
        page.format_row(&mut room, format, &mut picker.path);
    }
    if let Some(problem) = &picker.problem {
        room.cut_top(page.paragraph(room, problem, Style::LABEL, theme.player).height() + 12.0);
    } else if let Some(advice) = &picker.advice {
        page.paragraph(room, advice, Style::LABEL, theme.accent);
    }
    if let Some(preview) = &picker.preview {
        show_preview(page, room, preview);
    } else if let Some(path) = recent_files(page, room, &picker.recent) {
        picker.path = path;
        action = Some(Action::Look);
    }

    let main = if is_saving || picker.preview.is_some() { Action::Confirm } else { Action::Look };
    let label = match (is_saving, &main) {
        (true, _) => "save",
        (false, Action::Confirm) => "use-this",
        (false, _) => "open",
    };
    let pressed =
        page.buttons(buttons, &[(label, Emphasis::Primary, &main), ("cancel", Emphasis::Normal, &Action::Cancel)]);
    action
        .or(pressed.cloned())
        .or(page.nav.take(&[NavKey::Accept]).then_some(main))
        .or(page.nav.take(&[NavKey::Back]).then_some(Action::Cancel))
}

fn show_preview(page: &Page, mut room: Rect, preview: &Preview) {
    let theme = page.theme;
    let words = page.words;
    let board = &preview.level.board;
    let size = board.size();
    let route = match preview.cost {
        Some(cost) => words.with(if board.is_plain() { "route-of" } else { "route-costs" }, [("count", cost.into())]),
        None => words.get("lab-no-route"),
    };
    let name = preview.level.name.as_ref().map(|name| format!("{} · ", words.phrase(name))).unwrap_or_default();
    let facts = format!("{name}{} × {} · {route}", size.width(), size.height());
    page.text(room.cut_top(28.0), Align::Min, &facts, Style::bold(16.0), theme.text);
    if preview.has_traps {
        page.text(room.cut_top(20.0), Align::Min, &words.get("level-has-traps"), Style::SMALL, theme.accent);
    }
    for key in preview.header.iter().flat_map(Level::unknown_keys).take(3) {
        page.text(
            room.cut_top(20.0),
            Align::Min,
            &words.with("unknown-key", [("key", key.into())]),
            Style::SMALL,
            theme.accent,
        );
    }
    for Assumption { end, rule, cell } in &preview.assumptions {
        let end = if *end == End::Start { "start" } else { "goal" };
        let rule = match rule {
            Rule::Gaps => "gaps",
            Rule::Micromouse => "micromouse",
            Rule::ReadingOrder => "order",
        };
        let note = words.with(&format!("assumed-{end}-{rule}"), [("cell", cell.to_string().into())]);
        page.text(room.cut_top(20.0), Align::Min, &note, Style::SMALL, theme.accent);
    }
    Sketch::fit(page, room.shrink2(vec2(4.0, 16.0)), size).whole(page, board);
}

fn recent_files(page: &mut Page, mut room: Rect, recent: &[PathBuf]) -> Option<String> {
    if !recent.is_empty() {
        page.text(room.cut_top(30.0), Align::Min, &page.words.get("recent"), Style::LABEL, page.theme.dim);
    }
    let paths = recent.iter().take((room.height() / 44.0) as usize).map(|path| path.display().to_string());
    paths.filter(|path| page.button(room.cut_top(44.0).cut_top(36.0), path, Emphasis::Normal)).collect::<Vec<_>>().pop()
}
