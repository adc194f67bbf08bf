//! Replays today's first attempt at the Daily in a background task, to get the routes for the picture in the menu.

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};

use super::{Standings, scene::Scene};
use crate::{
    game,
    records::{Contest, Record, Replay},
    screens::Screen,
    storage::Profile,
    view::Figure,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DailyRun>();
    app.add_systems(Update, update_daily_run.run_if(in_state(Screen::Menu)));
}

/// The picture of today's first attempt at the Daily.
#[derive(Resource, Default)]
pub struct DailyRun {
    /// The attempt that the picture is of.
    attempt: Option<Record>,
    /// The task that is building the picture.
    task: Option<Task<Option<Scene>>>,
    pub scene: Option<Scene>,
}

impl DailyRun {
    /// Whether no picture is being built.
    pub fn is_settled(&self) -> bool {
        self.task.is_none()
    }
}

/// Starts to build a new picture whenever today's first attempt changes, and takes the picture when it is ready.
fn update_daily_run(mut run: ResMut<DailyRun>, profile: Res<Profile>, standings: Res<Standings>) {
    let today = standings.daily.date;
    // An attempt that was lost and then suspended before the exit has no time yet, so its maze stays hidden.
    let is_under_way = profile
        .suspended
        .iter()
        .any(|save| save.replay.about.contest == Contest::Daily(today) && !save.replay.round.is_practice);
    let attempt = standings.daily.first_attempt.clone().filter(|_| !is_under_way);
    if attempt != run.attempt {
        let task = attempt.as_ref().map(|attempt| {
            let load = profile.replay_reader(attempt.about.id);
            IoTaskPool::get().spawn(async move { load().ok().map(scene_of_replay) })
        });
        *run = DailyRun { attempt, task, scene: None };
    }
    if let Some(scene) = run.task.as_mut().and_then(check_ready) {
        run.task = None;
        run.scene = scene;
    }
}

/// Builds a scene in which the player and the robot retrace their routes.
fn scene_of_replay(replay: Replay) -> Scene {
    let mut scene = Scene::new(replay.round.setup.build_board());
    scene.tint_parts(&replay.round.setup.seats);
    let ways = game::retrace(replay.round, &replay.log);
    for (figure, way) in [Figure::Player, Figure::Robot].into_iter().zip(ways).rev() {
        scene.add(figure, way);
    }
    scene
}
