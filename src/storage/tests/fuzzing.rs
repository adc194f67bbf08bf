//! Feeds mutated files to each reader of stored data. A reader may refuse one, and must never panic.

use serde_json::Value;

use super::*;
use crate::{
    generate::{
        Dice,
        fuzzing::{fuzz, mutate_bytes, mutate_one_of, pick},
    },
    records::standings,
    setup::Rules,
};

/// A mutated replay may claim to last a day, so only its beginning is played.
const MOST_TICKS_PLAYED: Ticks = Ticks(600);

/// Returns a value inside `value`, at a random depth.
fn random_part<'a>(value: &'a mut Value, dice: &mut Dice) -> &'a mut Value {
    let count = value.as_array().map(Vec::len).or(value.as_object().map(|fields| fields.len())).unwrap_or(0);
    if count == 0 || dice.below(8) == 0 {
        return value;
    }
    let index = dice.below(count);
    match value {
        Value::Array(items) => random_part(&mut items[index], dice),
        Value::Object(fields) => random_part(fields.values_mut().nth(index).unwrap(), dice),
        _ => unreachable!("only those have parts"),
    }
}

/// Changes one to three parts of `value`, mostly to something of the same type, which gets further into a reader.
fn mutate(value: &mut Value, donors: &[Value], dice: &mut Dice) {
    const NUMBERS: [i64; 12] = [-1, 0, 1, 2, 3, 4, 5, 255, 999, 10_368_000, u32::MAX as i64, i64::MAX];
    for _ in 0..=dice.below(3) {
        let mut donor = pick(donors, dice).clone();
        let part = random_part(value, dice);
        match (&mut *part, dice.below(4)) {
            (Value::Bool(flag), _) => *flag ^= true,
            (Value::Number(_), 1..) => *part = json!(pick(&NUMBERS, dice)),
            (Value::String(text), 2..) => *text = String::from_utf8_lossy(&mutate_bytes(text.as_bytes(), dice)).into(),
            (Value::Array(items), 1) if !items.is_empty() => drop(items.remove(dice.below(items.len()))),
            (Value::Array(items), 2) if !items.is_empty() => items.push(pick(items, dice).clone()),
            (Value::Array(items), 3) => dice.shuffle(items),
            (Value::Object(fields), 1..) => {
                // The same field of another file fits the format, and contradicts the rest.
                let shared: Vec<String> = fields.keys().filter(|&key| donor.get(key).is_some()).cloned().collect();
                if !shared.is_empty() {
                    let key = pick(&shared, dice);
                    fields[key] = donor[key].take();
                }
            }
            _ => *part = random_part(&mut donor, dice).take(),
        }
    }
}

fn fixtures_in(folders: &[&str]) -> Vec<Vec<u8>> {
    let root = Path::new(FIXTURES).parent().unwrap();
    let files = folders.iter().flat_map(|folder| fs::read_dir(root.join(folder)).unwrap());
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| fs::read(path).unwrap()).collect()
}

fn parse_json_files(files: &[Vec<u8>]) -> Vec<Value> {
    files.iter().map(|bytes| serde_json::from_slice(bytes).unwrap()).collect()
}

#[test]
fn no_replay_makes_its_reader_or_the_rules_panic() {
    let mut files = fixtures_in(&["v1/replays", "v2/replays"]);
    let under_the_newest_rules = |bytes: &Vec<u8>| {
        let mut replay = decode(bytes).unwrap();
        replay.round.setup.rules = Rules::NEWEST;
        replay.encode()
    };
    files.extend(files.iter().map(under_the_newest_rules).collect::<Vec<_>>());
    let donors: Vec<Value> = parse_json_files(&files).iter().map(|file| file["replay"].clone()).collect();
    fuzz("replays", |dice| {
        let file = pick(&files, dice);
        let bytes = if dice.below(10) == 0 {
            mutate_bytes(file, dice)
        } else {
            forge(file, |json| mutate(json, &donors, dice))
        };
        let Ok(mut replay) = ReplayFile::decode_save(&bytes).map(|file| file.replay) else { return false };
        replay.record().inspect(|record| drop(record.to_json(None)));
        ReplayFile::decode_save(&replay.encode()).unwrap();
        replay.log.length = replay.log.length.min(MOST_TICKS_PLAYED);
        crate::game::simulate_replay(replay.round, &replay.log, |_| true);
        true
    });
}

#[test]
fn no_run_makes_its_reader_the_rules_or_the_standings_panic() {
    let finished = runs::finished_run();
    let files = [runs::suspended(&finished).encode(), finished.encode()];
    let donors: Vec<Value> = parse_json_files(&files).iter().map(|file| file["replay"].clone()).collect();
    let records: Vec<Value> = donors.iter().map(|replay| replay["record"].clone()).collect();
    fuzz("runs", |dice| {
        let mut row = pick(&records, dice).clone();
        mutate(&mut row, &records, dice);
        if let Ok(Ok(record)) = serde_json::from_value::<v3::RunRecord>(row).map(v3::RunRecord::read) {
            standings::RushStanding::of([&record]);
        }

        let file = pick(&files, dice);
        let bytes = if dice.below(10) == 0 {
            mutate_bytes(file, dice)
        } else {
            forge(file, |json| mutate(json, &donors, dice))
        };
        let Ok(AnyReplay::Run(mut replay)) = AnyReplay::decode(&bytes) else { return false };
        assert_eq!(RunReplay::decode(&replay.encode()).unwrap(), *replay);
        replay.logs.iter_mut().for_each(|log| log.length = log.length.min(MOST_TICKS_PLAYED));
        _ = replay.verify();
        true
    });
}

#[test]
fn no_row_of_the_database_makes_its_reader_or_the_standings_panic() {
    let database = rusqlite::Connection::open_with_flags(
        Path::new(FIXTURES).with_file_name("v2/records.sqlite"),
        rusqlite::OpenFlags::SQLITE_OPEN_READ_ONLY,
    );
    let database = database.unwrap();
    let column = |query| -> Vec<Value> {
        let mut statement = database.prepare(query).unwrap();
        let texts = statement.query_map([], |row| row.get::<_, String>(0)).unwrap();
        texts.map(|text| serde_json::from_str(&text.unwrap()).unwrap()).collect()
    };
    let records = column("SELECT record FROM rounds");
    let saves = column("SELECT progress ->> '$[1]' FROM suspended");
    fuzz("database rows", |dice| {
        let mut progress = pick(&saves, dice).clone();
        progress["owners"] = json!(["this", null, {"number": 7}]);
        mutate(&mut progress, &saves, dice);
        _ = serde_json::from_value::<v3::Progress>(progress).map(v3::Progress::read);

        let mut json = pick(&records, dice).clone();
        json["own_seat"] = json!(dice.below(3));
        json["utc_offset"] = json!(3600);
        mutate(&mut json, &records, dice);
        let Ok(Ok(record)) = serde_json::from_value::<v3::Record>(json).map(v3::Record::read) else { return false };
        record.to_json(None);
        let records = [record.clone(), record];
        standings::Ladder::of(&records);
        standings::Campaign::of(&records);
        standings::Daily::on(jiff::civil::date(2027, 1, 1), &records);
        standings::bests(&records);
        true
    });
}

#[test]
fn no_settings_file_makes_its_reader_panic_or_is_saved_as_something_else() {
    let released = fs::read(Path::new(FIXTURES).with_file_name("v2/settings.toml")).unwrap();
    let home = TempDir::new().unwrap();
    let path = home.path().join("settings.toml");
    fuzz("settings", |dice| {
        let bytes = mutate_one_of(&[&released], dice);
        fs::write(&path, bytes).unwrap();
        let mut notices = Vec::new();
        let before = settings_file::load(&path, &mut notices);
        if dice.below(20) == 0 {
            let now = Settings { muted: !before.muted, ..before.clone() };
            if settings_file::save(&path, &before, &now).is_ok() {
                assert_eq!(settings_file::peek(&path), now);
            }
        }
        notices.is_empty()
    });
}

#[test]
fn no_draft_makes_its_reader_panic() {
    let drafts = parse_json_files(&fixtures_in(&["v2/drafts"]));
    fuzz("drafts", |dice| {
        let mut json = pick(&drafts, dice).clone();
        mutate(&mut json, &drafts, dice);
        drafts::decode(json.to_string().as_bytes()).is_some()
    });
}
