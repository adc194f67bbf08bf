//! Tracks which aids are switched on, and draws the hint that shows the next few cells.

use bevy::prelude::*;

use super::{
    Theme, ViewStep,
    strokes::Strokes,
    visible::{self, VisibleArea},
};
use crate::{
    game::{Clock, Course, Followed, Key, Mover, Values, Viewpoint},
    maze::KeyRing,
    setup::Ticks,
};

const HINT_CELLS: usize = 6;
const HINT_DURATION: Ticks = Ticks::from_millis(2500);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Aids>().init_resource::<HeldKeys>();
    app.add_systems(Update, update_held_keys.in_set(ViewStep::Place));
    let hint = (visible::clear::<Hint>, spawn_hint.run_if(|aids: Res<Aids>| aids.hint.is_some())).chain();
    app.add_systems(Update, (expire_hint, hint.run_if(Aids::is_stale)).chain().in_set(ViewStep::Draw));
}

/// What is shown beyond the maze and the racers.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub struct Aids {
    /// Whether the value grid is shown as a heat map.
    pub values: bool,
    /// Whether the best route is shown.
    pub route: bool,
    /// Whether the monsters' planned routes, or the walls that a robot knows, are shown.
    pub plans: bool,
    /// Whether to show all that the Learner knows after its run.
    pub lesson: bool,
    /// Whether the rival's trail is hidden, since it would show the best route of a level that will be tried again.
    pub hides_rival_trail: bool,
    /// Whether fog hides what the player cannot see. This is the opposite of an aid.
    pub fog: bool,
    /// When, on the race clock, a hint was last asked for.
    pub hint: Option<Ticks>,
}

impl Aids {
    /// A run condition that holds when the aids, the visible area or the theme have changed.
    pub(super) fn is_stale(aids: Res<Self>, visible: Res<VisibleArea>, theme: Res<Theme>) -> bool {
        aids.is_changed() || visible::is_stale(visible, theme)
    }
}

/// The keys that the followed seat holds, or none if no seat is followed. Doors, keys and the value grid are drawn for
/// these keys.
#[derive(Resource, Default, PartialEq)]
pub struct HeldKeys(pub KeyRing);

/// Marks the sprites of the hint.
#[derive(Component)]
struct Hint;

fn update_held_keys(mut held: ResMut<HeldKeys>, followed: Option<Single<&Mover, With<Followed>>>) {
    held.set_if_neq(HeldKeys(followed.map_or(KeyRing::NONE, |mover| mover.position().keys)));
}

fn expire_hint(mut aids: ResMut<Aids>, clock: Res<Clock>) {
    if aids.hint.is_some_and(|asked| clock.race - asked > HINT_DURATION) {
        aids.hint = None;
    }
}

/// Shows the way to the nearest key, or else to the exit.
fn spawn_hint(
    mut commands: Commands,
    course: Res<Course>,
    values: Res<Values>,
    strokes: Strokes,
    theme: Res<Theme>,
    player: Single<&Mover, With<Viewpoint>>,
    keys: Query<&Key>,
) {
    let way = Key::way_on(keys, &values, player.cell());
    for made in player.way_on(&course, way).take(HINT_CELLS) {
        commands.spawn((Hint, strokes.move_of_route(made.from, made.direction, theme.route)));
    }
}
