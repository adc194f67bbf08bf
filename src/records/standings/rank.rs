//! The Ladder's ranks. Each covers a range of ratings, and has its own rival.

use std::fmt;

use crate::setup::Speed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rank {
    Rusty,
    Cog,
    Scout,
    Dash,
    Volt,
    Comet,
    Zenith,
}

impl Rank {
    pub const ALL: [Self; 7] = [Self::Rusty, Self::Cog, Self::Scout, Self::Dash, Self::Volt, Self::Comet, Self::Zenith];

    pub fn of(rating: Speed) -> Self {
        Self::ALL.into_iter().rfind(|rank| rank.least_rating() <= rating).unwrap_or(Self::Rusty)
    }

    pub fn least_rating(self) -> Speed {
        Speed::nearest([0.5, 1.5, 2.2, 3.0, 4.0, 5.5, 7.5][self as usize])
    }

    /// Returns how far `rating` is from the start of its rank to the next rank, from 0 to 1.
    pub fn share_to_next(rating: Speed) -> f32 {
        let rank = Self::of(rating);
        let above_the_least = |speed: Speed| speed.cells_per_second() - rank.least_rating().cells_per_second();
        rank.next().map_or(1.0, |next| above_the_least(rating) / above_the_least(next.least_rating())) as f32
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["rusty", "cog", "scout", "dash", "volt", "comet", "zenith"][*self as usize])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rank_begins_at_its_least_rating() {
        let ranks = [0.5, 1.49, 1.5, 2.5, 2.99, 3.0, 9.5].map(|rating| Rank::of(Speed::nearest(rating)));
        assert_eq!(ranks, [Rank::Rusty, Rank::Rusty, Rank::Cog, Rank::Scout, Rank::Scout, Rank::Dash, Rank::Zenith]);
    }
}
