//! Saves when the X server goes away.
//!
//! Xlib then calls `exit(1)` from inside the event loop, and status 1 means "no route". Nothing is unwound, but
//! `exit` does drop the thread's locals, and that is the only code of ours that still runs.

use std::cell::Cell;

use bevy::prelude::*;

use super::Fail;
use crate::storage::{Profile, Writer};

thread_local! {
    static LAST_WORDS: LastWords = const { LastWords(Cell::new(None)) };
}

struct LastWords(Cell<Option<(Writer, Fail)>>);

impl Drop for LastWords {
    fn drop(&mut self) {
        if let Some((writer, fail)) = self.0.take() {
            writer.flush();
            fail("the display was lost; Continue will take up a match that was being played");
        }
    }
}

/// While this exists, only Xlib ends the process from the main thread. It is kept on the stack and not in the world,
/// because Bevy does not drop a thread's own resources during a panic, and a crash must not pass for a lost display.
pub struct OnGuard;

impl Drop for OnGuard {
    fn drop(&mut self) {
        _ = LAST_WORDS.try_with(|words| words.0.take());
    }
}

pub fn guard(app: &mut App, fail: Fail) -> OnGuard {
    // Until the first frame, a window that cannot open ends the process too.
    app.add_systems(Startup, move |world: &mut World| {
        let writer = world.resource::<Profile>().writer().clone();
        LAST_WORDS.with(|words| words.0.set(Some((writer, fail))));
    });
    OnGuard
}
