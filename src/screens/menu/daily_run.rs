//! Plays today's first attempt again, off the frame, for the picture of its route.

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};

use super::scene::Scene;
use crate::{
    game,
    records::{Contest, Record, Replay, standings::Daily},
    screens::Screen,
    storage::Profile,
    view::Figure,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DailyRun>();
    app.add_systems(Update, follow_the_records.run_if(in_state(Screen::Menu)));
}

#[derive(Resource, Default)]
pub struct DailyRun {
    attempt: Option<Record>,
    staging: Option<Task<Option<Scene>>>,
    pub scene: Option<Scene>,
}

impl DailyRun {
    pub fn is_settled(&self) -> bool {
        self.staging.is_none()
    }
}

fn follow_the_records(mut run: ResMut<DailyRun>, profile: Res<Profile>) {
    let today = Daily::today();
    // Lost, but left before the exit: its time is still to be set.
    let is_under_way = profile
        .suspended
        .iter()
        .any(|save| save.replay.about.contest == Contest::Daily(today) && !save.replay.round.is_practice);
    let attempt = Daily::on(today, &profile.records).first_attempt.filter(|_| !is_under_way);
    if attempt != run.attempt {
        let staging = attempt.as_ref().map(|attempt| {
            let load = profile.replay_reader(attempt.about.id);
            IoTaskPool::get().spawn(async move { load().ok().map(stage) })
        });
        *run = DailyRun { attempt, staging, scene: None };
    }
    if let Some(scene) = run.staging.as_mut().and_then(check_ready) {
        run.staging = None;
        run.scene = scene;
    }
}

fn stage(replay: Replay) -> Scene {
    let mut scene = Scene::new(replay.round.setup.build_board());
    scene.tint_parts(&replay.round.setup.seats);
    let ways = game::retrace(replay.round, &replay.log);
    for (figure, way) in [Figure::Player, Figure::Robot].into_iter().zip(ways).rev() {
        scene.add(figure, way);
    }
    scene
}
