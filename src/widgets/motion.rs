//! Timing for the animations on a screen. An idle screen is redrawn only while an animation is running.

use bevy_egui::egui::Id;

use super::Page;

/// The time at which something appeared, and the last egui pass in which it was shown.
#[derive(Clone, Copy)]
struct Appearance {
    at: f64,
    last_pass: u64,
}

/// The last egui pass in which an animation was running.
#[derive(Clone, Copy, PartialEq)]
struct LastAnimatedPass(u64);

impl Page<'_> {
    /// Returns the seconds for which the animation `what` has been shown without a break, up to its duration `lasts`.
    /// With reduced motion, every animation is at its end at once.
    pub fn age(&self, what: Id, lasts: f32) -> f32 {
        if self.look.reduced_motion {
            return lasts;
        }
        let now = self.ui.input(|input| input.time);
        let pass = self.ui.ctx().cumulative_pass_nr();
        self.ui.data_mut(|data| {
            let shown = data.get_temp::<Appearance>(what).filter(|shown| shown.last_pass + 1 >= pass);
            let at = shown.map_or(now, |shown| shown.at);
            data.insert_temp(what, Appearance { at, last_pass: pass });
            let age = (now - at) as f32;
            if age < lasts {
                data.insert_temp(Id::NULL, LastAnimatedPass(pass));
            }
            age.min(lasts)
        })
    }

    /// Whether an animation that was drawn in this pass has yet to end.
    pub fn is_moving(&self) -> bool {
        let pass = self.ui.ctx().cumulative_pass_nr();
        self.ui.data(|data| data.get_temp(Id::NULL)) == Some(LastAnimatedPass(pass))
    }
}

/// Returns the progress, from 0 to 1, of an animation that begins at the age `from` and lasts `takes` seconds.
pub fn progress(age: f32, from: f32, takes: f32) -> f32 {
    ((age - from) / takes).clamp(0.0, 1.0)
}

/// Maps linear progress to a curve that starts fast and slows to a stop.
pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress).powi(3)
}
