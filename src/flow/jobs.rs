//! Work that could hold up a frame runs on a thread. If it is not done at once, the loading screen shows it.

use std::{
    sync::{
        Arc, Mutex, PoisonError, Weak,
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use bevy::{platform::cell::SyncCell, prelude::*};
use bevy_egui::EguiPrimaryContextPass;

use super::{Home, Screen};
use crate::{
    ui::loading::{self, Step},
    widgets::Screens,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Patience(Duration::from_millis(40)));
    app.add_systems(Update, finish.run_if(in_state(Screen::Loading)));
    app.add_systems(OnExit(Screen::Loading), |mut commands: Commands| commands.remove_resource::<Job>());
    app.add_systems(EguiPrimaryContextPass, show_job.run_if(in_state(Screen::Loading)));
}

/// How long a frame may spend on slow work. What is done by then needs no loading screen, which would only flicker.
#[derive(Resource)]
pub(super) struct Patience(pub Duration);

/// What is done with the result, back on the main thread.
type Sequel = Box<dyn FnOnce(&mut World) + Send>;

/// Dropping it cancels it: the thread may run on, but nothing comes of its result.
#[derive(Resource)]
pub(super) struct Job {
    /// `None` once it has arrived. The screen is up for the rest of that frame.
    sequel: Option<SyncCell<Receiver<Sequel>>>,
    step: Arc<Mutex<Step>>,
    began: Instant,
    /// Where the player is after it, unless the sequel leads elsewhere.
    back_to: Screen,
}

/// A job's line to the loading screen.
pub(super) struct Reporter(Weak<Mutex<Step>>);

impl Reporter {
    /// Returns whether the result is still wanted.
    pub fn report(&self, step: Step) -> bool {
        self.0.upgrade().map(|shown| *shown.lock().unwrap_or_else(PoisonError::into_inner) = step).is_some()
    }
}

/// Runs `work` on a thread, and then the system `sequel` with its result.
pub(super) fn run<T: Send + 'static, M>(
    step: Step,
    work: impl FnOnce(&Reporter) -> T + Send + 'static,
    sequel: impl IntoSystem<In<T>, (), M> + Send + 'static,
) -> impl Command<Out = ()>
where
    M: 'static,
{
    move |world: &mut World| {
        let (step, began) = (Arc::new(Mutex::new(step)), Instant::now());
        let (reporter, (sender, receiver)) = (Reporter(Arc::downgrade(&step)), mpsc::channel::<Sequel>());
        // On two cores Bevy's pool has one thread, which must stay free to compile the shaders of the loading screen.
        thread::spawn(move || {
            let result = work(&reporter);
            _ = sender.send(Box::new(|world| {
                world.commands().run_system_cached_with(sequel, result);
                world.flush();
            }));
        });
        if let Some(sequel) = wait(&receiver, world.resource::<Patience>().0) {
            return sequel(world);
        }
        let back_to = way_back(world);
        world.insert_resource(Job { sequel: Some(SyncCell::new(receiver)), step, began, back_to });
        NextState::set_if_neq(&mut world.resource_mut(), Screen::Loading);
    }
}

fn wait(receiver: &Receiver<Sequel>, patience: Duration) -> Option<Sequel> {
    let received = receiver.recv_timeout(patience);
    assert!(!matches!(received, Err(RecvTimeoutError::Disconnected)), "the thread of a job has panicked");
    received.ok()
}

fn way_back(world: &World) -> Screen {
    let screen = match *world.resource() {
        NextState::Pending(next) | NextState::PendingIfNeq(next) => next,
        NextState::Unchanged => **world.resource::<State<Screen>>(),
    };
    match screen {
        Screen::Loading => world.resource::<Job>().back_to,
        // The loading screen ends these.
        Screen::Round | Screen::Replay => world.resource::<Home>().0,
        screen => screen,
    }
}

fn finish(mut commands: Commands, mut job: ResMut<Job>) {
    if let Some(sequel) = job.sequel.as_mut().and_then(|receiver| wait(receiver.get(), Duration::ZERO)) {
        job.sequel = None;
        commands.set_state(job.back_to);
        commands.queue(sequel);
    }
}

fn show_job(mut commands: Commands, mut screens: Screens, job: Res<Job>) {
    let step = *job.step.lock().unwrap_or_else(PoisonError::into_inner);
    if screens.show("loading", |page| loading::show(page, step, job.began.elapsed())) {
        commands.run_system_cached(cancel);
    }
}

pub(super) fn cancel(mut commands: Commands, mut job: ResMut<Job>) {
    if job.sequel.take().is_some() {
        commands.set_state(job.back_to);
    }
}
