//! Work that could hold up a frame runs on a thread, and its result arrives as an event.

use std::{
    sync::{
        Arc, Mutex, PoisonError, Weak,
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use bevy::{platform::cell::SyncCell, prelude::*};

use crate::{
    game::Preparation,
    words::{Toasts, Words},
};

pub fn plugin(app: &mut App) {
    app.insert_resource(Patience(Duration::from_millis(40)));
    app.add_systems(Update, finish.run_if(resource_exists::<Job>));
}

/// How long a frame may spend on slow work. What is done by then needs no loading screen, which would only flicker.
#[derive(Resource)]
pub struct Patience(pub Duration);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Preparing(Preparation),
    Reading,
    Saving,
    /// Playing a recording through, with the share that is done.
    Replaying(f32),
}

/// The job that has outlasted its frame. Removing it cancels it: its thread may run on, but no event comes of it.
#[derive(Resource)]
pub struct Job {
    result: SyncCell<Receiver<Announcement>>,
    step: Arc<Mutex<Step>>,
    pub began: Instant,
}

#[derive(Event)]
pub struct JobIsSlow;

/// Comes just before the slow job's own event.
#[derive(Event)]
pub struct SlowJobDone;

/// Triggers a job's event.
type Announcement = Box<dyn FnOnce(&mut World) + Send>;

impl Job {
    pub fn step(&self) -> Step {
        *self.step.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A job's line to the loading screen.
pub struct Reporter(Weak<Mutex<Step>>);

impl Reporter {
    /// Returns whether the result is still wanted.
    pub fn report(&self, step: Step) -> bool {
        self.0.upgrade().map(|shown| *shown.lock().unwrap_or_else(PoisonError::into_inner) = step).is_some()
    }
}

/// Runs `work` on a thread, and then triggers the event that it returns. If `work` panics, the job ends as a cancelled
/// one does, and the player is told. A fault in a file reader must not cost anybody a match or a drawing.
pub fn run<E>(step: Step, work: impl FnOnce(&Reporter) -> E + Send + 'static) -> impl Command<Out = ()>
where
    E: for<'a> Event<Trigger<'a>: Default>,
{
    move |world: &mut World| {
        let began = Instant::now();
        let step = Arc::new(Mutex::new(step));
        let reporter = Reporter(Arc::downgrade(&step));
        let (sender, receiver) = mpsc::channel::<Announcement>();
        // On two cores Bevy's pool has one thread, which must stay free to compile the shaders of the loading screen.
        thread::spawn(move || {
            let event = work(&reporter);
            _ = sender.send(Box::new(|world| world.trigger(event)));
        });
        match wait(&receiver, world.resource::<Patience>().0) {
            Some(announce) => announce(world),
            None => {
                world.insert_resource(Job { result: SyncCell::new(receiver), step, began });
                world.trigger(JobIsSlow);
            }
        }
    }
}

fn wait(receiver: &Receiver<Announcement>, patience: Duration) -> Option<Announcement> {
    match receiver.recv_timeout(patience) {
        Ok(announcement) => Some(announcement),
        Err(RecvTimeoutError::Timeout) => None,
        // Only a panic ends the thread without a result.
        Err(RecvTimeoutError::Disconnected) => Some(Box::new(report_panic)),
    }
}

fn report_panic(world: &mut World) {
    let warning = world.resource::<Words>().get("files-job-failed");
    world.resource_mut::<Toasts>().warn(warning);
}

fn finish(mut commands: Commands, mut job: ResMut<Job>) {
    if let Some(announce) = wait(job.result.get(), Duration::ZERO) {
        commands.remove_resource::<Job>();
        commands.trigger(SlowJobDone);
        commands.queue(announce);
    }
}
