//! The properties of a round that follow from who sits in its seats.

use super::{MatchSetup, Mode, RoundSetup};

/// How a round treats its seats. The rules, the view and the records read these terms instead of asking whether the
/// round is a party's.
#[derive(Clone, Copy)]
pub struct SeatingTerms {
    /// Every seat races for a place, so a decided round has an overtime, and is not scored until that has ended.
    pub waits_for_every_place: bool,
    /// Each seat counts its own wins in a match. Otherwise the seats at this screen are scored together, as one side.
    pub scores_each_seat: bool,
    /// The window follows the viewpoint's seat. Otherwise it shows the whole maze, and favours no seat.
    pub follows_one_seat: bool,
    /// The round is the profile's own. It is played with the profile's movement options, its time is the player's, and
    /// it can be shared as a code.
    pub is_profiles_own: bool,
}

impl SeatingTerms {
    fn new(mode: Mode, has_guests: bool) -> Self {
        Self {
            waits_for_every_place: has_guests,
            scores_each_seat: has_guests && !mode.terms().is_cooperative,
            follows_one_seat: !has_guests,
            is_profiles_own: !has_guests,
        }
    }
}

impl RoundSetup {
    pub fn seating(&self) -> SeatingTerms {
        SeatingTerms::new(self.mode(), self.is_a_party())
    }
}

impl MatchSetup {
    /// Returns the terms that every round of this match has.
    pub fn seating(&self) -> SeatingTerms {
        SeatingTerms::new(self.mode, self.lineup.party.is_some())
    }
}
