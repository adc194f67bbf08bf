//! The kinds of text that people have, and the ways in which they were or could be misread.

use super::*;

const FRAMED: &str = "\
#######
#S#   #
# # # #
#   #G#
#######
";

/// This matrix has no outer wall.
const OPEN: &str = "0,0,1,0,0\n1,0,0,0,1\n0,0,1,0,0\n";

/// Reads `text` with `hints`, and returns the maze or the error's message.
fn with(text: &str, hints: Hints) -> Result<Maze, String> {
    read_bytes(text.as_bytes(), &hints).map(|file| file.board.into_maze()).map_err(|error| error.to_string())
}

fn assert_all_read_as(expected: &str, variants: &[String]) {
    variants.iter().for_each(|variant| assert_eq!(maze(variant), maze(expected), "{variant}"));
}

/// Checks that each text is refused with a message that has the given words.
fn assert_refusals(cases: &[(String, &str)]) {
    cases.iter().for_each(|(text, cause)| assert!(error(text).contains(cause), "{text}\n{}", error(text)));
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

#[test]
fn a_grid_in_source_code_is_found_among_its_sizes_and_its_other_lists() {
    let rows = |open, close| each_line(OPEN, |row| format!("  {open}{row}{close},"));
    assert_all_read_as(
        OPEN,
        &[
            format!("int level[10][11] = {{\n{}}};", rows('{', '}')),
            format!("int[][] level = new int[][] {{ {} }}; // [1, 0]", rows('{', '}').replace('\n', "")),
            format!("int flat[15] = {{\n{}}};", rows(' ', ' ')),
            format!("ways = [[0,1],[1,0]]\nmaze = np.array([\n{}])\nstart = (0, 0)\nprint(maze[0][1])", rows('(', ')')),
            format!("{{\"start\": [0,0], \"maze\": [{}]}}", rows('[', ']').replace('1', "true").replace('0', "false")),
            format!("10 11\n{OPEN}0,0\n"),
            format!("0 1 2 3 4\n{OPEN}\n0,0\n4,2"),
        ],
    );
    assert_all_read_as(
        FRAMED,
        &[
            format!("String[] maze = {{\n{}}};", each_line(FRAMED, |row| format!("\"{row}\","))),
            format!("maze = \"{}\"", FRAMED.replace('\n', "\\n")),
            format!("[{}]", each_line(FRAMED, |row| format!("{:?},", row.chars().collect::<Vec<_>>()))),
        ],
    );
    assert_eq!(maze("0\n0\n0\n").size().to_string(), "1x3");
    assert_eq!(maze("[[0], [0], [1]]").size().to_string(), "1x3");
}

#[test]
fn spaced_and_doubled_blocks_read_as_the_same_maze() {
    let joined =
        |text: &str, between| each_line(text, |row| row.chars().map(String::from).collect::<Vec<_>>().join(between));
    let doubled = FRAMED.replace(' ', "  ").replace('#', "██").replace('S', "S ").replace('G', " G");
    let spreadsheet = joined(FRAMED, ",").replace(' ', "");
    assert_all_read_as(
        FRAMED,
        &[joined(FRAMED, " "), joined(FRAMED, "\t"), joined(&FRAMED.replace(' ', "."), " "), doubled, spreadsheet],
    );
}

#[test]
fn fallback_marks_emoji_and_a_drawn_route_read_as_the_same_maze() {
    let marked = |start, goal| FRAMED.replace('S', start).replace('G', goal);
    assert_all_read_as(
        FRAMED,
        &[
            marked("S", "F"),
            marked("O", "X"),
            marked("E", "X"),
            marked("2", "3").replace('#', "1").replace(' ', "0"),
            marked("🟩", "🟥").replace('#', "⬛\u{fe0f}").replace(' ', "⬜"),
            FRAMED.replace(' ', "+").replace("+#+#+", "+#+#x"),
            format!("3 3\n*********\n{FRAMED}"),
        ],
    );
}

#[test]
fn gaps_are_the_ends_only_in_a_grid_with_an_outer_wall() {
    assert_eq!(ends(".#...\n...#.\n##.#.\n####."), "0,0 to 4,3");
    assert_eq!(ends("###.#\n#...#\n#.###"), "3,0 to 1,2");
}

#[test]
fn text_that_is_ambiguous_or_has_a_larger_maze_in_its_notes_is_refused() {
    assert_refusals(&[
        ("0 0 0 1 1 1\n120 340 560 780 900 1020 77\n".into(), "looks more like a maze"),
        ("9797B\n856D2\nC393A\n\n0,0\n4,2\n".into(), "hexadecimal"),
        ("0,1,0\n0,0,0\nvalues\n5 6 7 8\n4 5 6 7\n3 4 5 6\n".into(), "table of other numbers"),
        ("1 0 0\n1 1 0\n0 1 1\n".into(), "either '1' or '0'"),
        (FRAMED.replace(['S', 'G', ' '], "1").replace('#', "0"), "either '1' or '0'"),
        (FRAMED.replace("# # # #", "# X X #"), "line 3, column 3: found 'X'"),
        (FRAMED.replace('#', "?"), "--wall"),
        (format!("{OPEN}\n{OPEN}"), "a second maze"),
        ("int maze[9] = {0,1,0,0,0,0,1,1,0};".into(), "one long list"),
        ("Chapter\n1 0\nof the\nbook\n* * *\n".into(), "not a maze"),
        ("<svg><path d=\"M0 0H1\"/></svg>".into(), "SVG"),
        ("%PDF-1.4".into(), "a PDF"),
    ]);
}

#[test]
fn the_wall_and_invert_hints_choose_the_wall_and_a_useless_hint_is_refused() {
    let walls = |walls: &str| Hints { walls: walls.into(), ..Hints::default() };
    let inverted = || Hints { polarity: Polarity::Inverted, ..Hints::default() };
    let odd = format!("My maze?\n{}", FRAMED.replace("#######", "???????").replace('#', "é").replace(' ', "#"));
    assert_eq!(with(&odd, walls("?é")), Ok(maze(FRAMED)));
    let zeros = FRAMED.replace(' ', "1").replace('#', "0");
    assert_eq!([with(&zeros, inverted()), with(&zeros, walls("0"))], [Ok(maze(FRAMED)), Ok(maze(FRAMED))]);
    assert!(with(WALLS, inverted()).unwrap_err().starts_with("--invert is for"));
    assert!(with(FRAMED, Hints { is_pixels: true, ..Hints::default() }).unwrap_err().starts_with("--pixels is for"));
}

#[test]
fn thin_walls_are_read_in_every_style() {
    let plain = WALLS.replace(['S', 'G'], " ");
    assert_all_read_as(
        &plain,
        &[
            " _____\n|_  | |\n|_____|".into(),
            "._._._.\n|_. | |\n|_._._|".into(),
            " ________\n|     |  |\n|__   |  |\n|        |\n|________|".into(),
            "┌───────┬───┐\n│       │   │\n├───╴   ╵   │\n│           │\n└───────────┘".into(),
            "┌───┬─┐\n├─╴ ╵ │\n└─────┘".into(),
            plain.replace('+', "*"),
            "+-----+-----+-----+\n|           |     |\n+-----+     +     +\n|                 |\n+-----+-----+-----+"
                .into(),
        ],
    );
    assert_eq!(ends("*-*S*-*\n|     |\n* * * *\n|     E\n*-*-*-*"), "1,0 to 2,1");
}

#[test]
fn letters_are_distances_in_base_36_but_marks_beside_decimal_distances() {
    let corridor = |cells: &str| {
        let fence = "+--".repeat(cells.split(' ').count()) + "+";
        format!(
            "{fence}\n|{}|\n{fence}",
            cells.split(' ').map(|cell| format!("{cell:2}")).collect::<Vec<_>>().join(" ")
        )
    };
    assert_eq!(ends(&corridor("0 1 2 3 4 5 6 7 8 9 a b c d e f")), "0,0 to 15,0");
    assert_eq!(ends(&corridor("1 A 1 2 3 4 5 6 7 8 9 10 B 12")), "1,0 to 12,0");
}

#[test]
fn the_goal_that_a_note_names_is_the_one_that_is_reached() {
    let file = read(b"o-o-o-o\n|     |\no o-o o\n|     |\no-o-o-o").unwrap();
    assert!(file.assumptions[1].to_string().ends_with("the centre at 1,1"), "{}", file.assumptions[1]);
}

#[test]
fn a_row_with_letters_in_it_is_not_taken_for_the_start_of_the_notes() {
    let muddy = "#########\n#S......#\n#######.#\n#.......#\n#.#######\n#.www..G#\n#########\n";
    assert_refusals(&[(muddy.into(), "line 6, column 3: found 'w'"), (muddy.replace("www", "ebs"), "line 6")]);
    assert_eq!(maze(&muddy.replace("www..G", "eeeeeG")), maze(&muddy.replace("www", "...")));
}

#[test]
fn a_string_may_open_on_the_first_row_and_close_on_the_last() {
    let rows = FRAMED.trim_end();
    assert_all_read_as(FRAMED, &[format!("maze = \"\"\"{rows}\"\"\"\n"), format!("const maze = `{rows}`;\n")]);
}

#[test]
fn rows_that_begin_with_comment_signs_or_row_numbers_are_refused() {
    assert_refusals(&[" * ", "# "].map(|sign| (each_line(FRAMED, |row| format!("{sign}{row}")), "sign of a comment")));
    let numbered: String = FRAMED.lines().enumerate().map(|(number, row)| format!("{number} {row}\n")).collect();
    assert!(with(&numbered, Hints { walls: "#".into(), ..Hints::default() }).unwrap_err().contains("with a number"));
}

#[test]
fn an_outer_wall_is_never_taken_for_goals_or_for_floor() {
    let walls_of_b = FRAMED.replace('#', "B").replace(' ', "W");
    let floor_of_stars = "0000000\n0s0***0\n0*0*0*0\n0*d*0*0\n0000000\n";
    assert_refusals(&[(walls_of_b, "found 'B'"), (floor_of_stars.into(), "either '*' or '0'")]);
}

#[test]
fn a_lone_star_is_the_goal_and_dots_through_wall_text_are_a_route() {
    assert_all_read_as(
        &FRAMED.replace("S#   ", "S#  G").replace("#G#", "# #"),
        &[FRAMED.replace("S#   ", "S#  *").replace("#G#", "# #")],
    );
    let dotted = "+---+---+\n| S . . |\n+---+ . +\n| G . . |\n+---+---+\n";
    assert_all_read_as(&dotted.replace('.', " "), &[dotted.into(), dotted.replace('.', "·")]);
}
