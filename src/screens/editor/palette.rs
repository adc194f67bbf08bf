//! The grid of tools, and the strip above the board with the chosen tool's options and the zoom.

use bevy_egui::egui::{Key, Modifiers, Rect, Shape, Stroke, vec2};

use super::{
    canvas::{self, Canvas},
    model::Action,
};
use crate::{
    editing::{Area, Axis, Change, Mark, Tool},
    input::Device,
    maze::{Board, Direction, Emblem, TerrainKind, Tile},
    view::Figure,
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex, nav::NavKey},
    words::Words,
};

/// The first variant of each tool, with the message id of its name and the key that chooses it.
const TOOLS: [(Tool, &str, Key); 14] = [
    (Tool::Wall, "tool-wall", Key::W),
    (Tool::Hole, "tool-hole", Key::H),
    (Tool::moving(Mark::Start), "tool-start", Key::S),
    (Tool::moving(Mark::Rival), "tool-rival", Key::R),
    (Tool::moving(Mark::Exit), "tool-exit", Key::G),
    (Tool::Tile(Tile::Mud), "tool-mud", Key::U),
    (Tool::Tile(Tile::Ice), "tool-ice", Key::I),
    (Tool::Tile(Tile::Bridge), "tool-bridge", Key::B),
    (Tool::Tile(Tile::Arrow(Direction::East)), "tool-arrow", Key::A),
    (Tool::Tile(Tile::Portal(Emblem::Diamond)), "tool-portal", Key::P),
    (Tool::Tile(Tile::Key(Emblem::Diamond)), "tool-key", Key::K),
    (Tool::Tile(Tile::Door(Emblem::Diamond)), "tool-door", Key::D),
    (Tool::Select { copies: false }, "tool-select", Key::V),
    (Tool::Erase, "tool-erase", Key::X),
];

/// What a button of the selection does.
#[derive(Clone, Copy)]
enum AreaButton {
    Mirror(Axis),
    Clear,
}

fn index_of(tool: Tool) -> usize {
    TOOLS.iter().position(|&(listed, ..)| listed == tool.first_variant()).unwrap_or_default()
}

/// Returns the tool that is `step` places after `tool`, going round the grid.
pub fn tool_beside(tool: Tool, step: isize) -> Tool {
    TOOLS[(index_of(tool) + TOOLS.len()).wrapping_add_signed(step) % TOOLS.len()].0
}

/// Chooses the tool at `index`. Choosing a tool again chooses its next variant.
fn choose(tool: &mut Tool, index: usize) {
    *tool = if index == index_of(*tool) { tool.next_variant() } else { TOOLS[index].0 };
}

pub fn choose_by_key(page: &Page, tool: &mut Tool) {
    let is_pressed = |key| page.ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
    if let Some(index) = TOOLS.iter().position(|&(.., key)| is_pressed(key)) {
        choose(tool, index);
    }
}

/// Answers Ctrl+C and Ctrl+V by choosing the tool that copies, and saying how it works.
pub fn copy_by_key(page: &Page, tool: &mut Tool, canvas: &Canvas) -> Option<Action> {
    let is_pressed = |key| page.ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key));
    [Key::C, Key::V].into_iter().any(is_pressed).then(|| {
        *tool = Tool::Select { copies: true };
        Action::Refuse(if canvas.selection.is_some() { "drag-to-copy" } else { "select-first" })
    })
}

/// Adds the grid of tools, which is one focus stop. It has two columns, or is wide and low if `is_stacked`.
pub fn show(page: &mut Page, tool: &mut Tool, is_stacked: bool) {
    let stop = page.nav.add_stop();
    let columns = match is_stacked {
        true if page.is_narrow() => 5,
        true => 7,
        false => 2,
    };
    let chosen = page.nav.move_in_grid(stop, index_of(*tool), TOOLS.len(), columns);
    if chosen != index_of(*tool) {
        choose(tool, chosen);
    }
    if page.nav.take_at(stop, &[NavKey::Accept, NavKey::Space]) {
        page.nav.move_to(canvas::STOP);
    }
    page.container(Flex::grid(columns, 5.0).grow(), |page| {
        for (index, &(listed, name, key)) in TOOLS.iter().enumerate() {
            page.container(Flex::column(2.0).justify_centre().align_centre().padding(0.0, 4.0), |page| {
                let (theme, rect, name) = (page.theme, page.area(), page.words.get(name));
                let response = page.clickable(rect, &name);
                if response.clicked() {
                    choose(tool, index);
                    page.nav.move_to(canvas::STOP);
                }
                let is_chosen = index == chosen;
                page.fill(rect, 8.0, if is_chosen || response.hovered() { theme.selected } else { theme.raised });
                if is_chosen {
                    page.outline(rect, 8.0, theme.accent);
                    page.focus_ring(stop, rect);
                }
                let square = page.place(Flex::fixed(32.0, 32.0));
                icon(page, square, if is_chosen { *tool } else { listed });
                page.label(&name, TextStyle::bold(12.0).centred(), if is_chosen { theme.text } else { theme.dim });
                if !is_stacked && matches!(page.look.device, Device::Keyboard | Device::Mouse) {
                    let corner = Rect::from_min_size(rect.min + vec2(4.0, 2.0), vec2(14.0, 14.0));
                    page.text(corner, key.name(), TextStyle::TINY, theme.dim);
                }
            });
        }
    });
}

fn icon(page: &Page, square: Rect, tool: Tool) {
    let theme = page.theme;
    let inner = square.shrink(square.width() * 0.14);
    let figure = match tool {
        Tool::Wall => Figure::Walls,
        Tool::Mark { mark: Mark::Start | Mark::Person(_), .. } => Figure::Player,
        Tool::Mark { mark: Mark::Rival, .. } => Figure::Robot,
        Tool::Mark { mark: Mark::Exit, .. } => Figure::Exit,
        Tool::Tile(tile) => Figure::Tile(tile),
        Tool::Hole => {
            page.fill(inner, 3.0, theme.background);
            return page.outline(inner, 3.0, theme.wall);
        }
        Tool::Select { .. } => return canvas::dashed_outline(page, inner, theme.text),
        Tool::Erase => {
            let diagonals = [[inner.left_top(), inner.right_bottom()], [inner.right_top(), inner.left_bottom()]];
            return page
                .painter()
                .extend(diagonals.map(|ends| Shape::line_segment(ends, Stroke::new(3.5, theme.player))));
        }
    };
    page.figure(square.center(), square.width(), figure);
}

/// Returns the sentence that says what `tool` does.
pub fn help(tool: Tool, words: &Words) -> String {
    match tool {
        Tool::Tile(tile) => TerrainKind::of(tile).map(|kind| words.rule_of(kind)).unwrap_or_default(),
        _ => words.get(&format!("{}-help", TOOLS[index_of(tool)].1)),
    }
}

/// Adds the tool's variants, the buttons for a selection, and the zoom.
pub fn strip(page: &mut Page, board: &Board, tool: &mut Tool, canvas: &mut Canvas) -> Option<Action> {
    let size = Flex::item().height(32.0);
    let variants: Vec<_> =
        tool.variants().into_iter().map(|variant| (variant, variant_name(variant, page.words))).collect();
    if variants.len() > 1 {
        let is_picked = page.filled(Flex::row(0.0).padding(2.0, 2.0), 10.0, page.theme.panel, |page| {
            page.custom_choices(size.clone(), &variants, tool, |page, (variant, name), ink| match *variant {
                Tool::Tile(tile) => {
                    page.container(Flex::row(0.0).padding(4.0, 0.0), |page| page.icon(24.0, Figure::Tile(tile)))
                }
                _ => page.label_in(Flex::item().margin(6.0, 0.0), name, TextStyle::CHOICE.unbroken(), ink),
            })
        });
        if is_picked && page.is_clicked_anywhere() {
            page.nav.move_to(canvas::STOP);
        }
    }
    let action = matches!(tool, Tool::Select { .. }).then(|| area_buttons(page, board, canvas.selection)).flatten();
    page.container(Flex::row(4.0).at_right(), |page| {
        for (label, steps) in [("−", -1), ("+", 1)] {
            if page.key_button(size.clone().width(34.0), label, "", Emphasis::Normal) {
                canvas.viewport.zoom_by_steps(steps);
            }
        }
    });
    action
}

fn variant_name(tool: Tool, words: &Words) -> String {
    match tool {
        Tool::Mark { mark: Mark::Start, .. } => words.get("you"),
        Tool::Mark { mark: Mark::Person(person), .. } => (person + 2).to_string(),
        Tool::Mark { adds_another: true, .. } => words.get("variant-add"),
        Tool::Select { copies: true } => words.get("copy"),
        Tool::Tile(tile) => tile.mark().into(),
        _ => words.get("variant-move"),
    }
}

/// Adds the buttons that change the selection. With nothing selected, the mirrors work on the whole board.
fn area_buttons(page: &mut Page, board: &Board, selection: Option<Area>) -> Option<Action> {
    let buttons = [
        ("mirror-sideways", Emphasis::Minor, AreaButton::Mirror(Axis::LeftRight)),
        ("mirror-upright", Emphasis::Minor, AreaButton::Mirror(Axis::TopBottom)),
        ("clear-selection", Emphasis::Minor, AreaButton::Clear),
    ];
    let changed = match (page.buttons(Flex::item().height(32.0), &buttons)?, selection) {
        (AreaButton::Mirror(axis), _) => selection.unwrap_or(Area::whole(board.size())).mirrored(board, axis),
        (AreaButton::Clear, Some(area)) => area.cleared(board),
        (AreaButton::Clear, None) => return Some(Action::Refuse("select-first")),
    };
    changed.map(|board| Change::Replace(Box::new(board)).into())
}
