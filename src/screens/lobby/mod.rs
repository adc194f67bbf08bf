//! The lobby, where the players of a party take their seats.

mod cards;
pub mod draw;
mod model;
mod seat_sheet;

use bevy::{input::keyboard::KeyboardInput, prelude::*};
use bevy_egui::EguiPrimaryContextPass;
pub use model::{Action, Lobby, LobbyContext, SeatProfile};

use super::Screen;
use crate::{
    input::{DirectionPressed, Pads},
    matches::StartMatch,
    records::Contest,
    settings::{SeatKey, Settings},
    setup::SeatOwner,
    storage::Profile,
    widgets::Screens,
    words::Words,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lobby>();
    app.add_observer(act);
    app.add_systems(OnEnter(Screen::Lobby), open);
    app.add_systems(Update, (seat_newcomers, store_in_settings).chain().run_if(in_state(Screen::Lobby)));
    app.add_systems(OnExit(Screen::Lobby), store_in_settings);
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Lobby)));
}

/// Sets up the lobby as it was last left. Presses that were meant for the previous screen are dropped, so that they
/// take no seat.
fn open(
    mut lobby: ResMut<Lobby>,
    mut presses: ResMut<Messages<DirectionPressed>>,
    settings: Res<Settings>,
    profile: Res<Profile>,
    words: Res<Words>,
) {
    presses.clear();
    let mut profiles = vec![SeatProfile { owner: SeatOwner::ProfileInUse, name: words.profile(&settings.name) }];
    if let Some(folders) = profile.folders() {
        for other in folders.roster().into_iter().filter(|listed| listed.id != folders.profile) {
            profiles.push(SeatProfile { owner: SeatOwner::OtherProfile(other.id), name: words.profile(&other.name) });
        }
    }
    *lobby = Lobby::from_settings(&settings, profiles);
}

fn seat_newcomers(mut presses: MessageReader<DirectionPressed>, mut lobby: ResMut<Lobby>, settings: Res<Settings>) {
    for &DirectionPressed(controls) in presses.read() {
        lobby.handle_press(controls, settings.options.as_played().movement);
    }
}

/// Copies the party and its options to the settings, so that the lobby opens with them next time.
fn store_in_settings(lobby: Res<Lobby>, mut settings: ResMut<Settings>) {
    if settings.party != lobby.party || settings.party_options != lobby.options {
        settings.party = lobby.party.clone();
        settings.party_options = lobby.options.clone();
    }
}

fn show(
    mut commands: Commands,
    mut screens: Screens,
    mut lobby: ResMut<Lobby>,
    mut settings: ResMut<Settings>,
    mut keys: MessageReader<KeyboardInput>,
    pads: Res<Pads>,
) {
    let presses = keys.read().filter(|key| key.state.is_pressed() && !key.repeat);
    let context = LobbyContext {
        pressed: presses.filter_map(|key| SeatKey::at(key.key_code)).last(),
        pads: pads.plugged_in().collect(),
        usual: settings.options.as_played(),
    };
    if let Some(action) = screens.show("lobby", |page| draw::show(page, &mut lobby, &mut settings.seat_keys, &context))
    {
        commands.trigger(action);
    }
}

fn act(action: On<Action>, mut commands: Commands, lobby: Res<Lobby>) {
    match *action {
        Action::Start => commands.trigger(StartMatch { contest: Contest::Party, options: lobby.match_options() }),
        Action::Leave => commands.set_state(Screen::Menu),
    }
}
