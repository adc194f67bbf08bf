//! Draws the Settings screen.

use bevy_egui::egui::{Align, Rect, vec2};

use crate::{
    settings::{Binding, Key, Keys, Language, Settings, ThemeName},
    setup::{Movement, Ticks},
    widgets::{Page, controls::Emphasis, fonts::TextStyle, nav::NavKey, page::Cut},
};

/// The state of the Settings screen.
#[derive(Default)]
pub struct SettingsUiState {
    pub(super) is_in_a_round: bool,
    /// Whether the tab with the key bindings is open, rather than the general tab.
    shows_keys: bool,
    /// The binding that the next key press is for.
    rebinding: Option<Binding>,
}

/// Returns whether the player is done. `pressed` is this frame's key. It does not come from egui, which cannot tell the
/// number pad from the top row.
pub fn show(page: &mut Page, settings: &mut Settings, ui_state: &mut SettingsUiState, pressed: Option<Key>) -> bool {
    if let Some(binding) = ui_state.rebinding {
        rebind(page, pressed, &mut settings.keys.0[binding as usize], ui_state);
    }
    let words = page.words;
    // When the settings are opened from the pause, this background hides the maze.
    page.fill(page.rect(), 0.0, page.theme.background);
    let mut room = page.dialog_in(vec2(820.0, 650.0), &words.get("settings"));
    page.choices_in(
        room.cut_top(56.0).cut_top(38.0),
        &[(false, words.get("general")), (true, words.get("keys"))],
        &mut ui_state.shows_keys,
    );
    let mut footer = room.cut_bottom(42.0);
    if ui_state.shows_keys {
        keys_tab(page, room, &settings.keys, ui_state);
        if page.button_in(footer.cut_left(180.0), &words.get("reset-keys"), Emphasis::Normal) {
            settings.keys = Keys::default();
        }
    } else {
        general_tab(page, room, settings);
        if ui_state.is_in_a_round {
            let room = footer.with_max_x(footer.right() - 190.0);
            page.text_in(room, Align::Min, &words.get("movement-from-next-round"), TextStyle::SMALL, page.theme.dim);
        }
    }
    page.button_in(footer.cut_right(180.0), &words.get("back"), Emphasis::Primary) || page.nav.take(&[NavKey::Back])
}

fn general_tab(page: &mut Page, mut room: Rect, settings: &mut Settings) {
    let words = page.words;
    let room = &mut room;
    let names = ["theme-dark", "theme-light", "theme-bright", "theme-high-contrast"].map(|name| words.get(name));
    let themes: Vec<_> = ThemeName::ALL.into_iter().zip(names).collect();
    page.choices_in(page.row_in(room, "theme"), &themes, &mut settings.theme);
    let languages = [
        (Language::System, "language-system"),
        (Language::English, "language-english"),
        (Language::Chinese, "language-chinese"),
    ];
    page.choices_in(
        page.row_in(room, "language"),
        &languages.map(|(language, name)| (language, words.get(name))),
        &mut settings.language,
    );
    page.choices_in(
        page.row_in(room, "ui-scale"),
        &[70, 85, 100, 115, 130].map(|scale| (scale, format!("{scale}%"))),
        &mut settings.ui_scale,
    );
    page.switch_row_in(room, "fullscreen", &mut settings.fullscreen);
    page.switch_row_in(room, "reduced-motion", &mut settings.reduced_motion);

    let volume = format!("{}%", settings.volume);
    if let Some(volume) = page.slider_row_in(room, "volume", &volume, settings.volume.into(), 0.0..=100.0, 10.0) {
        settings.volume = volume as u32;
    }
    page.switch_row_in(room, "key-mute", &mut settings.muted);

    let movement = &mut settings.options.movement;
    page.switch_row_in(room, "auto-run", &mut movement.auto_run);
    if !words.are_for_a_child {
        hold_to_run_row(page, room, movement);
    }
    page.text_in(room.cut_top(24.0), Align::Min, &words.get("ui-scale-note"), TextStyle::SMALL, page.theme.dim);
}

fn hold_to_run_row(page: &mut Page, room: &mut Rect, movement: &mut Movement) {
    let hold = page.words.with("seconds", [("seconds", format!("{:.2}", movement.hold_to_run.seconds()).into())]);
    if let Some(seconds) = page.slider_row_in(
        room,
        "hold-to-run",
        &hold,
        movement.hold_to_run.seconds(),
        Movement::HOLD_TO_RUN_RANGE,
        0.05,
    ) {
        movement.hold_to_run = Ticks::from_seconds(seconds);
    }
}

fn keys_tab(page: &mut Page, mut room: Rect, keys: &Keys, ui_state: &mut SettingsUiState) {
    let theme = page.theme;
    let words = page.words;
    let name = |binding: Binding| words.get(&format!("key-{}", binding.name().replace('_', "-")));
    page.paragraph(room.cut_bottom(100.0), &words.get("keys-note"), TextStyle::SMALL, theme.dim);
    for (mut column, bindings) in room.columns(2, 28.0).zip(Binding::ALL.chunks(Binding::ALL.len().div_ceil(2))) {
        for &binding in bindings {
            let mut row = column.cut_top(49.0).cut_top(41.0);
            let key = if ui_state.rebinding == Some(binding) {
                words.get("press-a-key")
            } else {
                keys.of(binding).to_string()
            };
            if page.button_in(row.cut_right(130.0), &key, Emphasis::Normal) {
                ui_state.rebinding = Some(binding);
                page.is_typing = true;
            }
            if let Some(other) = keys.conflict(binding) {
                let warning = words.with("key-conflict", [("other", name(other).into())]);
                page.text_in(row.cut_bottom(18.0), Align::Min, &warning, TextStyle::bold(13.0), theme.player);
            }
            page.text_in(row, Align::Min, &name(binding), TextStyle::LABEL, theme.text);
        }
    }
}

/// Waits for a key press and stores it in `bound`. A key that cannot be bound, such as Esc, leaves the binding as it
/// was.
fn rebind(page: &mut Page, pressed: Option<Key>, bound: &mut Key, ui_state: &mut SettingsUiState) {
    if page.capture_key_press(pressed.is_some()) {
        *bound = pressed.unwrap_or(*bound);
        ui_state.rebinding = None;
    }
}
