//! The map of the packs, and of the levels that friends have sent.

pub mod draw;
mod map;
pub mod question;
pub mod receiving;

use bevy::prelude::*;
use bevy_egui::{EguiClipboard, EguiPrimaryContextPass};
use draw::Action;
pub use map::{PackMap, Source};
use question::Question;

use super::{Home, LevelEntered, Screen, files::PickFile, sharing::pasted_text};
use crate::{
    matches::{Series, StartMatch},
    records::{Contest, standings::PackProgress},
    settings::Settings,
    setup::{LevelTag, Origin, StarredLevel},
    storage::{PackKind, Profile},
    widgets::Screens,
    words::{Toasts, Words},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((question::plugin, receiving::plugin));
    app.add_observer(open);
    app.add_observer(select_entered_level);
    app.add_observer(play_next);
    app.add_observer(act);
    app.add_systems(
        EguiPrimaryContextPass,
        show.run_if(in_state(Screen::Packs).and_then(not(resource_exists::<Question>))),
    );
}

/// Opens the map at this pack, or else at the one that was chosen last.
#[derive(Event)]
pub struct OpenPacks(pub Option<Source>);

/// Starts the level that follows the one on the screen in its pack.
#[derive(Event)]
pub struct PlayNextInPack;

fn open(asked: On<OpenPacks>, mut commands: Commands, profile: Res<Profile>, before: Option<Res<PackMap>>) {
    let source = asked.0.or(before.map(|map| map.chosen().source)).unwrap_or(Source::Shipped(0));
    let mut map = PackMap::of(&profile);
    map.choose_source(source, &PackProgress::of(&profile.records));
    commands.insert_resource(map);
    commands.set_state(Screen::Packs);
}

fn select_entered_level(
    entered: On<LevelEntered>,
    mut commands: Commands,
    profile: Res<Profile>,
    mut home: ResMut<Home>,
) {
    if let StarredLevel::Custom(tag) = entered.0
        && tag.origin != Origin::Editor
    {
        let mut map = PackMap::of(&profile);
        map.choose_tagged(tag);
        commands.insert_resource(map);
        home.0 = Screen::Packs;
    }
}

/// Starts the next level. If the pack has been removed since the match was suspended, this shows the map instead.
fn play_next(_: On<PlayNextInPack>, mut commands: Commands, mut map: ResMut<PackMap>, series: Res<Series>) {
    let is_found = series.contest.custom_level().is_some_and(|tag| map.choose_tagged(tag));
    match map.chosen().pack.next_playable(map.level_index).filter(|_| is_found) {
        Some(next) => {
            map.level_index = next;
            commands.trigger(Action::Play);
        }
        None => commands.set_state(Screen::Packs),
    }
}

fn show(
    mut commands: Commands,
    mut screens: Screens,
    mut map: ResMut<PackMap>,
    mut settings: ResMut<Settings>,
    profile: Res<Profile>,
) {
    let progress = PackProgress::of(&profile.records);
    let runs_with_ghost = &mut settings.runs_with_ghost;
    if let Some(action) = screens.show("packs", |page| draw::show(page, &mut map, runs_with_ghost, &progress)) {
        commands.trigger(action);
    }
}

fn act(
    action: On<Action>,
    mut commands: Commands,
    map: Res<PackMap>,
    settings: Res<Settings>,
    clipboard: Option<ResMut<EguiClipboard>>,
) {
    match *action {
        Action::Play => {
            let Some(chosen) = map.chosen_level() else { return };
            let contest = Contest::CustomLevel(LevelTag::of(&chosen.level, map.chosen().origin_of(map.level_index)));
            let options = chosen.level.match_options(settings.options.as_played().movement);
            commands.trigger(StartMatch { contest, options });
        }
        Action::OpenFile => commands.trigger(PickFile::Pack),
        Action::PasteCode => commands.trigger(receiving::OpenLevelCode(pasted_text(clipboard))),
        Action::Remove => commands.run_system_cached(remove_chosen),
        Action::Leave => commands.set_state(Screen::Menu),
    }
}

/// Removes the chosen pack, or the chosen level if that came alone. A pack of the player's own is asked about first.
fn remove_chosen(
    mut commands: Commands,
    map: Res<PackMap>,
    mut profile: ResMut<Profile>,
    words: Res<Words>,
    mut toasts: ResMut<Toasts>,
) {
    let chosen = match map.chosen().source {
        Source::Shipped(_) => None,
        Source::Shelved(key) => profile.shelved(key),
        Source::Received => profile.packs_of_kind(PackKind::Received).nth_back(map.level_index),
    };
    let Some(chosen) = chosen.cloned() else { return };
    if chosen.key.kind == PackKind::Own {
        return commands.insert_resource(Question::DeleteOwn(chosen));
    }
    profile.unshelve(chosen.key);
    toasts.tell(words.get("removed-from-the-map"));
    commands.trigger(OpenPacks(None));
}
