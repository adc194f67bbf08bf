//! The names of guests and profiles, and descriptions of a guest's controls and handicaps.

use super::Words;
use crate::{
    settings::{SeatKeys, names::shown_name},
    setup::{Controls, Driver, Guest, KeySet, Member, Opponent, Racer, Speed, Ticks},
};

impl Words {
    /// Returns the name to show for the guest in `seat`, which is counted from 0. An unnamed guest's name includes the
    /// seat's number, which tells two robots of one kind apart.
    pub fn guest(&self, guest: &Guest, racer: Racer, seat: usize) -> String {
        match (shown_name(&guest.name), racer) {
            (name, _) if !name.is_empty() => name,
            (_, Racer::Robot(kind)) => format!("{} {}", self.rival(Opponent::Robot(kind)), seat + 1),
            _ => self.with("player-number", [("number", (seat + 1).into())]),
        }
    }

    /// Returns the name to show for a profile, which is "Player 1" if `name` is blank.
    pub fn profile(&self, name: &str) -> String {
        Some(shown_name(name))
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| self.with("player-number", [("number", 1.into())]))
    }

    pub fn controls(&self, controls: Controls, keys: &SeatKeys) -> String {
        match controls {
            Controls::Keys(set) if keys.of(set) != SeatKeys::default().of(set) => keys.of(set).to_string(),
            Controls::Keys(KeySet::Arrows) => self.get("keys-arrows"),
            Controls::Keys(KeySet::Wasd) => "WASD".into(),
            Controls::Keys(KeySet::Ijkl) => "IJKL".into(),
            Controls::Keys(KeySet::NumberPad) => self.get("keys-number-pad"),
            Controls::Pad(number) => self.with("gamepad-number", [("number", (number + 1).into())]),
            Controls::Mouse => self.get("mouse"),
        }
    }

    /// Describes a person's controls, or a robot's speed.
    pub fn way_of_moving(&self, member: &Member, keys: &SeatKeys) -> String {
        let controls = member.guest.controls.map(|controls| self.controls(controls, keys)).unwrap_or_default();
        match member.driver {
            Driver::Robot(_, speed) => self.speed(speed),
            Driver::Person(movement) if movement.auto_run => format!("{controls} · {}", self.get("auto-run")),
            _ => controls,
        }
    }

    /// Describes a member's head start and top speed. The text is empty for a member who has no handicap.
    pub fn handicaps(&self, member: &Member) -> String {
        let top_speed = if let Driver::Person(movement) = member.driver { movement.speed } else { Speed::PLAYER };
        self.handicap(member.guest.head_start, top_speed)
    }

    /// Describes a head start and a top speed, leaving out either if it is the usual one.
    pub fn handicap(&self, head_start: Ticks, top_speed: Speed) -> String {
        let seconds = ("seconds", head_start.seconds().into());
        let head_start = (head_start > Ticks::ZERO).then(|| self.with("head-start-of", [seconds]));
        let speed = ("speed", self.speed(top_speed).into());
        let top_speed = (top_speed < Speed::PLAYER).then(|| self.with("top-speed-of", [speed]));
        head_start.into_iter().chain(top_speed).collect::<Vec<_>>().join(" · ")
    }

    /// Joins `names` with the language's list separator.
    pub fn list(&self, names: &[String]) -> String {
        names.join(&self.get("list-separator"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::names::UNNAMED_PROFILE;

    #[test]
    fn the_constant_for_an_unnamed_profile_matches_the_translations() {
        assert_eq!([Words::default(), Words::chinese()].map(|words| words.profile("")), UNNAMED_PROFILE);
    }
}
