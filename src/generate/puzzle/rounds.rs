//! Puzzles for rounds outside Rush: a Race, or a Duel of two to four racers. They have no sparks.

use super::{MOST_OUTLINES, Outline, PuzzleRecipe, Racer, Style, half, join, open_hall};
use crate::{
    generate::{Dice, Seed, duel::Racers},
    maze::{Board, TerrainKind},
};

/// The styles that have terrain. The last two need emblems, of which there are three. A half with doors needs one, and a
/// half in which portals mislead a person needs two.
const STYLES: [Style; 5] = [Style::Islands, Style::Crystals, Style::Cogs, Style::Castles, Style::Rings];
const STYLES_WITHOUT_EMBLEMS: usize = 3;
const STYLES_WITHOUT_PORTALS: usize = 4;

/// Generates the puzzle of `seed`, which also chooses the style and the terrain. A Duel has a half for each of
/// `duel_racers`. A Race, for which that is `None`, has one half that everyone shares.
pub(crate) fn for_round(seed: Seed, duel_racers: Option<Racers>) -> Board {
    let racers = duel_racers.unwrap_or(Racers { people: 1, robots: 0 });
    let mut dice = Dice::new(seed);
    let recipe = choose_recipe(racers, &mut dice);
    let racer_in = |half: usize| match half {
        0 => Racer::Player,
        _ if half < racers.people => Racer::OtherPerson,
        _ => Racer::Robot,
    };
    let try_outline = |retry: usize| {
        let outline = Outline::new(recipe.half_size(), recipe.style.outline(recipe.outline + retry), &mut dice);
        (0..racers.count()).map(|half| half::without_sparks(&recipe, &outline, racer_in(half), &mut dice)).collect()
    };
    let halves = (0..MOST_OUTLINES).find_map(try_outline);
    join::join(&halves.unwrap_or_else(|| vec![open_hall(recipe.half_size()); racers.count()]), racers.people)
}

fn choose_recipe(racers: Racers, dice: &mut Dice) -> PuzzleRecipe {
    // These costs are about those of the plain mazes on Medium, and four halves still fit the window.
    let (cost, style_count) = match racers.count() {
        1 => (PuzzleRecipe::MOST_COST, STYLES.len()),
        2 if racers == Racers::SOLO => (50, STYLES.len()),
        2 => (50, STYLES_WITHOUT_PORTALS),
        _ => (32, STYLES_WITHOUT_EMBLEMS),
    };
    let style = STYLES[dice.below(style_count)];
    let second_kind = [TerrainKind::Mud, TerrainKind::Ice][dice.below(2)];
    let featured = style.own_terrain().iter().copied();
    PuzzleRecipe {
        seed: Seed(dice.roll()),
        cost,
        terrain: featured.clone().chain([second_kind]).collect(),
        featured: featured.collect(),
        style,
        outline: dice.below(Style::OUTLINE_COUNT),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        formats::{self, Format},
        generate::puzzle::checks::cost_of_following,
        maze::TerrainMix,
        search::{CostGrid, traps},
    };

    /// Lists a Race and every seating of a Duel, each with the cost of its best routes.
    fn lineups() -> impl Iterator<Item = (Option<Racers>, u32)> {
        let seatings = (1..=4).flat_map(|people| (0..=4 - people).map(move |robots| Racers { people, robots }));
        let duels = seatings.filter(|racers| racers.count() > 1);
        duels.map(|racers| (Some(racers), if racers.count() == 2 { 50 } else { 32 })).chain([(None, 60)])
    }

    #[test]
    fn every_racer_has_the_same_cost_no_trap_and_every_person_is_misled_by_the_bare_walls() {
        for ((racers, cost), seed) in lineups().flat_map(|lineup| (0..12).map(move |seed| (lineup, Seed(seed)))) {
            let board = for_round(seed, racers);
            let costs = CostGrid::new(&board);
            let racers = racers.unwrap_or(Racers { people: 1, robots: 0 });
            let context = format!("{racers:?}, {seed:?}");
            assert_eq!((Racers::in_maze(&board), board.flaw(), traps(&board, &costs)), (racers, None, vec![]));
            assert!(board.starts().all(|start| costs.cost(start) == Some(cost)), "{context}");

            let bare = board.without(TerrainMix::ALL);
            let bare_costs = CostGrid::new(&bare);
            for start in board.starts().take(racers.people) {
                let obvious: Vec<_> = bare_costs.walk(&bare, start).collect();
                assert!(
                    cost_of_following(&board, start, &obvious).is_none_or(|paid| 5 * paid >= 6 * cost),
                    "{context}"
                );
            }
        }
    }

    #[test]
    fn a_seed_gives_the_same_puzzle_in_every_release() {
        let mut checksum = crc32fast::Hasher::new();
        for (racers, _) in lineups() {
            for seed in (0..4).map(Seed) {
                checksum.update(&formats::draw(&for_round(seed, racers), &[], "", Format::Level));
            }
        }
        assert_eq!(checksum.finalize(), 4_207_701_371);
    }
}
