//! How far the player has come in the campaign.

use std::sync::LazyLock;

use crate::{
    records::{Contest, Fingerprint, Record, RoundId, STARS_A_LEVEL, Stars},
    setup::{CampaignLevel, Difficulty, LEVELS_A_WORLD, Ticks, WorldName},
};

/// The stars that are needed in the previous world. One star on all of its levels but one is enough.
pub const STARS_TO_OPEN_A_WORLD: usize = LEVELS_A_WORLD - 1;

/// The fingerprint of each level, in playing order.
static FINGERPRINTS: LazyLock<Vec<Fingerprint>> =
    LazyLock::new(|| CampaignLevel::all().iter().map(|level| Fingerprint::of(&level.level.board)).collect());

/// The player's standing on each level, in playing order.
#[derive(Clone, Debug, PartialEq)]
pub struct Campaign(Vec<LevelStanding>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LevelStanding {
    pub stars: Stars,
    /// Whether all three stars were earned on Fierce.
    pub is_mastered: bool,
    /// The fastest run without help. A run from before the level's map was edited does not count.
    pub best: Option<(Ticks, RoundId)>,
}

impl LevelStanding {
    /// Counts the stars of a round, and its time if `has_the_same_map` and no help was used.
    pub(super) fn add(&mut self, record: &Record, has_the_same_map: bool) {
        self.stars = self.stars.max(record.stars.unwrap_or_default());
        let is_comparable = has_the_same_map && !record.verdict.conduct.assisted;
        let run = record.verdict.finish().filter(|_| is_comparable).map(|time| (time, record.about.id));
        self.best = self.best.into_iter().chain(run).min_by_key(|&(time, _)| time);
    }
}

impl Campaign {
    pub fn of<'a>(records: impl IntoIterator<Item = &'a Record>) -> Self {
        let mut standings = vec![LevelStanding::default(); CampaignLevel::all().len()];
        for record in records {
            let Some(level) = record.about.contest.level_name().and_then(CampaignLevel::named) else { continue };
            let index = level.index();
            let standing = &mut standings[index];
            standing.add(record, record.about.maze == FINGERPRINTS[index]);
            let was_fierce = record.about.contest == Contest::Campaign(level.name, Difficulty::Fierce);
            standing.is_mastered |= was_fierce && record.stars == Stars::new(STARS_A_LEVEL);
        }
        Self(standings)
    }

    pub fn on(&self, level: &CampaignLevel) -> LevelStanding {
        self.0[level.index()]
    }

    pub fn stars_in(&self, world: WorldName) -> usize {
        CampaignLevel::of(world).iter().map(|level| self.on(level).stars.count()).sum()
    }

    pub fn stars(&self) -> usize {
        self.0.iter().map(|standing| standing.stars.count()).sum()
    }

    /// Whether `world` can be played. A world with a star in it is always open, even if a later release has moved that
    /// level there.
    pub fn is_open(&self, world: WorldName) -> bool {
        self.stars_in(world) > 0 || world.previous().is_none_or(|before| self.stars_in(before) >= STARS_TO_OPEN_A_WORLD)
    }

    /// Returns the level to play next. That is the one after the furthest level won, if it is open, and otherwise the
    /// first open level with the fewest stars.
    pub fn suggestion(&self) -> &'static CampaignLevel {
        let open = || CampaignLevel::all().iter().filter(|level| self.is_open(level.world));
        let furthest = open().rfind(|level| self.on(level).stars.count() > 0);
        let onward = furthest.and_then(CampaignLevel::next).filter(|next| self.is_open(next.world));
        onward.or(open().min_by_key(|level| self.on(level).stars)).unwrap_or(&CampaignLevel::all()[0])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{records::standings::finished_duel, setup::Speed};

    fn played(level: &CampaignLevel, stars: usize, pace: f64) -> Record {
        let mut record = finished_duel(Contest::Campaign(level.name, Difficulty::Gentle), Speed::STROLL, pace);
        record.about.maze = Fingerprint::of(&level.level.board);
        record.stars = Stars::new(stars);
        record
    }

    #[test]
    fn one_star_on_all_levels_but_any_one_opens_the_next_world() {
        let garden = CampaignLevel::of(WorldName::Garden);
        for hard in garden {
            let records: Vec<_> = garden.iter().map(|level| played(level, usize::from(level != hard), 2.0)).collect();
            let open = |records: &[Record]| WorldName::ALL.map(|world| Campaign::of(records).is_open(world));
            assert_eq!(open(&records), [true, true, false, false, false, false]);
            assert!(!open(&records[2..])[1]);
        }
    }

    #[test]
    fn an_edited_level_keeps_its_stars_and_a_removed_level_is_ignored() {
        let level = &CampaignLevel::all()[20];
        let mut before_the_edit = played(level, 3, 9.0);
        before_the_edit.about.maze = Fingerprint(1);
        let mut gone = played(level, 3, 9.0);
        gone.about.contest = Contest::Campaign("no-longer-there".parse().unwrap(), Difficulty::Normal);
        let records = [before_the_edit, gone, played(level, 1, 2.0), played(level, 2, 5.0), played(level, 0, 4.0)];

        let campaign = Campaign::of(&records);
        assert_eq!((campaign.stars(), campaign.on(level).best), (3, Some((Ticks(1200), records[3].about.id))));
        assert!(campaign.is_open(level.world));
        assert_eq!(campaign.suggestion(), level.next().unwrap());
    }
}
