//! Draws the keys that a racer holds beside it, so that it is clear why a door lets the racer through.

use bevy::prelude::*;

use super::{Figure, ViewStep, motion::Place, terrain};
use crate::{
    game::{InRound, Mover},
    maze::{Emblem, Tile},
};

pub(super) fn plugin(app: &mut App) {
    let carry = (spawn_carried_keys, follow_racers).chain().run_if(terrain::maze_has_terrain);
    app.add_systems(Update, carry.in_set(ViewStep::Frame));
}

#[derive(Component)]
#[require(InRound)]
struct CarriedKey {
    by: Entity,
    key: Emblem,
}

fn spawn_carried_keys(mut commands: Commands, racers: Query<(Entity, &Mover, &Place)>, carried: Query<&CarriedKey>) {
    for (by, mover, &place) in &racers {
        for key in mover.position().keys.keys() {
            if !carried.iter().any(|shown| shown.by == by && shown.key == key) {
                commands.spawn((CarriedKey { by, key }, Figure::Tile(Tile::Key(key)), place, Visibility::Hidden));
            }
        }
    }
}

fn follow_racers(
    racers: Query<(&Place, &Visibility), Without<CarriedKey>>,
    mut keys: Query<(&CarriedKey, &mut Place, &mut Visibility)>,
) {
    for (carried, mut place, mut visibility) in &mut keys {
        if let Ok((racers_place, &is_shown)) = racers.get(carried.by) {
            place.0 = racers_place.0 + Vec2::new(0.3, 0.32 - 0.24 * f32::from(carried.key as u8));
            visibility.set_if_neq(is_shown);
        }
    }
}
