//! Saves the game when the connection to the X server is lost.
//!
//! Xlib then calls `exit(1)` from inside the event loop, but in this program status 1 means "no route". Nothing is
//! unwound, but `exit` does drop the thread's locals, and that is the only code of ours that still runs.

use std::cell::Cell;

use bevy::prelude::*;

use super::Fail;
use crate::storage::{Profile, Writer};

thread_local! {
    static EXIT_HANDLER: ExitHandler = const { ExitHandler(Cell::new(None)) };
}

/// A thread-local whose destructor saves the game and reports the lost display, unless it has been emptied first.
struct ExitHandler(Cell<Option<(Writer, Fail)>>);

impl Drop for ExitHandler {
    fn drop(&mut self) {
        if let Some((writer, fail)) = self.0.take() {
            writer.flush();
            fail("the display was lost; Continue will take up a match that was being played");
        }
    }
}

/// Dropping this guard disarms the exit handler. While it exists, only Xlib ends the process from the main thread. It
/// is kept on the stack and not in the world, because Bevy does not drop a thread's own resources during a panic, and a
/// crash must not be reported as a lost display.
pub struct ExitGuard;

impl Drop for ExitGuard {
    fn drop(&mut self) {
        _ = EXIT_HANDLER.try_with(|handler| handler.0.take());
    }
}

/// Arms the exit handler from the first frame until the result is dropped.
pub fn guard(app: &mut App, fail: Fail) -> ExitGuard {
    // The handler is not armed sooner, because until then a window that cannot open ends the process too.
    app.add_systems(Startup, move |world: &mut World| {
        let writer = world.resource::<Profile>().writer().clone();
        EXIT_HANDLER.with(|handler| handler.0.set(Some((writer, fail))));
    });
    ExitGuard
}
