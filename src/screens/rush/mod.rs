//! The screen of a run of Rush: its stages, its offers, its pause and its result. The menu has its start.

pub mod bar;
pub mod footer;
pub mod model;
pub mod offer;
mod overlays;
pub mod path;
pub mod pause;
mod placard;
mod requests;
pub mod result;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::EguiPrimaryContextPass;
use model::{RunSummary, StageHud};
pub use requests::RushRequest;

use super::{
    RushState, Screen, first_keys,
    round::{countdown::Beat, resuming},
    settings::SettingsEditor,
};
use crate::{
    game::{self, BoardEdit, Clock, Course, Mover, Person, Phase, Robot, RushStage, Values},
    matches::runs::{LiveRun, RunFlow, RunOpened, RunPhase, RunResumed},
    rush::{RunStep, Upgrade},
    storage::Profile,
    view::{self, Aids, Lens, Turn, Zoom},
    widgets::{Page, Screens, layout::Flex},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(requests::plugin);
    resuming::add_countdown(app, RushState::Resuming, RushState::Running);
    app.add_observer(open);
    app.add_observer(|_: On<RunResumed>, mut commands: Commands| commands.set_state(RushState::Paused));
    app.add_systems(OnExit(Screen::Rush), close);
    app.configure_sets(Update, RunFlow.run_if(in_state(Screen::Rush)));
    let is_in_view = in_state(RushState::Running).or_else(in_state(RushState::Resuming));
    app.add_systems(EguiPrimaryContextPass, show.run_if(is_in_view));
    app.add_systems(EguiPrimaryContextPass, show_pause.run_if(in_state(RushState::Paused)));
    app.add_systems(EguiPrimaryContextPass, show_settings.run_if(in_state(RushState::Settings)));
}

fn open(_: On<RunOpened>, mut commands: Commands, mut next: ResMut<NextState<Screen>>) {
    commands.insert_resource(Aids::default());
    commands.insert_resource(Zoom::default());
    // Entering the screen again would close the run that has just replaced the last one.
    NextState::set_if_neq(&mut next, Screen::Rush);
}

fn close(mut commands: Commands, mut time: ResMut<Time<Virtual>>) {
    time.set_relative_speed(1.0);
    commands.remove_resource::<LiveRun>();
    commands.queue(game::end_round);
}

/// Reads the stage that is on the screen. A run has none during an offer and at its end.
#[derive(SystemParam)]
struct StageReader<'w, 's> {
    stage: Res<'w, RushStage>,
    clock: Res<'w, Clock>,
    phase: Res<'w, Phase>,
    course: Res<'w, Course>,
    values: Res<'w, Values>,
    lens: Res<'w, Lens>,
    resuming: Option<Res<'w, resuming::BeatsLeft>>,
    player: Single<'w, 's, &'static Mover, With<Person>>,
    robot: Single<'w, 's, &'static Mover, With<Robot>>,
}

impl StageReader<'_, '_> {
    fn hud(&self) -> StageHud {
        let stage = &self.stage;
        let is_fresh = |&(_, at): &(_, _)| self.clock.race - at < StageHud::NEWS_LASTS;
        let after_a_pause = self.resuming.as_ref().map(|left| Beat::counting(left.0));
        StageHud {
            plan: stage.plan,
            haul: stage.haul,
            result: stage.result,
            time: self.clock.race,
            beat: after_a_pause.or(Beat::at_the_start(*self.phase, *self.clock)),
            news: stage.news.filter(is_fresh).map(|(news, _)| news),
            last_delay: stage.last_delay,
            robot_needs: self.robot.time_to_exit(&self.course, &self.values),
        }
    }

    /// Paints what lies over the maze: the robot's wave, the ring that points out the player before Go, and the keys.
    fn paint_overlays(&self, page: &Page, hud: &StageHud, open: bevy_egui::egui::Rect, shows_keys: bool) {
        if self.lens.scale <= 0.0 {
            return;
        }
        // After a change in the player's half, the wave would only draw their eye away from it.
        let is_in_the_robots_half = |edit: &BoardEdit| edit.cells()[0].x > self.course.goals()[0].x;
        if let Some((changed_at, edits)) = &self.stage.last_change
            && edits.iter().any(is_in_the_robots_half)
            && hud.result.is_none()
        {
            overlays::wave(page, &self.lens, &self.course, &self.values, &self.robot, self.clock.race - *changed_at);
        }
        let players_cell = page.cell_square(&self.lens, self.player.cell());
        if self.resuming.is_some() {
            resuming::spotlight(page, open, players_cell);
        }
        if let Some(beat) = hud.beat.filter(|beat| !beat.is_go()) {
            beat.show_ring(page, players_cell, page.theme.accent);
        }
        if shows_keys {
            // The keys lie in the robot's half, where they hide nothing that the player must read.
            let place = if self.lens.turn == Turn::Quarter { [0.5, 1.0] } else { [0.73, 0.9] };
            first_keys::show(page, open.lerp_inside(place));
        }
    }
}

/// What the screen keeps from one frame to the next.
#[derive(Default)]
struct RushUiState {
    /// The index of the offer's card that is selected.
    selected: usize,
    /// The summary of the run, once it is over. It depends on all of the profile's runs, and so is computed once.
    summary: Option<RunSummary>,
}

fn show(
    mut screens: Screens,
    mut requests: MessageWriter<RushRequest>,
    mut maze_room: ResMut<view::Stage>,
    mut ui_state: Local<RushUiState>,
    live: If<Res<LiveRun>>,
    reader: Option<StageReader>,
    (profile, time): (Res<Profile>, Res<Time<Virtual>>),
) {
    let RushUiState { selected, summary } = &mut *ui_state;
    summary.take_if(|summary| live.phase != RunPhase::Over || summary.id != live.record.id);
    let run = &live.run;
    let replay_controls = live.watched.is_some().then(|| footer::ReplayControls {
        attempt: run.attempts.len() - usize::from(live.phase == RunPhase::Decided).min(run.attempts.len()),
        speed: time.relative_speed(),
    });
    let request = match (live.phase, &reader) {
        (RunPhase::Over, _) => {
            let summary = summary.get_or_insert_with(|| RunSummary::of(&live, &profile.runs));
            screens.show_tall("rush-result", |page| result::show(page, run, summary))
        }
        (RunPhase::Offering, _) => screens.show_tall("rush-offer", |page| {
            bar_on_a_panel(page, &live, None);
            offer::show(page, run, selected, watched_pick(&live)).map(RushRequest::Take)
        }),
        (_, None) => screens.show_tall("rush", |page| {
            bar_on_a_panel(page, &live, None);
            None
        }),
        (_, Some(reader)) => {
            let hud = reader.hud();
            let (room, request) = screens.show_tall("rush", |page| {
                let is_a_first_race = profile.records.is_empty() && profile.runs.len() <= 1 && run.attempts.is_empty();
                let shows_keys = is_a_first_race && live.watched.is_none() && reader.player.moves() == 0;
                reader.paint_overlays(page, &hud, page.points(maze_room.open), shows_keys);
                bar::show(page, run, Some(&hud), live.record.daily.is_some());
                footer::show(page, run, &hud, replay_controls)
            });
            if screens.is_laid_out() {
                maze_room.set_if_neq(room);
            }
            request
        }
    };
    requests.write_batch(request);
}

/// Returns the upgrade that was taken from the offer, if the run is a replay.
fn watched_pick(live: &LiveRun) -> Option<Upgrade> {
    if let Some(RunStep::Took(upgrade)) = live.watched_step() { Some(upgrade) } else { None }
}

/// Covers the window, and adds the bar with its own background, for a screen on which the view draws none.
fn bar_on_a_panel(page: &mut Page, live: &LiveRun, hud: Option<&StageHud>) {
    page.fill(page.window, 0.0, page.theme.background);
    page.filled(Flex::column(0.0), 0.0, page.theme.panel, |page| {
        bar::show(page, &live.run, hud, live.record.daily.is_some())
    });
}

fn show_pause(
    mut screens: Screens,
    mut requests: MessageWriter<RushRequest>,
    live: If<Res<LiveRun>>,
    reader: Option<StageReader>,
) {
    let hud = reader.map(|reader| StageHud { beat: None, ..reader.hud() });
    requests.write_batch(screens.show_tall("rush-pause", |page| {
        bar_on_a_panel(page, &live, hud.as_ref());
        pause::show(page, &live.run, live.watched.is_some())
    }));
}

fn show_settings(mut commands: Commands, mut editor: SettingsEditor) {
    if editor.show() {
        commands.set_state(RushState::Paused);
    }
}
