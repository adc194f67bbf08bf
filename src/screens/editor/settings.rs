//! The panel in which every key of the level, and its size, are set.

use std::sync::Arc;

use super::model::Action;
use crate::{
    editing::{Change, MOST_CHECKED_CELLS, with_side_moved},
    generate::chase::MOST_MONSTERS,
    maze::{Board, Direction},
    screens::workshop::DocumentAction,
    setup::{Level, LevelSetting, Mode, Movement, Opponent, RobotKind, Speed, WorldName},
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Level,
    Size,
    More,
}

pub fn show(page: &mut Page, level: &Arc<Level>, tab: &mut Tab) -> Vec<Action> {
    let tabs = [(Tab::Level, "tab-level"), (Tab::Size, "tab-size"), (Tab::More, "tab-more")];
    page.choices(Flex::item().height(32.0), &tabs.map(|(each, id)| (each, page.words.get(id))), tab);
    page.container(Flex::column(5.0).min_height(268.0).margin(0.0, 2.0), |page| match tab {
        Tab::Level => {
            level_keys(page, level).into_iter().flatten().map(|setting| Change::Set(setting).into()).collect()
        }
        Tab::Size => Vec::from_iter(size_steppers(page, &level.board)),
        Tab::More => more(page, level),
    })
}

/// Adds a row with the message `label`, to which `control` adds the rest. `control` is given the label's text.
fn row<R>(page: &mut Page, label: &str, control: impl FnOnce(&mut Page, &str) -> R) -> R {
    let text = page.words.get(label);
    page.container(Flex::row(4.0), |page| {
        page.label_in(Flex::item().width(70.0), &text, TextStyle::SMALL, page.theme.dim);
        control(page, &text)
    })
}

fn choice_row<T: Copy + PartialEq>(
    page: &mut Page,
    label: &str,
    all: &[T],
    name_of: impl Fn(T) -> String,
    value: T,
) -> Option<T> {
    let options: Vec<_> = all.iter().map(|&each| (each, name_of(each))).collect();
    row(page, label, |page, label| page.cycler(label, &options, value))
}

fn text_row(page: &mut Page, label: &str, level: &Level, key: &'static str) -> Option<LevelSetting> {
    row(page, label, |page, _| text_field(page, label, level, key))
}

/// Adds a field for the text of `key`. While it is empty, it shows the help that goes with the message `label`.
pub fn text_field(page: &mut Page, label: &str, level: &Level, key: &'static str) -> Option<LevelSetting> {
    let mut text = level.header.text(key).unwrap_or_default();
    let help = page.words.get(&format!("{label}-help"));
    page.text_field(Flex::item().share(1.0).height(32.0), &mut text, &help).then_some(LevelSetting::Text(key, text))
}

fn level_keys(page: &mut Page, level: &Arc<Level>) -> [Option<LevelSetting>; 7] {
    let words = page.words;
    let played = level.match_options(Movement::default());
    let world = level.world.unwrap_or_default();
    let monster_counts: Vec<usize> = (1..=MOST_MONSTERS).collect();
    [
        text_row(page, "key-name", level, "name"),
        choice_row(page, "key-world", &WorldName::ALL, |each| words.of_world(each, "name"), world)
            .map(LevelSetting::World),
        choice_row(page, "mode", &Mode::ALL, |each| words.mode(each), played.mode).map(LevelSetting::Mode),
        match played.mode.terms().has_robots {
            true => {
                choice_row(page, "rival", &RobotKind::BUILT_IN, |each| words.rival(Opponent::Robot(each)), played.robot)
                    .map(LevelSetting::Robot)
            }
            false => choice_row(page, "monsters", &monster_counts, |count| count.to_string(), played.monsters)
                .map(LevelSetting::Monsters),
        },
        speed_row(page, played.rival_speed()).map(LevelSetting::Speed),
        choice_row(page, "fog", &[false, true], |is_on| words.get(if is_on { "on" } else { "off" }), played.fog)
            .map(LevelSetting::Fog),
        text_row(page, "key-help", level, "help"),
    ]
}

fn speed_row(page: &mut Page, speed: Speed) -> Option<Speed> {
    row(page, "key-speed", |page, _| {
        let range = Speed::SLOWEST.cells_per_second()..=Speed::FASTEST.cells_per_second();
        let moved = page.slider(Flex::item().share(1.0).height(32.0), speed.cells_per_second(), range, 0.1);
        page.label_in(
            Flex::item().width(36.0),
            &speed.to_string(),
            TextStyle::CHOICE.right().one_line(),
            page.theme.text,
        );
        moved.map(Speed::nearest)
    })
}

/// Adds a stepper for each side of the board, which adds or removes a row or a column there.
fn size_steppers(page: &mut Page, board: &Board) -> Option<Action> {
    let words = page.words;
    let [a_row, a_column] = ["a-row", "a-column"].map(|id| words.get(id));
    let sides = [
        ("side-top", Direction::North, &a_row),
        ("side-bottom", Direction::South, &a_row),
        ("side-left", Direction::West, &a_column),
        ("side-right", Direction::East, &a_column),
    ];
    let mut asked = None;
    for (label, side, unit) in sides {
        let step = row(page, label, |page, label| page.stepper(Flex::row(0.0).share(1.0), label, unit, ["−", "+"]));
        asked = asked.or(step.map(|step| (side, step as i32)));
    }
    page.note("size-note", TextStyle::SMALL);
    let (side, step) = asked?;
    let resized = with_side_moved(board, side, step)
        .filter(|resized| step < 0 || resized.size().cell_count() <= MOST_CHECKED_CELLS);
    Some(resized.map_or(Action::Refuse("size-is-at-its-limit"), |board| Change::Replace(Box::new(board)).into()))
}

/// Adds the keys that few levels need, and the buttons that have no room in the bar.
fn more(page: &mut Page, level: &Level) -> Vec<Action> {
    let texts = [
        ("key-chinese-name", "chinese.name"),
        ("key-chinese-help", "chinese.help"),
        ("key-idea", "idea"),
        ("key-seed", "seed"),
    ];
    let typed = texts.map(|(label, key)| text_row(page, label, level, key));
    let buttons = [("save-as", Action::Document(DocumentAction::SaveAs)), ("open-in-the-lab", Action::OpenLab)];
    let pressed = buttons
        .into_iter()
        .filter(|(label, _)| page.button(Flex::item().height(34.0), &page.words.get(label), Emphasis::Normal));
    typed
        .into_iter()
        .flatten()
        .map(|setting| Change::Set(setting).into())
        .chain(pressed.map(|(_, action)| action))
        .collect()
}
