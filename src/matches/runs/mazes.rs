//! Generates a run's mazes in the background before they are needed, so that no frame waits for one.

use std::sync::{Arc, OnceLock};

use crate::{
    generate::Seed,
    platform::background,
    rush::{StageMaze, StageNumber, StagePlan},
};

/// Identifies one maze of a run by its stage, and by the number of times that this stage has been lost.
type MazeKey = (StageNumber, u32);

/// The mazes that have been asked for. Each is filled in once it has been generated.
#[derive(Default)]
pub(super) struct MazeSupply(Vec<(MazeKey, Arc<OnceLock<StageMaze>>)>);

impl MazeSupply {
    /// Returns the maze of `plan` if it is ready, and then starts on the two mazes that can follow it.
    pub fn take(&mut self, plan: &StagePlan) -> Option<StageMaze> {
        let maze = self.order(plan.seed, (plan.stage, plan.retry)).get()?.clone();
        self.0.clear();
        self.order(plan.seed, (plan.stage.next(), 0));
        self.order(plan.seed, (plan.stage, plan.retry + 1));
        Some(maze)
    }

    fn order(&mut self, seed: Seed, key: MazeKey) -> Arc<OnceLock<StageMaze>> {
        if let Some((_, maze)) = self.0.iter().find(|(ordered, _)| *ordered == key) {
            return Arc::clone(maze);
        }
        let maze = Arc::new(OnceLock::new());
        let to_fill = Arc::clone(&maze);
        let (stage, retry) = key;
        background::compute(move || _ = to_fill.set(StageMaze::generate(seed, stage, retry)));
        self.0.push((key, Arc::clone(&maze)));
        maze
    }
}
