//! Seeds, and the random choices made from them.
//!
//! Only raw numbers come from `rand`, and no hash comes from std. A seed must give the same maze for ever, but the
//! ranges and shuffles of `rand` change between versions, and std's hasher may change too.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::maze::{Direction, Exits};

/// The number from which a maze is generated. It is small, so that it fits in a share code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seed(pub(crate) u32);

impl Seed {
    /// Returns the seed that `text` stands for. Any text will do, and whitespace around it is ignored.
    pub fn from_text(text: &str) -> Self {
        // The hash is 64-bit FNV-1a, and its two halves are then combined with XOR.
        let hash = text
            .trim()
            .bytes()
            .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3));
        Self((hash ^ hash >> 32) as u32)
    }

    /// The seed of the next round of a match.
    pub(crate) fn next(self) -> Self {
        Self(Dice::new(self).roll())
    }
}

/// A table for picking a random direction from a set. The row for each set repeats the set's members, in order, so that
/// each member fills an equal share of the twelve columns.
const DIRECTION_PICKS: [[Direction; 12]; 16] = {
    let mut table = [[Direction::North; 12]; 16];
    let mut entry = 12;
    while entry < 16 * 12 {
        let set: usize = entry / 12;
        let twelfth = entry % 12;
        let mut later_members = set;
        while (set ^ later_members).count_ones() < set.count_ones() * twelfth as u32 / 12 {
            later_members &= later_members - 1;
        }
        table[set][twelfth] = Direction::ALL[later_members.trailing_zeros() as usize];
        entry += 1;
    }
    table
};

/// A seeded random number generator that gives the same results on every platform and in every release.
pub(crate) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: Seed) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed.0.into()))
    }

    /// Returns a random `u32`.
    pub fn roll(&mut self) -> u32 {
        (self.0.next_u64() >> 32) as u32
    }

    /// Returns a random number in `0..bound`, or 0 if `bound` is 0.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// Picks one of `choices` at random. An empty set gives `None`, and consumes no random number.
    #[inline]
    pub fn direction(&mut self, choices: Exits) -> Option<Direction> {
        // Every possible number of choices divides 12, so the random number can be drawn without counting them first.
        (choices != Exits::NONE).then(|| DIRECTION_PICKS[usize::from(choices.bits() & 15)][self.below(12)])
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
