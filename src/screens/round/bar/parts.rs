//! The pieces that several layouts of the bar share.

use bevy_egui::egui::vec2;

use crate::{
    game::{KeyCount, Mood},
    maze::{KeyRing, Tile},
    screens::round::model::{Hud, RivalProgress},
    setup::RobotKind,
    view::{Face, Figure},
    widgets::{Page, fonts::TextStyle, layout::Flex},
};

const COUNTDOWN_SIZE: f32 = 54.0;
/// The height of a line at a side of the bar, which holds two lines of the smallest text.
const LINE_HEIGHT: f32 = 29.0;
/// The style of the second line at either side of the bar.
pub const STATUS: TextStyle = TextStyle::plain(15.0).one_line();

/// Adds one side of the bar: a portrait, and beside it the column that `lines` fills. A narrow window has room only for
/// the portrait.
fn side(page: &mut Page, row: Flex, figure: Figure, face: Face, lines: impl FnOnce(&mut Page)) {
    page.container(row.share(1.0).min_width(52.0), |page| {
        page.icon_with_face(52.0, figure, face);
        if !page.is_narrow() {
            page.container(Flex::column(0.0).share(1.0), lines);
        }
    });
}

/// Adds the left of the bar, where `lines` fills the column beside the player's portrait.
pub fn player_side(page: &mut Page, hud: &Hud, lines: impl FnOnce(&mut Page)) {
    side(page, Flex::row(10.0), Figure::Player, hud.player.face, lines);
}

/// Adds the right of the bar: the rival's portrait, name and status. `beside_name` and `beside_status` continue those
/// two lines to the left.
pub fn rival_side(
    page: &mut Page,
    hud: &Hud,
    beside_name: impl FnOnce(&mut Page),
    beside_status: impl FnOnce(&mut Page),
) {
    let theme = page.theme;
    side(page, Flex::row(10.0).reversed(), hud.rival.figure(), hud.rival.face, |page| {
        page.container(line().reversed(), |page| {
            let name = page.words.rival_as(hud.rival.opponent(), theme.persona);
            page.label(&name, TextStyle::HEADING.right().one_line(), theme.text);
            beside_name(page);
        });
        page.container(line().reversed(), |page| match (hud.rival.progress, hud.rival.line) {
            (RivalProgress::Robot { kind, .. }, Some(said)) => {
                let quote = page.words.says(kind, theme.persona, said);
                page.label_in(Flex::item().height(LINE_HEIGHT), &quote, STATUS.right(), theme.robot);
            }
            _ => {
                // The least width keeps what is beside the status still while the numbers in it change.
                page.label_in(Flex::item().min_width(160.0), &rival_status(page, hud), STATUS.right(), theme.dim);
                beside_status(page);
            }
        });
    });
}

/// Returns the style of one of the two lines at a side of the bar.
pub fn line() -> Flex {
    Flex::row(10.0).height(LINE_HEIGHT)
}

/// Adds the middle of the bar: the race clock or the countdown's number, with what `below` adds under it.
pub fn middle(page: &mut Page, hud: &Hud, width: f32, below: impl FnOnce(&mut Page)) {
    let width = width.min(page.window.width() * 0.55);
    page.container(Flex::column(2.0).width(width), |page| {
        let face = page.place(Flex::item().height(38.0));
        match hud.timing.beat {
            Some(beat) => beat.show(page, face.translate(vec2(0.0, -3.0)), COUNTDOWN_SIZE),
            None => page.stopwatch(face, &page.words.time(hud.timing.clock.race), TextStyle::CLOCK, page.theme.text),
        }
        page.container(Flex::row(14.0).min_height(22.0).justify_centre(), |page| {
            // In a narrow window, the sides have no room for the lives and the keys, which matter more.
            if !(page.is_narrow() && show_lives_and_keys(page, hud)) {
                below(page);
            }
        });
    });
}

/// Adds the lives and the keys of the round's objective, which all players share. Returns whether the objective has
/// any.
pub fn show_objective_counts(page: &mut Page, hud: &Hud) -> bool {
    if let Some(lives) = hud.objective.lives {
        page.hearts(23.0, lives);
    }
    if let Some(KeyCount { found, total }) = hud.objective.keys {
        page.container(Flex::row(0.0), |page| {
            for number in 0..total {
                page.icon(34.0, if number < found { Figure::Key } else { Figure::MissingKey });
            }
        });
    }
    hud.objective.lives.is_some() || hud.objective.keys.is_some()
}

/// Adds the objective's lives and keys, or else the door keys that the player holds. Returns whether there were any to
/// show.
pub fn show_lives_and_keys(page: &mut Page, hud: &Hud) -> bool {
    if show_objective_counts(page, hud) {
        return true;
    }
    for key in hud.player.keys.keys() {
        page.icon(28.0, Figure::Tile(Tile::Key(key)));
    }
    hud.player.keys != KeyRing::NONE
}

/// Returns the line that says how the rival is doing.
fn rival_status(page: &Page, hud: &Hud) -> String {
    let words = page.words;
    let doing = match hud.rival.progress {
        RivalProgress::Robot { kind: RobotKind::Oracle, to_go, .. } => words.with("to-go", [("count", to_go.into())]),
        RivalProgress::Robot { to_go, .. } => words.with("at-least-to-go", [("count", to_go.into())]),
        RivalProgress::Ghost { finish } => return words.with("ghost-finishes", [("time", words.time(finish).into())]),
        RivalProgress::Monsters(rhythm) => words.get(match rhythm.mood() {
            Mood::Hunting => "mood-hunting",
            Mood::Resting => "mood-resting",
            Mood::Waking => "mood-waking",
        }),
    };
    format!("{doing} · {}", page.words.speed(hud.rival.speed))
}
