//! Detects the changes in a stage of Rush that make a sound.

use super::Cue;
use crate::{
    game::{RushStage, StageNews},
    rush::Haul,
    setup::Ticks,
};

/// The facts of a stage that make a sound when they change.
#[derive(Clone, Copy, Default)]
pub(super) struct StageSnapshot {
    haul: Haul,
    is_charged: bool,
    /// When a use of the gadget was refused, on the race clock, if that is the stage's latest news.
    refused_at: Option<Ticks>,
    is_strike_announced: bool,
    /// When the board last changed, on the race clock.
    changed_at: Option<Ticks>,
}

impl StageSnapshot {
    pub fn of(stage: &RushStage) -> Self {
        let refusal = stage.news.filter(|(news, _)| matches!(news, StageNews::NotCharged | StageNews::HadNoEffect(_)));
        Self {
            haul: stage.haul,
            is_charged: stage.is_charged(),
            refused_at: refusal.map(|(_, time)| time),
            is_strike_announced: !stage.announced.is_empty(),
            changed_at: stage.last_change.as_ref().map(|&(time, _)| time),
        }
    }

    /// Pairs each of a stage's cues with whether it should play, given the stage's earlier state `was`.
    pub fn cues_since(self, was: Self) -> [(Cue, bool); 6] {
        let spark = match self.haul.charge {
            0 | 1 => Cue::LowSpark,
            2 => Cue::MiddleSpark,
            _ => Cue::HighSpark,
        };
        [
            (spark, self.haul.sparks > was.haul.sparks),
            (Cue::GadgetCharged, self.is_charged && !was.is_charged),
            (Cue::GadgetUsed, self.haul.gadget_uses > was.haul.gadget_uses),
            (Cue::GadgetRefused, self.refused_at > was.refused_at),
            (Cue::BossWarning, self.is_strike_announced && !was.is_strike_announced),
            (Cue::BoardChanged, self.changed_at > was.changed_at),
        ]
    }
}

#[cfg(test)]
mod tests {
    use bevy::prelude::default;

    use super::*;

    fn cues(was: StageSnapshot, now: StageSnapshot) -> Vec<Cue> {
        now.cues_since(was).into_iter().filter_map(|(cue, plays)| plays.then_some(cue)).collect()
    }

    #[test]
    fn sparks_rise_in_pitch_and_the_gadget_chimes_once_when_it_is_charged() {
        let after = |sparks: u32| {
            let haul = Haul { sparks, charge: sparks.min(3), ..default() };
            StageSnapshot { haul, is_charged: sparks >= 3, ..default() }
        };
        assert_eq!(cues(after(0), after(1)), [Cue::LowSpark]);
        assert_eq!(cues(after(1), after(2)), [Cue::MiddleSpark]);
        assert_eq!(cues(after(2), after(3)), [Cue::HighSpark, Cue::GadgetCharged]);
        assert_eq!(cues(after(3), after(4)), [Cue::HighSpark]);
    }

    #[test]
    fn each_refusal_sounds_once() {
        let refused = |tick: Option<u32>| StageSnapshot { refused_at: tick.map(Ticks), ..default() };
        assert_eq!(cues(refused(None), refused(Some(0))), [Cue::GadgetRefused]);
        assert_eq!(cues(refused(Some(0)), refused(Some(9))), [Cue::GadgetRefused]);
        assert_eq!(cues(refused(Some(9)), refused(Some(9))), []);
        assert_eq!(cues(refused(Some(9)), refused(None)), []);
    }

    #[test]
    fn a_boss_is_heard_when_it_warns_and_when_it_strikes() {
        let warning = StageSnapshot { is_strike_announced: true, ..default() };
        let struck = StageSnapshot { changed_at: Some(Ticks(480)), ..default() };
        assert_eq!(cues(default(), warning), [Cue::BossWarning]);
        assert_eq!(cues(warning, warning), []);
        assert_eq!(cues(warning, struck), [Cue::BoardChanged]);
    }
}
