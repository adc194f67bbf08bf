//! Seeds, and the random choices made from them.
//!
//! Only raw numbers come from `rand`. Its ranges and shuffles change between versions, as std's
//! hasher may, and a seed must give the same maze for good.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::maze::{Direction, Exits};

/// The number that a maze grows from. It is small so that it fits in a code to pass round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seed(pub(crate) u32);

impl Seed {
    /// The seed that any text stands for. Spaces around it do not count.
    pub fn from_text(text: &str) -> Self {
        // 64-bit FNV-1a, folded in half.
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

/// For each set of directions, its members in order, spread evenly over twelve places.
const BY_TWELFTHS: [[Direction; 12]; 16] = {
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

pub(crate) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: Seed) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed.0.into()))
    }

    pub fn roll(&mut self) -> u32 {
        (self.0.next_u64() >> 32) as u32
    }

    /// A number in `0..bound`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// One of `choices`. An empty set uses up no number.
    #[inline]
    pub fn direction(&mut self, choices: Exits) -> Option<Direction> {
        // Any count of choices divides 12, so the roll need not wait for them to be counted.
        (choices != Exits::NONE).then(|| BY_TWELFTHS[usize::from(choices.bits() & 15)][self.below(12)])
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
