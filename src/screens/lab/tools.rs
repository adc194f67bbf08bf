//! The row of tools: the pen for walls, and a brush for each tile.

use super::{draw::CONTROL_HEIGHT, pane::Side, pointer::Drag};
use crate::{
    maze::{Board, Direction, Emblem, KeyRing, TerrainKind, Tile},
    view::Figure,
    widgets::{Page, fonts::TextStyle, layout::Flex},
    words::Words,
};

const BRUSHES: [Tile; 11] = [
    Tile::Mud,
    Tile::Ice,
    Tile::Bridge,
    Tile::Arrow(Direction::East),
    Tile::Portal(Emblem::Diamond),
    Tile::Key(Emblem::Diamond),
    Tile::Door(Emblem::Diamond),
    Tile::Key(Emblem::Circle),
    Tile::Door(Emblem::Circle),
    Tile::Key(Emblem::Triangle),
    Tile::Door(Emblem::Triangle),
];

/// The state of the Lab's controls that is kept from one frame to the next.
#[derive(Default)]
pub struct LabUiState {
    /// The tile that the mouse paints, or `None` for the pen, which draws walls.
    pub brush: Option<Tile>,
    pub drag: Drag,
    /// The set of held keys for which the value grid is shown.
    pub keys: KeyRing,
    /// The pane that fills the window, if any.
    pub enlarged: Option<Side>,
    /// Whether the player picked a subject in the last frame.
    pub has_changed_subject: bool,
}

pub fn show(page: &mut Page, board: &Board, ui_state: &mut LabUiState) {
    let words = page.words;
    let tools: Vec<_> = [None].into_iter().chain(BRUSHES.map(Some)).collect();
    let name =
        |tool: Option<Tile>| tool.and_then(TerrainKind::of).map_or(words.get("tool-walls"), |kind| words.terrain(kind));
    let options: Vec<_> = tools.iter().map(|&tool| (tool, name(tool))).collect();
    page.custom_choices(Flex::item().height(CONTROL_HEIGHT), &options, &mut ui_state.brush, |page, &(tool, _), _| {
        page.icon(30.0, tool.map_or(Figure::Walls, Figure::Tile));
    });

    ui_state.keys = ui_state.keys.shared_with(board.useful_keys());
    if board.useful_keys() == KeyRing::NONE {
        page.label(&name(ui_state.brush), TextStyle::LABEL, page.theme.dim);
    } else {
        page.container(Flex::row(10.0).at_right(), |page| choose_keys(page, board.useful_keys(), &mut ui_state.keys));
    }
}

/// Adds a choice for each subset of the `useful` keys, to pick the one whose value grid is shown.
fn choose_keys(page: &mut Page, useful: KeyRing, shown: &mut KeyRing) {
    let options: Vec<_> =
        useful.subsets().map(|keys| (keys, keys.keys().map(|key| Tile::Key(key).mark()).collect())).collect();
    page.note("keys-held", TextStyle::SMALL);
    page.custom_choices(Flex::item().height(CONTROL_HEIGHT), &options, shown, |page, &(keys, _), ink| {
        if keys == KeyRing::NONE {
            page.label_in(Flex::item().width(24.0), "–", TextStyle::CHOICE.centred(), ink);
        }
        keys.keys().for_each(|key| page.icon(24.0, Figure::Tile(Tile::Key(key))));
    });
}

/// Returns the line that says how to use the tool.
pub fn help(brush: Option<Tile>, words: &Words) -> String {
    let Some(kind) = brush.and_then(TerrainKind::of) else { return words.get("lab-help") };
    let usage = match kind {
        TerrainKind::Mud | TerrainKind::Ice => "brush-paints",
        TerrainKind::Arrows => "brush-turns",
        TerrainKind::Bridges | TerrainKind::Portals | TerrainKind::Doors => "brush-places",
    };
    format!("{} · {}", words.rule_of(kind), words.get(usage))
}

/// Returns the tile that a click with `brush` leaves on a cell that has `tile`. Clicking again removes a tile, but
/// first turns an arrow clockwise until it points north.
pub fn tile_after_a_click(board: &Board, brush: Tile, tile: Tile) -> Tile {
    match (brush, tile) {
        (Tile::Arrow(_), Tile::Arrow(Direction::North)) | (Tile::Portal(_), Tile::Portal(_)) => Tile::Floor,
        (Tile::Arrow(_), Tile::Arrow(way)) => Tile::Arrow(Direction::ALL[(way as usize + 1) % 4]),
        // A portal that has only one end is completed before a new portal is begun.
        (Tile::Portal(_), _) => {
            let with_ends =
                |ends| Emblem::ALL.map(Tile::Portal).into_iter().find(|&portal| board.count(portal) == ends);
            with_ends(1).or(with_ends(0)).unwrap_or(tile)
        }
        _ if brush == tile => Tile::Floor,
        _ => brush,
    }
}
