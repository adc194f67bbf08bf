//! Runs of Rush are stored, continued, rebuilt and verified.

use std::sync::{Arc, LazyLock};

use bevy::prelude::App;
use serde_json::Value;

use super::*;
use crate::{
    game::{self, Course, Intents, Mover, RushStage, Values},
    records::{RunRecord, RunReplay, standings::RushStanding},
    rush::{AttemptLog, Hat, RunSetup, RunStep, RushRun, StageResult, Upgrade},
    setup::Log,
};

/// A run that was played through the rules: two wins, an upgrade, and then losses until no heart was left.
static PLAYED: LazyLock<RunReplay> = LazyLock::new(|| {
    let setup = RunSetup {
        seed: Seed::from_text("stored"),
        speed: Speed::RUN,
        movement: Movement::default(),
        is_gentle: false,
        pool: Upgrade::all().collect(),
    };
    let mut run = RushRun::new(setup.clone());
    let mut steps = Vec::new();
    let mut logs = Vec::new();
    while !run.is_over() {
        let step = match run.offer.first() {
            Some(&upgrade) => RunStep::Took(upgrade),
            None => {
                let (result, log) = play_stage(&run, run.stages_won() < 2);
                logs.push(log);
                RunStep::Played(result)
            }
        };
        run.advance(step);
        steps.push(step);
    }
    let played_at = jiff::Timestamp::now();
    RunReplay { record: RunRecord { id: RoundId(1), played_at, daily: None, setup, steps, was_given_up: false }, logs }
});

/// Plays the run's next stage. The player tries the gadget, and then takes the best route or else stands still.
fn play_stage(run: &RushRun, is_racing: bool) -> (StageResult, AttemptLog) {
    let mut app = App::new();
    let world = app.add_plugins(game::plugin).world_mut();
    let plan = run.plan();
    let player = game::start_stage(world, plan, &plan.generate_maze());
    world.get_mut::<Intents>(player).unwrap().push(Intent::UseGadget);
    for _ in 0..10_000 {
        (0..Ticks::PER_SECOND / 8).for_each(|_| game::run_tick(world));
        if let Some(result) = world.resource::<RushStage>().result {
            let RoundLog { mut people, length } = RoundLog::of(world).unwrap();
            return (result, AttemptLog { intents: people.remove(0), length });
        }
        let position = world.get::<Mover>(player).unwrap().position();
        let best_move = world.resource::<Values>().best_move(world.resource::<Course>(), position);
        let has_begun = *world.resource::<game::Phase>() == game::Phase::Racing;
        if let Some(way) = best_move.filter(|_| is_racing && has_begun) {
            world.get_mut::<Intents>(player).unwrap().extend([Intent::Press(way), Intent::Release(way)]);
        }
    }
    panic!("the stage was never decided");
}

/// Returns the played run with a new id and the current time.
pub(super) fn finished_run() -> RunReplay {
    let mut replay = PLAYED.clone();
    replay.record.id = RoundId::random();
    replay.record.played_at = jiff::Timestamp::now();
    replay
}

/// Returns `finished` as it stood during its second attempt.
pub(super) fn suspended(finished: &RunReplay) -> RunReplay {
    let mut replay = finished.clone();
    replay.record.steps.truncate(1);
    replay.logs.truncate(1);
    let intents = Arc::new(Log(vec![(Ticks(150), Intent::Press(Direction::North)), (Ticks(160), Intent::UseGadget)]));
    replay.logs.push(AttemptLog { intents, length: Ticks(200) });
    replay
}

/// Keeps a run, flushes it, and returns what the writer reports.
fn keep(profile: &mut Profile, replay: &RunReplay) -> Vec<WriteResult> {
    profile.keep_run(replay.clone());
    profile.writer().flush();
    profile.take_results()
}

fn read_back(profile: &Profile, replay: &RunReplay) -> RunReplay {
    profile.run_reader(replay.record.id)().unwrap()
}

fn path_of(home: &TempDir, replay: &RunReplay) -> PathBuf {
    Folders::at(home.path().into()).run_replay(replay.record.id)
}

pub(super) fn edit_database(home: &TempDir, statements: &str) {
    rusqlite::Connection::open(home.path().join("records.sqlite")).unwrap().execute_batch(statements).unwrap();
}

#[test]
fn a_finished_run_gets_a_file_that_verifies_and_comes_back_at_the_next_start() {
    let home = TempDir::new().unwrap();
    let played = finished_run();
    let path = path_of(&home, &played);
    assert_eq!(keep(&mut open(&home).0, &played), [WriteResult::Kept(played.record.id, Some(path.clone()))]);

    let Ok(AnyReplay::Run(stored)) = AnyReplay::load(&path) else { panic!("the file holds no run") };
    assert_eq!(*stored, played);
    let run = stored.verify().unwrap();
    assert_eq!((run.stages_won(), run.taken.len(), run.hearts()), (2, 1, 0));
    let text = fs::read_to_string(path).unwrap();
    assert!(text.contains("\"use-gadget\"") && text.contains(&format!("{{\"took\":\"{}\"}}", run.taken[0].0.name())));

    let (profile, _, reported) = open(&home);
    assert_eq!(read_back(&profile, &played), played);
    assert_eq!((&profile.runs, reported), (&vec![played.record], vec![]));
}

#[test]
fn a_suspended_run_comes_back_with_the_log_of_its_attempt_and_can_then_be_finished() {
    let home = TempDir::new().unwrap();
    let finished = finished_run();
    let left = suspended(&finished);
    assert_eq!(keep(&mut open(&home).0, &left), []);
    assert!(!path_of(&home, &left).exists());

    let (mut profile, ..) = open(&home);
    assert_eq!(read_back(&profile, &left), left);
    assert_eq!(profile.runs, [left.record]);
    keep(&mut profile, &finished);
    assert_eq!(read_back(&open(&home).0, &finished), finished);
    assert_eq!(open(&home).0.runs, [finished.record]);
}

#[test]
fn without_a_home_a_run_can_be_read_back_and_its_end_is_still_reported() {
    let (mut profile, _) = Profile::open(None);
    profile.take_results();
    let finished = finished_run();
    assert!(profile.run_reader(finished.record.id)().is_err());
    assert_eq!(keep(&mut profile, &suspended(&finished)), []);
    assert_eq!(read_back(&profile, &finished), suspended(&finished));
    assert_eq!(keep(&mut profile, &finished), [WriteResult::Kept(finished.record.id, None)]);
}

#[test]
fn a_run_whose_file_cannot_be_written_keeps_its_logs_in_the_database_until_it_can() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("runs"), "").unwrap();
    let played = finished_run();
    let (mut profile, ..) = open(&home);
    let results = keep(&mut profile, &played);
    assert!(matches!(results[..], [WriteResult::Kept(_, None), WriteResult::Notice(Notice::CannotSave(_)), ..]));
    assert_eq!(read_back(&open(&home).0, &played), played);

    fs::remove_file(home.path().join("runs")).unwrap();
    assert_eq!(notices(&profile), [Notice::SavingAgain]);
    assert_eq!(RunReplay::load(&path_of(&home, &played)).unwrap(), played);
}

#[test]
fn another_copy_of_the_game_cannot_undo_a_finished_run() {
    let home = TempDir::new().unwrap();
    let finished = finished_run();
    let mut left = suspended(&finished);
    keep(&mut open(&home).0, &left);
    let mut one = open(&home).0;
    let mut other = open(&home).0;
    keep(&mut one, &finished);

    assert_eq!(keep(&mut other, &left), []);
    left.record.was_given_up = true;
    assert_eq!(keep(&mut other, &left), [WriteResult::Kept(left.record.id, None)]);
    assert_eq!(read_back(&open(&home).0, &finished), finished);

    let stored = other.reader()();
    other.merge_stored(stored);
    assert_eq!(read_back(&other, &finished), finished);
    assert_eq!(other.runs, [finished.record]);
}

#[test]
fn of_two_runs_that_were_begun_as_one_daily_only_the_first_is_stored_as_the_daily() {
    let home = TempDir::new().unwrap();
    let date = jiff::civil::date(2027, 1, 31);
    for mut copy in [open(&home).0, open(&home).0] {
        let RunRecord { id, played_at, setup, .. } = finished_run().record;
        let setup = RunSetup { seed: RushStanding::daily_seed(date), speed: RunSetup::USUAL_SPEED, ..setup };
        let record = RunRecord { id, played_at, daily: Some(date), setup, steps: Vec::new(), was_given_up: false };
        let replay = RunReplay { record, logs: Vec::new() };
        keep(&mut copy, &replay);
        keep(&mut copy, &replay);
    }
    let profile = open(&home).0;
    let dates: Vec<_> = profile.runs.iter().map(|run| profile.run_reader(run.id)().unwrap().record.daily).collect();
    assert_eq!(dates, [Some(date), None]);
}

#[test]
fn a_switch_of_profile_loads_the_runs_of_that_profile_alone() {
    let home = TempDir::new().unwrap();
    let first = Folders::at(home.path().into());
    let second = first.named_or_new("Mei").unwrap();
    let left = suspended(&finished_run());
    let (mut profile, ..) = open(&home);
    profile.keep_run(left.clone());

    profile.switch_to(LoadedProfile::at(second)).unwrap();
    assert!(profile.runs.is_empty() && profile.run_reader(left.record.id)().is_err());
    profile.switch_to(LoadedProfile::at(first)).unwrap();
    assert_eq!(read_back(&profile, &left), left);
    assert_eq!(profile.runs, [left.record]);
}

#[test]
fn a_database_of_version_2_or_one_of_version_3_without_the_table_takes_a_run() {
    let released = TempDir::new().unwrap();
    let fixture = Path::new(FIXTURES).with_file_name("v2/records.sqlite");
    fs::write(released.path().join("records.sqlite"), fs::read(&fixture).unwrap()).unwrap();
    let without_the_table = TempDir::new().unwrap();
    play(&without_the_table, 1);
    edit_database(&without_the_table, "DROP TABLE runs");

    for (home, rounds) in [(&released, 13), (&without_the_table, 1)] {
        let left = suspended(&finished_run());
        assert_eq!(keep(&mut open(home).0, &left), []);
        let (profile, _, reported) = open(home);
        assert_eq!((profile.records.len(), read_back(&profile, &left), reported), (rounds, left, vec![]));
    }
    assert_eq!(dump(&released.path().join("records.sqlite.version-2")), dump(&fixture));
}

#[test]
fn damaged_logs_are_not_read_at_the_start_and_give_an_error_when_they_are() {
    let home = TempDir::new().unwrap();
    let left = suspended(&finished_run());
    keep(&mut open(&home).0, &left);
    edit_database(&home, "UPDATE runs SET replay = substr(replay, 1, 200)");

    let (profile, _, reported) = open(&home);
    assert!(matches!(profile.run_reader(left.record.id)(), Err(ReplayError::CutShort)));
    assert_eq!((&profile.runs, reported), (&vec![left.record], vec![]));
}

#[test]
fn after_a_damaged_row_the_database_is_moved_aside_and_the_runs_that_verify_come_back() {
    let home = TempDir::new().unwrap();
    let honest = finished_run();
    let edited = finished_run();
    keep(&mut open(&home).0, &honest);
    keep(&mut open(&home).0, &edited);
    let forged = forge(&edited.encode(), |replay| replay["logs"][0]["intents"] = json!([]));
    fs::write(path_of(&home, &edited), forged).unwrap();
    edit_database(&home, "UPDATE runs SET record = json_remove(record, '$.steps[0]') WHERE number = 1");

    let aside = home.path().join("records.sqlite.damaged-1");
    assert_eq!(open(&home).2, [Notice::MovedAside(aside), Notice::NotCounted(path_of(&home, &edited))]);
    let (profile, _, reported) = open(&home);
    assert_eq!(read_back(&profile, &honest), honest);
    assert_eq!((&profile.runs, reported), (&vec![honest.record], vec![]));
}

#[test]
fn a_run_from_a_newer_version_is_reported_and_the_database_is_left_untouched() {
    for change in ["version = 4, record = 'anything'", "record = json_set(record, '$.rules', 2)"] {
        let home = TempDir::new().unwrap();
        let finished = finished_run();
        keep(&mut open(&home).0, &suspended(&finished));
        edit_database(&home, &format!("UPDATE runs SET {change}"));
        let path = home.path().join("records.sqlite");
        let before = fs::read(&path).unwrap();

        let (mut profile, _, reported) = open(&home);
        assert_eq!(reported, [Notice::Newer(path.clone())], "{change}");
        assert_eq!(keep(&mut profile, &finished), [WriteResult::Kept(finished.record.id, None)], "{change}");
        assert_eq!(fs::read(&path).unwrap(), before, "{change}");
    }
}

#[test]
fn a_run_file_that_is_damaged_or_tampered_with_gets_a_clear_error() {
    let whole = finished_run().encode();
    let text = String::from_utf8(whole.clone()).unwrap();
    let with = |field: &str, value: Value| forge(&whole, |replay| *replay.pointer_mut(field).unwrap() = value);
    let cases = [
        (whole[..whole.len() / 2].to_vec(), "cut short"),
        (text.replace("\"score\":", "\"score\":1").into(), "checksum"),
        (text.replace("\"version\":3", "\"version\":4").into(), "newer version"),
        (text.replace("\"version\":3", "\"version\":2").into(), "damaged"),
        (with("/record/rules", json!(2)), "newer version"),
        (with("/record/speed", json!(0.1)), "0.5 to 15"),
        (with("/record/movement/speed", json!(15.0)), "does not move"),
        (with("/record/daily", json!("2027-01-31")), "not the Daily Rush"),
        (with("/record/pool/0", json!("jetpack")), "upgrades is unknown"),
        (with("/record/pool", json!(["hammer", "hammer"])), "out of order"),
        (with("/record/steps", json!(vec![json!({"took": "net"}); 10_001])), "10,000 steps"),
        (with("/record/steps/2/took", json!("hoard")), "step 3 of its run is not possible"),
        (with("/record/steps/0/played/sparks", json!(u32::MAX)), "over 10,000"),
        (with("/record/steps/0/played/lead", json!(u32::MAX)), "over 24 hours"),
        (with("/record/steps/1/played/time", json!(1)), "playing attempt 2"),
        (with("/record/seed", json!(7)), "altered"),
        (with("/score", json!(u64::MAX)), "do not add up"),
        (with("/logs", json!([])), "one log for each attempt"),
        (with("/logs/0/ticks", json!(u32::MAX)), "too large"),
        (with("/logs/0/ticks", json!(5)), "playing attempt 1"),
        (with("/logs/0/intents", json!([[1, "fly"]])), "intents is unknown"),
        (with("/logs/0/intents", json!([[2, "let-go"], [1, "let-go"]])), "intents are out of order"),
        (with("/logs/0/intents", json!([[1, "speed 0.5"]])), "changes the robot's speed"),
    ];
    for (bytes, cause) in cases {
        let checked = AnyReplay::decode(&bytes).and_then(|file| match file {
            AnyReplay::Run(replay) => replay.verify().map(drop),
            AnyReplay::Round(_) => Ok(()),
        });
        let error = checked.expect_err(cause).to_string();
        assert!(error.contains(cause), "{error} should say {cause}");
    }
}

#[test]
fn no_version_of_the_replay_of_a_round_has_the_gadget() {
    let first = fixture_replays().remove(0);
    let second = fs::read(Path::new(FIXTURES).with_file_name("v2/replays/1dab789dd990a6.replay")).unwrap();
    let mut third = decode(&second).unwrap();
    third.round.setup.rules = crate::setup::Rules::NEWEST;
    let in_a_seat = "/seats/0/driver/person/intents";
    for (bytes, field) in [(first, "/intents"), (second, in_a_seat), (third.encode(), in_a_seat)] {
        let forged = forge(&bytes, |replay| *replay.pointer_mut(field).unwrap() = json!([[1, "use-gadget"]]));
        assert!(decode(&forged).err().unwrap().to_string().contains("intents is unknown"));
    }
}

#[test]
fn the_starting_speed_and_the_hat_are_kept_in_the_settings() {
    let home = TempDir::new().unwrap();
    for hat in Hat::ALL.map(Some).into_iter().chain([None]) {
        let (profile, settings, _) = open(&home);
        let changed = Settings { rush_speed: Speed::RUN, hat, ..settings };
        profile.save_settings(&changed);
        drop(profile);
        let (_, stored, reported) = open(&home);
        assert_eq!((stored, reported), (changed, vec![]));
    }
    fs::write(home.path().join("settings.toml"), "rush_speed = 99\nhat = \"fez\"\n").unwrap();
    assert_eq!(open(&home).2, ["rush_speed", "hat"].map(|key| Notice::BadSetting(key.into())));
}
