//! Draws what only Chase has: keys, the locked exit, waking and sleeping monsters, and their planned routes.

use bevy::prelude::*;

use super::{
    Aids, Figure, Layer, Theme, ViewStep,
    figures::ExitFlag,
    grid,
    motion::Place,
    strokes::Strokes,
    visible::{self, VisibleArea},
};
use crate::{
    game::{Clock, Key, Monster, Mood, Mover, Planner, Rhythm},
    maze::{Cell, Direction},
};

/// Ticks between the blinks of a monster that is waking.
const BLINK_TICKS: u32 = 24;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_key);
    let plans = (visible::clear::<PlanStroke>, draw_plans).chain().run_if(plans_are_stale);
    app.add_systems(Update, (lock_exits, show_moods, plans).run_if(resource_exists::<Rhythm>).in_set(ViewStep::Draw));
}

/// Marks the lines of the monsters' planned routes.
#[derive(Component)]
struct PlanStroke;

fn show_key(added: On<Add, Key>, keys: Query<&Key>, mut commands: Commands) {
    if let Ok(key) = keys.get(added.entity) {
        commands.entity(added.entity).insert((Figure::Key, Place(grid::centre(key.cell))));
    }
}

fn lock_exits(keys: Query<(), With<Key>>, mut exits: Query<&mut Figure, With<ExitFlag>>) {
    for mut exit in &mut exits {
        exit.set_if_neq(if keys.is_empty() { Figure::Exit } else { Figure::Lock });
    }
}

/// Draws each monster awake or asleep, and makes it blink between the two while it wakes.
fn show_moods(
    mut commands: Commands,
    rhythm: Res<Rhythm>,
    clock: Res<Clock>,
    monsters: Query<(Entity, &Monster, Option<&Figure>)>,
) {
    let looks_awake = match rhythm.mood() {
        Mood::Hunting => true,
        Mood::Resting => false,
        Mood::Waking => (clock.race.0 / BLINK_TICKS).is_multiple_of(2),
    };
    for (entity, &monster, shown) in &monsters {
        let figure = if looks_awake { Figure::Monster(monster) } else { Figure::Sleeper(monster) };
        if shown != Some(&figure) {
            commands.entity(entity).insert(figure);
        }
    }
}

/// A run condition that holds when either end of a shown route, or the visible area, has changed.
fn plans_are_stale(
    aids: Res<Aids>,
    visible: Res<VisibleArea>,
    monsters: Query<(&Mover, &Planner)>,
    mut drawn: Local<Vec<[Option<Cell>; 2]>>,
) -> bool {
    let ends = monsters
        .iter()
        .filter(|_| aids.plans)
        .map(|(mover, plan)| [Some(mover.destination()), plan.route().next_back()]);
    let before = std::mem::replace(&mut *drawn, ends.collect());
    before != *drawn || visible.is_changed()
}

/// Spawns the visible lines of each monster's planned route, if that aid is on and the view is not zoomed far out. This
/// system removes nothing, because [`visible::clear`] despawns the old lines just before it runs.
fn draw_plans(
    mut commands: Commands,
    aids: Res<Aids>,
    visible: Res<VisibleArea>,
    strokes: Strokes,
    theme: Res<Theme>,
    monsters: Query<(&Monster, &Mover, &Planner)>,
) {
    for (&monster, mover, planner) in monsters.iter().filter(|_| aids.plans && !visible.is_far) {
        let colour = theme.floor.mix(Figure::Monster(monster).colour(&theme), 0.6);
        // Each monster has a lane of its own, so that several plans down one corridor can all be seen.
        let lane = Vec3::new(1.0, 1.0, 0.1) * [0.07, -0.07, 0.21, -0.21][monster as usize];
        let mut from = mover.destination();
        for to in planner.route() {
            if let Some(direction) = Direction::between(from, to).filter(|_| visible.contains(to)) {
                let (sprite, mut transform, scope) = strokes.one_move(from, direction, colour, Layer::RobotTrail);
                transform.translation += lane;
                transform.scale = Vec3::new(0.92, 0.5, 1.0);
                commands.spawn((PlanStroke, sprite, transform, scope));
            }
            from = to;
        }
    }
}
