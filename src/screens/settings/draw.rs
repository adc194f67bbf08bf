//! Draws the Settings screen.

use bevy_egui::egui::vec2;

use crate::{
    settings::{Binding, Key, Keys, Language, Settings, ThemeName},
    setup::{Movement, Ticks},
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex, nav::NavKey},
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
    page.fill(page.window, 0.0, page.theme.background);
    let is_done = page.dialog(vec2(820.0, 650.0), &words.get("settings"), |page| {
        let tabs = [(false, words.get("general")), (true, words.get("keys"))];
        page.tabs(&tabs, &mut ui_state.shows_keys);
        if ui_state.shows_keys {
            keys_tab(page, &settings.keys, ui_state)
        } else {
            general_tab(page, settings)
        }
        page.footer(|page| {
            let size = Flex::item().min_width(180.0);
            if ui_state.shows_keys && page.button(size.clone(), &words.get("reset-keys"), Emphasis::Normal) {
                settings.keys = Keys::default();
            }
            if !ui_state.shows_keys && ui_state.is_in_a_round {
                let note = words.get("movement-from-next-round");
                page.label_in(Flex::item().share(200.0), &note, TextStyle::SMALL, page.theme.dim);
            }
            page.button(size.at_right(), &words.get("back"), Emphasis::Primary)
        })
    });
    is_done || page.nav.take(&[NavKey::Back])
}

fn general_tab(page: &mut Page, settings: &mut Settings) {
    let words = page.words;
    let names = ["theme-dark", "theme-light", "theme-bright", "theme-high-contrast"].map(|name| words.get(name));
    let themes: Vec<_> = ThemeName::ALL.into_iter().zip(names).collect();
    page.choice_row("theme", &themes, &mut settings.theme);
    let languages = [
        (Language::System, "language-system"),
        (Language::English, "language-english"),
        (Language::Chinese, "language-chinese"),
    ];
    page.choice_row("language", &languages.map(|(language, name)| (language, words.get(name))), &mut settings.language);
    page.choice_row(
        "ui-scale",
        &[70, 85, 100, 115, 130].map(|scale| (scale, format!("{scale}%"))),
        &mut settings.ui_scale,
    );
    page.switch_row("fullscreen", &mut settings.fullscreen);
    page.switch_row("reduced-motion", &mut settings.reduced_motion);

    for (label, volume) in [("volume", &mut settings.volume), ("music-volume", &mut settings.music_volume)] {
        let readout = if *volume == 0 { words.get("off") } else { format!("{volume}%") };
        if let Some(moved) = page.slider_row(label, &readout, f64::from(*volume), 0.0..=100.0, 10.0) {
            *volume = moved as u32;
        }
    }
    page.switch_row("key-mute", &mut settings.muted);

    let movement = &mut settings.options.movement;
    page.switch_row("auto-run", &mut movement.auto_run);
    if !words.are_for_a_child {
        hold_to_run_row(page, movement);
    }
    page.note("ui-scale-note", TextStyle::SMALL);
}

fn hold_to_run_row(page: &mut Page, movement: &mut Movement) {
    let hold = page.words.with("seconds", [("seconds", format!("{:.2}", movement.hold_to_run.seconds()).into())]);
    if let Some(seconds) =
        page.slider_row("hold-to-run", &hold, movement.hold_to_run.seconds(), Movement::HOLD_TO_RUN_RANGE, 0.05)
    {
        movement.hold_to_run = Ticks::from_seconds(seconds);
    }
}

fn keys_tab(page: &mut Page, keys: &Keys, ui_state: &mut SettingsUiState) {
    page.container(Flex::tiles(28.0), |page| {
        for bindings in Binding::ALL.chunks(Binding::ALL.len().div_ceil(2)) {
            page.container(Flex::column(8.0).share(280.0), |page| {
                for &binding in bindings {
                    page.container(Flex::row(8.0), |page| binding_row(page, binding, keys, ui_state));
                }
            });
        }
    });
    page.note("keys-note", TextStyle::SMALL);
}

/// Adds the name of a binding, a warning if its key is bound twice, and the button that changes the key.
fn binding_row(page: &mut Page, binding: Binding, keys: &Keys, ui_state: &mut SettingsUiState) {
    let words = page.words;
    let name = |binding: Binding| words.get(&format!("key-{}", binding.name().replace('_', "-")));
    page.container(Flex::column(2.0).share(1.0), |page| {
        page.label(&name(binding), TextStyle::LABEL, page.theme.text);
        if let Some(other) = keys.conflict(binding) {
            let warning = words.with("key-conflict", [("other", name(other).into())]);
            page.label(&warning, TextStyle::bold(13.0), page.theme.player);
        }
    });
    let is_listening = ui_state.rebinding == Some(binding);
    let key = if is_listening { words.get("press-a-key") } else { keys.of(binding).to_string() };
    if page.button(Flex::item().min_width(130.0).height(41.0), &key, Emphasis::Normal) {
        ui_state.rebinding = Some(binding);
        page.is_typing = true;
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
