//! Makes Ctrl+C, `kill` and a closed terminal end the game as closing its window does, but without asking anything.

use std::{
    process,
    sync::atomic::{AtomicBool, Ordering},
};

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

use crate::{program, storage::Profile, termination};

static IS_ASKED_TO_END: AtomicBool = AtomicBool::new(false);

/// Replaces Bevy's own signal handler, which hears only Ctrl+C and does not wake a resting window.
pub fn plugin(app: &mut App) {
    let writer = app.world().resource::<Profile>().writer().clone();
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let handled = termination::on_request(move || {
        // Saving comes first, because the window may never answer: its display may be closing too.
        writer.flush();
        program::stop_all();
        if IS_ASKED_TO_END.swap(true, Ordering::Relaxed) {
            process::exit(0);
        }
        _ = event_loop.send_event(WinitUserEvent::WakeUp);
    });
    if let Err(error) = handled {
        warn!("a signal will end the game without saving its last second: {error}");
    }
    app.add_systems(Update, end_if_asked);
}

fn end_if_asked(mut exit: MessageWriter<AppExit>) {
    if IS_ASKED_TO_END.load(Ordering::Relaxed) {
        exit.write(AppExit::Success);
    }
}
