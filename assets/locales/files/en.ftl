# Messages about files. The window replaces --wall, --invert and --pixels with the names of its controls.
# The command line shows the English ones too.

## Any file

read-at = { $place }: { $cause }
read-place = line { $line }, column { $column }
read-failed = cannot be read: { $cause }
read-io-not-found = there is no such file or folder
read-io-denied = permission is denied
read-io-folder = it is a folder
read-io-full = the disk is full
read-io-read-only = the disk is read-only
read-io-other = { $detail }
read-file-too-large = the file is larger than the limit of { $limit } MiB
read-text-too-large = not a maze: as text, the file is larger than the limit of { $limit } MiB
read-too-many-lines = the file has more than the limit of { $limit } lines or rows
read-too-many-cells = the maze has more than the limit of { $limit } cells
read-size-too-large = { $size } is more than the limit of { $limit } cells
read-size-empty = a maze needs at least one row and one column
read-no-maze-in-sample = not a maze: none begins within the limit of { $limit } MiB from the top of the file
read-empty = the file is empty
read-not-a-maze = not a maze: expected wall text (+---+), a grid of characters or of 0 and 1, a picture, a level, or a Pac-Man, Moving AI or micromouse file
read-set-aside = this cannot be read, and looks more like a maze than what begins at line { $line }; if that is the maze, remove this
read-second-maze = a second maze seems to begin here; keep one maze in a file
read-several-mazes = this seems to be several mazes with blank space between them; cut out one, and open that
read-no-floor = no floor: every cell is a wall
read-useless-wall = --wall is for grids of characters, and this is another kind of file
read-useless-pixels = --pixels is for pictures, and this is another kind of file
read-useless-invert = --invert is for pictures and grids of blocks, and this is another kind of file

## Starts and goals

read-two-starts = two starts: the first is at { $place }
read-too-many-robots = a fourth R: a maze has starts for three robots at most
read-cannot-place = the { $end } cannot be placed: { $cause }
read-end-start = start
read-end-goal = goal
read-end-robot = robot
read-outside-the-maze = { $cell } is outside the { $size } maze (cells are x,y from the top left, from 0)
read-inside-a-wall = { $cell } is inside a wall
read-on-terrain = { $cell } has terrain

## A maze that is cut short. The first message is the sentence, and the others fill in its $detail.

read-cut-short = the maze is cut short: { $detail }
read-cut-bottom-gaps = its bottom edge is full of gaps
read-cut-far-gaps = its far edge is full of gaps
read-cut-no-top = its top edge is missing
read-cut-no-bottom = its bottom edge is missing
read-cut-no-wall-below = no wall below this row
read-cut-only-top = nothing follows its top edge
read-cut-line = this line ends early
read-cut-row = this row ends early
read-cut-last-row = its last row ends early
read-cut-list = a list is never closed
read-cut-binary = a binary micromouse file has 256 bytes
read-cut-cell = cell { $cell } (counted from the south-west) is missing
read-cut-header = its header is not whole
read-cut-few-rows = it has fewer rows than its header says
read-cut-picture = the picture is not whole

## A wrong character. The first message is the sentence, and the others fill in its $expected.

read-unexpected = found { $found } where { $expected } should be
read-expected-cell = a cell of the maze
read-expected-post = a post
read-expected-plus = a post, '+',
read-expected-dash = '-' or a space
read-expected-dashes = '---' or three spaces
read-expected-bar = '|' or a space
read-expected-underscore = '_', '|' or a space
read-expected-inside = the inside of a cell
read-expected-line = a line or a space
read-expected-outer-wall = the outer wall
read-expected-ground = one of . G S @ O T W

## Thin walls in text

read-cells-missing = a line of cells is missing above this line
read-posts-missing = a line of posts should be here
read-cell-width = a cell must be 1 to 7 characters wide
read-beyond-top-edge = this is outside the maze's top edge
read-half-line = a line ends half way between two posts
read-bars-out-of-line = the '|' of this maze do not stand in columns
read-unclear-underscore = it is not clear whether a wall is under this cell

## Grids

read-stray = found { $found }, which is not known for a wall, floor or a mark here; --wall names the walls, and makes the rest floor
read-either-way = either { $wall } or { $floor } could be the walls; say which with --wall { $wall }, or with --invert for { $floor }
read-ragged-row = { $count ->
    [one] this row has { $count } entry, and the first has { $expected }
   *[other] this row has { $count } entries, and the first has { $expected }
    }
read-one-long-list = this is one long list; begin a new line for each row of the maze
read-row-numbers = each row begins with a number or the sign of a comment; remove those

## Micromouse and Moving AI files

read-binary-too-long = a binary micromouse file has 256 bytes, and this has more
read-numeric-line = a line must be X Y N E S W, with 0 or 1 for each wall
read-cell-repeated = this cell was given before, with other walls
read-header-numbers = the width and the height must be whole numbers
read-row-too-wide = this row is wider than the header says
read-too-many-rows = there are more rows than the header says

## Pictures

read-damaged-picture = the picture is damaged: { $detail }
read-no-grid-in-drawing = the picture shows no clear square grid; straighten it if it is tilted, and crop it to one maze; for a round or freehand maze with no margin, use --pixels, which takes each pixel for a block
read-no-grid-in-photograph = the picture shows no clear square grid, as a photograph or a blurred copy does not; open the original, or a flat and straight scan of one maze

## Levels

read-level-syntax = the file is not valid TOML: { $detail }
read-level-format = a level must say format = "{ $format }"; put that line and version = { $version } above its map
read-level-version = a level must say version = { $version }
read-level-newer = the level is of version { $found }, from a newer version of Maze Race; this one reads up to version { $version }
read-level-no-map = a level must have a `map`: wall text between two lines of '''
read-level-too-long = the level is too large: here the file passes the limit of { $limit } MiB
read-level-too-large = the level is too large: { $size } is more than the limit of { $limit } cells
read-level-first-line = the map must begin with a line such as +---+---+
read-level-off-centre = a mark must be in the middle of its cell
read-level-unknown-mark = unknown mark { $mark }; the marks are S G R 2 3 4 ~ = x ^ > v < @ % & a b c A B C
read-level-ragged = { $count ->
    [one] this line of the map has { $count } character, and the first has { $expected }
   *[other] this line of the map has { $count } characters, and the first has { $expected }
    }
read-level-no-start = the map has no start; mark one with S
read-level-no-exit = the map has no exit; mark one with G
read-level-repeated = a second { $mark }: the first is at { $place }
read-level-lone-portal = the portal { $mark } has no twin
read-level-crowded-portal = the portal { $mark } is used more than twice
read-level-keyless-door = the door { $mark } has no key { $key }
read-level-walled-bridge = a bridge must be open on all four sides
read-level-barred-bridge = no arrow or door may lie beside a bridge
read-level-blocks-value = `blocks` must be true or false
read-level-blocks-disagree = in a level of blocks, a wall must stand beside each # and nowhere else
read-pack-format = a pack must say format = "{ $format }" and version = { $version }
read-pack-newer = the pack is from a newer version of Maze Race
read-pack-no-name = a pack must have a `name` above its first [[levels]]
read-pack-no-levels = the pack has no levels; each begins with a line [[levels]]
read-pack-too-many = the pack has more than the limit of { $limit } levels
read-pack-no-such-level = the pack's levels are numbered from 1 to { $last }
read-useless-pack-level = --pack-level is about a pack, and this file is none
read-code-missing = this text has no level code; one begins with MRL1-
read-code-newer = the level code is from a newer version of Maze Race
read-code-barely-begun = the level code is cut off right after its beginning; copy all of it
read-code-cut-off = the level code is cut off: it has { $found } of its { $expected } characters; copy all of it
read-code-changed = the level code fails its checksum, so a character has been changed; capital and small letters differ
read-code-damaged = the level code is damaged, and does not hold a level
read-code-too-large = the level code would unpack to more than the limit of { $limit } cells
note-first-of-a-pack = this is a pack, and level 1 of its { $levels } was read; --pack-level chooses another
read-level-bad-value = `{ $key }` is wrong: { $cause }
read-level-has-terrain = this level has terrain, which a `Maze` cannot hold; `read_board` reads it

## Kinds of file that are known and not read

read-kind-svg = this is an SVG drawing, which is not read; save it as a PNG, and open that
read-kind-tiled = this is a Tiled map, which is not read; export its layer of walls as CSV, or the map as a PNG
read-kind-cell-table = this is a table of cells and their open sides, which is not read; save the maze as wall text or a PNG
read-kind-hex-digits = this has a hexadecimal digit for each cell's walls, and programs differ in what its bits mean; save the maze as wall text or a PNG
read-kind-side-bits = this has a number for each cell's walls, and programs differ in what its bits mean; save the maze as wall text or a PNG
read-kind-digits = this is a table of other numbers than 0 and 1; if some digits are its walls, name them with --wall
read-kind-long-numbers = this is a table of other numbers than 0 and 1, which is not read; write 1 for each wall and 0 for floor
read-kind-characters = this is a grid of characters that are not known; name its walls with --wall
read-kind-replay = this is a replay, and not a maze; `maze-race replay FILE` checks it, and `maze-race FILE` shows it
read-kind-document = this is { $kind }, which is not read; save the maze as a PNG or as text
read-kind-pdf = a PDF
read-kind-zip = a spreadsheet, a document or an archive
read-kind-tiff = a TIFF picture
read-kind-avif = an AVIF picture
read-kind-heic = a HEIC picture
read-kind-numpy = a NumPy array

## Notes on how a file was read

note-assumed-gap = no { $end } is marked, so it is the gap in the edge at { $cell }
note-assumed-south-west = no { $end } is marked, so it is the micromouse start, the south-west cell at { $cell }
note-assumed-centre = no { $end } is marked, so it is the micromouse goal, the centre at { $cell }
note-assumed-first-cell = no { $end } is marked, so it is the first floor cell at { $cell }
note-assumed-last-cell = no { $end } is marked, so it is the last floor cell at { $cell }
note-walls = { $character } is taken for a wall
note-route = { $character } is taken for a route that was drawn in, and so for floor
note-wide-cells = { $count ->
    [one] each cell is taken to be { $count } character wide
   *[other] each cell is taken to be { $count } characters wide
    }
note-light-walls = the light lines are taken for walls
note-cells = { $count ->
    [one] the picture has { $size } cells of { $count } pixel
   *[other] the picture has { $size } cells of { $count } pixels
    }
note-blocks = { $count ->
    [one] the picture has { $size } blocks of { $count } pixel
   *[other] the picture has { $size } blocks of { $count } pixels
    }
note-first-frame = the picture is an animation, and its first frame is used
note-spot = the mark at { $cell } is taken for the { $end }, which is a guess: its colour does not say so, and letters are not read
note-ignored-spots = { $count ->
    [one] { $count } mark in the picture is ignored, since it is not clearly a start or a goal
   *[other] { $count } marks in the picture are ignored, since they are not clearly a start or a goal
    }
note-outside = the space outside the maze's outer wall is not taken for floor
note-ignored-terrain = { $count ->
    [one] { $count } terrain mark is ignored; to keep it, { $advice }
   *[other] { $count } terrain marks are ignored; to keep them, { $advice }
    }
note-level-header = put the lines format = "{ $format }", version = { $version } and map = ''' above the map, and ''' below it
note-start-is-goal = the start, { $cell }, is also a goal, so the route has no moves

## The worksheet. Each message is one line of the page, which has room for about 110 Latin letters.

sheet-name = Name
sheet-rewards = A goal G is worth 0, and each move is a reward of −1.
sheet-rewards-on-terrain = A goal G is worth 0, and each move is a reward of −1, unless the legend says otherwise.
sheet-values = Write each cell's value: the highest total reward on a way from it to G. With no way, leave it blank.
sheet-route = Then begin at S, and always step to the neighbour with the highest value.
sheet-route-on-terrain = Then draw a route from S to G whose rewards add up to the value of S.
sheet-key = Answer key, with one best route
sheet-legend = Legend
sheet-mud = Mud. A move into it is a reward of −{ $cost }.
sheet-ice = Ice. You slide straight on until you leave it or are blocked, and each cell is a move.
sheet-ice-value = Its value is for someone who stands still on it, and may set off any way.
sheet-bridges = Bridge. You go straight across it, in two moves. Nobody stops on it, so leave it blank.
sheet-arrows = Arrow. No move into or out of its cell may go against it.
sheet-portals = Portal. A move into it ends on the other cell with the same sign, at no further cost.
sheet-portals-value = Its value is for someone who has just arrived on it, and must step off to use it again.
sheet-doors = Key and door. You keep a key (small letter) once you reach it. It opens the doors with its capital.
sheet-doors-value = Work out each value for someone who has no key but one that lies on that cell. Leave doors blank.

## Replays

replay-too-large = too large for a replay: the limits are { $limit } MiB and 24 hours
replay-cut-short = the replay is empty or cut short
replay-not-one = not a Maze Race replay
replay-newer = the replay comes from a newer version of Maze Race
replay-damaged = the replay is damaged: { $detail }
replay-altered = the replay was altered: { $cause }
replay-wrong-checksum = its checksum does not match
replay-wrong-fingerprint = its fingerprint belongs to another maze
replay-wrong-movement = its player does not move as the game's does
replay-ghost-race-counts = a race against a ghost is practice
replay-wrong-rival = it names another rival than it has
replay-wrong-contest = it is not a round of the contest that it names
replay-code-of-another-round = its share code belongs to another round
replay-code-of-another-maze = its share code belongs to another maze
replay-not-that-level = it is not the level "{ $level }", whose maze, rival or speed is different
replay-unknown-level = it is not a level of this version's campaign, which has none named "{ $level }"
replay-wrong-step = step { $step } of its run is not possible after the steps before it
replay-wrong-attempt = playing attempt { $attempt } does not give the result that is stored for it
replay-wrong-score = its stages do not add up to its score
replay-aided-run = its player takes help or changes the robot's speed, which Rush does not allow
replay-not-that-daily-run = it is not the Daily Rush of the date that it names

## The game's own files

profile-file-not-one = not an exported profile of Maze Race
profile-file-newer = the profile comes from a newer version of Maze Race
profile-file-damaged = the profile is damaged or cut short; export it again
profile-file-too-large = the profile is larger than the limit of { $limit } MiB
profile-file-unsaved-play = some play is still unsaved; free some disk space, and try again
stored-in-file = { $path }: { $cause }
stored-browser-refuses = This browser lets the page store nothing. Export your profile to keep this visit’s progress.
stored-browser-full = This browser’s storage is full. Free some space, or export your profile to keep this visit’s progress.
stored-no-home = there is no home folder; set MAZE_RACE_HOME
stored-no-pack = it is not a pack
stored-newer = it is from a newer version
stored-damaged = it is damaged
stored-cannot-move-aside = it is damaged, and cannot be moved aside: { $cause }
stored-no-backup = no copy of it can be made before it is upgraded: { $cause }
stored-busy = another program is using it
stored-cannot-open = it cannot be opened

## Messages that only the window shows

files-note = { $note }.
files-about-worksheet = Two A4 pages: one on which to write the values, and its answer key. Print them from a browser; they do not open here.
files-wrong-ending = A name that ends in .{ $found } is for another format. End it in .{ $expected }.
files-job-failed = That failed because of a fault in the game. Your work is as it was.
