//! The clock of whatever moves on a screen. Frames are drawn only while something does.

use bevy_egui::egui::Id;

use super::Page;

/// When something appeared, and the last pass that it was shown in.
#[derive(Clone, Copy)]
struct Appearance {
    at: f64,
    last_pass: u64,
}

/// The last pass in which something was moving.
#[derive(Clone, Copy, PartialEq)]
struct MovedIn(u64);

impl Page<'_> {
    /// Seconds for which `what` has been shown without a break, up to `lasts`. With reduced motion it is at its end.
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
                data.insert_temp(Id::NULL, MovedIn(pass));
            }
            age.min(lasts)
        })
    }

    pub fn is_moving(&self) -> bool {
        let pass = self.ui.ctx().cumulative_pass_nr();
        self.ui.data(|data| data.get_temp(Id::NULL)) == Some(MovedIn(pass))
    }
}

/// How far something has got, from 0 to 1, that begins at `from` seconds and `takes` so many.
pub fn progress(age: f32, from: f32, takes: f32) -> f32 {
    ((age - from) / takes).clamp(0.0, 1.0)
}

/// Quick at first, and coming to rest.
pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress).powi(3)
}
