//! What the player asks for during a run, by a key or by a button.

use bevy::prelude::*;

use crate::{
    game::{Controlled, Intents, Phase},
    input::Shortcut,
    matches::{
        MatchStep,
        runs::{LiveRun, RunAction, RunFlow, RunPhase, StartRun, WatchOwnRun},
    },
    rush::{RunCode, Upgrade},
    screens::links,
    screens::{CopyText, Home, RushState, Screen},
    settings::Settings,
    setup::Intent,
    sound::Cue,
    words::Words,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RushRequest>();
    app.add_systems(Update, send_requests.run_if(in_state(Screen::Rush)).in_set(MatchStep::Ask));
    let is_asked = in_state(Screen::Rush).and_then(on_message::<RushRequest>);
    app.add_systems(Update, handle_requests.run_if(is_asked).in_set(MatchStep::Act).before(RunFlow));
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum RushRequest {
    UseGadget,
    Take(Upgrade),
    Pause,
    Resume,
    OpenSettings,
    GiveUp,
    /// Leaves the screen. A run that is not over can then be continued from the menu.
    Leave,
    /// Starts a run on new mazes, from the same starting speed.
    NewRun,
    /// Starts a run with the same seed and starting speed.
    SameMazes,
    /// Starts a run on new mazes, from the starting speed that the result suggests.
    TrySpeed,
    Watch,
    CopyCode,
    /// In a replay, goes to the attempt with this index, counted from 0.
    WatchAttempt(usize),
    SetReplaySpeed(f32),
}

/// Turns shortcuts into requests. The pause and the offer read their keys themselves.
fn send_requests(
    mut shortcuts: MessageReader<Shortcut>,
    mut requests: MessageWriter<RushRequest>,
    live: If<Res<LiveRun>>,
    state: If<Res<State<RushState>>>,
) {
    let is_played = live.watched.is_none();
    let is_in_view = matches!(***state, RushState::Running | RushState::Resuming);
    let request_for = |shortcut: &Shortcut| match (live.phase, shortcut) {
        (RunPhase::Over, Shortcut::Confirm) if is_played => Some(RushRequest::NewRun),
        (RunPhase::Over, Shortcut::Confirm | Shortcut::Restart) => Some(RushRequest::SameMazes),
        (RunPhase::Over, Shortcut::TrySpeed) if is_played => Some(RushRequest::TrySpeed),
        (RunPhase::Over, Shortcut::Replay) => Some(RushRequest::Watch),
        (RunPhase::Over, Shortcut::Copy) => Some(RushRequest::CopyCode),
        (RunPhase::Over, Shortcut::Back) => Some(RushRequest::Leave),
        (RunPhase::Over, _) => None,
        (RunPhase::Playing, Shortcut::Gadget) if is_played => Some(RushRequest::UseGadget),
        (RunPhase::Playing | RunPhase::Decided, Shortcut::Away) if is_played => Some(RushRequest::Pause),
        (_, Shortcut::Back) => Some(RushRequest::Pause),
        _ => None,
    };
    requests.write_batch(shortcuts.read().filter(|_| is_in_view).filter_map(request_for));
}

fn handle_requests(
    mut commands: Commands,
    mut requests: MessageReader<RushRequest>,
    mut players: Query<&mut Intents, With<Controlled>>,
    mut time: ResMut<Time<Virtual>>,
    live: If<Res<LiveRun>>,
    phase: Option<Res<Phase>>,
    (home, words, mut settings): (Res<Home>, Res<Words>, ResMut<Settings>),
) {
    let setup = &live.run.setup;
    for &request in requests.read() {
        match request {
            RushRequest::UseGadget => players.iter_mut().for_each(|mut intents| intents.push(Intent::UseGadget)),
            RushRequest::Take(upgrade) => {
                commands.trigger(RunAction::Take(upgrade));
                commands.write_message(Cue::UpgradeTaken);
            }
            RushRequest::Pause => commands.set_state(RushState::Paused),
            RushRequest::Resume => {
                let needs_a_countdown = live.watched.is_none() && phase.as_deref() == Some(&Phase::Racing);
                commands.set_state(if needs_a_countdown { RushState::Resuming } else { RushState::Running });
            }
            RushRequest::OpenSettings => commands.set_state(RushState::Settings),
            RushRequest::GiveUp => {
                commands.trigger(RunAction::GiveUp);
                commands.set_state(RushState::Running);
            }
            RushRequest::Leave => commands.set_state(home.0),
            RushRequest::NewRun | RushRequest::SameMazes => {
                time.set_relative_speed(1.0);
                let seed = Some(setup.seed).filter(|_| request == RushRequest::SameMazes);
                commands.trigger(StartRun::Own { seed, speed: setup.speed });
            }
            RushRequest::TrySpeed => {
                if let Some(speed) = live.run.better_speed() {
                    settings.rush_speed = speed;
                    commands.trigger(StartRun::Own { seed: None, speed });
                }
            }
            RushRequest::Watch if live.watched.is_some() => commands.trigger(RunAction::WatchAttempt(0)),
            RushRequest::Watch => commands.trigger(WatchOwnRun(live.record.id)),
            RushRequest::CopyCode => {
                let code = links::link_to(&RunCode { seed: setup.seed, speed: setup.speed });
                let score = words.points(live.run.score);
                let facts = [("score", score.into()), ("stage", live.run.stage.0.into()), ("code", code.into())];
                commands.trigger(CopyText(words.with("rush-share", facts)));
            }
            RushRequest::WatchAttempt(attempt) => commands.trigger(RunAction::WatchAttempt(attempt)),
            RushRequest::SetReplaySpeed(speed) => time.set_relative_speed(speed),
        }
    }
}
