//! The thread that does all the writing, in the order that it was asked for.

use std::{
    path::PathBuf,
    sync::{
        Mutex, PoisonError,
        mpsc::{self, Receiver, Sender},
    },
    thread,
};

use super::{Fingerprint, Notice, Replay, RoundId, Settings, Store, Suspended, settings_file};

pub(super) enum Job {
    See(Fingerprint),
    Keep(Box<Replay>, RoundId),
    Suspend(Box<Suspended>),
    Discard(RoundId),
    SaveSettings(Box<Settings>),
    Answer(Sender<()>),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Done {
    /// A round is as safe as it is going to be. Without a path, it could not be stored.
    Kept(RoundId, Option<PathBuf>),
    Notice(Notice),
}

pub(super) struct Writer {
    jobs: Sender<Job>,
    done: Mutex<Receiver<Done>>,
}

impl Writer {
    pub fn start(mut store: Store, mut settings: Settings, notices: Vec<Notice>) -> Self {
        let ((jobs, waiting), (report, done)) = (mpsc::channel(), mpsc::channel());
        // A send fails only when the game has gone, and then there is nobody to tell.
        let report = move |done| _ = report.send(done);
        notices.into_iter().map(Done::Notice).for_each(&report);
        thread::spawn(move || {
            for job in waiting {
                if let Err(notice) = work(job, &mut store, &mut settings, &report) {
                    report(Done::Notice(notice));
                }
            }
        });
        Self { jobs, done: Mutex::new(done) }
    }

    pub fn send(&self, job: Job) {
        _ = self.jobs.send(job);
    }

    pub fn finished_work(&self) -> Vec<Done> {
        self.done.lock().unwrap_or_else(PoisonError::into_inner).try_iter().collect()
    }

    pub fn flush(&self) {
        let (answer, answered) = mpsc::channel();
        self.send(Job::Answer(answer));
        _ = answered.recv();
    }
}

fn work(job: Job, store: &mut Store, saved: &mut Settings, report: &impl Fn(Done)) -> Result<(), Notice> {
    match job {
        Job::See(maze) => _ = store.with_database(|database| database.see(maze))?,
        Job::Suspend(suspended) => _ = store.with_database(|database| database.suspend(&suspended))?,
        Job::Discard(series) => _ = store.with_database(|database| database.discard(series))?,
        Job::Keep(replay, series) => {
            let kept = store.keep(&replay, series);
            report(Done::Kept(replay.about.id, kept.as_ref().ok().cloned()));
            kept?;
        }
        Job::SaveSettings(settings) => {
            if let Some(folders) = &store.folders {
                settings_file::save(&folders.settings(), saved, &settings)?
                    .into_iter()
                    .map(Done::Notice)
                    .for_each(report);
                *saved = *settings;
            }
        }
        Job::Answer(answer) => _ = answer.send(()),
    }
    Ok(())
}
