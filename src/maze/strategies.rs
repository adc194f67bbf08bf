//! Random mazes for property tests.

use proptest::{prelude::*, test_runner::RngSeed};

use super::{Board, Cell, Maze, Size, Tile};

/// A proptest configuration that runs the same cases every time, and writes no regression files.
pub fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(200) }
}

/// Generates sizes of up to 18x14.
pub fn size(smallest_side: u32) -> impl Strategy<Value = Size> {
    (smallest_side..=18, smallest_side..=14).prop_map(|(width, height)| Size::new(width, height).unwrap())
}

fn cell(size: Size) -> impl Strategy<Value = Cell> {
    (0..size.width(), 0..size.height()).prop_map(|(x, y)| Cell::new(x, y))
}

/// Generates mazes with random walls, so that loops, sealed rooms and unreachable goals all occur.
pub fn scattered_walls() -> impl Strategy<Value = Maze> {
    size(1).prop_flat_map(|size| {
        let passages = prop::collection::vec(prop::bool::weighted(0.6), size.cell_count() * 2);
        (passages, cell(size), prop::collection::vec(cell(size), 1..4)).prop_map(move |(passages, start, goals)| {
            let mut maze = Maze::walled(size);
            for ((cell, side), _) in size.walls().zip(passages).filter(|(_, open)| *open) {
                maze.open(cell, side);
            }
            maze.set_start(start).unwrap();
            maze.set_goals(goals).unwrap();
            maze
        })
    })
}

/// Generates mazes with random blocks.
pub fn scattered_blocks() -> impl Strategy<Value = Maze> {
    size(1).prop_flat_map(|size| {
        let blocks = prop::collection::vec(prop::bool::weighted(0.3), size.cell_count());
        (blocks, cell(size), prop::collection::vec(cell(size), 1..4)).prop_map(move |(blocks, start, goals)| {
            let is_block = |cell| blocks[size.index(cell)] && cell != start && !goals.contains(&cell);
            let mut maze = Maze::from_blocks(size, is_block).unwrap();
            maze.set_start(start).unwrap();
            maze.set_goals(goals).unwrap();
            maze
        })
    })
}

pub fn any_maze() -> impl Strategy<Value = Maze> {
    prop_oneof![scattered_walls(), scattered_blocks()]
}

/// Generates boards with random tiles, so most of them have flaws. Each portal is laid at most twice.
pub fn any_board() -> impl Strategy<Value = Board> {
    let tile = prop_oneof![
        3 => Just(Tile::Floor),
        1 => Just(Tile::Ice),
        2 => prop::sample::select(Tile::MARKS.map(|(tile, _)| tile).to_vec()),
    ];
    (any_maze(), prop::collection::vec(tile, 18 * 14)).prop_map(|(maze, tiles)| {
        let mut board = Board::from(maze);
        for (cell, tile) in board.size().cells().zip(tiles) {
            if !matches!(tile, Tile::Portal(_)) || board.count(tile) < 2 {
                board.lay(cell, tile);
            }
        }
        board
    })
}
