//! The screen of a room: its lobby, its round and its standings.

pub mod draw;
mod export;
mod invitation;
mod live_places;
mod lobby;
mod members;
pub mod model;
mod name_tags;
mod options;
mod parts;
pub mod race;
mod sheets;
mod standings;

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};
use bevy_egui::{EguiPrimaryContextPass, egui::Vec2};
use model::{Action, OwnRace, RaceHud, RoomModel, RoomUi};

use super::{
    CopyText, SaveResults, Screen, first_keys,
    join::JoinForm,
    round::{
        countdown::{self, Beat},
        minimap::{self, MinimapModel},
    },
};
use crate::{
    game::{
        self, Clock, Controlled, Course, Finished, Followed, Intents, LastActive, Mover, Phase, Trail, Values, Waiting,
    },
    input::Shortcut,
    matches::{
        MatchStep,
        rooms::{self, ConnectionStatus, LiveRoom, RoomEntered, RoomFlow},
    },
    room::{RoundNumber, ToServer},
    settings::Settings,
    setup::Intent,
    sound::Cue,
    storage::{Profile, dated_file_name},
    view::{Aids, Figure, Lens, Stage, Zoom},
    widgets::{Page, Screens},
    words::{Toasts, Words},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RoomUi>();
    app.add_observer(open);
    app.add_observer(act);
    app.add_systems(OnExit(Screen::Room), close);
    let follow = (explain_refusal, notice_a_change_of_round, tell_a_new_host, steer_unless_in_a_menu, zoom);
    let is_in_a_room = in_state(Screen::Room).and_then(resource_exists::<LiveRoom>);
    app.add_systems(Update, follow.chain().run_if(is_in_a_room).after(RoomFlow).in_set(MatchStep::Act));
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Room)));
}

fn open(_: On<RoomEntered>, mut commands: Commands, mut next: ResMut<NextState<Screen>>) {
    commands.insert_resource(RoomUi::default());
    commands.insert_resource(Aids::default());
    // Entering the screen again would close the room.
    NextState::set_if_neq(&mut next, Screen::Room);
}

fn close(mut commands: Commands) {
    commands.remove_resource::<LiveRoom>();
    commands.queue(game::end_round);
}

/// Goes back to the screen for joining if the host has not let the player in.
fn explain_refusal(mut commands: Commands, live: Res<LiveRoom>, mut form: ResMut<JoinForm>, words: Res<Words>) {
    if let (ConnectionStatus::Ended(lost), None) = (&live.status, &live.visit.state) {
        form.explain(live.own_link(), lost, &words);
        commands.set_state(Screen::Join);
    }
}

/// Closes any sheet when a round begins or ends, and sounds the fanfare for a player who has won the match.
fn notice_a_change_of_round(
    mut commands: Commands,
    live: Res<LiveRoom>,
    mut ui: ResMut<RoomUi>,
    mut last_staged: Local<Option<RoundNumber>>,
) {
    let staged = live.staged.as_ref().map(|staged| staged.number);
    if std::mem::replace(&mut *last_staged, staged) == staged {
        return;
    }
    ui.sheet = None;
    ui.prefers_the_lobby = false;
    commands.insert_resource(Zoom::default());
    let mut champions = live.visit.results.last().into_iter().flat_map(|results| results.champions.iter().flatten());
    if staged.is_none() && champions.any(|champion| Some(champion.seat) == live.visit.seat && champion.points > 0) {
        commands.write_message(Cue::Fanfare);
    }
}

/// Tells a player who has been in the room under another host that they now stand in for that one.
fn tell_a_new_host(live: Res<LiveRoom>, mut ui: ResMut<RoomUi>, words: Res<Words>, mut toasts: ResMut<Toasts>) {
    let is_a_guest = live.visit.state.is_some() && !live.visit.is_host();
    if std::mem::replace(&mut ui.was_a_guest, is_a_guest) && live.visit.is_host() {
        toasts.warn(words.get("room-now-the-host"));
    }
}

/// Keeps the keys that operate a menu from moving the player.
fn steer_unless_in_a_menu(
    mut commands: Commands,
    ui: Res<RoomUi>,
    player: Single<(Entity, Has<Controlled>), With<Followed>>,
) {
    match (*player, ui.sheet.is_some()) {
        ((player, true), true) => _ = commands.entity(player).remove::<Controlled>(),
        ((player, false), false) => _ = commands.entity(player).insert(Controlled),
        _ => {}
    }
}

fn zoom(mut shortcuts: MessageReader<Shortcut>, mut zoom: ResMut<Zoom>) {
    for &shortcut in shortcuts.read() {
        zoom.0 += i32::from(shortcut == Shortcut::ZoomIn) - i32::from(shortcut == Shortcut::ZoomOut);
    }
}

fn act(
    action: On<Action>,
    mut commands: Commands,
    live: Option<Res<LiveRoom>>,
    mut ui: ResMut<RoomUi>,
    mut players: Query<&mut Intents, With<Followed>>,
    settings: Res<Settings>,
    words: Res<Words>,
) {
    match (&*action, live) {
        (Action::Leave, _) => commands.set_state(Screen::Menu),
        (Action::CancelJoining, _) => commands.set_state(Screen::Join),
        (_, None) => {}
        (Action::JoinAgain, Some(live)) => {
            // The old room goes first, because it holds the lock on the key to the seat.
            commands.remove_resource::<LiveRoom>();
            commands.trigger(live.request_to_rejoin());
        }
        (Action::Send(message), Some(live)) => live.send(message.clone()),
        (&Action::Watch(watches), Some(live)) => {
            live.send(ToServer::Become { role: rooms::own_role(&settings, watches) })
        }
        (Action::Copy(link), _) => commands.trigger(CopyText(link.to_string())),
        (Action::GiveUp, _) => {
            players.iter_mut().for_each(|mut intents| intents.push(Intent::Resign));
            ui.sheet = None;
        }
        (Action::SaveResults, Some(live)) => {
            let bytes = export::results_as_csv(&live.visit, &words);
            commands.trigger(SaveResults { file_name: dated_file_name("results", "csv"), bytes });
        }
    }
}

#[derive(QueryData)]
struct Player {
    mover: &'static Mover,
    trail: &'static Trail,
    figure: &'static Figure,
    last_active: &'static LastActive,
    finished: Option<&'static Finished>,
    waiting: Option<&'static Waiting>,
}

/// Reads the round that is in the world.
#[derive(SystemParam)]
struct RoundReader<'w, 's> {
    clock: Res<'w, Clock>,
    phase: Res<'w, Phase>,
    course: Res<'w, Course>,
    values: Res<'w, Values>,
    lens: Res<'w, Lens>,
    profile: Res<'w, Profile>,
    player: Option<Single<'w, 's, Player, With<Followed>>>,
}

impl RoundReader<'_, '_> {
    fn hud<'a>(&self, live: &'a LiveRoom) -> Option<RaceHud<'a>> {
        let own = self.player.as_deref().map(|player| match (player.finished, player.waiting) {
            (Some(finished), _) => OwnRace::Finished(finished.0),
            _ if *self.phase == Phase::Over => OwnRace::Stopped,
            (_, Some(until)) => OwnRace::Waiting(until.0 - self.clock.race),
            _ if player.mover.step().is_none() && self.values.cost(player.mover.position()).is_none() => {
                OwnRace::Trapped
            }
            _ => OwnRace::Running { still_for: self.clock.race - player.last_active.0 },
        });
        let time = live.staged.as_ref()?.tick - Clock::COUNTDOWN;
        Some(RaceHud {
            round: live.visit.round.as_ref()?,
            time,
            beat: Beat::at_the_start(*self.phase, *self.clock),
            own,
            places: default(),
        })
    }

    /// Paints what lies over the maze: the ring round a player who may not move yet, the minimap, and the keys.
    fn paint_overlays(&self, page: &Page, hud: &RaceHud, stage: Stage) {
        let Some(&PlayerItem { mover, trail, figure, .. }) = self.player.as_deref() else { return };
        let square = page.cell_square(&self.lens, mover.cell());
        match (hud.beat.filter(|beat| !beat.is_go()), hud.own) {
            (Some(beat), _) => beat.show_ring(page, square, page.theme.accent),
            (None, Some(OwnRace::Waiting(_))) => countdown::ring(page, square, 1.0, figure.colour(page.theme)),
            (None, _) => {}
        }
        let others = self.course.goals().iter().take(1).map(|&goal| (Figure::Exit, goal)).collect();
        let map = MinimapModel { size: self.course.size(), player: mover.cell(), trail, others, regions: None };
        minimap::show(page, &self.lens, stage, &map);
        if self.profile.records.is_empty() && mover.moves() == 0 && hud.is_racing() {
            first_keys::show(page, page.points(stage.open).center_top() + Vec2::Y * 4.0);
        }
    }
}

fn show(
    mut commands: Commands,
    mut screens: Screens,
    mut ui: ResMut<RoomUi>,
    mut stage: ResMut<Stage>,
    live: Option<Res<LiveRoom>>,
    reader: Option<RoundReader>,
) {
    let Some((live, model)) = live.as_deref().and_then(|live| Some((live, RoomModel::of(live)?))) else {
        return screens
            .show("room-connecting", draw::connecting)
            .into_iter()
            .for_each(|action| commands.trigger(action));
    };
    let race = reader.as_ref().and_then(|reader| Some((reader, reader.hud(live)?)));
    let action = match race {
        None => screens.show_tall("room", |page| draw::show(page, &model, &mut ui)),
        Some((_, hud)) if ui.sheet.is_some() => {
            screens.show_tall("room-menu", |page| race::show_menu(page, &model, &hud, &mut ui))
        }
        Some((reader, hud)) => {
            let (room, action) = screens.show_tall("room-race", |page| {
                if reader.lens.scale > 0.0 {
                    name_tags::paint(page, &model, &hud, &reader.lens, *stage);
                    reader.paint_overlays(page, &hud, *stage);
                }
                race::show(page, &model, &hud, &mut ui)
            });
            if screens.is_laid_out() {
                stage.set_if_neq(room);
            }
            action
        }
    };
    action.into_iter().for_each(|action| commands.trigger(action));
}
