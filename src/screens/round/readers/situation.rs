//! Reads what both the HUD and the card need to know about the match, the round and the player.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::{Mover, ObjectiveStatus, Outcome, Phase, Round, Values, Viewpoint},
    matches::{Goals, Series},
    records::standings::RoundTargets,
    screens::round::model::LevelInPlay,
    storage::Profile,
    view::Faces,
    words::Words,
};

#[derive(SystemParam)]
pub(super) struct Situation<'w, 's> {
    pub series: Res<'w, Series>,
    pub round: Res<'w, Round>,
    pub phase: Res<'w, Phase>,
    pub outcome: Option<Res<'w, Outcome>>,
    pub objective: Res<'w, ObjectiveStatus>,
    pub player: Single<'w, 's, &'static Mover, With<Viewpoint>>,
    pub profile: Res<'w, Profile>,
    pub words: Res<'w, Words>,
    goals: Option<Res<'w, Goals>>,
    values: Res<'w, Values>,
}

impl Situation<'_, '_> {
    /// Returns the text under the clock.
    pub fn caption(&self) -> String {
        if self.series.is_extra_run {
            self.words.get("extra-run")
        } else if self.round.setup.ghosts().next().is_some() {
            self.words.get("ghost-race")
        } else {
            self.series.rules().caption(&self.series, &self.words)
        }
    }

    pub fn faces(&self) -> Faces {
        Faces::of(*self.phase, self.outcome.as_deref())
    }

    /// Returns how many rounds the profile had played before its latest, which is used to rotate through the rival's
    /// comments.
    pub fn earlier_results(&self) -> usize {
        self.profile.records.len().saturating_sub(1)
    }

    /// Returns the medals and the best time that this round can be measured against. A replay has none.
    pub fn marks(&self) -> Option<RoundTargets> {
        self.goals.as_deref()?.marks
    }

    pub fn level(&self) -> Option<LevelInPlay> {
        Some(LevelInPlay { level: self.series.rules().level()?, goals: self.goals.as_deref()?.stars? })
    }

    /// Whether the player stands where no exit can be reached.
    pub fn is_trapped(&self) -> bool {
        self.player.step().is_none() && self.values.cost(self.player.position()).is_none()
    }
}
