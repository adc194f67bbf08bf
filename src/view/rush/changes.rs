//! Marks the places where a boss is about to change the board, flashes those where the board has just changed, and
//! keeps the boss's changes marked.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::{
    game::{BoardEdit, Clock, Course, InRound, RushStage},
    maze::{Direction, Tile},
    settings::Settings,
    setup::Ticks,
    view::{Figure, Layer, Theme, art::Sign, gait::Pose, grid, motion::Place, opaque},
};

const PULSES_PER_SECOND: f32 = 2.0;
const FLASH_DURATION: Ticks = Ticks::from_millis(450);
/// The thickness of the flash on a wall, in cells.
const WALL_FLASH_THICKNESS: f32 = 0.26;

/// The sign that warns of this edit.
#[derive(Component)]
#[require(InRound, Pose)]
pub(super) struct Warning(BoardEdit);

/// Marks the flash on a cell or a wall. Flashes are spawned afresh in each frame.
#[derive(Component)]
#[require(InRound)]
pub(super) struct Flash;

/// Marks a strip that shows where the boss has changed the board.
#[derive(Component)]
#[require(InRound)]
pub(super) struct BossMark;

/// Draws each wall that the boss has closed thicker and in the colour of text, and frames each tile that it has laid.
pub(super) fn spawn_boss_marks(mut commands: Commands, stage: Res<RushStage>, course: Res<Course>, theme: Res<Theme>) {
    let mut strips = Vec::new();
    for &edit in &stage.boss_edits {
        match edit {
            BoardEdit::CloseWall(cell, side) if !course.is_open(cell, side) => {
                strips.push(area_of(edit).inflate(-0.04))
            }
            BoardEdit::Lay(cell, tile) if course.tile(cell) == tile && tile != Tile::Floor => {
                let frame = Direction::ALL.map(grid::unit).map(|side| {
                    Rect::from_center_size(grid::centre(cell) + 0.38 * side, 0.76 * side.perp().abs() + 0.04)
                });
                strips.extend(frame);
            }
            _ => {}
        }
    }
    for strip in strips {
        commands.spawn((BossMark, opaque::fill(strip, theme.text, Layer::KnownWalls)));
    }
}

/// Keeps one sign in the maze for each edit that the boss has announced.
pub(super) fn update_warnings(mut commands: Commands, stage: Res<RushStage>, warnings: Query<(Entity, &Warning)>) {
    let announced = stage.announced.concat();
    for (entity, _) in warnings.iter().filter(|(_, warning)| !announced.contains(&warning.0)) {
        commands.entity(entity).despawn();
    }
    for edit in announced {
        if !warnings.iter().any(|(_, warning)| warning.0 == edit) {
            commands.spawn((Warning(edit), Figure::Sign(sign_for(edit)), Place(area_of(edit).center())));
        }
    }
}

pub(super) fn pulse_warnings(clock: Res<Clock>, settings: Res<Settings>, mut poses: Query<&mut Pose, With<Warning>>) {
    let depth = if settings.reduced_motion { 0.0 } else { 0.08 };
    let wave = (clock.race.seconds() as f32 * PULSES_PER_SECOND * TAU).cos();
    for mut pose in &mut poses {
        *pose = Pose::scaled(1.2 + depth * wave);
    }
}

/// Spawns a fading flash on each edit of the last change. With reduced motion the flash is faint and does not spread.
pub(super) fn spawn_flashes(
    mut commands: Commands,
    stage: Res<RushStage>,
    clock: Res<Clock>,
    theme: Res<Theme>,
    settings: Res<Settings>,
) {
    let Some((changed_at, edits)) = &stage.last_change else { return };
    let age = clock.race - *changed_at;
    // The race clock stops when the stage is decided, and a flash would then never fade.
    if age >= FLASH_DURATION || stage.result.is_some() {
        return;
    }
    let done = age.0 as f32 / FLASH_DURATION.0 as f32;
    let (opacity, spread) = if settings.reduced_motion { (0.3, 0.0) } else { (0.8, 0.16) };
    let colour = Color::from(theme.accent).with_alpha(opacity * (1.0 - done).powi(2));
    for &edit in edits {
        let area = area_of(edit).inflate(spread * done);
        commands.spawn((Flash, Sprite::from_color(colour, Vec2::ONE), Layer::Key.covering(area)));
    }
}

fn sign_for(edit: BoardEdit) -> Sign {
    match edit {
        BoardEdit::Lay(_, tile) => Sign::ComingTile(tile),
        BoardEdit::CloseWall(_, side) => {
            Sign::ComingWall { is_upright: matches!(side, Direction::East | Direction::West) }
        }
        BoardEdit::OpenWall(..) => Sign::VanishingWall,
    }
}

/// Returns the cell, or the strip along a wall, that an edit changes.
fn area_of(edit: BoardEdit) -> Rect {
    match edit {
        BoardEdit::Lay(cell, _) => Rect::from_center_size(grid::centre(cell), Vec2::ONE),
        BoardEdit::CloseWall(cell, side) | BoardEdit::OpenWall(cell, side) => {
            let outwards = grid::unit(side);
            let size = outwards.perp().abs() + outwards.abs() * WALL_FLASH_THICKNESS;
            Rect::from_center_size(grid::centre(cell) + outwards / 2.0, size)
        }
    }
}
