//! Whether what a replay says of itself is true of the round that it holds. A checksum is easily made again.

use super::{Contest, Fingerprint, Replay, standings::Ladder};
use crate::{
    game::Intent,
    generate::chase,
    setup::{MatchSetup, MazeSource, Mode, Movement},
};

/// The error completes "the replay was altered: …".
pub(super) fn check(replay: &Replay) -> Result<(), &'static str> {
    let round = &replay.round;
    if Fingerprint::of(&round.maze) != replay.about.maze {
        return Err("its fingerprint belongs to another maze");
    }
    if let MazeSource::Generated(recipe) = round.setup.maze {
        let lay_out = || chase::lay_out(&round.maze, round.setup.monsters, recipe.seed);
        let has_its_layout = || round.setup.mode != Mode::Chase || lay_out().as_ref() == Some(&round.layout);
        if round.setup.build_maze() != round.maze || !has_its_layout() {
            return Err("its share code belongs to another maze");
        }
    }
    if !is_the_games(round.setup.movement) {
        return Err("its player does not move as the game's does");
    }
    if let Some(ghost) = &round.ghost {
        let is_casual_practice = round.is_practice && replay.about.contest == Contest::Casual;
        if !is_casual_practice || round.setup.mode == Mode::Chase || !is_the_games(ghost.movement) {
            return Err("its ghost is not one that the game races");
        }
    }
    if !keeps_to_its_contest(replay) {
        return Err("it is not a round of the contest that it names");
    }
    Ok(())
}

fn is_the_games(movement: Movement) -> bool {
    let Movement { hold_to_run, auto_run, .. } = movement;
    Movement::HOLDS.contains(&hold_to_run.seconds())
        && movement == Movement { hold_to_run, auto_run, ..Movement::default() }
}

fn keeps_to_its_contest(replay: &Replay) -> bool {
    let setup = &replay.round.setup;
    let expected = match replay.about.contest {
        Contest::Casual => return true,
        Contest::Ladder => {
            let any_round = Ladder::default().next_match(setup.movement);
            MatchSetup { robot_speed: setup.robot_speed, ..any_round }.round(setup.seed())
        }
        Contest::Daily(date) => {
            let daily = MatchSetup::daily(date, setup.movement);
            daily.round(daily.first_seed())
        }
    };
    let is_forbidden = |&(_, intent): &(_, Intent)| matches!(intent, Intent::SetRobotSpeed(_) | Intent::Assist);
    *setup == expected && !replay.recording.log.0.iter().any(is_forbidden)
}
