//! Whether what a replay says of itself is true of the round that it holds. A checksum is easily made again.

use crate::{
    records::{Contest, Fingerprint, Replay, standings::Ladder},
    setup::{Driver, Intent, MatchSetup, MazeSource, Movement, Party, Seat, Speed},
};

/// The error completes "the replay was altered: …".
pub(super) fn check(replay: &Replay) -> Result<(), &'static str> {
    let round = &replay.round;
    let setup = &round.setup;
    if Fingerprint::of(&round.board) != replay.about.maze {
        return Err("its fingerprint belongs to another maze");
    }
    if !setup.seats.iter().filter_map(Seat::movement).all(|movement| is_the_games(movement, setup.is_a_party())) {
        return Err("its player does not move as the game's does");
    }
    if setup.ghosts().next().is_some() && !round.is_practice {
        return Err("a race against a ghost is practice");
    }
    if !names_its_rival(replay) {
        return Err("it names another rival than it has");
    }
    if !keeps_to_its_contest(replay) {
        return Err("it is not a round of the contest that it names");
    }
    Ok(())
}

/// Apart from [`check`], since it makes the maze again, which can take seconds.
pub(super) fn check_recipe(replay: &Replay) -> Result<(), &'static str> {
    let round = &replay.round;
    let setup = &round.setup;
    if let MazeSource::Generated(..) = setup.maze
        && (setup.build_board() != round.board || setup.lay_out(&round.board) != round.layout)
    {
        return Err("its share code belongs to another maze");
    }
    Ok(())
}

fn is_the_games(movement: Movement, has_handicaps: bool) -> bool {
    let Movement { hold_to_run, auto_run, .. } = movement;
    let speed = if has_handicaps { movement.speed.min(Speed::PLAYER) } else { Speed::PLAYER };
    Movement::HOLDS.contains(&hold_to_run.seconds())
        && movement == Movement { speed, hold_to_run, auto_run, ..Movement::default() }
}

fn names_its_rival(replay: &Replay) -> bool {
    let first_robot = replay.round.setup.seats.iter().find(|seat| matches!(seat.driver, Driver::Robot(..)));
    first_robot.is_none_or(|seat| seat.driver == Driver::Robot(replay.rival.robot, replay.rival.speed))
}

fn keeps_to_its_contest(replay: &Replay) -> bool {
    let solo = replay.solo_round();
    let expected = match replay.about.contest {
        Contest::Ladder => {
            let any_round = Ladder::default().next_match(solo.movement);
            MatchSetup { robot_speed: solo.rival.speed, ..any_round }.round(solo.maze.seed())
        }
        Contest::Daily(date) => {
            let daily = MatchSetup::daily(date, solo.movement);
            daily.round(daily.first_seed())
        }
        // The level may have been edited since, so the round is not compared with its file.
        Contest::Campaign(..) => {
            let is_given = matches!(solo.maze, MazeSource::Given(..));
            return is_given && replay.round.setup == solo.seated() && replay.log.people[0].speeds().next().is_none();
        }
        Contest::Party => {
            return Party::of(&replay.round.setup).is_some_and(|party| party.seated_in(&solo) == replay.round.setup);
        }
        Contest::Casual => return !replay.round.setup.is_a_party(),
    };
    let is_forbidden = |&(_, intent): &(_, Intent)| matches!(intent, Intent::SetRobotSpeed(_) | Intent::Assist);
    replay.round.setup == expected && !replay.log.people[0].0.iter().any(is_forbidden)
}
