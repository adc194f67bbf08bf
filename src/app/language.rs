//! Puts the chosen language into effect. Chinese needs a font from the system: without one the game stays in English.

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};
use bevy_egui::{EguiContext, PrimaryEguiContext, egui::FontData};

use crate::{
    settings::{Language, Settings},
    widgets::fonts,
    words::{Toasts, Words},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ChineseFont>();
    app.add_observer(take_font);
    app.add_observer(speak);
    app.add_systems(Update, follow_the_setting.run_if(any_with_component::<PrimaryEguiContext>));
    app.add_systems(Update, finish_search.run_if(resource_exists::<FontSearch>).after(follow_the_setting));
}

/// Once it has been found.
#[derive(Resource, Default)]
struct ChineseFont(Option<FontData>);

/// The search for a Chinese font. It is not a job, because a job's loading screen would end a paused round.
#[derive(Resource)]
pub(super) struct FontSearch(Task<Option<FontData>>);

#[derive(Event)]
struct FontSought(Option<FontData>);

#[derive(Event)]
enum Speak {
    English,
    Chinese(FontData),
}

fn follow_the_setting(
    mut commands: Commands,
    settings: Res<Settings>,
    font: Res<ChineseFont>,
    mut chosen: Local<Option<Language>>,
) {
    let before = chosen.replace(settings.language);
    if before == Some(settings.language) {
        return;
    }
    commands.remove_resource::<FontSearch>();
    let system_is_chinese = || sys_locale::get_locale().is_some_and(|locale| locale.starts_with("zh"));
    if settings.language == Language::English || settings.language == Language::System && !system_is_chinese() {
        commands.trigger(Speak::English);
    } else if let Some(font) = &font.0 {
        commands.trigger(Speak::Chinese(font.clone()));
    } else if before.is_none() {
        // At launch there is no screen yet to hold up, and the first must not be in the wrong language.
        commands.trigger(FontSought(fonts::find_chinese()));
    } else {
        commands.insert_resource(FontSearch(IoTaskPool::get().spawn(async { fonts::find_chinese() })));
    }
}

fn finish_search(mut commands: Commands, mut search: ResMut<FontSearch>) {
    if let Some(font) = check_ready(&mut search.0) {
        commands.remove_resource::<FontSearch>();
        commands.trigger(FontSought(font));
    }
}

fn take_font(
    sought: On<FontSought>,
    mut commands: Commands,
    mut font: ResMut<ChineseFont>,
    mut toasts: ResMut<Toasts>,
    words: Res<Words>,
) {
    if sought.0.is_none() {
        toasts.warn(words.get("no-chinese-font"));
    }
    font.0.clone_from(&sought.0);
    commands.trigger(sought.0.clone().map_or(Speak::English, Speak::Chinese));
}

fn speak(
    language: On<Speak>,
    mut context: Single<&mut EguiContext, With<PrimaryEguiContext>>,
    mut words: ResMut<Words>,
) {
    match &*language {
        Speak::English => {
            words.take_language_of(Words::default());
            fonts::install(context.get_mut(), None);
        }
        Speak::Chinese(font) => {
            words.take_language_of(Words::chinese());
            fonts::install(context.get_mut(), Some(font.clone()));
        }
    }
}
