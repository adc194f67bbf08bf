//! Plays the packs that come with the game through the real rules, to show that every star can be earned and takes effort.

use std::sync::Arc;

use super::{Goal, Stars};
use crate::{
    game::{
        self, Lives, LocalResult, Round, RoundLog,
        tests::{
            evader::{Reflexes, evade},
            test_round::TestRound,
        },
    },
    maze::Direction,
    search,
    setup::{Level, Mode, Movement, Pack, Rules, Run, Ticks},
};

/// A quick player presses six keys a second.
const QUICK: u32 = Ticks::PER_SECOND / 6;
/// The ghost of a race is a script that takes a tenth longer for each press.
const PACE_OF_A_GHOST: u32 = QUICK + QUICK / 10;

fn levels(is_chase: bool) -> impl Iterator<Item = (String, &'static Arc<Level>)> {
    let levels = Pack::shipped().iter().flat_map(|pack| pack.playable()).map(|playable| &playable.level);
    levels
        .filter(move |level| (level.mode() == Some(Mode::Chase)) == is_chase)
        .map(|level| (level.header.text("name").unwrap(), level))
}

fn start(level: &Arc<Level>) -> TestRound {
    TestRound::new(level.round(Movement::default()))
}

fn goals(level: &Level, round: &TestRound) -> [Goal; 3] {
    Goal::against_an_author(round.resource(), level.ghost.as_ref().map(|ghost| ghost.finish))
}

fn stars(level: &Level, round: &TestRound) -> usize {
    Stars::earned(goals(level, round), &round.verdict()).count()
}

fn time(round: &TestRound) -> Ticks {
    round.verdict().finish().unwrap()
}

fn run_of(round: &mut TestRound) -> Run {
    let log = RoundLog::of(round.world()).unwrap().people.remove(0);
    Run { rules: Rules::NEWEST, movement: Movement::default(), log, finish: time(round) }
}

/// Returns the attempts of a quick evader in which it was never caught, the fastest first. Like a person, it retries with
/// slightly different timing.
fn flawless_escapes(level: &Arc<Level>) -> Vec<TestRound> {
    let attempt = |ticks_per_move| {
        let mut round = start(level);
        let has_escaped = evade(round.world(), Reflexes { ticks_per_move, reaction: QUICK as usize });
        (has_escaped && *round.resource::<Lives>() == Lives::AT_FIRST).then_some(round)
    };
    let mut escapes: Vec<TestRound> = (QUICK as usize..).take(8).filter_map(attempt).collect();
    escapes.sort_by_key(time);
    escapes
}

/// Whether a player who takes the shortest way past the keys, with a press every `ticks` ticks, is caught.
fn is_caught_ignoring_the_monsters(level: &Arc<Level>, ticks: u32) -> bool {
    let mut round = start(level);
    let tour = search::tour(&level.board, level.board.start(), &round.resource::<Round>().layout.keys).unwrap();
    tour.windows(2).any(|step| {
        round.tap(0, Direction::between(step[0], step[1]).unwrap()).ticks(ticks);
        *round.resource::<Lives>() != Lives::AT_FIRST
    })
}

#[track_caller]
fn assert_earns_every_star_with_little_to_spare(name: &str, level: &Level, quick: &TestRound) {
    assert_eq!(stars(level, quick), 3, "{name}");
    let [.., Goal::FinishWithin(goal)] = goals(level, quick) else { panic!("{name} has no time goal") };
    println!("{name}: {} for a goal of {goal}, {}% more", time(quick), 100 * goal.0 / time(quick).0 - 100);
    assert!(100 * goal.0 <= 120 * time(quick).0, "{name}: {} for a goal of {goal}", time(quick));
}

#[test]
fn a_quick_player_earns_every_star_of_a_race_with_at_most_a_fifth_to_spare() {
    for (name, level) in levels(false) {
        assert_earns_every_star_with_little_to_spare(&name, level, start(level).take_the_best_route(QUICK));
    }
}

#[test]
fn a_quick_evader_earns_every_star_of_a_chase_with_at_most_a_fifth_to_spare() {
    for (name, level) in levels(true) {
        assert_earns_every_star_with_little_to_spare(&name, level, &flawless_escapes(level)[0]);
    }
}

#[test]
fn a_player_who_tails_the_rival_loses() {
    for (name, level) in levels(false) {
        assert_eq!(start(level).copy_the_rivals_moves().verdict().outcome.local_result(), LocalResult::Lost, "{name}");
    }
}

#[test]
fn a_player_who_ignores_the_monsters_is_caught_at_any_pace_from_4_to_10_presses_a_second() {
    for (name, level) in levels(true) {
        for presses in 4..=10 {
            assert!(is_caught_ignoring_the_monsters(level, Ticks::PER_SECOND / presses), "{name} at {presses}");
        }
    }
}

/// If a level is new, the failure gives the line for its ghost.
#[test]
fn each_ghost_is_the_run_of_its_script_and_beats_its_level() {
    let of_races =
        levels(false).map(|(name, level)| (name, level, run_of(start(level).take_the_best_route(PACE_OF_A_GHOST))));
    let of_chases = levels(true).map(|(name, level)| {
        let mut escapes = flawless_escapes(level);
        let fastest = time(&escapes[0]);
        (name, level, run_of(escapes.iter_mut().rfind(|escape| 100 * time(escape).0 <= 115 * fastest.0).unwrap()))
    });
    let mut missing = String::new();
    for (name, level, run) in of_races.chain(of_chases) {
        if level.ghost.as_ref() != Some(&run) || !game::verify_authors_run(level, |_| true) {
            missing += &format!("{name}: ghost = {:?}\n", run.to_ghost_text().unwrap());
        }
    }
    assert!(missing.is_empty(), "\n{missing}");
}
