//! The monsters of Chase: what each aims at, and how they keep apart.

use std::iter;

use bevy::prelude::*;

use super::{ChaseRules, Key, Mood, Planner, Rhythm};
use crate::{
    game::{Course, Finished, Mover, Person, SeatNumber, Tick, TickStep, Values},
    maze::{Cell, Direction, KeyRing, Maze},
    search::ValueGrid,
    setup::Ticks,
};

/// The number of cells behind the player at which the Stalker aims.
const STALKER_DISTANCE: usize = 6;
/// The most cells of the player's route that a monster looks at, so that aiming stays quick on a huge maze.
const LONGEST_LOOK_AHEAD: usize = 200;
/// The number of moves for which a blocked monster steps aside.
const BACK_OFF_MOVES: usize = 3;
/// Within this Manhattan distance, every monster goes straight for the player.
const DIRECT_ATTACK_DISTANCE: u32 = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, step_monsters.in_set(ChaseRules).in_set(TickStep::SteerMonsters));
}

/// The kind of a monster. A match with fewer than four monsters has the first kinds. Earlier kinds have the right of
/// way.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[require(Planner)]
pub enum Monster {
    /// Aims at the player.
    Hunter,
    /// Aims ahead of the player, on their route to the next key or the exit. The farther away it is, the farther ahead
    /// it aims.
    Ambusher,
    /// Aims at the key nearest the player, and then at the exit.
    Warden,
    /// Aims behind the player, to cut off the way back.
    Stalker,
}

impl Monster {
    pub const ALL: [Self; 4] = [Self::Hunter, Self::Ambusher, Self::Warden, Self::Stalker];
}

/// The cell where a monster starts, and to which it retreats during a rest.
#[derive(Component)]
pub(super) struct Den(pub Cell);

type NotEscaped = (With<Person>, Without<Finished>);

/// Plans and starts the next move of each monster that stands on a cell. Each one chases the person nearest to it.
fn step_monsters(
    course: Res<Course>,
    values: Res<Values>,
    rhythm: Res<Rhythm>,
    people: Query<(&SeatNumber, &Mover), NotEscaped>,
    keys: Query<&Key>,
    mut monsters: Query<(&Monster, &Den, &mut Mover, &mut Planner), Without<Person>>,
) {
    let mut monsters: Vec<_> = monsters.iter_mut().collect();
    monsters.sort_by_key(|(monster, ..)| **monster);
    for index in 0..monsters.len() {
        if !monsters[index].2.is_ready() {
            continue;
        }
        // A monster occupies both the cell that it leaves and the one that it enters, so two never overlap.
        let cells_of = |(_, _, mover, _): &(_, _, Mut<Mover>, _)| [mover.cell(), mover.destination()];
        let (earlier, rest) = monsters.split_at_mut(index);
        let Some(((monster, den, mover, planner), later)) = rest.split_first_mut() else { continue };
        let occupied: Vec<Cell> = earlier.iter().chain(&*later).flat_map(cells_of).collect();

        let here = mover.cell();
        let nearest = people.iter().min_by_key(|&(&seat, person)| (person.destination().manhattan(here), seat));
        let Some((_, player)) = nearest else { continue };
        if planner.needs_new_route() {
            match rhythm.mood() {
                Mood::Hunting => {
                    // A monster that stayed at its own target could block the others for ever, so in a jam it goes for
                    // the player.
                    let is_jammed = earlier.iter().any(|(.., planner)| planner.is_blocked());
                    let target = if is_jammed { Monster::Hunter } else { **monster }.aim(
                        &course,
                        here,
                        player,
                        Key::way_on(keys, &values, player.destination()).holding(KeyRing::NONE),
                    );
                    // Avoiding these cells makes the monster come from another side than the others, and overtake the
                    // player instead of following them.
                    let avoid = earlier.iter().flat_map(cells_of).chain([player.destination()]);
                    planner.plan(&course, here, target, avoid.filter(|&cell| cell != target).collect());
                }
                Mood::Resting | Mood::Waking if here != den.0 => planner.plan(&course, here, den.0, Vec::new()),
                Mood::Resting | Mood::Waking => {}
            }
        }
        planner.continue_search(&course);

        let Some(next) = planner.next_cell() else { continue };
        if !occupied.contains(&next) {
            if let Some(direction) = planner.advance(here) {
                mover.start(&course, direction);
            }
        } else if planner.wait() > mover.time_for(1) + Ticks(1) && !earlier.is_empty() {
            // The monster in the way is not just passing through. Every monster but the first then steps aside.
            let aside =
                course.neighbours(here).find(|(_, cell)| !occupied.contains(cell)).map(|(direction, _)| direction);
            planner.set_route(follow_corridor(&course, here, aside).skip(1).take(BACK_OFF_MOVES));
        }
    }
}

impl Monster {
    /// Returns the cell that a monster at `from` should head for. `way_on` leads to the player's next key or to the
    /// exit.
    fn aim(self, maze: &Maze, from: Cell, player: &Mover, way_on: &ValueGrid) -> Cell {
        let at_player = player.destination();
        let ahead = |moves: usize| {
            way_on.walk(maze, at_player).take(moves.min(LONGEST_LOOK_AHEAD) + 1).last().unwrap_or(at_player)
        };
        let aim = match self {
            Self::Hunter => at_player,
            Self::Ambusher => ahead(2 * from.manhattan(at_player) as usize),
            Self::Stalker => follow_corridor(maze, at_player, player.heading().map(Direction::opposite))
                .take(STALKER_DISTANCE + 1)
                .last()
                .unwrap_or(at_player),
            Self::Warden => ahead(LONGEST_LOOK_AHEAD),
        };
        let is_already_ahead =
            self == Self::Ambusher && way_on.walk(maze, at_player).take(LONGEST_LOOK_AHEAD).any(|cell| cell == from);
        if aim == from || is_already_ahead || from.manhattan(at_player) <= DIRECT_ATTACK_DISTANCE {
            at_player
        } else {
            aim
        }
    }
}

/// Returns the cells of a walk from `cell` that goes straight on wherever it can, and never turns back.
fn follow_corridor(maze: &Maze, cell: Cell, heading: Option<Direction>) -> impl Iterator<Item = Cell> {
    let walk = iter::successors(heading.map(|heading| (cell, heading)), |&(cell, heading)| {
        let mut onward = maze.exits(cell).without(heading.opposite());
        let direction = if onward.contains(heading) { heading } else { onward.next()? };
        Some((cell.towards(direction), direction))
    });
    walk.map(|(cell, _)| cell)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{maze::Size, setup::Speed};

    #[test]
    fn each_monster_has_its_own_aim_until_it_is_close() {
        let field = Maze::from_blocks(Size::new(30, 9).unwrap(), |_| false).unwrap();
        let mut player = Mover::new(Cell::new(9, 4), Speed::PLAYER);
        player.start(&field.clone().into(), Direction::East);
        let to_key = ValueGrid::towards(&field, &[Cell::new(28, 4)]);
        let aims = |from| Monster::ALL.map(|monster| monster.aim(&field, from, &player, &to_key).to_string());
        assert_eq!(aims(Cell::new(8, 0)), ["10,4", "22,4", "28,4", "4,4"]);
        assert_eq!(aims(Cell::new(10, 3)), ["10,4"; 4]);
    }
}
