//! The results of a room's match as a CSV file.

use crate::{
    formats::as_spreadsheet_text,
    room::{MatchPlace, Member, Role, Visit},
    setup::Opponent,
    words::Words,
};

/// Without this mark, some spreadsheets take UTF-8 for another encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Returns a table with a row for each racer, the best first, and three columns for each round. If the names are hidden,
/// the host's table still says who was who.
pub fn results_as_csv(visit: &Visit, words: &Words) -> Vec<u8> {
    let standings = visit.named_standings();
    let rounds = standings.first().map_or(0, |standing| standing.rounds.len());
    let mut header =
        ["room-place", "name", "room-csv-shown-as", "room-csv-kind", "room-points"].map(|id| words.get(id)).to_vec();
    for round in 1..=rounds {
        let ids = ["room-csv-place", "room-csv-seconds", "room-csv-moves"];
        header.extend(ids.map(|id| words.with(id, [("round", round.into())])));
    }
    let mut table = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    let racers = standings.iter().zip(visit.standings()).map(|(named, shown)| row(named, &shown.member, words));
    let mut rows = [header].into_iter().chain(racers);
    rows.try_for_each(|row| table.write_record(row)).expect("the rows are equally long, and memory takes any write");
    table.into_inner().expect("memory takes any write")
}

fn row(standing: &MatchPlace, as_shown: &Member, words: &Words) -> Vec<String> {
    let member = &standing.member;
    let kind = match member.role {
        Role::Robot { kind, speed } => format!("{} {}", words.rival(Opponent::Robot(kind)), words.speed(speed)),
        Role::Person { .. } | Role::Watcher => words.get("room-csv-person"),
    };
    let [name, shown_name] = [member, as_shown].map(|member| as_spreadsheet_text(&words.member(member)));
    let mut row = vec![standing.place.to_string(), name, shown_name, kind, member.points.to_string()];
    for placing in &standing.rounds {
        let placing = placing.as_ref();
        let hundredths = placing.and_then(|placing| placing.finish).map(|time| time.hundredths());
        let cells = [
            placing.and_then(|placing| placing.place).map(|place| place.to_string()),
            hundredths.map(|time| format!("{}.{:02}", time / 100, time % 100)),
            placing.map(|placing| placing.moves.to_string()),
        ];
        row.extend(cells.map(Option::unwrap_or_default));
    }
    row
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::room::tests::visit_to_a_cup;

    #[test]
    fn the_table_has_each_round_and_no_name_can_be_a_formula() {
        let mut visit = visit_to_a_cup(&["=1+1", "a,\"b\";@c", "小明"], 2, None);
        visit.state.as_mut().unwrap().generated_names = true;
        let text = String::from_utf8(results_as_csv(&visit, &Words::default())).unwrap();
        let mut table = csv::Reader::from_reader(text.strip_prefix(BYTE_ORDER_MARK).unwrap().as_bytes());
        assert_eq!(
            table.headers().unwrap().iter().skip(8).collect::<Vec<_>>(),
            ["Place in round 2", "Seconds in round 2", "Moves in round 2"]
        );
        let rows: Vec<String> = table.records().map(|row| row.unwrap().iter().collect::<Vec<_>>().join("|")).collect();
        let expected = [
            "1|小明|Merry Panda|Oracle 5.0 cells/s|8|1|0.40|2|1|0.40|2",
            "2|a,\"b\";'@c|Clever Otter|Oracle 4.0 cells/s|6|2|0.50|2|2|0.50|2",
            "3|'=1+1|Sunny Fox|Oracle 3.0 cells/s|4|3|0.66|2|3|0.66|2",
            "4|Oracle|Oracle|Oracle 2.0 cells/s|2|4|1.00|2|4|1.00|2",
        ];
        assert_eq!(rows, expected);
    }
}
