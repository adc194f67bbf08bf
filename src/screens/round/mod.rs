//! The screen of a round: its HUD and its result.

mod footer;
pub mod hud;
pub mod level_bar;
pub mod level_card;
pub mod minimap;
mod requests;
pub mod result;
mod scoreboard;
mod shortcuts;
mod value_labels;

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::EguiPrimaryContextPass;
use level_card::Showing;
use minimap::Bearings;
pub use requests::Request;
pub use scoreboard::Scoreboard;

use super::{Home, RoundState, Screen, campaign::LevelEntered, loading};
use crate::{
    game::{Clock, Course, Key, Mover, Outcome, Phase, Round, Trail, Values, Viewpoint},
    jobs::Step,
    matches::{self, CaughtUp, FastForward, MatchStep, Overruled, RoundReady, Series},
    maze::Cell,
    settings::Settings,
    setup::RobotKind,
    view::{Aids, Figure, Lens, Sight, Stage},
    widgets::Screens,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((shortcuts::plugin, requests::plugin));
    app.add_observer(open);
    app.add_observer(wait_for_the_player);
    app.add_observer(leave_overruled_round);
    app.add_systems(OnEnter(Screen::Round), matches::open_round);
    app.add_systems(OnExit(Screen::Round), matches::close_round);

    let is_being_played = in_state(RoundState::Running).or_else(in_state(RoundState::Paused));
    app.configure_sets(Update, MatchStep::Record.run_if(is_being_played));
    app.add_systems(Update, show_route.run_if(resource_exists::<Outcome>).in_set(MatchStep::Record));
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(RoundState::Running)));
    app.add_systems(EguiPrimaryContextPass, show_catching_up.run_if(in_state(RoundState::CatchingUp)));
}

/// Setting the state that is already current exits and enters it, which throws the old round away.
fn open(ready: On<RoundReady>, mut commands: Commands, series: Res<Series>) {
    if let Some(level) = series.rules().level() {
        commands.trigger(LevelEntered(level));
    }
    commands.set_state(Screen::Round);
    commands.set_state(if ready.must_catch_up { RoundState::CatchingUp } else { RoundState::Running });
}

/// A round that was in motion when it was suspended waits in the pause.
fn wait_for_the_player(_: On<CaughtUp>, mut commands: Commands, phase: Res<Phase>) {
    commands.set_state(if *phase == Phase::Over { RoundState::Running } else { RoundState::Paused });
}

/// To Records, where keys that were meant for the race change nothing.
fn leave_overruled_round(_: On<Overruled>, mut commands: Commands, screen: Res<State<Screen>>) {
    if *screen == Screen::Round {
        commands.set_state(Screen::Records);
    }
}

fn show_catching_up(
    mut commands: Commands,
    mut screens: Screens,
    clock: Res<Clock>,
    home: Res<Home>,
    fast_forward: Option<Res<FastForward>>,
) {
    let Some(fast_forward) = fast_forward else { return screens.show("loading", loading::draw::show_blank) };
    let step = Step::Replaying(clock.total.0 as f32 / fast_forward.to.0 as f32);
    if screens.show("loading", |page| loading::draw::show(page, step, Duration::ZERO)) {
        commands.set_state(home.0);
    }
}

/// A player who is still running sees the route only if Oracle's trail has given it away already.
fn show_route(mut aids: ResMut<Aids>, round: Res<Round>, phase: Res<Phase>) {
    let is_given_away = round.setup.has_robot(RobotKind::Oracle) && round.board.robot_start().is_none();
    if !aids.route && round.setup.objective.is_a_race() && (*phase == Phase::Over || is_given_away) {
        aids.route = true;
    }
}

#[derive(SystemParam)]
struct Surroundings<'w, 's> {
    course: Res<'w, Course>,
    values: Res<'w, Values>,
    lens: Res<'w, Lens>,
    sight: Res<'w, Sight>,
    player: Single<'w, 's, (&'static Mover, &'static Trail), With<Viewpoint>>,
    movers: Query<'w, 's, (&'static Mover, &'static Figure)>,
    keys: Query<'w, 's, &'static Key>,
}

impl Surroundings<'_, '_> {
    fn bearings(&self) -> Bearings<'_> {
        let course = &self.course;
        let (mover, trail) = *self.player;
        let player = mover.cell();
        let exit = course.goals().iter().min_by_key(|goal| goal.manhattan(player)).map(|&goal| (Figure::Exit, goal));
        let keys = self.keys.iter().map(|key| (Figure::Key, key.cell));
        let rivals = self
            .movers
            .iter()
            .map(|(mover, &figure)| (figure, mover.cell()))
            .filter(|&(figure, _)| figure != Figure::Player);
        let others = exit.into_iter().chain(keys.chain(rivals).filter(|&(_, cell)| self.sight.reaches(cell))).collect();
        Bearings { size: course.size(), player, trail, others }
    }
}

#[derive(SystemParam)]
struct CardClock<'w, 's> {
    time: Res<'w, Time<Real>>,
    settings: Res<'w, Settings>,
    shown_since: Local<'s, Option<Duration>>,
}

impl CardClock<'_, '_> {
    fn showing(&mut self, is_up: bool) -> Showing {
        let now = self.time.elapsed();
        *self.shown_since = self.shown_since.or(Some(now)).filter(|_| is_up);
        let since = self.shown_since.filter(|_| !self.settings.reduced_motion);
        let age = since.map_or(f32::INFINITY, |since| (now - since).as_secs_f32());
        Showing { age, runs_with_ghost: self.settings.runs_with_ghost }
    }
}

fn show(
    mut screens: Screens,
    mut requests: MessageWriter<Request>,
    mut stage: ResMut<Stage>,
    board: Scoreboard,
    aids: Res<Aids>,
    surroundings: Surroundings,
    mut card: CardClock,
) {
    let Surroundings { course, values, lens, .. } = &surroundings;
    let level_result = board.level_result();
    let showing = card.showing(level_result.is_some());
    let (room, request) = screens.show("round", |page| {
        let racers: Vec<Cell> =
            surroundings.movers.iter().flat_map(|(mover, _)| [mover.cell(), mover.destination()]).collect();
        let is_free_and_seen = |cell| !racers.contains(&cell) && surroundings.sight.has_reached(cell);
        let unreadable = aids.values
            && !value_labels::show(page, lens, course, values, surroundings.player.0.position().keys, is_free_and_seen);
        minimap::show(page, lens, *stage, &surroundings.bearings());
        if let Some(result) = &level_result {
            return level_card::show(page, result, showing);
        }
        let hud = board.hud();
        hud::show_bar(page, &hud);
        if let Some(summary) = board.summary().filter(|_| hud.level.is_none()) {
            let (room, action) = result::show(page, &summary);
            let request = action.map(|action| match action {
                result::Action::GoOn => Request::GoOn,
                result::Action::QuitToMenu => Request::QuitToMenu,
                result::Action::TrySpeed => Request::TrySpeed,
                result::Action::WatchReplay => Request::WatchReplay,
                result::Action::RaceGhost => Request::RaceGhost,
                result::Action::Copy => Request::Copy,
            });
            (room, request)
        } else {
            footer::show(page, &hud, unreadable)
        }
    });
    stage.set_if_neq(room);
    requests.write_batch(request);
}
