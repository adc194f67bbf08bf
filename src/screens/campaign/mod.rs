//! The map of the campaign.

pub mod draw;
mod levels;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use draw::{Action, Map};

use super::{Home, LevelEntered, Screen};
use crate::{
    matches::StartMatch,
    records::{Contest, standings::Campaign},
    screens::packs::OpenPacks,
    settings::Settings,
    setup::StarredLevel,
    storage::Profile,
    widgets::Screens,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open);
    app.add_observer(select_entered_level);
    app.add_observer(act);
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Campaign)));
}

/// Opens the map at the level that the player is likely to want next.
#[derive(Event)]
pub struct OpenCampaign;

fn open(_: On<OpenCampaign>, mut commands: Commands, profile: Res<Profile>) {
    commands.insert_resource(Map::at(Campaign::of(&profile.records).suggestion()));
    commands.set_state(Screen::Campaign);
}

fn select_entered_level(entered: On<LevelEntered>, mut commands: Commands, mut home: ResMut<Home>) {
    if let StarredLevel::Campaign(level) = entered.0 {
        commands.insert_resource(Map::at(level));
        home.0 = Screen::Campaign;
    }
}

fn show(
    mut commands: Commands,
    mut screens: Screens,
    mut map: ResMut<Map>,
    mut settings: ResMut<Settings>,
    profile: Res<Profile>,
) {
    let campaign = Campaign::of(&profile.records);
    if let Some(action) = screens.show("campaign", |page| draw::show(page, &mut map, &mut settings, &campaign)) {
        commands.trigger(action);
    }
}

fn act(action: On<Action>, mut commands: Commands, settings: Res<Settings>) {
    match *action {
        Action::Play(level) => {
            let contest = Contest::Campaign(level, settings.difficulty);
            commands.trigger(StartMatch { contest, options: settings.options.clone() });
        }
        Action::OpenPacks => commands.trigger(OpenPacks(None)),
        Action::Leave => commands.set_state(Screen::Menu),
    }
}
