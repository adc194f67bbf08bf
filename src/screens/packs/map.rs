//! The state of the packs' map: what is on it, and what is chosen.

use std::sync::Arc;

use bevy::prelude::Resource;

use crate::{
    game::Round,
    records::{Goal, STARS_A_LEVEL, standings::PackProgress},
    setup::{Level, LevelTag, Movement, Origin, Pack, PackLevel},
    storage::{PackKey, PackKind, Profile},
};

/// Where a pack on the map comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The pack comes with the game. The number is its index among those.
    Shipped(usize),
    Shelved(PackKey),
    /// The levels that came alone, newest first, which are shown as one pack.
    Received,
}

pub struct ListedPack {
    pub source: Source,
    pub pack: Arc<Pack>,
}

#[derive(Resource)]
pub struct PackMap {
    /// There is always a pack, and every pack has a level.
    pub packs: Vec<ListedPack>,
    pub pack_index: usize,
    pub level_index: usize,
    /// Whether Remove waits for the second press that confirms it.
    pub is_asking_to_remove: bool,
    /// A cache of the star goals, with the level that they were computed for.
    goals: Option<(Arc<Level>, [Goal; STARS_A_LEVEL])>,
}

impl PackMap {
    /// Lists the packs of `profile` after those that come with the game, and chooses the first level.
    pub fn of(profile: &Profile) -> Self {
        let shipped =
            Pack::shipped().iter().enumerate().map(|(index, pack)| (Source::Shipped(index), Arc::clone(pack)));
        let shelved = profile.packs_of_kind(PackKind::Added).chain(profile.packs_of_kind(PackKind::Own));
        let shelved = shelved.map(|shelved| (Source::Shelved(shelved.key), Arc::clone(&shelved.pack)));
        let received = profile.packs_of_kind(PackKind::Received).rev().flat_map(|shelved| shelved.pack.entries.clone());
        let received = Arc::new(Pack::new("", received.collect()));
        let packs = shipped.chain(shelved).chain([(Source::Received, received)]);
        let packs =
            packs.filter(|(_, pack)| !pack.entries.is_empty()).map(|(source, pack)| ListedPack { source, pack });
        Self { packs: packs.collect(), pack_index: 0, level_index: 0, is_asking_to_remove: false, goals: None }
    }

    pub fn chosen(&self) -> &ListedPack {
        &self.packs[self.pack_index]
    }

    pub fn chosen_level(&self) -> Option<&PackLevel> {
        self.chosen().pack.entries[self.level_index].playable()
    }

    /// Chooses a pack, and in it the first playable level with the fewest stars.
    pub fn choose_pack(&mut self, index: usize, progress: &PackProgress) {
        let entries = self.packs[index].pack.entries.iter().enumerate();
        let stars = entries.filter_map(|(index, entry)| Some((progress.on(entry.playable()?.id).stars, index)));
        self.level_index = stars.min().map_or(0, |(_, index)| index);
        self.pack_index = index;
    }

    pub fn choose_source(&mut self, source: Source, progress: &PackProgress) {
        let index = self.packs.iter().position(|listed| listed.source == source);
        self.choose_pack(index.unwrap_or_default(), progress);
    }

    /// Chooses the level that `tag` names, in its own pack if that is still there. Returns whether it was found.
    pub fn choose_tagged(&mut self, tag: &LevelTag) -> bool {
        let places = self.packs.iter().enumerate().flat_map(|(pack_index, listed)| {
            let is_it =
                move |&index: &usize| listed.pack.entries[index].playable().is_some_and(|level| level.id == tag.id);
            (0..listed.pack.entries.len()).filter(is_it).map(move |level_index| (pack_index, level_index))
        });
        let is_elsewhere = |&(pack, level): &(usize, usize)| self.packs[pack].origin_of(level) != tag.origin;
        let Some((pack_index, level_index)) = places.min_by_key(is_elsewhere) else { return false };
        self.pack_index = pack_index;
        self.level_index = level_index;
        true
    }

    /// Returns the chosen level's star goals. Computing them prepares a whole round, so the result is cached.
    pub fn goals(&mut self) -> Option<[Goal; STARS_A_LEVEL]> {
        let level = Arc::clone(&self.chosen_level()?.level);
        self.goals.take_if(|(known, _)| !Arc::ptr_eq(known, &level));
        let work_out = || {
            let round = Round::prepare(level.round(Movement::default()), drop);
            let goals = Goal::against_an_author(&round, level.ghost.as_ref().map(|ghost| ghost.finish));
            (level, goals)
        };
        Some(self.goals.get_or_insert_with(work_out).1)
    }
}

impl ListedPack {
    /// Whether the player has made this pack in the editor.
    pub fn is_own(&self) -> bool {
        matches!(self.source, Source::Shelved(key) if key.kind == PackKind::Own)
    }

    /// Returns where the records say that the level at `index` is from.
    pub fn origin_of(&self, index: usize) -> Origin {
        if self.source == Source::Received {
            return Origin::Received;
        }
        Origin::Pack { name: self.pack.name(), number: index + 1, has_a_next: self.pack.next_playable(index).is_some() }
    }
}
