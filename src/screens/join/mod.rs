//! The screen that finds a room, and asks for its code.

pub mod draw;
mod invitation;
mod model;

use bevy::prelude::*;
use bevy_egui::{EguiClipboard, EguiPrimaryContextPass};
pub use model::{Action, JoinForm};

use super::{Screen, sharing::pasted_text};
use crate::{
    matches::rooms::{JoinRoom, RoomChanged, RoomNetwork},
    net::{Link, Search},
    room::Name,
    settings::Settings,
    storage::{Folders, Profile, RoomKey},
    widgets::Screens,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<JoinForm>();
    app.add_observer(act);
    app.add_observer(accept_invitation);
    app.add_observer(|asked: On<JoinRoom>, mut form: ResMut<JoinForm>| form.remember(&asked));
    app.add_systems(OnEnter(Screen::Join), open);
    app.add_systems(OnExit(Screen::Join), |mut commands: Commands| commands.remove_resource::<RunningSearch>());
    app.add_systems(OnEnter(Screen::Menu), |mut form: ResMut<JoinForm>| {
        form.start_over();
        form.link.clear();
        form.invitation = None;
    });
    app.add_systems(OnExit(Screen::Profiles), |mut form: ResMut<JoinForm>| form.name = None);
    app.add_systems(Update, list_rooms.run_if(resource_exists::<RunningSearch>));
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Join)));
}

/// Leads to the room whose link the game was opened by.
#[derive(Event)]
pub struct Invited(pub Link);

/// The search for rooms on the local network. It runs only while this screen is shown.
#[derive(Resource)]
struct RunningSearch(Search);

fn open(
    mut commands: Commands,
    mut form: ResMut<JoinForm>,
    network: Res<RoomNetwork>,
    settings: Res<Settings>,
    profile: Res<Profile>,
) {
    let search = network.may_search().then(Search::start).flatten();
    form.nearby = search.as_ref().map(|_| Vec::new());
    if let Some(search) = search {
        commands.insert_resource(RunningSearch(search));
    }
    form.name.get_or_insert_with(|| settings.name.clone());
    form.last_visit = last_visit(&profile);
}

/// Returns the request that would lead back to the room that the profile was in last, if that was recently.
fn last_visit(profile: &Profile) -> Option<JoinRoom> {
    profile.folders().into_iter().flat_map(Folders::free_room_keys).find_map(|(key, _)| {
        let link: Link = key.link.parse().ok().filter(|_| !key.has_failed)?;
        let watches = key.role == RoomKey::WATCHER;
        Some(JoinRoom { address: link.address, code: Some(link.code), name: Name::new(&key.name), watches })
    })
}

/// Asks a new guest for a name. One who has only reloaded the page goes straight back to their seat.
fn accept_invitation(invited: On<Invited>, mut commands: Commands, mut form: ResMut<JoinForm>, profile: Res<Profile>) {
    let link = &invited.0;
    form.invitation = Some(link.clone());
    match last_visit(&profile).filter(|visit| visit.address == link.address && visit.code == Some(link.code)) {
        Some(visit) => commands.trigger(visit),
        None => commands.set_state(Screen::Join),
    }
}

fn list_rooms(mut search: ResMut<RunningSearch>, mut form: ResMut<JoinForm>, mut changes: MessageWriter<RoomChanged>) {
    let rooms = Some(search.0.rooms());
    if form.nearby != rooms {
        form.nearby = rooms;
        changes.write(RoomChanged);
    }
}

fn show(mut commands: Commands, mut screens: Screens, mut form: ResMut<JoinForm>) {
    if let Some(action) = screens.show("join", |page| draw::show(page, &mut form)) {
        commands.trigger(action);
    }
}

fn act(
    action: On<Action>,
    mut commands: Commands,
    mut form: ResMut<JoinForm>,
    clipboard: Option<ResMut<EguiClipboard>>,
) {
    match &*action {
        Action::Join(join) => commands.trigger(join.clone()),
        Action::Paste => form.link = model::link_within(&pasted_text(clipboard)).into(),
        Action::Leave => commands.set_state(Screen::Menu),
    }
}
