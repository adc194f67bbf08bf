//! Puts the chosen language into effect. Chinese needs a font from the system: without one the game stays in English.

use bevy::prelude::*;
use bevy_egui::{EguiContext, PrimaryEguiContext, egui::FontData};

use super::jobs::{self, Reporter};
use crate::{
    settings::{Language, Settings},
    ui::loading::Step,
    widgets::{Toasts, Words, fonts},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ChineseFont>();
    app.add_systems(Update, follow_the_setting.run_if(any_with_component::<PrimaryEguiContext>));
}

/// Once it has been found.
#[derive(Resource, Default)]
struct ChineseFont(Option<FontData>);

fn follow_the_setting(
    mut commands: Commands,
    (settings, font): (Res<Settings>, Res<ChineseFont>),
    mut chosen: Local<Option<Language>>,
) {
    let before = chosen.replace(settings.language);
    if before == Some(settings.language) {
        return;
    }
    let system_is_chinese = || sys_locale::get_locale().is_some_and(|locale| locale.starts_with("zh"));
    if settings.language == Language::English || settings.language == Language::System && !system_is_chinese() {
        commands.run_system_cached_with(speak, None);
    } else if font.0.is_some() {
        commands.run_system_cached_with(speak, font.0.clone());
    } else if before.is_none() {
        // At launch there is no screen yet to hold up, and the first must not be in the wrong language.
        commands.run_system_cached_with(take_font, fonts::find_chinese());
    } else {
        commands.queue(jobs::run(Step::FindingFont, |_: &Reporter| fonts::find_chinese(), take_font));
    }
}

fn take_font(
    In(found): In<Option<FontData>>,
    mut commands: Commands,
    (mut font, mut toasts, words): (ResMut<ChineseFont>, ResMut<Toasts>, Res<Words>),
) {
    if found.is_none() {
        toasts.warn(words.get("no-chinese-font"));
    }
    font.0.clone_from(&found);
    commands.run_system_cached_with(speak, found);
}

fn speak(
    In(chinese_font): In<Option<FontData>>,
    mut context: Single<&mut EguiContext, With<PrimaryEguiContext>>,
    mut words: ResMut<Words>,
) {
    *words = if chinese_font.is_some() { Words::chinese() } else { Words::default() };
    fonts::install(context.get_mut(), chinese_font);
}
