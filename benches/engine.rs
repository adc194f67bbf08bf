//! Compares the generators and the searches with the fastest other Rust crates (the "peers"), on the same input.
//!
//! Run it with `cargo bench --no-default-features`. `MAZE_CORPUS` names the folder that has the Moving AI maps.

use std::{
    collections::VecDeque,
    fs,
    hint::black_box,
    path::Path,
    process::Command,
    time::{Duration, Instant},
};

use irrgarten_rand::{SeedableRng, rngs::StdRng};
use maze_race::{
    formats::{self, Format},
    generate::{Generator, Recipe, Seed},
    maze::{Cell, Maze, Size},
    search::{CostGrid, ValueGrid, astar},
};

fn main() {
    println!("| Work | Peer | Ours | Ratio |\n|---|---|---|---|");
    compare_generator_and_value_grid();
    compare_cost_grid();
    match std::env::var_os("MAZE_CORPUS") {
        Some(corpus) => ["maze512-1-0", "16room_000", "random512-20-0"]
            .into_iter()
            .for_each(|map| compare_astar(corpus.as_ref(), map)),
        None => eprintln!("set MAZE_CORPUS to compare A* on the Moving AI maps"),
    }
    compare_many_goals();
    compare_dyna_q();
    println!("\n| Nanoseconds a cell | 1000×1000 | 3000×3000 | Ratio |\n|---|---|---|---|");
    measure_scaling();
}

/// Times both functions `runs` times, and returns the fastest time of each, which is the least disturbed. The two take
/// turns, so that a busy spell on the machine slows both.
fn fastest_times<A, B>(runs: u32, mut one: impl FnMut() -> A, mut other: impl FnMut() -> B) -> [Duration; 2] {
    fn time<T>(work: impl FnOnce() -> T) -> Duration {
        let start = Instant::now();
        let _answer = black_box(work());
        start.elapsed()
    }
    (0..runs).fold([Duration::MAX; 2], |[first, second], _| [first.min(time(&mut one)), second.min(time(&mut other))])
}

/// Times the peer and our code, and prints a row of the table.
fn compare<A, B>(work: &str, peer_name: &str, peer: impl FnMut() -> A, ours: impl FnMut() -> B) {
    let [peer, ours] = fastest_times(9, peer, ours).map(|time| time.as_secs_f64() * 1000.0);
    println!("| {work} | {peer_name} {peer:.1} ms | {ours:.1} ms | {:.1}× |", peer / ours);
}

fn recipe(generator: Generator, side: u32, seed: Seed) -> Recipe {
    let mut recipe = Recipe::new(Size::new(side, side).unwrap(), seed);
    recipe.generator = generator;
    recipe
}

fn compare_generator_and_value_grid() {
    let ours = || recipe(Generator::Backtracker, 1000, Seed::from_text("a")).generate();
    // irrgarten draws walls as blocks, so it needs this size to make the same million cells.
    let peer = || irrgarten::Maze::new(2001, 2001).unwrap().generate(&mut StdRng::seed_from_u64(1));
    let maze = ours();
    let our_passages = maze.size().cells().flat_map(|cell| maze.neighbours(cell)).count() / 2;
    assert_eq!(our_passages, peer().iter().flatten().filter(|&&block| block == 0).count() - 1_000_000);
    compare("Generate 1000×1000, backtracker", "irrgarten", peer, ours);

    let ours = || ValueGrid::new(&maze);
    let peer = || reachable(&maze, maze.goals()[0]);
    let values = ours();
    let order = peer();
    assert!(order.len() == 1_000_000 && order.is_sorted_by_key(|&cell| -values.value(cell).unwrap()));
    compare("Value grid of that maze", "`bfs_reach`", peer, ours);

    let exits = exit_bytes(&maze);
    let peer = || flat_search(&exits, 1000, exits.len() - 1);
    assert!(maze.size().cells().zip(peer()).all(|(cell, moves)| values.value(cell) == Some(-(moves as i32))));
    compare("… the same", "a flat-array search", peer, ours);
}

/// Returns a byte for each cell, with a bit for each open side, clockwise from north.
fn exit_bytes(maze: &Maze) -> Vec<u8> {
    maze.size().cells().map(|cell| maze.neighbours(cell).map(|(way, _)| 1 << way as u8).sum()).collect()
}

/// A plain breadth-first search over an array, as anyone would write it for a grid. It is a fairer peer than
/// `bfs_reach`, which also pays for hashing that no grid needs.
fn flat_search(exits: &[u8], width: isize, goal: usize) -> Vec<u32> {
    let mut distances = vec![u32::MAX; exits.len()];
    let mut queue = VecDeque::from([goal]);
    distances[goal] = 0;
    while let Some(cell) = queue.pop_front() {
        for (way, offset) in [-width, 1, width, -1].into_iter().enumerate() {
            let next = cell.wrapping_add_signed(offset);
            if exits[cell] & 1 << way != 0 && distances[next] == u32::MAX {
                distances[next] = distances[cell] + 1;
                queue.push_back(next);
            }
        }
    }
    distances
}

/// Compares [`CostGrid`] with Dijkstra's algorithm. The maze has loops, so that there are routes to choose between, and
/// mud on about a quarter of its cells.
fn compare_cost_grid() {
    let mut recipe = recipe(Generator::Backtracker, 1000, Seed::from_text("a"));
    recipe.loops = "0.5".parse().unwrap();
    let maze = recipe.generate();
    let is_mud = |cell: Cell| (cell.x / 3 * 7 + cell.y / 2 * 5) % 4 == 1 && cell != maze.start() && !maze.is_goal(cell);
    let mut level = formats::write(&maze, Format::Level);
    let map = level.iter().position(|&byte| byte == b'+').unwrap();
    for cell in maze.size().cells().filter(|&cell| is_mud(cell)) {
        level[map + (2 * cell.y as usize + 1) * 4002 + 4 * cell.x as usize + 2] = b'~';
    }
    let board = formats::read_board(&level).unwrap();

    let ours = || CostGrid::new(&board);
    let ways_back = |&cell: &Cell| maze.neighbours(cell).map(move |(_, from)| (from, if is_mud(cell) { 3 } else { 1 }));
    let peer = || pathfinding::prelude::dijkstra_all(&maze.goals()[0], ways_back);
    let costs = ours();
    let theirs = peer();
    assert!(theirs.len() == 999_999 && theirs.iter().all(|(&cell, &(_, cost))| costs.value(cell) == Some(-cost)));
    compare("Value grid of 1000×1000 with mud", "`dijkstra_all`", peer, ours);
}

/// Lists the cells that can be reached from `from`, nearest first.
fn reachable(maze: &Maze, from: Cell) -> Vec<Cell> {
    pathfinding::prelude::bfs_reach(from, |&cell| maze.neighbours(cell).map(|(_, next)| next)).collect()
}

/// Compares A* with seastar's on the queries of one Moving AI map, after checking both against the known answers.
fn compare_astar(corpus: &Path, map: &str) {
    let file = format!("movingai/{map}.map");
    let maze: Maze = formats::read(&fs::read(corpus.join(&file)).unwrap()).unwrap().maze;
    let answers = fs::read_to_string(corpus.join("answers.tsv")).unwrap();
    let rows = answers.lines().filter(|line| line.starts_with(&file)).map(|line| line.split('\t').collect::<Vec<_>>());
    let (ends, known): (Vec<[Cell; 2]>, Vec<usize>) =
        rows.map(|row| ([row[1].parse().unwrap(), row[2].parse().unwrap()], row[3].parse::<usize>().unwrap())).unzip();

    let mut grid = seastar::Grid::new(maze.size().width() as usize, maze.size().height() as usize);
    maze.size().cells().for_each(|cell| grid.set(cell.x as isize, cell.y as isize, maze.is_block(cell)));
    let point = |cell: Cell| seastar::Point::new(cell.x as isize, cell.y as isize);

    let our_moves = |&[from, to]: &[Cell; 2]| astar(&maze, from, &[to]).unwrap().moves() as usize;
    let peer_moves = |&[from, to]: &[Cell; 2]| seastar::astar(&grid, point(from), point(to)).unwrap().len() - 1;
    let ours = || ends.iter().map(our_moves).collect::<Vec<_>>();
    let peer = || ends.iter().map(peer_moves).collect::<Vec<_>>();
    assert!(ours() == known && peer() == known);
    compare(&format!("A\\*, {} queries of {map}", ends.len()), "seastar", peer, ours);
}

/// Compares A* with the value grid when there are many goals. The maze is an open floor, then a wall with one gap at
/// its far end, and then nothing but goals.
fn compare_many_goals() {
    const SIDE: u32 = 300;
    let size = Size::new(2 * SIDE + 1, SIDE).unwrap();
    let mut maze = Maze::from_blocks(size, |cell| cell.x == SIDE && cell.y < SIDE - 1).unwrap();
    maze.set_goals(size.cells().filter(|cell| cell.x > SIDE)).unwrap();

    let by_astar = || astar(&maze, maze.start(), maze.goals()).unwrap().moves();
    let by_values = || ValueGrid::new(&maze).route(&maze, maze.start()).unwrap().moves();
    assert_eq!(by_astar(), by_values());
    compare("A\\* to 90,000 goals", "our value grid", by_values, by_astar);
}

/// Shows how the time for each cell changes between a maze of 1000×1000 and one of 3000×3000.
fn measure_scaling() {
    use Generator::*;

    const SIDES: [u32; 2] = [1000, 3000];
    let all_cells = SIDES.map(|side| (side * side) as usize);
    for generator in [Backtracker, GrowingTree, Kruskal, Prim, Wilson, Arena] {
        // The length of Wilson's first walk is luck, so one seed would say little.
        let seeds = ["a", "b", "c", "d"].map(Seed::from_text);
        let mazes = |&side: &u32| seeds.map(|seed| recipe(generator, side, seed).generate());
        print_time_per_cell(&generator.to_string(), &SIDES, all_cells.map(|cells| cells * seeds.len()), mazes);
    }
    let mazes = SIDES.map(|side| recipe(Backtracker, side, Seed::from_text("a")).generate());
    print_time_per_cell("Value grid", &mazes, all_cells, ValueGrid::new);

    // With its goal walled in, A* has to expand every cell that it can reach.
    let sealed = mazes.map(|mut maze| {
        let goal = maze.goals()[0];
        maze.neighbours(goal).for_each(|(way, _)| maze.close(goal, way));
        maze
    });
    let expanded = sealed.each_ref().map(|maze| reachable(maze, maze.start()).len());
    print_time_per_cell("A\\*, with no route", &sealed, expanded, |maze| {
        assert!(astar(maze, maze.start(), maze.goals()).is_none())
    });
}

/// Times `work` on the small input and the large one, and prints a row with the nanoseconds for each cell.
fn print_time_per_cell<I, T>(name: &str, [small, large]: &[I; 2], cells: [usize; 2], work: impl Fn(&I) -> T) {
    let times = fastest_times(3, || work(small), || work(large));
    let [small, large] = [0, 1].map(|size| times[size].as_secs_f64() * 1e9 / cells[size] as f64);
    println!("| {name} | {small:.1} | {large:.1} | {:.2} |", large / small);
}

/// Times Dyna-Q. The agent is not public, so this times the whole `trial` command, from its start to its exit.
fn compare_dyna_q() {
    let trial = |robot: &[&str]| {
        let maze = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/mazes/dyna.txt");
        let mut command = Command::new(env!("CARGO_BIN_EXE_maze-race"));
        assert!(
            command.args(["trial", maze, "--runs", "50", "--seed", "a"]).args(robot).output().unwrap().status.success()
        );
    };
    let learning = || trial(&["--robot", "dyna-q", "--planning", "50"]);
    compare("50 episodes of Dyna-Q with 50 planning steps", "`trial` with Oracle", || trial(&[]), learning);
}
