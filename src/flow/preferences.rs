//! The Settings screen, and what carries the settings to the window and the theme.

use bevy::{
    input::keyboard::KeyboardInput,
    prelude::*,
    window::{PrimaryWindow, WindowMode},
};
use bevy_egui::EguiPrimaryContextPass;

use super::{FlowStep, Screen, keeping};
use crate::{
    input::Shortcut,
    settings::{Binding, Key, Settings, ThemeName},
    ui::settings::{self, Editing},
    view::Theme,
    widgets::{Look, Screens, Toasts, Typing, Words},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Look>().init_resource::<Typing>();
    app.add_systems(Update, (obey_shortcuts, apply.run_if(resource_changed::<Settings>)).chain().in_set(FlowStep::Act));
    app.add_systems(Last, remember_window_size.run_if(on_message::<AppExit>).before(keeping::save_settings));
    app.add_systems(EguiPrimaryContextPass, show_settings.run_if(in_state(Screen::Settings)));
}

fn show_settings(
    mut commands: Commands,
    mut screens: Screens,
    mut settings: ResMut<Settings>,
    mut editing: Local<Editing>,
    mut keys: MessageReader<KeyboardInput>,
) {
    let presses = keys.read().filter(|key| key.state.is_pressed() && !key.repeat);
    let pressed = presses.filter_map(|key| Key::at(key.key_code)).last();
    if screens.show("settings", |page| settings::show(page, &mut settings, &mut editing, pressed)) {
        commands.set_state(Screen::Menu);
    }
}

fn obey_shortcuts(
    mut shortcuts: MessageReader<Shortcut>,
    (mut settings, typing): (ResMut<Settings>, Res<Typing>),
    (mut toasts, words): (ResMut<Toasts>, Res<Words>),
) {
    for shortcut in shortcuts.read() {
        match shortcut {
            Shortcut::Fullscreen => settings.fullscreen ^= true,
            Shortcut::Mute if !typing.0 => {
                settings.muted ^= true;
                let key = ("key", settings.keys.of(Binding::Mute).to_string().into());
                toasts.tell(words.with(if settings.muted { "sound-off" } else { "sound-on" }, [key]));
            }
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
