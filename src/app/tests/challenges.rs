//! Tests of saving a run as a challenge, and of racing it on a friend's copy of the game.

use std::{fs, path::PathBuf};

use bevy::prelude::*;
use tempfile::TempDir;

use super::{files::drop_file, rig::*};
use crate::{
    game::{LocalResult, Phase, Round},
    screens::{
        Saving, Screen,
        files::{PickFile, draw::Action},
        round::{Request, SummaryReader, target::Target},
    },
    setup::{MatchOptions, ShareCode, Ticks},
    words::Toasts,
};

impl Rig {
    /// Presses the key that saves a challenge, and waits until the attempt to write it has ended.
    fn save_run(&mut self) -> &mut Self {
        self.shortcut(KeyCode::KeyF);
        while self.frames(1).count::<Saving>() > 0 {
            std::thread::yield_now();
        }
        self
    }
}

/// Returns a rig at the result of a won round, and the player's time.
fn after_a_round(home: &TempDir) -> (Rig, Ticks) {
    let mut rig = Rig::at_home(home.path(), 10);
    let time = rig.begin(MatchOptions::default()).wait_for_go().wait(1.0).finish().summary().verdict.outcome.time;
    (rig, time)
}

fn only_challenge(home: &TempDir) -> PathBuf {
    let files: Vec<_> =
        fs::read_dir(home.path().join("challenges")).unwrap().map(|file| file.unwrap().path()).collect();
    assert_eq!(files.len(), 1);
    files[0].clone()
}

#[test]
fn a_run_saved_in_mid_match_is_raced_at_once_however_the_friend_opens_it() {
    let home = TempDir::new().unwrap();
    let (mut rig, time) = after_a_round(&home);
    assert_eq!(rig.save_run().save_run().screen(), Screen::Round);
    let file = only_challenge(&home);
    assert!(rig.resource::<Toasts>().texts()[0].ends_with(&file.display().to_string()));

    for purpose in [None, Some(PickFile::Challenge), Some(PickFile::Replay), Some(PickFile::MazeToPlay)] {
        let friends_home = TempDir::new().unwrap();
        let mut friend = Rig::at_home(friends_home.path(), 10);
        match purpose {
            Some(purpose) => friend.act(purpose).type_path(&file).act(Action::Look),
            None => drop_file(&mut friend, &file),
        };
        assert_eq!((friend.screen(), *friend.resource::<Phase>()), (Screen::Round, Phase::Countdown));
        assert_eq!(friend.hud().guidance.target, Some(Target::Ghost(time)));
        assert_eq!(friend.wait_for_go().finish().summary().local_result(), LocalResult::Won);
        assert_eq!(friend.shortcut(KeyCode::Escape).screen(), Screen::Menu);
    }
}

#[test]
fn a_plain_replay_is_watched_and_can_be_saved_as_a_challenge() {
    let home = TempDir::new().unwrap();
    let (mut rig, time) = after_a_round(&home);
    let replay = home.path().join(format!("replays/{}.replay", rig.last_replay().about.id));
    assert_eq!(drop_file(rig.ask(Request::QuitToMenu), &replay).screen(), Screen::Replay);
    rig.save_run();
    let file = only_challenge(&home);
    assert_eq!(drop_file(&mut rig, &file).hud().guidance.target, Some(Target::Ghost(time)));
}

#[test]
fn a_run_that_cannot_be_saved_shows_the_reason() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("challenges"), "in the way").unwrap();
    let (mut rig, _) = after_a_round(&home);
    assert!(rig.save_run().resource::<Toasts>().texts()[0].contains("cannot be written: "));
}

#[test]
fn the_text_to_share_has_the_time_and_parses_as_the_rounds_share_code() {
    let (mut rig, time) = after_a_round(&TempDir::new().unwrap());
    let text = rig.app.world_mut().run_system_cached(|board: SummaryReader| board.text_to_share()).unwrap().unwrap();
    assert!(text.contains(&time.to_string()), "{text}");
    assert_eq!(text.parse::<ShareCode>().unwrap().round.maze, rig.resource::<Round>().setup.maze);
}
