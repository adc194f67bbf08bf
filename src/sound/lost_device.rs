//! An audio device that vanishes is reported once.
//!
//! The audio thread then asks it again without a pause, and logs each failure. Bevy gives no hold on that thread
//! but through the log.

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

/// A device that merely falls behind fails no more often than it takes a buffer.
const SPINNING: Duration = Duration::from_millis(1);
const BREATHER: Duration = Duration::from_millis(250);

/// For [`LogPlugin::custom_layer`](bevy::log::LogPlugin::custom_layer).
pub fn log_layer(_: &mut App) -> Option<BoxedLayer> {
    Some(Box::new(ReportOnce::default()))
}

#[derive(Default)]
struct ReportOnce {
    last_failure: Mutex<Option<Instant>>,
}

impl<S: Subscriber> Layer<S> for ReportOnce {
    fn event_enabled(&self, event: &Event<'_>, _: Context<'_, S>) -> bool {
        if event.metadata().target() != "rodio::stream" {
            return true;
        }
        let mut last_failure = self.last_failure.lock().unwrap_or_else(PoisonError::into_inner);
        if last_failure.is_some_and(|time| time.elapsed() < SPINNING) {
            thread::sleep(BREATHER);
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
        subscriber::with_default(Registry::default().with(ReportOnce::default()).with(printer), || {
            for _ in 0..2 {
                error!(target: "rodio::stream", "unplugged");
                error!("unrelated");
            }
        });
        let log = fs::read_to_string(log).unwrap();
        assert_eq!(["unplugged", "unrelated"].map(|word| log.matches(word).count()), [1, 2]);
    }
}
