//! Chooses the face of each racer and monster. A face depends on the result, a catch or a stall, and never on where
//! anyone is, so it cannot tell a player whether they are on the right route.

use bevy::prelude::*;

use super::{Face, ViewStep};
use crate::{
    game::{AtThisScreen, Finished, LocalResult, Mover, Outcome, Phase, Round},
    matches::rooms::RemoteRacer,
    setup::Ticks,
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Mover, Face>();
    app.add_systems(Update, choose_faces.in_set(ViewStep::Place));
}

/// The faces of the two sides of a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Faces {
    pub player: Face,
    pub rival: Face,
}

impl Faces {
    pub fn of(phase: Phase, outcome: Option<&Outcome>) -> Self {
        let has_lives = outcome.is_some_and(|outcome| outcome.lives.is_some());
        match outcome.map(|outcome| outcome.local_result()) {
            None if phase == Phase::Caught => Self { player: Face::Dazed, rival: Face::Glad },
            None => Self::default(),
            Some(LocalResult::Won) => Self { player: Face::Glad, rival: Face::Worried },
            Some(LocalResult::Lost) if has_lives => Self { player: Face::Dazed, rival: Face::Glad },
            Some(LocalResult::Lost) => Self { player: Face::Worried, rival: Face::Glad },
            Some(LocalResult::Drew) => Self { player: Face::Glad, rival: Face::Glad },
        }
    }
}

impl Face {
    /// Returns the face of a seat that races for a place. Only those who finished first are glad. Returns `None` while
    /// the round is undecided, and when everyone shares their lives.
    pub fn by_place(finish: Option<Ticks>, outcome: Option<&Outcome>) -> Option<Self> {
        let outcome = outcome.filter(|outcome| outcome.lives.is_none())?;
        Some(match finish {
            Some(time) if time == outcome.time => Self::Glad,
            Some(_) => Self::Calm,
            None => Self::Worried,
        })
    }
}

type FaceQuery = (&'static mut Face, &'static Mover, Has<AtThisScreen>, Option<&'static Finished>);

fn choose_faces(
    round: Res<Round>,
    phase: Res<Phase>,
    outcome: Option<Res<Outcome>>,
    mut movers: Query<FaceQuery, Without<RemoteRacer>>,
) {
    let faces = Faces::of(*phase, outcome.as_deref());
    let has_places = round.setup.seating().waits_for_every_place;
    for (mut face, mover, is_local, finished) in &mut movers {
        let own = Face::by_place(finished.map(|finished| finished.0), outcome.as_deref()).filter(|_| has_places);
        let stalled = (mover.is_stalled() && outcome.is_none()).then_some(Face::Dazed);
        face.set_if_neq(own.or(stalled).unwrap_or(if is_local { faces.player } else { faces.rival }));
    }
}
