//! The touch screen: finds the swipes in the movements of the fingers.

use bevy::{input::touch::TouchPhase, platform::collections::HashMap, prelude::*};

use super::{InputStep, swipe_run::SwipeRun};
use crate::{
    game::{Controlled, Course, Mover, OwnControls},
    maze::Direction,
    setup::Controls,
    view::Lens,
};

/// A finger has swiped once it has moved this far, in logical pixels. It need not be lifted first.
const SWIPE_LENGTH: f32 = 22.0;
/// A finger that stays down swipes again by moving this far in another direction. A swipe that only curves does not.
const FURTHER_SWIPE_LENGTH: f32 = 44.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, read_swipes.in_set(InputStep::Read));
}

/// A finger that is on the screen.
struct Finger {
    /// The point from which the next swipe is measured.
    anchor: Vec2,
    last_swipe: Option<Direction>,
}

impl Finger {
    /// Returns the direction on the screen of the swipe that this movement completes, if any.
    fn move_to(&mut self, point: Vec2) -> Option<Direction> {
        let moved = point - self.anchor;
        let direction = match moved.x.abs() > moved.y.abs() {
            true if moved.x > 0.0 => Direction::East,
            true => Direction::West,
            false if moved.y > 0.0 => Direction::South,
            false => Direction::North,
        };
        let is_new = self.last_swipe != Some(direction);
        let needed = if is_new && self.last_swipe.is_some() { FURTHER_SWIPE_LENGTH } else { SWIPE_LENGTH };
        if moved.abs().max_element() < needed {
            return None;
        }
        *self = Self { anchor: point, last_swipe: Some(direction) };
        is_new.then_some(direction)
    }
}

/// Gives each swipe to the player. In a party, the touch screen steers the seat of the mouse.
fn read_swipes(
    mut touches: MessageReader<TouchInput>,
    mut fingers: Local<HashMap<u64, Finger>>,
    lens: Res<Lens>,
    course: Option<Res<Course>>,
    mut racers: Query<(&mut SwipeRun, &Mover, Option<&OwnControls>), With<Controlled>>,
) {
    let mut racer = racers.iter_mut().find(|(.., own)| own.is_none_or(|own| own.0 == Controls::Mouse));
    for touch in touches.read() {
        let swipe = fingers.get_mut(&touch.id).and_then(|finger| finger.move_to(touch.position));
        match touch.phase {
            TouchPhase::Started => _ = fingers.insert(touch.id, Finger { anchor: touch.position, last_swipe: None }),
            TouchPhase::Moved => {}
            TouchPhase::Ended | TouchPhase::Canceled => _ = fingers.remove(&touch.id),
        }
        let swipe = swipe.filter(|_| matches!(touch.phase, TouchPhase::Moved | TouchPhase::Ended));
        if let (Some(direction), Some(course), Some((run, mover, _))) = (swipe, &course, &mut racer) {
            run.swipe(lens.turn.as_meant(direction), course, mover);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::Direction::*;

    fn swipes(path: &[[f32; 2]]) -> Vec<Direction> {
        let mut finger = Finger { anchor: Vec2::ZERO, last_swipe: None };
        path.iter().filter_map(|&point| finger.move_to(point.into())).collect()
    }

    #[test]
    fn a_stroke_is_one_swipe_for_each_clear_change_of_direction() {
        assert_eq!(swipes(&[[5.0, 8.0], [12.0, -9.0]]), [], "a tap wobbles");
        assert_eq!(swipes(&[[30.0, 5.0], [90.0, 20.0], [200.0, 60.0], [215.0, 90.0]]), [East], "a thumb curves");
        assert_eq!(swipes(&[[0.0, -30.0], [0.0, -80.0], [-50.0, -85.0], [-50.0, 0.0]]), [North, West, South]);
    }
}
