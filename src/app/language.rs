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
    app.add_observer(use_found_font);
    app.add_observer(set_language);
    app.add_systems(Update, apply_language_setting.run_if(any_with_component::<PrimaryEguiContext>));
    app.add_systems(Update, finish_search.run_if(resource_exists::<FontSearch>).after(apply_language_setting));
}

/// The system's Chinese font, once it has been found.
#[derive(Resource, Default)]
struct ChineseFont(Option<FontData>);

/// The search for a Chinese font. It is not a job, because a job's loading screen would end a paused round.
#[derive(Resource)]
pub(super) struct FontSearch(Task<Option<FontData>>);

/// The end of the search for a Chinese font, with the font if one was found.
#[derive(Event)]
struct FontSearchFinished(Option<FontData>);

/// A request to switch the game's text and fonts to a language.
#[derive(Event)]
enum SetLanguage {
    English,
    Chinese(FontData),
}

/// Switches the language when the setting changes, after starting a search for a font if one is needed.
fn apply_language_setting(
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
        commands.trigger(SetLanguage::English);
    } else if let Some(font) = &font.0 {
        commands.trigger(SetLanguage::Chinese(font.clone()));
    } else if before.is_none() {
        // At launch the search may block, since there is no screen yet, and the first one must be in the right
        // language.
        commands.trigger(FontSearchFinished(fonts::find_chinese()));
    } else {
        commands.insert_resource(FontSearch(IoTaskPool::get().spawn(async { fonts::find_chinese() })));
    }
}

fn finish_search(mut commands: Commands, mut search: ResMut<FontSearch>) {
    if let Some(font) = check_ready(&mut search.0) {
        commands.remove_resource::<FontSearch>();
        commands.trigger(FontSearchFinished(font));
    }
}

/// Keeps the font that was found and switches to Chinese, or warns that there is none and switches to English.
fn use_found_font(
    found: On<FontSearchFinished>,
    mut commands: Commands,
    mut font: ResMut<ChineseFont>,
    mut toasts: ResMut<Toasts>,
    words: Res<Words>,
) {
    if found.0.is_none() {
        toasts.warn(words.get("no-chinese-font"));
    }
    font.0.clone_from(&found.0);
    commands.trigger(found.0.clone().map_or(SetLanguage::English, SetLanguage::Chinese));
}

fn set_language(
    language: On<SetLanguage>,
    mut context: Single<&mut EguiContext, With<PrimaryEguiContext>>,
    mut words: ResMut<Words>,
) {
    match &*language {
        SetLanguage::English => {
            words.take_language_of(Words::default());
            fonts::install(context.get_mut(), None);
        }
        SetLanguage::Chinese(font) => {
            words.take_language_of(Words::chinese());
            fonts::install(context.get_mut(), Some(font.clone()));
        }
    }
}
