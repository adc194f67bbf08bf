//! The generators and searches beside the fastest Rust peers, on the same input.
//!
//! `cargo bench --no-default-features`. `MAZE_CORPUS` names the folder with the Moving AI maps.

use std::{
    fs,
    hint::black_box,
    path::Path,
    time::{Duration, Instant},
};

use irrgarten_rand::{SeedableRng, rngs::StdRng};
use maze_race::{
    formats,
    generate::{Generator, Recipe, Seed},
    maze::{Cell, Maze, Size},
    search::{ValueGrid, astar},
};

fn main() {
    println!("| Work | Peer | Ours | Ratio |\n|---|---|---|---|");
    generating_and_filling();
    match std::env::var_os("MAZE_CORPUS") {
        Some(corpus) => {
            ["maze512-1-0", "16room_000", "random512-20-0"].into_iter().for_each(|map| queries(corpus.as_ref(), map))
        }
        None => eprintln!("set MAZE_CORPUS to compare A* on the Moving AI maps"),
    }
    println!("\n| Nanoseconds a cell | 1000×1000 | 3000×3000 | Ratio |\n|---|---|---|---|");
    scaling();
}

/// The fastest of several runs, which is the one least disturbed, and its answer.
fn time<T>(runs: u32, mut work: impl FnMut() -> T) -> (Duration, T) {
    let mut once = || {
        let start = Instant::now();
        let answer = black_box(work());
        (start.elapsed(), answer)
    };
    let (first, answer) = once();
    ((1..runs).map(|_| once().0).fold(first, Duration::min), answer)
}

fn compare(work: &str, peer_name: &str, peer: Duration, ours: Duration) {
    println!("| {work} | {peer_name} {peer:.1?} | {ours:.1?} | {:.1}× |", peer.div_duration_f64(ours));
}

fn recipe(generator: Generator, side: u32) -> Recipe {
    let mut recipe = Recipe::new(Size::new(side, side).unwrap(), Seed::from_text("bench"));
    recipe.generator = generator;
    recipe
}

fn generating_and_filling() {
    let (ours, maze) = time(9, || recipe(Generator::Backtracker, 1000).generate());
    // It draws walls as blocks, so this is its size for the same million cells.
    let (peer, blocks) = time(9, || irrgarten::Maze::new(2001, 2001).unwrap().generate(&mut StdRng::seed_from_u64(1)));
    let our_passages = maze.size().cells().flat_map(|cell| maze.neighbours(cell)).count() / 2;
    let its_passages = blocks.iter().flatten().filter(|&&block| block == 0).count() - 1_000_000;
    assert_eq!(our_passages, its_passages);
    compare("Generate 1000×1000, backtracker", "irrgarten", peer, ours);

    let (ours, values) = time(9, || ValueGrid::new(&maze));
    let successors = |&cell: &Cell| maze.neighbours(cell).map(|(_, next)| next);
    let (peer, order) = time(5, || pathfinding::prelude::bfs_reach(maze.goals()[0], successors).collect::<Vec<_>>());
    assert!(order.len() == 1_000_000 && order.is_sorted_by_key(|&cell| -values.value(cell).unwrap()));
    compare("Value grid of that maze", "`bfs_reach`", peer, ours);
}

fn queries(corpus: &Path, map: &str) {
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
    let its_moves = |&[from, to]: &[Cell; 2]| seastar::astar(&grid, point(from), point(to)).unwrap().len() - 1;
    let (ours, found) = time(7, || ends.iter().map(our_moves).collect::<Vec<_>>());
    let (peer, its) = time(5, || ends.iter().map(its_moves).collect::<Vec<_>>());
    assert!(found == known && its == known);
    compare(&format!("A*, {} queries of {map}", ends.len()), "seastar", peer, ours);
}

fn scaling() {
    let report = |work: &str, nanoseconds_a_cell: &dyn Fn(u32) -> f64| {
        let [small, large] = [1000, 3000].map(nanoseconds_a_cell);
        println!("| {work} | {small:.1} | {large:.1} | {:.2} |", large / small);
    };
    let per_cell = |time: Duration, side: u32| time.as_secs_f64() * 1e9 / f64::from(side * side);
    use Generator::*;
    for generator in [Backtracker, GrowingTree, Kruskal, Prim, Wilson, Arena] {
        report(&format!("Generate, {generator}"), &|side| {
            per_cell(time(2, || recipe(generator, side).generate()).0, side)
        });
    }
    let mazes = [1000, 3000].map(|side| recipe(Backtracker, side).generate());
    let maze = |side| &mazes[usize::from(side > 1000)];
    report("Value grid", &|side| per_cell(time(3, || ValueGrid::new(maze(side))).0, side));
    // With its goal walled in, A* has to expand every cell, so the two sizes are the same work.
    report("A*, no route", &|side| {
        let (mut sealed, goal) = (maze(side).clone(), maze(side).goals()[0]);
        maze(side).neighbours(goal).for_each(|(way, _)| sealed.close(goal, way));
        let reachable =
            pathfinding::prelude::bfs_reach(sealed.start(), |&cell| sealed.neighbours(cell).map(|(_, next)| next))
                .count();
        time(3, || astar(&sealed, sealed.start(), &[goal])).0.as_secs_f64() * 1e9 / reachable as f64
    });
}
