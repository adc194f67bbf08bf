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
    /// Whether it answers something that the player has done, and is therefore outdated by the next answer.
    is_an_answer: bool,
}

impl Toasts {
    /// Queues a warning behind the other toasts.
    pub fn warn(&mut self, text: String) {
        self.waiting.push_back(Toast { text, is_warning: true, is_an_answer: false });
    }

    /// Shows an answer to something that the player has just done, ahead of any warnings.
    pub fn tell(&mut self, text: String) {
        self.answer(Toast { text, is_warning: false, is_an_answer: true });
    }

    /// Shows why something that the player has just tried has failed, ahead of any warnings.
    pub fn refuse(&mut self, text: String) {
        self.answer(Toast { text, is_warning: true, is_an_answer: true });
    }

    /// Removes the last refusal, because a later attempt has succeeded.
    pub fn withdraw_refusal(&mut self) {
        if self.waiting.pop_front_if(|toast| toast.is_warning && toast.is_an_answer).is_some() {
            self.shown_at = None;
        }
    }

    fn answer(&mut self, answer: Toast) {
        self.waiting.retain(|toast| !toast.is_an_answer);
        self.waiting.push_front(answer);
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
