//! Lays out the editor: a bar above, the tools on the left, the board in the middle, and its keys and checks on the right.

use super::{
    canvas, checks,
    model::{Action, EditorModel, EditorState, Sheet},
    new_sheet, pack_sheet, palette, settings, share_sheet,
};
use crate::{
    editing::Change,
    input::Device,
    screens::workshop::{self, DocumentAction},
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex, nav::NavKey},
};

const BAR_HEIGHT: f32 = 60.0;
const GAP: f32 = 10.0;
const PANEL_WIDTH: f32 = 276.0;
/// In a window that is narrower than this, the three columns are stacked.
const STACKED_BELOW: f32 = 900.0;

/// What a button of the bar does.
#[derive(Clone, Copy)]
enum BarButton {
    Undo,
    Redo,
    Open,
    Save,
    Show(Sheet),
    Leave,
}

pub fn show(page: &mut Page, model: &EditorModel, state: &mut EditorState) -> Vec<Action> {
    let action = match state.sheet {
        Sheet::Board => return board_sheet(page, model, state),
        Sheet::New => new_sheet::show(page, &mut state.new_level, &mut state.sheet),
        Sheet::Share => share_sheet::show(page, model.review, &mut state.sheet),
        Sheet::Pack => pack_sheet::show(page, model, &mut state.pack, &mut state.sheet),
    };
    if page.nav.take(&[NavKey::Back]) {
        state.sheet = Sheet::Board;
    }
    Vec::from_iter(action)
}

fn board_sheet(page: &mut Page, model: &EditorModel, state: &mut EditorState) -> Vec<Action> {
    // The shortcuts are taken first, so that a text field does not use Ctrl+Z for an undo of its own.
    let mut actions: Vec<Action> = workshop::shortcuts(page).into_iter().map(Action::Document).collect();
    let is_stacked = page.window.width() < STACKED_BELOW;
    let bar = page.reserve(Flex::row(8.0).wrap().min_height(BAR_HEIGHT).padding(16.0, 8.0));
    page.fill(bar.rect, 0.0, page.theme.panel);
    let body = if is_stacked { Flex::column(GAP) } else { Flex::tiles(GAP) };
    page.container(body.grow().padding(GAP, GAP), |page| {
        // The board's height does not depend on the checks, so that it stays still under the pointer.
        let height = (page.window.height() - BAR_HEIGHT - 2.0 * GAP).max(380.0);
        let (left, middle, right) = match is_stacked {
            true => (Flex::column(0.0), Flex::column(6.0).height(height * 0.8), Flex::column(6.0)),
            false => (
                Flex::column(0.0).width(132.0).height(height),
                Flex::column(6.0).share(300.0).height(height),
                Flex::column(6.0).width(PANEL_WIDTH),
            ),
        };
        let tools = page.reserve(left.padding(7.0, 7.0));
        let middle = page.reserve(middle);
        let strip = page.within(middle, |page| page.reserve(Flex::row(8.0).wrap().min_height(36.0)));
        page.within(middle, |page| {
            actions.extend(canvas::show(page, model.review, state.tool, &mut state.canvas));
            hint(page, state);
        });
        page.fill(tools.rect, 14.0, page.theme.panel);
        page.within(tools, |page| palette::show(page, &mut state.tool, is_stacked));
        page.within(strip, |page| {
            actions.extend(palette::strip(page, &model.review.level.board, &mut state.tool, &mut state.canvas))
        });
        page.panel(right.padding(14.0, 12.0), |page| {
            actions.extend(settings::show(page, &model.review.level, &mut state.tab));
            checks::show(page, model.review, &mut state.canvas);
        });
    });
    page.within(bar, |page| actions.extend(bar_controls(page, model, state)));
    if !page.is_typing {
        palette::choose_by_key(page, &mut state.tool);
        actions.extend(palette::copy_by_key(page, &mut state.tool, &state.canvas));
    }
    if actions
        .iter()
        .any(|action| matches!(action, Action::Document(DocumentAction::Change(Change::Undo | Change::Redo))))
    {
        // What was selected may now be somewhere else.
        state.canvas.selection = None;
    }
    match page.nav.take(&[NavKey::Accept]) {
        true if page.is_typing => page.nav.move_to(canvas::STOP),
        true => actions.push(Action::TestRun),
        false => {}
    }
    if page.nav.take(&[NavKey::Back]) {
        // Esc first leads from any control back to the board.
        actions.extend((page.nav.focus() == canvas::STOP).then_some(Action::Leave));
        page.nav.move_to(canvas::STOP);
    }
    actions
}

/// Adds the level's name and state, and the buttons.
fn bar_controls(page: &mut Page, model: &EditorModel, state: &mut EditorState) -> Option<Action> {
    let words = page.words;
    let level = &model.review.level;
    let size = level.board.size();
    let saving = match (model.has_unsaved_work, model.has_a_file) {
        (true, _) => format!(" · {}", words.get("unsaved")),
        (false, true) => format!(" · {}", words.get("is-saved")),
        (false, false) => String::new(),
    };
    page.container(Flex::column(0.0).share(120.0), |page| {
        page.label(&words.level_called(level.name.as_ref()), TextStyle::bold(22.0).one_line(), page.theme.text);
        page.label(
            &format!("{} × {}{saving}", size.width(), size.height()),
            TextStyle::TINY.one_line(),
            page.theme.dim,
        );
    });
    let buttons = [
        ("undo", Emphasis::Normal, BarButton::Undo),
        ("redo", Emphasis::Normal, BarButton::Redo),
        ("new-sheet", Emphasis::Normal, BarButton::Show(Sheet::New)),
        ("open", Emphasis::Normal, BarButton::Open),
        ("save", Emphasis::Normal, BarButton::Save),
        ("share", Emphasis::Normal, BarButton::Show(Sheet::Share)),
        ("menu", Emphasis::Quiet, BarButton::Leave),
    ];
    let width = 590.0_f32.min(page.window.width() - 32.0);
    let pressed = page.buttons(Flex::item().width(width).height(40.0), &buttons);
    let test = format!("{} ↵", words.get("test-run"));
    if page.button(Flex::item().min_width(140.0).height(40.0), &test, Emphasis::Primary) {
        return Some(Action::TestRun);
    }
    if pressed.is_some() && page.is_clicked_anywhere() {
        // Otherwise Enter would press the same button again, when a test run is meant.
        page.nav.move_to(canvas::STOP);
    }
    Some(match pressed? {
        BarButton::Undo => Change::Undo.into(),
        BarButton::Redo => Change::Redo.into(),
        BarButton::Open => Action::Document(DocumentAction::Open),
        BarButton::Save => Action::Document(DocumentAction::Save),
        BarButton::Leave => Action::Leave,
        BarButton::Show(sheet) => {
            state.sheet = sheet;
            return None;
        }
    })
}

/// Adds the two lines below the board, which say what the tool does and how it is worked with the device in use.
fn hint(page: &mut Page, state: &EditorState) {
    let controls = match page.look.device {
        Device::Gamepad => "editor-by-gamepad",
        Device::Touch => "editor-by-touch",
        _ if state.canvas.shows_cursor => "editor-by-keyboard",
        _ => "editor-by-mouse",
    };
    page.container(Flex::column(2.0).min_height(54.0).justify_end(), |page| {
        page.label(&palette::help(state.tool, page.words), TextStyle::SMALL.centred(), page.theme.text);
        page.note(controls, TextStyle::TINY.centred());
    });
}
