//! Replays today's first attempt at the Daily in a background task, to get the routes for the picture in the menu.

use std::sync::mpsc::{self, Receiver, TryRecvError};

use bevy::{platform::cell::SyncCell, prelude::*};

use super::{Standings, scene::Scene};
use crate::{
    game,
    platform::background,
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
    /// Gives the picture once it has been built. It ends with none if the replay cannot be read.
    task: Option<SyncCell<Receiver<Scene>>>,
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
            let (sender, receiver) = mpsc::channel();
            background::use_files(move || {
                if let Ok(replay) = load() {
                    _ = sender.send(scene_of_replay(replay));
                }
            });
            SyncCell::new(receiver)
        });
        *run = DailyRun { attempt, task, scene: None };
    }
    let built = run.task.as_mut().map(|task| task.get().try_recv());
    if let Some(built @ (Ok(_) | Err(TryRecvError::Disconnected))) = built {
        run.task = None;
        run.scene = built.ok();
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
