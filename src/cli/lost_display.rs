//! Saves when the X server goes away.
//!
//! Xlib then calls `exit(1)` from inside the event loop, and status 1 means "no route". Nothing is unwound, but
//! `exit` does drop the thread's locals, and that is the only code of ours that still runs.

use std::{cell::Cell, process};

use bevy::prelude::*;

use super::Failure;
use crate::storage::{Profile, Writer};

thread_local! {
    static LAST_WORDS: LastWords = const { LastWords(Cell::new(None)) };
}

struct LastWords(Cell<Option<Writer>>);

impl Drop for LastWords {
    fn drop(&mut self) {
        if let Some(writer) = self.0.take() {
            writer.flush();
            Failure("the display was lost; Continue will take up a match that was being played".into()).report();
            process::exit(Failure::STATUS.into());
        }
    }
}

/// For as long as the app has this, only Xlib ends the process from the main thread.
struct OnGuard;

impl Drop for OnGuard {
    fn drop(&mut self) {
        _ = LAST_WORDS.try_with(|words| words.0.take());
    }
}

pub fn plugin(app: &mut App) {
    // Until the first frame, a window that cannot open ends the process too.
    app.add_systems(Startup, |world: &mut World| {
        LAST_WORDS.with(|words| words.0.set(Some(world.resource::<Profile>().writer().clone())));
        world.insert_non_send(OnGuard);
    });
}
