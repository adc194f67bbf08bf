//! Carries the settings to the window and the theme.

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowMode},
};

use crate::{
    input::Shortcut,
    matches::{Autosave, MatchStep},
    settings::{Binding, Settings, ThemeName},
    view::Theme,
    widgets::{Look, Toasts, Typing, Words},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Look>().init_resource::<Typing>();
    app.add_systems(
        Update,
        (obey_shortcuts, apply.run_if(resource_changed::<Settings>)).chain().in_set(MatchStep::Act),
    );
    app.add_systems(Last, remember_window_size.run_if(on_message::<AppExit>).before(Autosave));
}

fn obey_shortcuts(
    mut shortcuts: MessageReader<Shortcut>,
    mut settings: ResMut<Settings>,
    typing: Res<Typing>,
    mut toasts: ResMut<Toasts>,
    words: Res<Words>,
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
    mut theme: ResMut<Theme>,
    mut look: ResMut<Look>,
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
