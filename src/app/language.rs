//! Puts the chosen language into effect. Chinese needs a font from the platform: without one the game stays in English.
//! In English, that font is loaded only once a name on the screen needs it.

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};
use bevy_egui::{EguiContext, PrimaryEguiContext, egui::FontData};

use crate::{
    matches::rooms::{LiveRoom, RoomChanged},
    platform::page,
    screens::join::JoinForm,
    settings::{Language, Settings},
    widgets::fonts,
    words::{Toasts, Words},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ChineseFont>();
    app.add_observer(use_found_font);
    app.add_observer(set_language);
    app.add_systems(Update, apply_language_setting.run_if(any_with_component::<PrimaryEguiContext>));
    let may_have_a_new_name = on_message::<RoomChanged>.or_eager(resource_changed::<Settings>);
    let is_idle = any_with_component::<PrimaryEguiContext>.and_then(not(resource_exists::<FontSearch>));
    app.add_systems(Update, search_for_a_name.run_if(is_idle.and_then(may_have_a_new_name)).after(finish_search));
    app.add_systems(Update, finish_search.run_if(resource_exists::<FontSearch>).after(apply_language_setting));
}

#[derive(Resource, Default)]
struct ChineseFont {
    /// The system's Chinese font, once it has been found.
    found: Option<FontData>,
    has_been_searched_for: bool,
}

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
    if !is_chinese(settings.language) {
        commands.trigger(SetLanguage::English);
    } else if let Some(font) = &font.found {
        commands.trigger(SetLanguage::Chinese(font.clone()));
    } else if before.is_none() {
        // At launch the search may block, since there is no screen yet, and the first one must be in the right
        // language. A download cannot block, and goes on in the background.
        let mut search = Box::pin(fonts::find_chinese());
        match check_ready(&mut search) {
            Some(font) => commands.trigger(FontSearchFinished(font)),
            None => commands.insert_resource(FontSearch(IoTaskPool::get().spawn(search))),
        }
    } else {
        commands.insert_resource(FontSearch::start());
    }
}

fn is_chinese(language: Language) -> bool {
    let system_is_chinese = || sys_locale::get_locale().is_some_and(|locale| locale.starts_with("zh"));
    language != Language::English && (language != Language::System || system_is_chinese())
}

impl FontSearch {
    fn start() -> Self {
        Self(IoTaskPool::get().spawn(fonts::find_chinese()))
    }
}

/// Starts the search for the font if the profile, a room nearby or a member of the room has an East Asian name.
fn search_for_a_name(
    mut commands: Commands,
    font: Res<ChineseFont>,
    settings: Res<Settings>,
    form: Res<JoinForm>,
    room: Option<Res<LiveRoom>>,
) {
    /// The first character of the blocks of Unicode for Chinese, Japanese and Korean.
    const FIRST_EAST_ASIAN: char = '\u{2e80}';
    let members = room.iter().flat_map(|room| &room.visit.state).flat_map(|state| &state.members);
    let others = members.map(|member| &member.name).chain(form.nearby.iter().flatten().map(|room| &room.name));
    let mut letters = others.map(|name| name.as_str()).chain([settings.name.as_str()]).flat_map(str::chars);
    if !font.has_been_searched_for && letters.any(|letter| letter >= FIRST_EAST_ASIAN) {
        commands.insert_resource(FontSearch::start());
    }
}

fn finish_search(mut commands: Commands, mut search: ResMut<FontSearch>) {
    if let Some(font) = check_ready(&mut search.0) {
        commands.remove_resource::<FontSearch>();
        commands.trigger(FontSearchFinished(font));
    }
}

/// Keeps the font that was found, and switches to Chinese if that is chosen. Without a font, it warns and stays in English.
fn use_found_font(
    search: On<FontSearchFinished>,
    mut commands: Commands,
    mut font: ResMut<ChineseFont>,
    mut toasts: ResMut<Toasts>,
    settings: Res<Settings>,
    words: Res<Words>,
) {
    let wants_chinese = is_chinese(settings.language);
    if wants_chinese && search.0.is_none() {
        toasts.warn(words.get("no-chinese-font"));
    }
    *font = ChineseFont { found: search.0.clone(), has_been_searched_for: true };
    commands.trigger(search.0.clone().filter(|_| wants_chinese).map_or(SetLanguage::English, SetLanguage::Chinese));
}

fn set_language(
    language: On<SetLanguage>,
    mut context: Single<&mut EguiContext, With<PrimaryEguiContext>>,
    mut words: ResMut<Words>,
    font: Res<ChineseFont>,
) {
    match &*language {
        SetLanguage::English => {
            words.take_language_of(Words::default());
            page::set_language("en");
            fonts::install(context.get_mut(), font.found.clone());
        }
        SetLanguage::Chinese(font) => {
            words.take_language_of(Words::chinese());
            page::set_language("zh");
            fonts::install(context.get_mut(), Some(font.clone()));
        }
    }
}
