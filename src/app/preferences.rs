//! Applies the settings to the window, the text and the theme, and handles the shortcuts for full screen and mute.

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowMode},
};

use crate::{
    game::Course,
    input::{Device, Shortcut},
    matches::{Autosave, MatchStep, Series},
    records::standings::Persona,
    settings::{Binding, Settings, ThemeName},
    view::Theme,
    widgets::{Look, Moving, Typing},
    words::{Toasts, Words},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Look>().init_resource::<Typing>().init_resource::<Moving>();
    app.add_systems(
        Update,
        (
            handle_shortcuts,
            apply_settings.run_if(resource_changed::<Settings>.or_eager(resource_changed::<Device>)),
            choose_theme,
        )
            .chain()
            .in_set(MatchStep::Act),
    );
    app.add_systems(Last, remember_window_size.run_if(on_message::<AppExit>).before(Autosave));
}

fn handle_shortcuts(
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

fn apply_settings(
    settings: Res<Settings>,
    device: Res<Device>,
    mut look: ResMut<Look>,
    mut words: ResMut<Words>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    *look = Look {
        scale: settings.ui_scale as f32 / 100.0,
        keys: settings.keys.clone(),
        seat_keys: settings.seat_keys.clone(),
        device: *device,
        reduced_motion: settings.reduced_motion,
    };
    words.are_for_a_child = settings.is_a_child;
    let mode = if settings.fullscreen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

/// Updates the theme. A rival brings its own colour, and in the campaign the palette of its world. Fog lightens a dark
/// floor.
fn choose_theme(
    settings: Res<Settings>,
    series: Option<Res<Series>>,
    course: Option<Res<Course>>,
    mut theme: ResMut<Theme>,
    mut chosen: Local<Option<(ThemeName, Option<Persona>, bool)>>,
) {
    let series = course.and(series);
    let persona = series.as_ref().and_then(|series| series.persona());
    let has_fog = series.is_some_and(|series| series.setup.shown.fog);
    let wanted = (settings.theme, persona, has_fog);
    if chosen.replace(wanted) != Some(wanted) {
        let without_fog = Theme::named(settings.theme).with(persona);
        *theme = if has_fog { without_fog.for_fog() } else { without_fog };
    }
}

fn remember_window_size(mut settings: ResMut<Settings>, window: Single<&Window, With<PrimaryWindow>>) {
    let size = window.size().round().as_uvec2();
    if !settings.fullscreen && [size.x, size.y].iter().all(|side| Settings::WINDOW_SIDES.contains(side)) {
        (settings.window_width, settings.window_height) = size.into();
    }
}
