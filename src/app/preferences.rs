//! Applies the settings to the window, the text and the theme, and handles the shortcuts for full screen and mute.

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowMode},
};

use crate::{
    game::{Course, RushStage},
    input::{Device, Shortcut},
    matches::{
        Autosave, MatchStep, Series,
        runs::{LiveRun, RunFlow},
    },
    records::standings::Persona,
    rush::Hat,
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
            choose_theme.after(RunFlow),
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

/// What the theme depends on.
#[derive(Clone, Copy, PartialEq)]
struct ThemeChoice {
    name: ThemeName,
    persona: Option<Persona>,
    has_fog: bool,
    hat: Option<Hat>,
}

/// Updates the theme. A rival brings its own colour, and in the campaign and in Rush the palette of its world. Fog
/// lightens a dark floor.
fn choose_theme(
    settings: Res<Settings>,
    series: Option<Res<Series>>,
    course: Option<Res<Course>>,
    run: Option<Res<LiveRun>>,
    stage: Option<Res<RushStage>>,
    mut theme: ResMut<Theme>,
    mut chosen: Local<Option<ThemeChoice>>,
) {
    let rush_stage = stage.map(|stage| stage.plan.stage).or(run.map(|live| live.run.stage));
    let series = course.and(series).filter(|_| rush_stage.is_none());
    let rival_in_rush = rush_stage.map(|stage| Persona::World(stage.world()));
    let wanted = ThemeChoice {
        name: settings.theme,
        persona: rival_in_rush.or(series.as_ref().and_then(|series| series.persona())),
        has_fog: series.is_some_and(|series| series.setup.shown.fog),
        hat: settings.hat,
    };
    if chosen.replace(wanted) != Some(wanted) {
        let without_fog = Theme::named(wanted.name).with(wanted.persona).wearing(wanted.hat);
        *theme = if wanted.has_fog { without_fog.for_fog() } else { without_fog };
    }
}

fn remember_window_size(mut settings: ResMut<Settings>, window: Single<&Window, With<PrimaryWindow>>) {
    let size = window.size().round().as_uvec2();
    if !settings.fullscreen && [size.x, size.y].iter().all(|side| Settings::WINDOW_SIDES.contains(side)) {
        (settings.window_width, settings.window_height) = size.into();
    }
}
