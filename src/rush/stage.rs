//! The stages of a run, and the maze that each stage gets.

#[cfg(test)]
mod tests;

use std::sync::Arc;

use crate::{
    formats::{self, LevelHeader},
    generate::{
        Dice, Seed,
        puzzle::{PuzzleRecipe, Style},
    },
    maze::{Board, Cell, TerrainKind, TerrainMix},
    setup::WorldName,
};

const STAGES_PER_WORLD: u32 = 4;

/// The number of a stage, from 1. Stages 1 to 24 are four in each world, and the later ones are endless overtime.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct StageNumber(pub u32);

impl StageNumber {
    pub const FIRST: Self = Self(1);
    /// The last stage before overtime.
    pub const LAST_OF_THE_WORLDS: Self = Self(STAGES_PER_WORLD * WorldName::ALL.len() as u32);

    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    /// The world of this stage. Overtime cycles through the worlds again.
    pub fn world(self) -> WorldName {
        let worlds_before = self.stages_before() / STAGES_PER_WORLD;
        WorldName::ALL[worlds_before as usize % WorldName::ALL.len()]
    }

    /// Whether this stage is the last of its world.
    pub fn is_boss(self) -> bool {
        self.stages_before() % STAGES_PER_WORLD == STAGES_PER_WORLD - 1
    }

    pub fn is_first_of_its_world(self) -> bool {
        self.stages_before().is_multiple_of(STAGES_PER_WORLD)
    }

    pub fn is_overtime(self) -> bool {
        self > Self::LAST_OF_THE_WORLDS
    }

    fn stages_before(self) -> u32 {
        self.0.saturating_sub(1)
    }

    /// The cost of the best route, which rises evenly until overtime.
    fn route_cost(self) -> u32 {
        let steps = Self::LAST_OF_THE_WORLDS.stages_before();
        let steps_taken = self.stages_before().min(steps);
        let whole_rise = PuzzleRecipe::MOST_COST - PuzzleRecipe::LEAST_COST;
        PuzzleRecipe::LEAST_COST + (whole_rise * steps_taken + steps / 2) / steps
    }

    /// The kinds of terrain that the player has met in worlds other than this stage's.
    fn earlier_terrain(self) -> Vec<TerrainKind> {
        let is_earlier = |&world: &WorldName| world < self.world() || self.is_overtime() && world != self.world();
        WorldName::ALL.into_iter().filter(is_earlier).flat_map(terrain_of).copied().collect()
    }
}

/// The maze of one attempt at a stage. docs/rush-mazes.md lists what every such maze guarantees.
#[derive(Clone, Debug)]
pub struct StageMaze {
    /// A Duel, with the player's half left of the goal and the robot's half right of it.
    pub board: Arc<Board>,
    /// The five sparks. The first is on the best route, and the others are in order of rising detour.
    pub sparks: Vec<Cell>,
    /// Four more sparks off the best route, which an upgrade adds.
    pub spare_sparks: Vec<Cell>,
}

impl StageMaze {
    /// Returns the maze as a level file, whose name is `title`.
    pub fn as_level(&self, title: &str) -> Vec<u8> {
        let header = LevelHeader::with_mode("duel");
        formats::write_level(&self.board, &header, title)
    }

    /// Generates the maze, which depends only on the arguments. `retry` is 0 for the stage's first maze.
    pub fn generate(seed: Seed, stage: StageNumber, retry: u32) -> Self {
        let puzzle = recipe(seed, stage, retry).generate();
        Self { board: Arc::new(puzzle.board), sparks: puzzle.sparks, spare_sparks: puzzle.spare_sparks }
    }
}

fn recipe(run_seed: Seed, stage: StageNumber, retry: u32) -> PuzzleRecipe {
    let stage_seed = derive_seed(run_seed, stage.0);
    let mut dice = Dice::new(derive_seed(stage_seed, retry));
    let own_terrain = terrain_of(stage.world());
    let mixed_in = pick_earlier_terrain(stage, &mut dice);
    // The Garden has no terrain of its own, so in overtime it features a kind from another world.
    let featured = if own_terrain.is_empty() { &mixed_in[..mixed_in.len().min(1)] } else { own_terrain };

    // Each world's outlines come in turn, so that its four stages all differ. The run's seed chooses the first one.
    let first_outline = Dice::new(run_seed).below(Style::OUTLINE_COUNT);
    let outlines_passed = stage.0.wrapping_add(retry) as usize % Style::OUTLINE_COUNT;
    PuzzleRecipe {
        seed: Seed(dice.roll()),
        cost: stage.route_cost(),
        terrain: own_terrain.iter().chain(&mixed_in).copied().collect::<TerrainMix>(),
        featured: featured.iter().copied().collect(),
        style: style_of(stage.world()),
        outline: first_outline + outlines_passed,
    }
}

/// Returns a seed that is unrelated to those for other values of `number`.
fn derive_seed(seed: Seed, number: u32) -> Seed {
    Seed(seed.next().0 ^ number).next()
}

/// Picks up to two kinds of terrain from earlier worlds. The first is mud or ice, because players choose upgrades for
/// those. A boss always gets a second kind, and so does the Garden in overtime. Other stages get one half of the time.
fn pick_earlier_terrain(stage: StageNumber, dice: &mut Dice) -> Vec<TerrainKind> {
    let mut earlier = stage.earlier_terrain();
    dice.shuffle(&mut earlier);
    let first = earlier.iter().copied().find(|kind| matches!(kind, TerrainKind::Mud | TerrainKind::Ice));
    earlier.retain(|&kind| Some(kind) != first);
    dice.shuffle(&mut earlier);

    let has_second = stage.is_boss() || stage.world() == WorldName::Garden || dice.below(2) == 0;
    let second = earlier.first().copied().filter(|_| has_second);
    first.into_iter().chain(second).collect()
}

/// The kinds of terrain that `world` introduces, as in the campaign.
fn terrain_of(world: WorldName) -> &'static [TerrainKind] {
    style_of(world).own_terrain()
}

fn style_of(world: WorldName) -> Style {
    match world {
        WorldName::Garden => Style::Beds,
        WorldName::Marsh => Style::Islands,
        WorldName::Glacier => Style::Crystals,
        WorldName::Foundry => Style::Cogs,
        WorldName::Vault => Style::Castles,
        WorldName::Core => Style::Rings,
    }
}
