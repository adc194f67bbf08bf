//! Generates the kind of maze that programs for mms, the micromouse simulator, expect. The start is in the bottom left
//! corner and opens to the north, and the goal is a room in the centre.

use super::Recipe;
use crate::maze::{Cell, Direction, Maze, Size};

/// The size of the maze in a micromouse contest.
pub fn contest_size() -> Size {
    Size::new(16, 16).expect("it is small")
}

/// Generates the recipe's maze, moves its start to the corner, and opens its centre as the goal.
pub fn maze(recipe: &Recipe) -> Maze {
    let mut maze = recipe.generate();
    let size = maze.size();
    let centre = size.centre();
    let start = Cell::new(0, size.height() - 1);
    if maze.is_made_of_blocks() {
        // Clear a path from the corner to the centre, so that both are connected floor wherever the blocks have fallen.
        let up = (centre[0].y..size.height()).map(|y| Cell::new(0, y));
        let along = (0..centre[0].x).map(|x| Cell::new(x, centre[0].y));
        up.chain(along).chain(centre.iter().copied()).for_each(|cell| maze.set_block(cell, false));
    } else {
        for (&one, &other) in centre.iter().flat_map(|one| centre.iter().map(move |other| (one, other))) {
            Direction::between(one, other).inspect(|&side| maze.open(one, side));
        }
        open_only_north(&mut maze, start);
    }
    maze.set_goals(centre).expect("the centre is floor");
    maze.set_start(start).expect("the corner is floor");
    maze
}

/// Makes north the only exit of `start`, and keeps the maze connected.
fn open_only_north(maze: &mut Maze, start: Cell) {
    if maze.is_open(start, Direction::North) && maze.is_open(start, Direction::East) {
        // The two neighbours were connected through the corner, so connect them through the diagonal cell instead.
        let inside = start.towards(Direction::North).towards(Direction::East);
        maze.open(inside, Direction::West);
        maze.open(inside, Direction::South);
    }
    maze.open(start, Direction::North);
    maze.close(start, Direction::East);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        generate::{Generator, Seed},
        search::ValueGrid,
    };

    #[test]
    fn every_generator_leads_from_the_corner_to_the_centre() {
        for (generator, seed) in Generator::ALL.into_iter().flat_map(|generator| (0..40).map(move |n| (generator, n))) {
            let size = if seed % 2 == 0 { contest_size() } else { Size::new(5 + seed, 5).unwrap() };
            let maze = maze(&Recipe { generator, ..Recipe::new(size, Seed(seed)) });
            let values = ValueGrid::new(&maze);
            assert_eq!((maze.start(), maze.goals()), (Cell::new(0, size.height() - 1), &size.centre()[..]));
            assert!(values.distance(maze.start()) > Some(0), "{generator} {seed}");
            if !maze.is_made_of_blocks() {
                assert!(maze.exits(maze.start()).eq([Direction::North]));
                assert!(size.cells().all(|cell| values.distance(cell).is_some()), "{generator} {seed}");
            }
        }
    }
}
