//! Puts the chosen language into effect. Chinese needs a font from the platform: without one the game stays in English.
//! In English, that font is loaded only once a text on the screen needs it.

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};
use bevy_egui::{
    EguiContext, EguiFullOutput, EguiPostUpdateSet, PrimaryEguiContext,
    egui::{FontData, FullOutput, Shape},
};

use crate::{
    platform::page,
    settings::{Language, Settings},
    widgets::fonts,
    words::{Toasts, Words},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LanguageInUse>();
    app.add_observer(use_found_font);
    app.add_observer(set_language);
    // The language is set before `Startup`, since whatever is opened at launch may have something to say.
    app.add_systems(PreStartup, apply_language_setting);
    let finish_search = finish_search.run_if(resource_exists::<FontSearch>);
    app.add_systems(Update, (apply_language_setting, finish_search, install_fonts).chain());
    let search = search_if_a_text_needs_it.run_if(not(resource_exists::<FontSearch>));
    app.add_systems(PostUpdate, search.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput));
}

#[derive(Resource, Default)]
struct LanguageInUse {
    /// The setting that was applied last.
    chosen: Option<Language>,
    /// The platform's Chinese font, once it has been found.
    chinese_font: Option<FontData>,
    has_searched: bool,
}

/// The search for a Chinese font. It is not a job, because a job's loading screen would end a paused round.
#[derive(Resource)]
pub(super) struct FontSearch(Task<Option<FontData>>);

/// The end of the search for a Chinese font, with the font if one was found.
#[derive(Event)]
struct FontSearchFinished(Option<FontData>);

/// A request to switch the game's text to a language.
#[derive(Event)]
enum SetLanguage {
    English,
    Chinese,
}

/// Switches the language when the setting changes, after starting a search for a font if one is needed.
fn apply_language_setting(mut commands: Commands, settings: Res<Settings>, mut in_use: ResMut<LanguageInUse>) {
    let before = in_use.chosen.replace(settings.language);
    if before == Some(settings.language) {
        return;
    }
    commands.remove_resource::<FontSearch>();
    if !is_chinese(settings.language) {
        commands.trigger(SetLanguage::English);
    } else if in_use.chinese_font.is_some() {
        commands.trigger(SetLanguage::Chinese);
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

/// Starts the search for the font when the screen first has East Asian text, such as the name of a friend or of a level.
fn search_if_a_text_needs_it(mut commands: Commands, in_use: Res<LanguageInUse>, frame: Single<&EguiFullOutput>) {
    if !in_use.has_searched && frame.0.as_ref().is_some_and(has_east_asian_text) {
        commands.insert_resource(FontSearch::start());
    }
}

fn has_east_asian_text(frame: &FullOutput) -> bool {
    /// The first character of the blocks of Unicode for Chinese, Japanese and Korean.
    const FIRST_EAST_ASIAN: char = '\u{2e80}';
    frame.shapes.iter().any(|clipped| match &clipped.shape {
        Shape::Text(text) => text.galley.text().chars().any(|letter| letter >= FIRST_EAST_ASIAN),
        _ => false,
    })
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
    mut in_use: ResMut<LanguageInUse>,
    mut toasts: ResMut<Toasts>,
    settings: Res<Settings>,
    words: Res<Words>,
) {
    in_use.chinese_font.clone_from(&search.0);
    in_use.has_searched = true;
    match (is_chinese(settings.language), &search.0) {
        (true, Some(_)) => commands.trigger(SetLanguage::Chinese),
        (true, None) => toasts.warn(words.get("no-chinese-font")),
        (false, _) => {}
    }
}

/// Gives egui its fonts at first, and again once the Chinese font has been found.
fn install_fonts(
    mut context: Single<&mut EguiContext, With<PrimaryEguiContext>>,
    in_use: Res<LanguageInUse>,
    mut had_the_font: Local<Option<bool>>,
) {
    let has_the_font = in_use.chinese_font.is_some();
    if had_the_font.replace(has_the_font) != Some(has_the_font) {
        fonts::install(context.get_mut(), in_use.chinese_font.clone());
    }
}

fn set_language(language: On<SetLanguage>, mut words: ResMut<Words>) {
    let (chosen, tag) = match *language {
        SetLanguage::English => (Words::default(), "en"),
        SetLanguage::Chinese => (Words::chinese(), "zh"),
    };
    words.take_language_of(chosen);
    page::set_language(tag);
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::Context;

    use super::*;

    #[test]
    fn any_east_asian_text_on_the_screen_asks_for_the_font() {
        let asks_for_the_font = |text: &str| {
            let frame = Context::default().run_ui(Default::default(), |ui| _ = ui.label(text));
            let asks = has_east_asian_text(&frame);
            frame.drop_without_applying_deltas();
            asks
        };
        assert_eq!(["Zoë’s level ↵ ▶", "Level 第一步"].map(asks_for_the_font), [false, true]);
    }

    #[test]
    fn what_is_said_at_launch_is_in_the_chosen_language() {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, plugin)).init_resource::<Words>().init_resource::<Toasts>();
        app.insert_resource(Settings { language: Language::Chinese, ..Settings::default() });
        app.add_systems(Startup, |words: Res<Words>, mut toasts: ResMut<Toasts>| toasts.tell(words.get("cancel")));
        app.update();
        assert_eq!(app.world().resource::<Toasts>().texts(), ["取消"]);
    }
}
