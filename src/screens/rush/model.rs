//! What the screen of a run shows apart from the run's own state, as plain data.

use crate::{
    game::StageNews,
    matches::runs::LiveRun,
    records::{RoundId, RunRecord, standings::RushStanding},
    rush::{Feat, Haul, StagePlan, StageResult},
    screens::round::countdown::Beat,
    setup::Ticks,
};

/// The state of the stage that is on the screen. It never includes the player's distance to the exit, which would solve
/// the maze.
#[derive(Clone, Copy)]
pub struct StageHud {
    pub plan: StagePlan,
    pub haul: Haul,
    pub result: Option<StageResult>,
    /// The time since Go.
    pub time: Ticks,
    pub beat: Option<Beat>,
    /// What has just happened, if anything.
    pub news: Option<StageNews>,
    /// The time that the last use of the gadget cost the robot.
    pub last_delay: Ticks,
    /// The time that the robot still needs to reach the exit.
    pub robot_needs: Ticks,
}

impl StageHud {
    pub const NEWS_LASTS: Ticks = Ticks::from_millis(2000);

    pub fn is_charged(&self) -> bool {
        self.haul.charge >= self.plan.loadout.sparks_per_charge
    }
}

/// How a finished run compares with the profile's other runs.
pub struct RunSummary {
    pub id: RoundId,
    pub is_a_replay: bool,
    pub is_the_daily: bool,
    /// The best score of the other runs from the same starting speed.
    pub earlier_best: Option<u64>,
    /// The feats that no other run has achieved.
    pub new_feats: Vec<Feat>,
    /// A feat that is still to be achieved.
    pub next_feat: Option<Feat>,
}

impl RunSummary {
    pub fn of(live: &LiveRun, all_runs: &[RunRecord]) -> Self {
        let id = live.record.id;
        let is_a_replay = live.watched.is_some();
        let others = RushStanding::of(all_runs.iter().filter(|record| record.id != id));
        let open_feats = Feat::all().filter(|feat| !is_a_replay && !others.feats.contains(feat));
        let (new_feats, still_open): (Vec<_>, Vec<_>) = open_feats.partition(|feat| feat.is_achieved_by(&live.run));
        let earlier_best = others.best_at(live.run.setup.speed).next().map(|(_, run)| run.score);
        let next_feat = still_open.first().copied();
        Self { id, is_a_replay, is_the_daily: live.record.daily.is_some(), earlier_best, new_feats, next_feat }
    }
}
