//! Runs work that could hold up a frame in the background, and delivers the result as an event.

use std::{
    sync::{
        Arc, Mutex, PoisonError, Weak,
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    time::Duration,
};

use bevy::{platform::cell::SyncCell, prelude::*};

use crate::{
    game::Preparation,
    platform::{Instant, background},
    words::{Toasts, Words},
};

pub fn plugin(app: &mut App) {
    app.insert_resource(FrameWorkBudget(Duration::from_millis(40)));
    app.add_systems(Update, poll_slow_job.run_if(resource_exists::<Job>));
}

/// How long a frame may spend on slow work. Work that finishes within this time gets no loading screen, which would
/// only flicker.
#[derive(Resource)]
pub struct FrameWorkBudget(pub Duration);

/// What a job is doing, for the loading screen to show. A job that uses files must begin as `Reading` or `Saving`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Preparing(Preparation),
    Reading,
    Saving,
    /// The job is playing through a recording. The number is the share that is done, from 0 to 1.
    Replaying(f32),
}

/// A job that did not finish within its first frame. Removing this resource cancels the job: its thread may run on, but
/// its event is never triggered.
#[derive(Resource)]
pub struct Job {
    result: SyncCell<Receiver<ResultCallback>>,
    step: Arc<Mutex<Step>>,
    pub began: Instant,
}

/// Triggered when a job has not finished within its first frame, and has become the [`Job`] resource.
#[derive(Event)]
pub struct JobIsSlow;

/// Triggered when a slow job has finished, just before the job's own event.
#[derive(Event)]
pub struct SlowJobDone;

/// A callback that delivers a job's result by triggering its event.
type ResultCallback = Box<dyn FnOnce(&mut World) + Send>;

impl Job {
    pub fn step(&self) -> Step {
        *self.step.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The handle through which a job's thread reports its progress to the loading screen.
pub struct ProgressReporter(Weak<Mutex<Step>>);

impl ProgressReporter {
    /// Sets the step that the loading screen shows. Returns `false` if the job has been cancelled.
    pub fn report(&self, step: Step) -> bool {
        self.0.upgrade().map(|shown| *shown.lock().unwrap_or_else(PoisonError::into_inner) = step).is_some()
    }
}

/// Runs `work` in the background, and then triggers the event that `work` returns. If `work` panics, the job ends as a
/// cancelled job does, and the player is told. A bug in a file reader must not cost anybody a match or a drawing.
pub fn run<E>(step: Step, work: impl FnOnce(&ProgressReporter) -> E + Send + 'static) -> impl Command<Out = ()>
where
    E: for<'a> Event<Trigger<'a>: Default>,
{
    move |world: &mut World| {
        let began = Instant::now();
        let uses_files = matches!(step, Step::Reading | Step::Saving);
        let step = Arc::new(Mutex::new(step));
        let reporter = ProgressReporter(Arc::downgrade(&step));
        let (sender, receiver) = mpsc::channel::<ResultCallback>();
        let work = move || {
            let event = work(&reporter);
            _ = sender.send(Box::new(|world| world.trigger(event)));
        };
        if uses_files {
            background::use_files(work)
        } else {
            background::compute(work)
        }
        match wait_for_result(&receiver, world.resource::<FrameWorkBudget>().0) {
            Some(callback) => callback(world),
            None => {
                world.insert_resource(Job { result: SyncCell::new(receiver), step, began });
                world.trigger(JobIsSlow);
            }
        }
    }
}

/// Waits up to `timeout` for the job's result. Returns `None` if the job is still running.
fn wait_for_result(receiver: &Receiver<ResultCallback>, timeout: Duration) -> Option<ResultCallback> {
    match background::wait_for(receiver, timeout) {
        Ok(callback) => Some(callback),
        Err(RecvTimeoutError::Timeout) => None,
        // Only a panic ends the thread without a result.
        Err(RecvTimeoutError::Disconnected) => Some(Box::new(report_panic)),
    }
}

fn report_panic(world: &mut World) {
    let warning = world.resource::<Words>().get("files-job-failed");
    world.resource_mut::<Toasts>().warn(warning);
}

/// Delivers the result of the slow job once it has arrived.
fn poll_slow_job(mut commands: Commands, mut job: ResMut<Job>) {
    if let Some(callback) = wait_for_result(job.result.get(), Duration::ZERO) {
        commands.remove_resource::<Job>();
        commands.trigger(SlowJobDone);
        commands.queue(callback);
    }
}
