//! A queue of short messages, which are shown one at a time on whichever screen is open.

use std::collections::VecDeque;

use bevy::prelude::Resource;

const WARNING_SECONDS: f64 = 8.0;
const ANSWER_SECONDS: f64 = 5.0;

#[derive(Resource, Default)]
pub struct Toasts {
    waiting: VecDeque<Toast>,
    /// The time at which the front toast first appeared, in seconds.
    shown_at: Option<f64>,
}

#[derive(Clone)]
pub struct Toast {
    pub text: String,
    pub is_warning: bool,
}

impl Toasts {
    /// Queues a warning behind the other toasts.
    pub fn warn(&mut self, text: String) {
        self.waiting.push_back(Toast { text, is_warning: true });
    }

    /// Shows an answer to something that the player has just done, ahead of any warnings.
    pub fn tell(&mut self, text: String) {
        self.waiting.retain(|toast| toast.is_warning);
        self.waiting.push_front(Toast { text, is_warning: false });
        self.shown_at = None;
    }

    #[cfg(test)]
    pub fn texts(&self) -> Vec<&str> {
        self.waiting.iter().map(|toast| toast.text.as_str()).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Drops the first toast if it has been shown for long enough, and returns the toast to show at the time `now`, in
    /// seconds.
    pub fn due_at(&mut self, now: f64) -> Option<Toast> {
        let seconds = if self.waiting.front()?.is_warning { WARNING_SECONDS } else { ANSWER_SECONDS };
        if now - *self.shown_at.get_or_insert(now) >= seconds {
            self.waiting.pop_front();
            self.shown_at = self.waiting.front().map(|_| now);
        }
        self.waiting.front().cloned()
    }
}
