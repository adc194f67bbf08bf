//! What a Learner knew at the start of a round.

use data_encoding::BASE64;
use serde::{Deserialize, Serialize};

use crate::{maze::Size, search, storage::names::Fault};

#[derive(Serialize, Deserialize)]
pub struct Memory {
    /// A bit for each cell, in reading order and from the lowest, in base 64.
    stood_on: String,
    /// The number of moves in each earlier run.
    attempts: Vec<u32>,
}

impl Memory {
    pub fn read(self, size: Size) -> Result<search::Memory, Fault> {
        let bits =
            BASE64.decode(self.stood_on.as_bytes()).ok().filter(|bits| bits.len() == size.cell_count().div_ceil(8));
        let bits = bits.ok_or("its Learner remembers another maze")?;
        let is_set = |index: usize| bits[index / 8] >> (index % 8) & 1 == 1;
        let stood_on = size.cells().filter(|&cell| is_set(size.index(cell))).collect();
        Ok(search::Memory { stood_on, attempts: self.attempts })
    }

    /// Returns `None` for an empty memory, which is not stored.
    pub fn write(memory: &search::Memory, size: Size) -> Option<Self> {
        if *memory == search::Memory::default() {
            return None;
        }
        let mut bits = vec![0; size.cell_count().div_ceil(8)];
        for index in memory.stood_on.iter().map(|&cell| size.index(cell)) {
            bits[index / 8] |= 1 << (index % 8);
        }
        Some(Self { stood_on: BASE64.encode(&bits), attempts: memory.attempts.clone() })
    }
}
