//! The Settings screen, and what carries the settings to the window and the theme.

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowMode},
};
use bevy_egui::EguiPrimaryContextPass;

use super::{FlowStep, Screen, keeping};
use crate::{
    input::Shortcut,
    profile::{Settings, ThemeName},
    ui::{
        Look, Screens,
        settings::{self, Editing},
    },
    view::Theme,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Look>();
    app.add_systems(Update, (obey_shortcuts, apply.run_if(resource_changed::<Settings>)).chain().in_set(FlowStep::Act));
    app.add_systems(Last, remember_window_size.run_if(on_message::<AppExit>).before(keeping::save_settings));
    app.add_systems(EguiPrimaryContextPass, show_settings.run_if(in_state(Screen::Settings)));
}

fn show_settings(
    mut commands: Commands,
    mut screens: Screens,
    mut settings: ResMut<Settings>,
    mut editing: Local<Editing>,
) {
    if screens.show("settings", |page| settings::show(page, &mut settings, &mut editing)) {
        commands.set_state(Screen::Menu);
    }
}

fn obey_shortcuts(mut shortcuts: MessageReader<Shortcut>, mut settings: ResMut<Settings>, screen: Res<State<Screen>>) {
    for shortcut in shortcuts.read() {
        match shortcut {
            Shortcut::Fullscreen => settings.fullscreen ^= true,
            // On other screens a letter may be being typed.
            Shortcut::Mute if matches!(**screen, Screen::Round | Screen::Replay) => settings.muted ^= true,
            _ => {}
        }
    }
}

fn apply(
    settings: Res<Settings>,
    (mut theme, mut look): (ResMut<Theme>, ResMut<Look>),
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut theme_name: Local<Option<ThemeName>>,
) {
    if theme_name.replace(settings.theme) != Some(settings.theme) {
        *theme = Theme::named(settings.theme);
    }
    *look = Look { scale: settings.ui_scale as f32 / 100.0, keys: settings.keys.clone() };
    let mode = if settings.fullscreen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

fn remember_window_size(mut settings: ResMut<Settings>, window: Single<&Window, With<PrimaryWindow>>) {
    let size = window.size().round().as_uvec2();
    if !settings.fullscreen && [size.x, size.y].iter().all(|side| Settings::WINDOW_SIDES.contains(side)) {
        (settings.window_width, settings.window_height) = size.into();
    }
}
