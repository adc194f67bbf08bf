//! Runs work on the page's only thread.

use std::{
    sync::{
        Arc,
        mpsc::{Receiver, RecvTimeoutError, TryRecvError},
    },
    time::Duration,
};

use tokio::sync::Notify;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsValue, closure::Closure};
use wasm_bindgen_futures::spawn_local;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = inTransaction)]
    async fn in_transaction(work: JsValue);
}

/// Does the work at once. Putting it off would hold up a later frame just as long.
pub fn compute(work: impl FnOnce() + Send + 'static) {
    work();
}

/// Does the work soon, inside one transaction of IndexedDB. The work sees all that other tabs have stored, and they wait
/// until its own changes are stored, so no tab overwrites the records of another.
pub fn use_files(work: impl FnOnce() + Send + 'static) {
    spawn_local(in_transaction(Closure::once_into_js(work)));
}

/// Returns at once, because no work can go on while this thread waits.
pub fn wait_for<T>(results: &Receiver<T>, _: Duration) -> Result<T, RecvTimeoutError> {
    results.try_recv().map_err(|error| match error {
        TryRecvError::Empty => RecvTimeoutError::Timeout,
        TryRecvError::Disconnected => RecvTimeoutError::Disconnected,
    })
}

/// A handle to work on the game's files that is done again and again, each time as [`use_files`] would do it.
#[derive(Clone)]
pub struct Routine(Arc<Notify>);

impl Routine {
    pub fn start(turn: impl FnMut() -> Option<Duration> + Send + 'static) -> Self {
        let hurry = Arc::new(Notify::new());
        spawn_local(repeat(turn, Arc::clone(&hurry)));
        Self(hurry)
    }

    pub fn hurry(&self) {
        self.0.notify_one();
    }
}

async fn repeat(mut turn: impl FnMut() -> Option<Duration> + 'static, hurry: Arc<Notify>) {
    loop {
        // The closure that JavaScript calls must own `turn`, and so it has to hand it back.
        let (sender, receiver) = tokio::sync::oneshot::channel();
        in_transaction(Closure::once_into_js(move || _ = sender.send((turn(), turn)))).await;
        let Ok((Some(rest), returned)) = receiver.await else { return };
        turn = returned;
        tokio::select! {
            () = gloo_timers::future::sleep(rest) => {}
            () = hurry.notified() => {}
        }
    }
}
