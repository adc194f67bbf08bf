//! Tests of reading and writing each text format, and the helpers that the other tests here share.

mod alphabets;
mod everyday;
pub(super) mod fuzzing;
mod level_codes;
mod misreads;
mod packs;

use proptest::prelude::*;

use super::{
    base::{MOST_LINES, SAMPLE_BYTES},
    *,
};
use crate::{
    generate::{Recipe, Seed},
    maze::{
        Cell, Maze, Size,
        strategies::{any_maze, scattered_blocks, scattered_walls, seeded},
    },
    search::astar,
};

const WALLS: &str = "\
+---+---+---+
| S     |   |
+---+   +   +
|         G |
+---+---+---+
";

/// Reads `text`, which must be a maze.
fn maze(text: &str) -> Maze {
    read(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text}")).maze
}

/// Reads `text`, and describes its start and goals, as in "0,0 to 2,1".
fn ends(text: &str) -> String {
    let maze = maze(text);
    let goals: Vec<String> = maze.goals().iter().map(Cell::to_string).collect();
    format!("{} to {}", maze.start(), goals.join(" "))
}

/// Returns the message with which `text` is refused.
fn error(text: &str) -> String {
    read(text.as_bytes()).expect_err(text).to_string()
}

#[test]
fn wall_text_is_written_as_it_is_read() {
    assert_eq!(write(&maze(WALLS), Format::Walls), WALLS.as_bytes());
}

#[test]
fn wall_text_reads_the_same_however_it_was_saved() {
    let each_line = |change: fn(&str) -> String| WALLS.lines().map(change).collect::<Vec<_>>().join("\n");
    let variants = [
        WALLS.replace('\n', "\r\n"),
        WALLS.replace('\n', "\r"),
        WALLS.replace('\n', "\n\n"),
        WALLS.replace(' ', "\u{a0}"),
        WALLS.replace('+', "o"),
        WALLS.to_lowercase(),
        format!("\u{feff}{WALLS}"),
        format!("Sam's Great maze\n----------\n\n{WALLS}\nGo from S to G, or so.\no more notes\n"),
        each_line(|line| format!("\t{line}  ")),
        "+-+-+-+\n|S  | |\n+-+ + +\n|    G|\n+-+-+-+".into(),
        "+--+--+--+\n|A   *.  |\n+..+  +  +\n|12     E|\n+--+--+--+".into(),
    ];
    for variant in variants {
        assert_eq!(maze(&variant), maze(WALLS), "{variant}");
    }
    let utf16: Vec<u8> = format!("\u{feff}{WALLS}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(&utf16).unwrap().maze, maze(WALLS));
}

const BLOCKS: &str = "#####\n#S  #\n### #\n#G  #\n#####\n";
const MATRIX: &str = "0,0,1,0\n1,0,1,0\n0,0,0,0\n";

#[test]
fn block_text_reads_the_same_however_it_was_saved() {
    let variants = [
        BLOCKS.replace('#', "█"),
        BLOCKS.replace(' ', "."),
        BLOCKS.replace('\n', "  \r\n    ").replacen('#', "    #", 1),
        BLOCKS.replace('\n', "\n\n"),
        BLOCKS.replacen("#\n#G", "#\n\n#G", 1),
        BLOCKS.to_lowercase(),
        format!("# Sage\nMaze #3\n{BLOCKS}Bees\n"),
        format!("Level 1\n#######\n\n{BLOCKS}\n...\n"),
        format!("+------+\n| Maze |\n+------+\n{BLOCKS}").replace("------", "--"),
    ];
    for variant in variants {
        assert_eq!(maze(&variant), maze(BLOCKS), "{variant}");
    }
}

#[test]
fn block_text_may_have_an_open_edge_short_rows_and_empty_rows() {
    let written = write(&maze("   #G\n\n S#"), Format::Blocks);
    assert_eq!(String::from_utf8_lossy(&written), "..#G\n....\nS#..\n");
}

#[test]
fn a_matrix_reads_the_same_however_it_was_saved() {
    let variants = [
        MATRIX.replace(',', ""),
        MATRIX.replace(',', ";"),
        MATRIX.replace('1', "1E+0"),
        MATRIX.replace(',', "\t"),
        MATRIX.replace(',', "  "),
        MATRIX.replace('0', "\"0\"").replace('1', "\"1\""),
        MATRIX.replace('0', "0.0").replace('1', "1.00e+00"),
        format!("Maze 1,,,\n,,,\n{}\n1 = wall", MATRIX.replace('\n', ",\n\n")),
        format!("3 4\n{MATRIX}"),
        "[[0,0,1,0],[1,0,1,0],[0,0,0,0]]".into(),
        "maze1 = [[0, 0, 1, 0],  # [top]\n [1, 0, 1, 0],\n [0, 0, 0, 0]]\nprint(maze1[row])".into(),
        "[[0,\n0,\n1,\n0],\n[1,\n0,\n1,\n0],\n[\n0,0,0,0\n]]".into(),
        "[\"0010\", \"1010\",\n \"0000\"]".into(),
    ];
    assert_eq!(
        String::from_utf8_lossy(&write(&maze(MATRIX), Format::Blocks)).replace(['S', 'G'], "."),
        "..#.\n#.#.\n....\n"
    );
    for variant in variants {
        assert_eq!(maze(&variant), maze(MATRIX), "{variant}");
    }
    assert_eq!(ends("S,0,1\n1,0,G"), "0,0 to 2,1");
}

const PACMAN: &str = "%%%%%\n%P G%\n%%%o%\n%.  %\n%%%%%\n";
const MOVING_AI: &str = "type octile\nheight 3\nwidth 4\nmap\n.S@.\nTGW.\n....\n";
const NUMERIC: &str = "0 0 0 0 1 1\n0 1 1 0 0 1\n1 0 1 1 1 0\n1 1 1 0 1 0\n2 0 0 1 1 1\n2 1 1 1 0 0\n";

#[test]
fn in_a_pacman_layout_g_is_floor_and_a_dot_is_a_goal() {
    for variant in
        [PACMAN.into(), PACMAN.to_lowercase(), PACMAN.to_uppercase(), format!("Level 1\r\n\r\n{PACMAN}\n100% fun")]
    {
        assert_eq!(maze(&variant), maze(BLOCKS), "{variant}");
    }
}

#[test]
fn in_a_moving_ai_map_s_and_g_are_floor() {
    let indented = format!("My map\n  {}\nthe end", MOVING_AI.replace('\n', " \r\n\n  "));
    for variant in [MOVING_AI.into(), MOVING_AI.to_uppercase(), MOVING_AI.to_lowercase(), indented] {
        assert_eq!(maze(&variant), maze(MATRIX), "{variant}");
    }
}

#[test]
fn micromouse_numbers_count_from_the_south_west() {
    let drawn = maze("o-o-o-o\n|     |\no o-o o\n|   | |\no-o-o-o");
    for variant in [NUMERIC.into(), NUMERIC.replace(' ', ",\t"), format!("X Y N E S W\n{NUMERIC}\nfinal of 1999")] {
        assert_eq!(maze(&variant), drawn, "{variant}");
    }
    assert_eq!(maze("0 0 1 0 1 1\n1 0 1 1 1 0").size().to_string(), "2x1");
    assert_eq!(maze("0 0 1 0 1 0\n1 0 1 1 1 0").size().to_string(), "6x2", "with a gap in its edge, it is a matrix");
}

/// Encodes a maze of 16 by 16 cells as a binary micromouse file.
fn micromouse_bytes(maze: &Maze) -> Vec<u8> {
    (0..256).map(|index| !maze.exits(Cell::new(index / 16, 15 - index % 16)).bits() & 15).collect()
}

#[test]
fn a_binary_micromouse_file_is_told_from_text_of_the_same_length() {
    let generated = Recipe::new(Size::new(16, 16).unwrap(), Seed::from_text("mouse")).generate();
    let bytes = micromouse_bytes(&generated);
    for bytes in [bytes.clone(), bytes.iter().map(|byte| byte | 0x30).collect()] {
        let read = read(&bytes).unwrap().maze;
        assert_eq!(
            (read.exit_table(), read.start(), read.goals().len()),
            (generated.exit_table(), Cell::new(0, 15), 4)
        );
    }
    assert!(read(&bytes[..200]).unwrap_err().to_string().contains("cut short"));
    assert_eq!(maze(&format!("{BLOCKS:256}")), maze(BLOCKS));
}

/// Encodes a PNG. With no `pixels`, the file has a header and no image data.
fn png(size: [u32; 2], colour: png::ColorType, depth: png::BitDepth, pixels: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, size[0], size[1]);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    let mut writer = encoder.write_header().unwrap();
    match pixels {
        [] => writer.write_chunk(png::chunk::IDAT, &[]).unwrap(),
        _ => writer.write_image_data(pixels).unwrap(),
    }
    drop(writer);
    file
}

#[test]
fn light_or_transparent_pixels_are_floor_in_any_kind_of_png() {
    use png::{BitDepth::*, ColorType::*};
    let pictures = [
        png([3, 1], Grayscale, One, &[0b1010_0000]),
        png([3, 1], Grayscale, Sixteen, &[200, 0, 60, 0, 255, 255]),
        png([3, 1], Rgb, Eight, &[255, 255, 0, 0, 0, 255, 200, 200, 200]),
        png([3, 1], Rgba, Eight, &[0, 0, 0, 0, 0, 0, 0, 255, 255, 255, 255, 255]),
    ];
    for picture in &pictures {
        assert_eq!(read(picture).unwrap().maze, maze("S#G"));
    }
    assert!(read(&pictures[0][..45]).unwrap_err().to_string().contains("cut short"));
    assert!(read(&png([90_000, 90_000], Rgb, Eight, &[])).unwrap_err().to_string().contains("more than the limit"));
}

#[test]
fn markup_in_the_title_of_an_svg_is_escaped() {
    let svg = String::from_utf8(draw(&maze(WALLS).into(), &[], "</title><script>&\u{1}", Format::Svg)).unwrap();
    assert!(svg.contains("<title>&lt;/title&gt;&lt;script&gt;&amp;</title>"));
    assert!(svg.contains(r#"d="M0 0H3V2H0zM0 1H1M2 0V1""#), "{svg}");
}

#[test]
fn marks_decide_first_then_gaps_then_the_micromouse_rule_then_reading_order() {
    assert_eq!(ends("+-+-+-+\n|s G S|\n+-+-+-+"), "2,0 to 1,0");
    assert_eq!(ends("+-+-+-+\n|G S G|\n+-+-+-+"), "1,0 to 0,0 2,0");
    assert_eq!(ends("+-+-+ +\n|     |\n+ + + +\n      |\n+-+-+-+"), "2,0 to 0,1");
    assert_eq!(ends("+-+-+ +\n|     |\n+ + + +\n S    |\n+-+-+-+"), "0,1 to 2,0");
    assert_eq!(ends("+-+ + +-+\n|       |\n+ + + + +\n        |\n+-+-+ +-+"), "1,0 to 2,1");
    assert_eq!(ends("o-o-o-o\n|     |\no o o o\n|     |\no-o-o-o"), "0,1 to 1,0 1,1");
    assert_eq!(ends("+-+-+\n|   |\n+ + +\n|   |\n+-+-+"), "0,0 to 1,1");
}

#[test]
fn only_an_end_that_is_not_marked_gets_a_note() {
    assert_eq!(read(WALLS.as_bytes()).unwrap().assumptions, []);
    let notes = read(WALLS.replace('G', " ").as_bytes()).unwrap().assumptions;
    assert_eq!(notes.len(), 1);
    assert_eq!(notes[0].to_string(), "no goal is marked, so it is the last floor cell at 2,1");
}

#[test]
fn a_bad_file_is_refused_with_its_place_and_cause() {
    let cases = [
        (" \n".into(), "the file is empty"),
        ("Dear diary".into(), "not a maze"),
        (WALLS.replace('G', "S"), "line 4, column 11: two starts: the first is at line 2, column 3"),
        (WALLS[..WALLS.len() - 14].into(), "line 4, column 1: the maze is cut short"),
        (WALLS[..WALLS.len() - 5].into(), "line 5, column 10: the maze is cut short"),
        (WALLS[14..].into(), "line 1, column 1: the maze is cut short"),
        ("+-+-+-+-+\n|S     G|\n+ + +-+ +".into(), "line 3, column 1: the maze is cut short"),
        (WALLS.replace("S     |   |", "S    |    |"), "line 2, column 8: found '|'"),
        (WALLS.replace("+---+   +", "+-x-+   +"), "line 3, column 3: found 'x'"),
        ("###\n###".into(), "no floor"),
        ("Notes\n#.\nand more notes".into(), "not a maze"),
        ("ELF\0\n# #\n# #".into(), "not a maze"),
        (PACMAN.replace('G', "P"), "line 2, column 4: two starts"),
        (MOVING_AI.replace("3\n", "3000000000\n"), "4x3000000000 is more than the limit"),
        (MOVING_AI.replace("3\n", "4\n"), "line 7, column 1: the maze is cut short"),
        (MOVING_AI.replace("3\n", "2\n"), "line 7, column 1: there are more rows"),
        (MOVING_AI.replace('W', "?"), "line 6, column 3: found '?'"),
        (MOVING_AI[..20].into(), "the maze is cut short"),
        (NUMERIC.replace("1 1 1 0 1 0\n", ""), "the maze is cut short: cell 1,1"),
        (NUMERIC.replace("1 0 1 1 1 0", "1 0 1 7 1 0"), "line 3, column 1: a line must be"),
        (NUMERIC.replace("2 1 1", "999999 999999 1"), "1000000x1000000 is more than the limit"),
        ("1 1\n1 1".into(), "no floor"),
        (BLOCKS.replace("### #", "###?#"), "line 3, column 4: found '?'"),
        (format!("{}##x##", &BLOCKS[..24]), "line 5, column 3: found 'x'"),
        (BLOCKS[..12].into(), "line 2, column 1: the maze is cut short"),
        (format!("{BLOCKS}\n{BLOCKS}"), "line 7, column 1: a second maze"),
        (MATRIX.replace("1,0,1", "1,2,1"), "line 2, column 3: found '2'"),
        (MATRIX.replace("0,0,0,0", "0,0,0,7"), "line 3, column 7: found '7'"),
        (MATRIX.replace("1,0,1", "1,1"), "line 2, column 1: this row has 3 entries, and the first has 4"),
        (format!("about {MATRIX}"), "line 1, column 1: found 'a'"),
        (MATRIX[..20].into(), "line 3, column 1: the maze is cut short"),
        ("[[0,1],[0,0],[1".into(), "line 1, column 15: the maze is cut short"),
        (format!("{WALLS}\n{WALLS}"), "line 7, column 1: a second maze"),
        (format!("{WALLS}\nRound two\nis harder\n{WALLS}"), "line 9, column 1: a second maze"),
    ];
    for (text, expected) in cases {
        assert!(error(&text).starts_with(expected), "{} should start with {expected}", error(&text));
    }
}

#[test]
fn a_huge_file_is_refused_with_the_limit_that_it_exceeds() {
    let cases = [
        (b"#\n".repeat(MOST_LINES + 1), "limit of 12000000 lines"),
        (b"[".repeat(2 << 20), "limit of 1 MiB"),
        (vec![0xff; 2 << 20], "limit of 1 MiB"),
        ([b"[".as_slice(), &b"[0,0]".repeat(MOST_LINES + 1)].concat(), "limit of 12000000 lines or rows"),
        ([b"#".repeat(9000), b"\n#".repeat(9000)].concat(), "limit of 64000000 cells"),
    ];
    for (bytes, limit) in cases {
        let error = read(&bytes).expect_err(limit).to_string();
        assert!(error.contains(limit), "{error} should name the {limit}");
    }
}

#[test]
fn a_maze_is_read_whole_however_far_it_goes_past_the_sample() {
    let blank = " \r\n".repeat(SAMPLE_BYTES);
    assert_eq!(maze(&format!("{blank}{WALLS}{blank}")), maze(WALLS));
    assert!(error(&format!("{blank}{}", WALLS.replace('G', "S"))).starts_with("line 1048580, column 11"));

    let floor = format!("{}\n", ".".repeat(1100)).repeat(1000);
    assert!(maze(&format!("{floor}.#.")).is_block(Cell::new(1, 1000)));
    assert_eq!(maze(&format!("[[{}1]]", "0,".repeat(SAMPLE_BYTES))).size().to_string(), "1048577x1");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn wall_text_round_trips(maze in scattered_walls()) {
        prop_assert_eq!(read(&write(&maze, Format::Walls)).unwrap().maze, maze);
    }

    #[test]
    fn block_text_round_trips(maze in scattered_blocks()) {
        // One character cannot be both marks.
        prop_assume!(!maze.is_goal(maze.start()));
        prop_assert_eq!(read(&write(&maze, Format::Blocks)).unwrap().maze, maze);
    }

    #[test]
    fn a_png_has_the_walls_of_the_block_text_even_with_a_route_in_it(maze in any_maze()) {
        let route = astar(&maze, maze.start(), maze.goals());
        let cells = route.as_ref().map_or(&[][..], |route| route.cells());
        let picture = read(&draw(&maze.clone().into(), cells, "", Format::Png)).unwrap().maze;
        let raster = Raster::of(&maze);
        prop_assert_eq!((picture.size().width(), picture.size().height()), (raster.width(), raster.height()));
        prop_assert!(picture.size().cells().all(|block| picture.is_block(block) == raster.is_wall(block)));
    }

    #[test]
    fn thin_walls_as_block_text_keep_their_routes_at_twice_the_length(maze in scattered_walls()) {
        prop_assume!(!maze.is_goal(maze.start()));
        let moves = |maze: &Maze| astar(maze, maze.start(), maze.goals()).map(|route| route.moves());
        prop_assert_eq!(moves(&read(&write(&maze, Format::Blocks)).unwrap().maze), moves(&maze).map(|moves| moves * 2));
    }

    #[test]
    fn damaged_text_is_read_or_refused_with_a_reason(
        maze in any_maze(),
        edits in prop::collection::vec(
            (any::<prop::sample::Index>(), prop::sample::select(&b"+-|o. \n\tSG#01[]\xff"[..])),
            1..6,
        ),
        length in any::<prop::sample::Index>(),
    ) {
        let mut bytes = write(&maze, Format::native_to(&maze.clone().into()));
        for (place, byte) in edits {
            *place.get_mut(&mut bytes) = byte;
        }
        for bytes in [&bytes[..], &bytes[..length.index(bytes.len())]] {
            match read(bytes) {
                Ok(file) => prop_assert!(file.maze.size().contains(file.maze.start())),
                Err(error) => prop_assert!(!error.to_string().is_empty()),
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 5000, ..seeded() })]

    #[test]
    fn no_bytes_of_any_format_cause_a_panic(
        format in 0..9_usize,
        noise in prop::collection::vec(any::<u8>(), 0..300),
        edits in prop::collection::vec(
            (
                any::<prop::sample::Index>(),
                0..3,
                prop_oneof![any::<u8>(), prop::sample::select(&b"019 \n\t,[]'#%+|.S"[..])],
            ),
            0..5,
        ),
    ) {
        let texts = [WALLS, BLOCKS, MATRIX, PACMAN, MOVING_AI, NUMERIC, "m = [['0', 1.0], \n [\"10\"]] # é"];
        let binary = if format == 7 { write(&maze(WALLS), Format::Png) } else { noise };
        let mut bytes = texts.get(format).map_or(binary, |text| text.as_bytes().to_vec());
        for (place, kind, byte) in edits {
            let at = place.index(bytes.len() + 1);
            bytes.splice(at..(at + usize::from(kind > 0)).min(bytes.len()), (kind < 2).then_some(byte));
        }
        if let Ok(MazeFile { maze, .. }) = read(&bytes) {
            let is_on_floor = |&end: &Cell| maze.size().contains(end) && !maze.is_block(end);
            prop_assert!(maze.goals().iter().chain([&maze.start()]).all(is_on_floor));
        }
    }
}

#[test]
fn digits_in_wall_text_are_starts_only_if_they_count_up_from_two() {
    let starts = |cells: &str| {
        let fence = "+-".repeat(cells.len()) + "+";
        let row: Vec<String> = cells.chars().map(String::from).collect();
        let file = read(format!("{fence}\n|{}|\n{fence}", row.join(" ")).as_bytes());
        file.map(|file| file.maze.own_starts().marks().map(|(cell, mark)| format!("{mark}{}", cell.x)).collect())
            .unwrap_or_else(|error| error.to_string())
    };
    assert_eq!(starts("S3R2G"), "2331R2");
    assert_eq!(starts("SRRRG"), "R1R2R3");
    for notes in ["S321G", "S 3 G", "S2 2G", "S2345G"] {
        assert_eq!(starts(notes), "", "{notes}");
    }
    assert!(starts("SRRRRG").starts_with("line 2, column 10: a fourth R"));
}
