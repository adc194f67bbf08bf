//! Logs the loss of the audio device only once, and stops the audio thread from spinning.
//!
//! When the device vanishes, the audio thread retries without a pause, and logs each failure. Bevy offers no way to
//! control that thread, so a log layer, which runs on the thread, does it.

use std::{
    sync::{Mutex, PoisonError},
    thread,
    time::{Duration, Instant},
};

use bevy::{
    log::{
        BoxedLayer,
        tracing::{Event, Subscriber},
        tracing_subscriber::{Layer, layer::Context},
    },
    prelude::*,
};

/// Failures that are closer together than this mean that the thread is spinning. A device that merely falls behind
/// fails at most once for each buffer.
const SPIN_THRESHOLD: Duration = Duration::from_millis(1);
/// How long a spinning audio thread is made to sleep after each failure.
const RETRY_DELAY: Duration = Duration::from_millis(250);

/// Creates the layer to pass as [`LogPlugin::custom_layer`](bevy::log::LogPlugin::custom_layer).
pub fn log_layer(_: &mut App) -> Option<BoxedLayer> {
    Some(Box::new(AudioErrorFilter::default()))
}

/// A log layer that lets only the first message from the audio stream through.
#[derive(Default)]
struct AudioErrorFilter {
    last_failure: Mutex<Option<Instant>>,
}

impl<S: Subscriber> Layer<S> for AudioErrorFilter {
    fn event_enabled(&self, event: &Event<'_>, _: Context<'_, S>) -> bool {
        if event.metadata().target() != "rodio::stream" {
            return true;
        }
        let mut last_failure = self.last_failure.lock().unwrap_or_else(PoisonError::into_inner);
        if last_failure.is_some_and(|time| time.elapsed() < SPIN_THRESHOLD) {
            thread::sleep(RETRY_DELAY);
        }
        last_failure.replace(Instant::now()).is_none()
    }
}

#[cfg(test)]
mod tests {
    use std::{
        fs::{self, File},
        sync::Arc,
    };

    use bevy::log::{
        tracing::subscriber,
        tracing_subscriber::{Registry, fmt, layer::SubscriberExt},
    };

    use super::*;

    #[test]
    fn only_the_first_failure_of_the_audio_is_logged() {
        let log = tempfile::NamedTempFile::new().unwrap();
        let printer = fmt::layer().with_writer(Arc::new(File::create(&log).unwrap()));
        subscriber::with_default(Registry::default().with(AudioErrorFilter::default()).with(printer), || {
            for _ in 0..2 {
                error!(target: "rodio::stream", "unplugged");
                error!("unrelated");
            }
        });
        let log = fs::read_to_string(log).unwrap();
        assert_eq!(["unplugged", "unrelated"].map(|word| log.matches(word).count()), [1, 2]);
    }
}
