//! The options from which a replay's maze was generated.

use serde::{Deserialize, Serialize};

use crate::{
    generate::{self, Generator, Loops, Seed},
    maze::{Size, TerrainKind, TerrainMix},
    setup::MazeSource,
    storage::names::{Fault, Names},
};

const WRONG_RECIPE: Fault = "its recipe is wrong";
const NO_TERRAIN: &str = "none";

pub const GENERATORS: Names<Generator> = Names {
    known: &[
        (Generator::Backtracker, "backtracker"),
        (Generator::GrowingTree, "growing-tree"),
        (Generator::Kruskal, "kruskal"),
        (Generator::Prim, "prim"),
        (Generator::Wilson, "wilson"),
        (Generator::Arena, "arena"),
    ],
    unknown: WRONG_RECIPE,
};

const TERRAIN_KINDS: Names<TerrainKind> = Names {
    known: &[
        (TerrainKind::Mud, "mud"),
        (TerrainKind::Ice, "ice"),
        (TerrainKind::Bridges, "bridges"),
        (TerrainKind::Arrows, "arrows"),
        (TerrainKind::Portals, "portals"),
        (TerrainKind::Doors, "doors"),
    ],
    unknown: WRONG_RECIPE,
};

#[derive(Serialize, Deserialize)]
pub struct Recipe {
    generator: String,
    size: String,
    /// The share of dead ends that were opened, from 0 to 1.
    loops: String,
    terrain: Option<String>,
}

impl Recipe {
    pub fn read(self, seed: Seed) -> Result<MazeSource, Fault> {
        let mut recipe = generate::Recipe::new(read_size(&self.size)?, seed);
        recipe.generator = GENERATORS.read(&self.generator)?;
        recipe.loops = self.loops.parse().ok().and_then(|share| Loops::new(share).ok()).ok_or(WRONG_RECIPE)?;
        let terrain = read_terrain_mix(self.terrain.as_deref().unwrap_or(NO_TERRAIN))?;
        Ok(MazeSource::Generated(recipe, terrain))
    }

    pub fn write(recipe: generate::Recipe, terrain: TerrainMix) -> Option<Self> {
        Some(Self {
            generator: GENERATORS.write(recipe.generator)?,
            size: write_size(recipe.size),
            loops: recipe.loops.share().to_string(),
            terrain: Some(write_terrain_mix(terrain)?),
        })
    }
}

/// Reads the size of a generated maze, such as `25x13`. Each side is from 2 to 1,000.
pub fn read_size(text: &str) -> Result<Size, Fault> {
    let (width, height) = text.split_once(['x', '×']).ok_or(WRONG_RECIPE)?;
    let side = |text: &str| text.trim().parse().ok().filter(|side| (2..=1000).contains(side)).ok_or(WRONG_RECIPE);
    Size::new(side(width)?, side(height)?).map_err(|_| WRONG_RECIPE)
}

pub fn write_size(size: Size) -> String {
    format!("{}x{}", size.width(), size.height())
}

/// Reads `none`, or a list such as `mud,ice`.
pub fn read_terrain_mix(text: &str) -> Result<TerrainMix, Fault> {
    if text == NO_TERRAIN {
        return Ok(TerrainMix::NONE);
    }
    text.split(',').map(|name| TERRAIN_KINDS.read(name.trim())).collect()
}

pub fn write_terrain_mix(mix: TerrainMix) -> Option<String> {
    let names: Vec<String> = mix.kinds().map(|kind| TERRAIN_KINDS.write(kind)).collect::<Option<_>>()?;
    Some(if names.is_empty() { NO_TERRAIN.into() } else { names.join(",") })
}
