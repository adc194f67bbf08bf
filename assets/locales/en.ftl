title = Maze Race
tagline = The robot knows the way. Get there first.

## Main menu

mode-race = Race
mode-race-blurb = Same start, same exit. The first one there wins.
mode-race-for-several = { mode-race-blurb }
mode-duel = Duel
mode-duel-blurb = You each get half of the maze, and the same distance to go.
mode-duel-for-several = Separate routes, all the same distance to go.
mode-chase = Chase
mode-chase-blurb = Find three keys and escape. You have three lives.
mode-chase-for-several = Keys and lives are shared, and everyone must get out.
quick-match = Quick match
quick-match-blurb = Race, Duel or Chase
ranked = Ranked
ranked-blurb = The Ladder and the Daily
friends = Friends
friends-blurb = On one screen, or over a network
workshop = Workshop
workshop-blurb = Make levels, watch robots
work-waits = You have unsaved work
rounds-won = { $won } of { $played } { $played ->
    [one] round
   *[other] rounds
} won
exact-speed = Exact speed
rules = Rules
mazes = Mazes
best-of-count = Best of { $count }
lab = Lab
lab-open = Open the Lab
lab-pitch = Watch the value grid and A* search a maze step by step, or watch an agent learn it.
play = Play
quit = Quit
play-now = Play now
continue-playing = Continue playing
menu-keys = ↑ ↓ choose · → options · Enter to play
menu-option-keys = ↑ ↓ choose · ← → change · Esc to go back
more-options = More options
main-options = Main options
robot-speed = Robot speed
speed-stroll = Stroll
speed-jog = Jog
speed-run = Run
speed-sprint = Sprint
speed-blitz = Blitz
speed = { $speed } cells/s
exhibition = faster than you
maze = Maze
size-small = Small
size-medium = Medium
size-large = Large
plain-maze = Plain
puzzle = Puzzle
puzzle-blurb = As in Rush, each maze brings terrain that makes the obvious route the wrong one.
size-file = File…
custom-size = Size
custom-size-help = From 2x2 to 1000x1000
best-of = Best of
generator = Generator
generator-backtracker = Backtracker
generator-growing-tree = Growing tree
generator-kruskal = Kruskal
generator-prim = Prim
generator-wilson = Wilson
generator-arena = Arena
generator-backtracker-blurb = Long, winding corridors with few forks.
generator-growing-tree-blurb = Corridors with deep side branches: a wrong turn costs you.
generator-kruskal-blurb = Many short dead ends, evenly spread.
generator-prim-blurb = Branches spread from one point, so routes are direct.
generator-wilson-blurb = No pattern to learn: every maze is equally likely.
generator-arena-blurb = An open floor with solid blocks to run round.
monsters = Monsters
monster-speed = Monster speed
show-plans = Show routes
show-knowledge = What it knows
loops = Loops
loops-share = { $percent }%
seed = Seed
seed-help = Any text, or blank for a surprise
auto-run = Auto-run
off = Off
on = On
loading-walls = Building the maze
loading-keys = Hiding the keys
loading-values = Measuring the routes
loading-file = Reading the file
loading-saving = Saving the maze
loading-moves = Going through the moves

## A round

you = You
rival = Rival
rival-oracle = Oracle
rival-explorer = Explorer
rival-learner = Learner
rival-program = Program
rival-ghost = Ghost
rival-oracle-blurb = Knows the whole maze, and never takes a wrong turn.
rival-explorer-blurb = Has no map, and runs into dead ends just as you do.
rival-learner-blurb = Keeps one maze for the match, and remembers it. Best in fog.
rival-program-blurb = Your own robot, written for the mms micromouse simulator.
rival-monsters-blurb = They hunt for 12 seconds, then rest. Slip past while they rest.
ghost-finishes = finishes in { $time }
moves = { $count ->
    [one] 1 move
   *[other] { $count } moves
}
to-go = { $count } to go
at-least-to-go = { $count }+ to go
round-of = Round { $round } · best of { $length }
go = Go!
rival-monsters = Monsters
mood-hunting = Hunting
mood-resting = Resting
mood-waking = Waking
caught = Caught!
steer-keys = Move with the arrows or { $keys }, or hold the mouse button
steer-mouse = Hold the mouse button, and you run towards the pointer
steer-pad = Move with the d-pad or the left stick
steer-touch = Swipe anywhere to run to the next fork
swipe-to-run = Swipe to run
aid-values = { $key } shows how far each cell is from the exit
aid-plans = { $key } shows their routes
aid-knowledge = { $key } shows what it knows
restart-short = Restart
skip = Skip
end-round = End round
rival-is-home = { $rival } has finished. You can still set a time
rival-is-out = You win this round. You can still finish the maze.
target-medal = to earn { $medal }
target-best = your best on this maze
target-pace = at your best pace
target-rival = the time to beat
sign-exit = Exit
sign-key = Key
sign-monster = Monster
assisted = Assisted
practice = Practice
zoom-for-numbers = Zoom in with + or the wheel to read the values
pause = Pause

## Pause

paused = Paused
resume = Resume
restart = Restart round
quit-to-menu = Quit to menu
ghost-pause = The ghost repeats a recorded run, so its speed cannot be changed. Reach the exit before it does.

## Results

round-player = You win the round!
round-robot = { $rival } wins the round
round-draw = A dead heat
match-player = You win the match!
match-robot = { $rival } wins the match
match-draw = The match is a draw
chase-round-player = You escaped!
ghost-beaten = You beat the ghost!
ghost-was-first = The ghost was first
chase-round-robot = The monsters got you
chase-match-robot = The monsters win the match
lives-left = Lives left
keys-found = Keys found
row-rival = Rival: { $time }
ahead = you were { $time } ahead
behind = you were { $time } behind
medal-won = { $medal } medal!
next-medal = { $time } from { $medal }
top-medal = there is none higher
row-rival-still-out = Your rival is still searching
row-medal = { $medal }: { $time }
row-least = the shortest route is { $count }
costs-of-run = A cost of { $count }
none-wasted = none wasted
no-medal-here = Play a Duel on Medium to win medals
no-medal-practice = Practice earns no medal
no-medal-assisted = No medal with help
no-medal-speed = No medal after a change of speed
assisted-no-record = No best time with help
new-best-pace = New best pace: { $pace } cells/s
fastest-yet = Your fastest yet!
off-best-pace = { $margin } off your best pace
try-speed = Fast enough to beat a robot at { $speed } cells/s. Race it
moment-match = The match is yours, { $player }–{ $robot }
moment-single = The match is yours
moment-ghost = Challenge beaten!
ghost-race = Against a ghost
extra-run = Practice · the score stands
moment-placed = You are placed. Meet { $rank }!
moment-promoted = A new rank. Meet { $rank }!
moment-wins = { $count } wins in a row!
moment-days = { $count ->
    [one] Your streak has begun!
   *[other] { $count } days in a row!
}
your-time = Your time
rival-time = { $rival }’s time
next-round = Next round
rematch = Rematch
race-again = Race again
menu = Menu

## Why a maze cannot be played

no-route = No route leads from the start to the exit.
nothing-to-walk = The start is already the exit.
too-large = This maze is too large to play.
too-small-for-mode = This mode needs a maze of 5x5 or more.
no-robot-start = A Duel needs a maze with an R to mark the robot’s start.
too-few-starts = A Duel needs a maze with a start for each racer.
wrong-seats = A round needs at least one person, and at most four racers.
too-small-for-chase = This maze is too small for three keys and the monsters.
chase-on-terrain = Chase is played on plain floor, and this maze has terrain.
robot-on-terrain = This rival runs only on plain floor. Choose Oracle for this maze.
program-in-company = A program can only play a Race.
flaw-lone-portal = The portal at { $cell } has no twin.
flaw-crowded-portal = The portal at { $cell } has more than one twin.
flaw-keyless-door = The door at { $cell } has no key.
flaw-walled-bridge = The bridge at { $cell } must be open on all four sides.
flaw-barred-bridge = The bridge at { $cell } cannot have an arrow or a door beside it.

## Terrain

terrain = Terrain
terrain-mud = Mud
terrain-ice = Ice
terrain-bridges = Bridges
terrain-arrows = Arrows
terrain-portals = Portals
terrain-doors = Doors
terrain-mud-rule = Mud takes three times as long to cross
terrain-ice-rule = On ice you slide on until something stops you
terrain-bridges-rule = A bridge carries you straight on, over or under
terrain-arrows-rule = You can never move against an arrow
terrain-portals-rule = A portal takes you to its twin, which has the same shape
terrain-doors-rule = A key opens the doors with the same shape
terrain-hint = { $rule } · Enter or a click turns it on and off
terrain-not-in-chase = Chase is played on plain floor.
terrain-only-for-oracle = This rival runs only on plain floor. Choose Oracle for terrain.
terrain-from-the-puzzle = Each puzzle brings its own terrain, as in Rush.
terrain-from-the-file = A maze from a file has its own terrain.
trapped = You are trapped: you cannot reach the exit from here.
route-costs = the best route costs { $count }
level-has-traps = This level has traps: places with no route to the exit.
format-level = Level
would-lose-terrain = Only a level keeps terrain. Choose Level, or SVG for a picture.
cannot-be-a-level = A level can have up to a million cells, and cannot start on its exit.
named-after-file = The level is named after its file.
unknown-key = This version does not know the level’s key “{ $key }”, and ignores it.
keys-held = Keys held
lab-traps = { $count ->
    [one] A trap: a racer who reaches the marked cell can never get to an exit.
   *[other] Traps: a racer who reaches one of the { $count } marked cells can never get to an exit.
}
lab-traps-unknown = This level is too large to check for traps here. Run “maze-race solve” to check it.
costs = Value grid
costs-legend = −7 means a cost of 7 to the exit · framed cells are next
costs-total = cost { $count }
costs-ready = The exit has the value 0. The wave spreads from there, and mud slows it down.
costs-step = Cell ({ $cell }) has the value { $value }, { $count ->
    [0] and gives no other cell a value.
    [one] so 1 cell that leads to it gets { $next }.
   *[other] so { $count } cells that lead to it get { $next }.
}
costs-found = The wave has reached the start. Stepping to the best neighbour makes a route that costs { $moves }.
costs-no-route = The wave has filled every cell it can reach, but not the start. There is no route.
blind = A*, on the walls alone
blind-legend = This search ignores the terrain, and sees only walls

## The Lab

lab-help = Drag to draw or erase · right-click to erase · drag the start and the exit to move them
lab-no-route = No route
searching = Searching { $percent }% · Stop
example-textbook = 5 × 7
example-field = Open field
example-trap = U trap
example-walls = Thin walls
example-dyna = Dyna maze
subject-searches = Searches
subject-learning = Learning
enlarge = Enlarge
show-both = Show both
q-learning = Q-learning
dyna-q = Dyna-Q
episode-and-moves = Episode { $episode } · move { $moves }
q-legend = The value of each cell’s best move so far, and its arrow
q-ready = The agent knows nothing yet, not even where the exit is. Every value is 0.
q-moved = It went { $way } from { $cell }. The move’s value, { $before }, is pulled towards { $reward } + γ × { $onward }, and is now { $after }.
q-bumped = It went { $way } from { $cell }, into a wall. The move’s value, { $before }, is pulled towards { $reward } + γ × { $onward }, and is now { $after }.
q-arrived = It went { $way } from { $cell } to the exit. The move’s value, { $before }, is pulled towards the reward, { $reward }, and is now { $after }.
truth-legend = The true values for this reward and γ, which the agent never sees
truth-blind = The true values, without the terrain: the agent sees only walls
q-compared = The start’s true value is { $truth }, and the agent’s estimate is { $learnt }. It finds the route long before its values settle.
q-no-route = There is no route, so no episode can end.
one-episode = Episode
fast-forward = Fast-forward
stop = Stop
start-over = Start over
moves-an-episode = Moves
curve-is-kept = Start over keeps this curve to compare.
previous-q-learning = Before: Q-learning
previous-dyna-q = Before: Dyna-Q, planning { $planning }
reward = Reward
reward-at-the-goal = 1 at the exit
reward-each-move = −1 a move
alpha = α, the step size
gamma = γ, the discount
epsilon = ε, the share of random moves
planning = Planning steps (0: Q-learning)
open-file = Open…
save-file = Save…
step = Step
step-back = Step back
step-of = { $step } / { $steps }
steps-a-second = { $count ->
    [one] { $count } step/s
   *[other] { $count } steps/s
}
width = Width { $cells }
height = Height { $cells }
undo = Undo
redo = Redo
expanded = { $count } expanded
wave = Value grid
wave-legend = −7 means 7 moves to the exit · framed cells are next
wave-ready = The exit has the value 0. The wave spreads from there.
wave-step = Cell ({ $cell }) has the value { $value }, { $count ->
    [0] and has no unvisited neighbour.
    [one] so its unvisited neighbour gets { $next }.
   *[other] so its { $count } unvisited neighbours get { $next }.
}
wave-found = { $moves ->
    [one] The wave has reached the start. Stepping to the highest value takes { $moves } move.
   *[other] The wave has reached the start. Always stepping to the highest value takes { $moves } moves.
}
wave-no-route = The wave has filled every cell it can reach, but not the start. There is no route.
astar = A*
astar-legend = F large, G left, H right · arrow: parent · framed: open · unframed: closed
astar-ready = Only the start is open. Its G is 0, and its H is the distance with no walls.
astar-step = Cell ({ $cell }) has the lowest F ({ $f } = G { $g } + H { $h }). A* closes it and { $count ->
    [0] opens no neighbour.
    [one] opens 1 neighbour.
   *[other] opens { $count } neighbours.
}
astar-found = The exit had the lowest F, { $moves }. The arrows lead back from it along a shortest route.
astar-no-route = No cell is left open, and the exit was never reached. There is no route.
unsaved = unsaved
unsaved-title = Save your maze first?
unsaved-text = The maze in the Workshop has unsaved changes.
draft-restored = Your unsaved maze from last time has been restored.
save = Save
discard = Discard
cancel = Cancel
saved = Saved { $path }
only-exported = The file was written, but its format leaves something out, so the maze still counts as unsaved.

## Files

open-title = Open a maze
save-title = Save the maze
open-path-help = Type a path, or drop a file on the window
save-path-help = Type a path
choose-file = Choose a file
choose-or-drop = Choose a file, or drop one on this page.
download-name-help = Name the file to download
browse = Browse…
open = Open
use-this = Use this maze
recent = Recent files
format = Format
format-walls = Wall text
format-blocks = Block text
format-png = Tiny PNG
format-picture = Large PNG
format-svg = SVG
format-worksheet = Worksheet
about-png = One pixel for each block. It reopens exactly, but is too small to print.
about-picture = A picture that is large enough to print.
too-large-to-print = This maze is too large to print in that format. The limit is { $size }.
worksheet-heading = The value grid
drop-later = Leave this match first, then drop the file again.
drop-when-done = Wait for this to finish, or cancel it, then drop the file again.
route-of = { $count ->
    [one] shortest route: { $count } move
   *[other] shortest route: { $count } moves
}
try-swapping = Walls and floor may be the other way round. Try swapping them.
swap-walls = Swap walls and floor
pixel-a-block = Each pixel is a block
wall-characters = Wall characters
automatic = Automatic
move-start = Move start
move-goal = Move goal
steer-the-cursor = Arrows move it, and Enter places it
click-for-start = Click a cell to start there
click-for-goal = Click a cell to end there
nothing-browsed = No file was chosen. If no dialog appeared, type the path instead.
file-exists = Another file has that name. Save again to replace it, or type another name.
file-changed-outside = Your file has been changed outside the game since you opened or saved it. Save again to replace those changes, or type another name.
level-has-a-false-ghost = The author's run does not beat this level, so its ghost is left out.
cannot-write = { $path } cannot be written: { $cause }

## Ladder, Daily and Continue

ladder = Ladder
ladder-rules = Your rating is your rival’s speed in cells a second. Five Duels set it. After that, a win raises it and a loss lowers it. There are no hints or restarts, and giving up is a loss.
placement = Placement round { $round } of { $rounds }
rank-next = { $rank } · next is { $next }, at { $rating }
rank-top = { $rank } · the top rank
rating = Rating
best-rating = Your best: { $rating }
rating-chart = { $count ->
    [0] Your rating will be charted here
    [one] Your rating after 1 round
   *[other] Your rating over { $count } rounds
}
daily = Daily
daily-rules = One Duel a day, against Oracle at 3 cells/s. The maze appears at Go, and your first time is your score. Finish it, win or lose, to keep your streak.
daily-line = Maze Race Daily { $date } · { $time } · { $result } · streak { $streak }
no-score = no score
daily-unplayed = Not played yet
weekdays = Mo Tu We Th Fr Sa Su
streak = { $count ->
    [0] No streak yet
    [one] A streak of 1 day
   *[other] A streak of { $count } days
}
no-preview = The maze appears when the race starts
strict-pause = This round counts, so you cannot restart it or change the speed. Giving up after the start is a loss. If you close the window, the round waits for you.
practice-pause = This is practice, so it changes no rating and no score. The rival’s speed cannot be changed.
give-up = Give up
no-restart = This round counts, so you must finish it first. Then you can run its maze again.
restart-from-the-pause = In a party, pause first to restart the round.
must-finish = { $rival } has finished. Keep going: your time still counts
practise = Practise
continue = Continue
continue-blurb = Pick up where you left off
continue-casual = The match carries on from where you left it.
continue-strict = This round counts. It carries on from where you left it.
really-discard = Discard for good?
more-waiting = { $count ->
    [one] You have one more unfinished match.
   *[other] You have { $count } more unfinished matches.
}
round = Round
on-the-clock = On the clock
cells-a-second = Rival’s cells/s

## Records, replays and codes

records = Records
history = History
wins = Wins and pace
bests = Bests and medals
no-records = No rounds yet. Every round you play will be here, with its replay.
when = When
mode = Mode
result = Result
remark = Earned
won = Won
lost = Lost
drew = Draw
gave-up = Gave up
won-of = { $won } of { $played }
wins-note = A speed between two presets counts as the slower one. Practice, and rounds with help or a speed change, are left out.
speed-changed = Speed changed
best-pace = Best pace, cells/s
with-auto-run = With auto-run
fastest-beaten = top rival beaten: { $speed }
pace-chart = { $count ->
    [0] Finish a Race or a Duel, and your pace will be charted here
    [one] Your pace in cells/s, in 1 race
   *[other] Your pace in cells/s, over { $count } races
}
medals-note = Medals depend on your pace in a Duel of 40 moves or more. Your pace is the shortest route divided by your time.
newer = Newer
older = Older
back = Back
medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold
medal-platinum = Platinum
replay = Replay
watch = Watch
ghost = Ghost
race-ghost = Race ghost
seeking = Seeking { $percent }% · Stop
open-replay = Open a replay…
open-replay-title = Open a replay or a challenge
no-replay = The replay cannot be opened. { $cause }
false-ghost = This run cannot be raced: its moves do not match its recorded time.
share-code = Share code
share-code-blurb = A code stands for one maze and its rival. Copy yours for a friend, or paste theirs, and you both run the same race.
share-code-help = Type or paste a code
file-has-no-code = A maze from a file has no code. Send the file instead.
challenge = Challenge
challenge-blurb = After any race, “Save run” makes a file to send. Open a friend’s, or drop it on this window, to race their ghost.
open-challenge = Open a challenge…
fixed-by-code = The next match uses the maze of the share code.
fixed-by-seed = The seed “{ $seed }” chooses the mazes. Clear it under More options to get new ones.
copy = Copy
paste = Paste
copy-result = Copy result
save-run = Save run
run-saved = Saved. Send this file to a friend: { $path }
share-run = Maze Race: I ran { $code } in { $time }. Can you beat that?
share-maze = Maze Race: try this maze, { $code }
share-level = Maze Race: I finished { $level } in { $time }, with { $stars }.
copied = Copied: { $text }
link-cannot-be-opened = This link cannot be opened. { $cause }
challenge-cut-off = This challenge is cut off or damaged. The part before the ~ still opens its maze.
challenge-copied = The link is copied. Send it to a friend, who will race your ghost.
code-length = A code is 20 letters and digits.
code-typo = This code has a typo.
code-newer = This code is from a newer version of the game.
notice-moved-aside = A damaged file was moved aside: { $detail }
notice-newer = This file is from a newer version, so nothing will be saved to it: { $detail }
notice-not-counted = This replay does not verify, so it is left out of your records: { $detail }
notice-cannot-save = The game cannot save. { $detail }
notice-saving-again = Saving works again, and nothing was lost.
notice-cannot-lock = Run only one copy of the game at a time: its files cannot be locked. { $detail }
decided-elsewhere = This round was decided in another window first, and that result stands.
notice-bad-setting = The setting “{ $detail }” is not valid, so its default is used.

## Settings and comfort

settings = Settings
general = General
keys = Keys
theme = Theme
theme-dark = Dark
theme-light = Light
theme-bright = Bright
theme-high-contrast = High contrast
language = Language
language-system = System
language-english = English
language-chinese = Simplified Chinese
no-chinese-font = No Chinese font was found, so the game stays in English. Install one, such as Noto Sans CJK.
ui-scale = Interface size
ui-scale-note = Above 100%, each screen grows only as far as it still fits the window.
movement-from-next-round = Auto-run and Hold to run apply from the next round or restart.
fullscreen = Fullscreen (F11)
reduced-motion = Reduced motion
volume = Effects
music-volume = Music
sound-off = Sound is off. Press { $key } to turn it on.
sound-on = Sound is on. Press { $key } to turn it off.
hold-to-run = Hold to run
seconds = { $seconds } s
key-up = Up
key-left = Left
key-down = Down
key-right = Right
key-hint = Hint
key-values = Value grid
key-plans = The rival’s plans
key-restart = This maze again
key-try-speed = Try that speed
key-ghost = Race the ghost
key-copy = Copy
key-mute = Mute
key-save-run = Save the run as a challenge
key-replay = Watch the replay
key-conflict = Same key as: { $other }
press-a-key = Press a key
reset-keys = Reset keys
keys-note = Keys are named by their position on a US keyboard. The arrows, Enter, Esc, + and − always work. With a mouse, hold the button to run towards the pointer. With a gamepad, use the d-pad or the left stick.
for-children = For children
for-children-note = A small maze, a slow rival and no fog, and one press runs to the next fork. Switch it off to get your own options back.
fog = Fog
fog-explorer = Sees no more in the fog than you do.
fog-oracle = Oracle sees through fog. Explorer is a fairer rival.
or = or
lesson-tap = You are the round one. Tap an arrow key, or hold the mouse button, to head for the flag
lesson-pad = You are the round one. Use the d-pad or the stick to head for the flag
lesson-swipe = You are the round one. Swipe anywhere to head for the flag
lesson-swipe-early = Swipe early, and you turn at the next fork without stopping
lesson-keys = Collect the three keys to unlock the exit
lesson-hold = Now hold a direction to run
lesson-turn = Hold your next direction early to take the first opening
photo-finish = A photo finish, by { $margin }
statistics = { $milliseconds } ms a frame · { $entities } entities

## The campaign

campaign = Campaign
campaign-blurb = Six worlds, six rivals
campaign-pitch = 48 levels, from a garden path to mud, ice and portals.
campaign-keys = Arrows choose · Enter to play · Esc to go back
up-next = Up next: { $level }
open-the-map = Open the map
opens-at = { $count ->
    [one] { $count } star in { $world }
   *[other] { $count } stars in { $world }
}
opens-at-long = { $count ->
    [one] Earn { $count } star in { $world } to open this world.
   *[other] Earn { $count } stars in { $world } to open this world.
}
new-level = new
pace = Pace
pace-gentle = Gentle
pace-normal = Normal
pace-fierce = Fierce
pace-gentle-note = Gentle: rivals run at half speed, and stars count just the same
pace-fierce-note = Fierce: rivals are 50% faster, and three stars earn a badge
level-of = { $world } · level { $number }
goal-beat = Beat { $rival }
goal-within = Within { $seconds } s
goal-no-waste = No wasted move
goal-escape = Escape
goal-every-life = Never caught
helped = With help: one star at most
level-pause = Press { $restart } to retry at any time, for free. If you are stuck, { $hint } shows your next moves and { $values } shows the value grid; you can still earn the first star.
quit-to-map = Quit to map
you-beat = You beat { $rival }!
rival-was-first = { $rival } was first
you-gave-up = You gave up
gave-up-at = When you gave up
new-best = New best, by { $by }
your-best = Your best is { $time }
first-time = Your first finish here
world-opened = A new world: { $world }
to-spare = { $time } to spare
too-slow = { $time } too slow
too-many = { $count } too many
lives-lost = { $count ->
    [one] caught once
   *[other] caught { $count } times
}
needs-no-help = needs a run without help
needs-star-above = needs the star above
card-route = Dots mark the best route. A line without dots is a detour.
card-route-hidden = The best route stays hidden until you ask.
show-route = Show the route
card-route-unfinished = Dots mark the best route.
card-best-route = No route is quicker than the one you took.
card-still-running = You can still finish the maze and set a time.
card-chase = The monsters hunt for 12 seconds, then rest: that is the time to slip past.
card-escaped = All three keys, and out.
card-send-back = Save your run and send it back. Can your friend beat it?
card-too-fast = Dots mark the best route. Too fast? Slow your rival in the pause.
retry = Retry
next-level = Next level
to-the-ending = The end
to-the-map = To the map
map = Map
ghost-is-on = Race with your best ghost: on
ghost-is-off = Race with your best ghost: off
star-count = { $count ->
    [one] 1 star
   *[other] { $count } stars
}
ending-title = You got there first
ending-story = The robot always knew the way. It had just never met anyone who could take it faster.
ending-stars = { $left ->
    [0] All { $stars } stars are yours. There is nothing left to teach you.
    [one] You have { $stars } stars, and one is still out there.
   *[other] You have { $stars } stars, and { $left } are still out there.
}

garden-name = Garden
garden-blurb = Learn the race
garden-rival = Sprout
garden-greets = I only came up this spring, but I know every path.
garden-ready = Race you to the flag!
garden-steady = Ready, steady, grow!
garden-wins = I did it! Shall we go again?
garden-loses = Hey, wait for me!
garden-admires = You did not even bend a blade of grass.
garden-consoles = It only wants to play. Keep moving!
garden-farewell = You were my first race. I have grown a whole leaf since.

marsh-name = Marsh
marsh-blurb = Mud and bridges
marsh-rival = Puddle
marsh-greets = The short way is not always the quick way.
marsh-ready = No hurry. Well, some.
marsh-steady = Mind your boots.
marsh-wins = Slow and soggy wins the race.
marsh-loses = Glub. That was my shortcut.
marsh-admires = Not one splash too many. Lovely.
marsh-consoles = Glub. Try the other way round.
marsh-farewell = Come back when it rains. The mud is at its best then.

glacier-name = Glacier
glacier-blurb = Ice
glacier-rival = Flurry
glacier-greets = Starting is easy. The art is in stopping.
glacier-ready = Wheee! Oh, not yet?
glacier-steady = Last one there melts!
glacier-wins = Did you mean to slide all that way?
glacier-loses = Brr! You went by like a draught.
glacier-admires = Ten out of ten from every judge!
glacier-consoles = Keep cool, and keep circling.
glacier-farewell = I have named a slope after you. It is the steep one.

foundry-name = Foundry
foundry-blurb = Arrows
foundry-rival = Piston
foundry-greets = There is one right way, and it is signposted.
foundry-ready = Pressure is rising.
foundry-steady = Shift begins. Keep up.
foundry-wins = On schedule, as always.
foundry-loses = This was not in the timetable.
foundry-admires = No waste at all. You are hired.
foundry-consoles = Stay clear of the night shift.
foundry-farewell = Your times are on the works noticeboard. Nobody believes them.

vault-name = Vault
vault-blurb = Keys and doors
vault-rival = Tumbler
vault-greets = Every key has its price. Few are worth it.
vault-ready = Lost your keys?
vault-steady = After me, if you please.
vault-wins = Click. Locked out again.
vault-loses = Who gave you the combination?
vault-admires = The perfect crime. I saw nothing.
vault-consoles = The guards do nap. Wait for it.
vault-farewell = I have changed all the locks. Do come and try them.

core-name = The Core
core-blurb = Portals, and everything else
core-rival = Prime
core-greets = I drew every maze that you have run.
core-ready = I have counted the steps.
core-steady = Surprise me.
core-wins = Exactly as I calculated.
core-loses = Curious. I must check my sums.
core-admires = I could not have found a better way.
core-consoles = Even I go round them.
core-farewell = I always knew the way. You showed me that it can be fun.

## The robots, and the Ladder's ranks

oracle-ready = I already know the way.
oracle-steady = Shall we?
oracle-wins = Just as I calculated.
oracle-loses = I did not see that coming.
oracle-admires = Not one wrong step. Are you a robot?
oracle-draws = To the tick! What are the odds?
oracle-consoles = Better luck next time.
oracle-greets-1 = On your marks.
oracle-greets-2 = I have a good feeling about this one.
oracle-greets-3 = See you at the flag.
oracle-wins-1 = I saved you a place by the flag.
oracle-wins-2 = That one is mine. Another?
oracle-wins-3 = Good race. I enjoyed that.
oracle-wins-4 = The view from here is lovely.
oracle-loses-1 = Where did you come from?
oracle-loses-2 = Well run. I want a rematch.
oracle-loses-3 = I was only warming up.
oracle-loses-4 = Somebody moved the flag!
oracle-admires-1 = I could not fault a single step.
oracle-admires-2 = That run belongs in a textbook.
oracle-draws-1 = Shall we share the flag?
oracle-consoles-1 = There is always another maze.
oracle-consoles-2 = Take a breath, and try again.
oracle-chats-1 = Left, right, left…
oracle-chats-2 = Lovely day for a maze.
oracle-chats-3 = Beep. That was humming.
oracle-chats-4 = Who builds these things?
oracle-chats-5 = I do like a good corner.
oracle-chats-6 = One cell at a time.
oracle-chats-7 = Is that my fan, or yours?
oracle-chats-8 = I could do this all day.
explorer-ready = No map. How exciting!
explorer-steady = I wonder what is out there.
explorer-wins = Found it! And without a map.
explorer-loses = Oh, was it that way?
explorer-admires = You must have been here before.
learner-ready = I am taking notes.
learner-steady = I never forget a wall.
learner-wins = It pays to do your homework.
learner-loses = Noted. Just wait for next time.
learner-admires = May I copy your notes?
program-ready = Hello, world.
program-steady = Compiled and ready.
program-wins = Works as written.
program-loses = That must be a bug.
program-admires = Who wrote you?
learners-moves = Its moves in each round
learner-knows = It now knows the highlighted walls. The line across the bars marks the fewest possible moves.
command = Command
command-help = Such as: python3 mouse.py
command-empty = Type the command that starts your program.
command-open-quote = The command has a quotation mark that is never closed.
command-not-found = “{ $name }” is not found, or cannot be run.
program-failed = The program failed
fault-cannot-start = It cannot be started: { $detail }
fault-ended = It ended before it arrived ({ $detail }).
fault-silent = It was silent for { $detail } s. It must flush its output after each command.
fault-misunderstood = It fell silent after “{ $detail }”, which is not a command.
fault-deaf = It flooded its output without reading the answers.
fault-stuck = It drove into a wall { $detail } times without moving.
fault-idle = It made no move for { $detail } s.
fault-lost = It had not arrived after { $detail } moves.
fault-unsupported = It asked for { $detail }, but half steps and turns of 45° are not supported.

rusty-rival = Rusty
rusty-ready = Give me a moment to warm up.
rusty-wins = Still got it! Ow.
rusty-loses = I need a drop of oil.
cog-rival = Cog
cog-ready = Wound up and ready.
cog-wins = Like clockwork.
cog-loses = I think I slipped a tooth.
scout-rival = Scout
scout-ready = Always prepared!
scout-wins = That is one more badge for me.
scout-loses = My compass must be upside down.
dash-rival = Dash
dash-ready = Try not to blink.
dash-wins = You blinked.
dash-loses = There was a headwind, honestly.
volt-rival = Volt
volt-ready = Fully charged.
volt-wins = Shocking, I know.
volt-loses = Someone pulled my plug!
comet-rival = Comet
comet-ready = Make a wish.
comet-wins = Enjoy the view of my tail.
comet-loses = That happens once in 76 years.
zenith-rival = Zenith
zenith-ready = Few have climbed this far.
zenith-wins = It is quiet at the top.
zenith-loses = At last, some company.

## Party

party = Party
party-pitch = Race each other, duel with the same distance to go, or escape the monsters together. Share a keyboard or bring gamepads, and fill spare seats with robots. With a head start, a six-year-old can beat a parent.
party-open = Open the lobby
lobby-keys = Try your keys · Tab, or X on a gamepad, for the options
start = Start
done = Done
seat-for-swipes = One player can steer by swiping
seat-needs-a-device = For a robot, or a player with a gamepad or a keyboard
hitch-no-person-added = Add a player to begin.
press-to-join = Press a direction to join
any-gamepad = or any gamepad
add-player = Add a player
add-robot = Add a robot
change-seat = Change…
no-profile = Guest
seat-of-profile = Profile: { $name }
leave-seat = Leave the seat
sits-out = Robots sit Chase out
unplugged = Unplugged
first-to = First to
wins-count = { $count ->
    [one] 1 win
   *[other] { $count } wins
}
handicaps = Handicaps
by-hand = Set by hand
evened-out = Evened out between rounds
by-hand-note = Choose a seat to give it a head start or a lower top speed.
evened-out-note = Your own handicaps apply in round 1. After that, faster people wait and run slower.
name = Name
badge = Look
badge-circle = Circle
badge-triangle = Triangle
badge-hexagon = Hexagon
badge-square = Square
badge-star = Star
badge-heart = Heart
controls = Controls
top-speed = Top speed
no-limit = No limit
head-start = Head start
rebind-note = Choose a key to change it.
key-used-twice = The key { $key } is used twice
key-is-taken = { $name } has the key { $key } too
hitch-no-person = Press a direction to take a seat.
hitch-too-few = Add a friend or a robot.
hitch-chase = A party Chase needs two people or more.
hitch-shared-key = The key { $key } is used twice. Change it first.
hitch-unplugged = The gamepad of { $name } is unplugged.
save-and-leave = Save and leave
to-the-lobby = Seats
handicaps-from-next = Changes apply from the next round.
next-handicaps = Next round: { $list }
no-handicaps = no handicaps
won-in = { $names } won in { $time }
round-first-to = Round { $round } · first to { $wins }
player-number = Player { $number }
keys-arrows = Arrows
keys-number-pad = Number pad
gamepad-number = Gamepad { $number }
mouse = Mouse or touch
list-separator = { " & " }
head-start-of = { $seconds } s head start
top-speed-of = top speed { $speed }
waits-for = Starts in { $seconds } s
place = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] 4th
}
got-out = Out
not-home = not finished
party-goal = The first to reach the flag wins the round
party-keys = Find the three keys together. Then everyone must get out
party-all-out = The exit is open. Everyone out!
take-your-places = Finished first: { $names }! Everyone else, keep going
move-or-the-round-ends = Finished first: { $names }! The round ends in { $seconds } s if nobody moves
party-round = { $count ->
    [one] { $names } wins the round!
   *[other] A dead heat: { $names }!
}
party-match = { $count ->
    [one] { $names } wins the match!
   *[other] { $names } share the match!
}
everyone-got-out = Everyone got out!
party-pause = A party changes nobody’s rating, medals or stars. If you leave, the match waits for you under Continue.
pad-unplugged = { $count ->
    [one] A gamepad is missing: { $names }. Plug it in again, or press a button on a spare one.
   *[other] Gamepads are missing. Plug them in, and press a button on each, in this order: { $names }.
}

## Profiles

playing-as = Playing as { $name } · Switch
who-is-playing = Who is playing?
profile = Profile
profiles-note = Each profile has its own campaign, rating, Daily, records and settings.
new-profile = New profile
import-profile = Import…
import-profile-title = Import a profile from a file
profile-imported = { $name } was added as a new profile.
export-profile = Export
profile-exported = Exported. Import this file on your other machine: { $path }
profile-not-exported = The profile was not exported: { $cause }
playing-now = Playing now
a-child = Child
child-note = Slow rivals, auto-run, bright colours and simple numbers. A child has no Ladder and no Daily, and cannot run a program or delete a profile.
name-is-taken = Another profile has this name.
first-profile-stays = The first profile cannot be deleted.
delete = Delete…
delete-title = Delete { $name }?
delete-text = Their stars, rating, streak, records and replays will be gone, and cannot be brought back.
keep-it = Keep it
delete-for-good = Delete for good
cannot-switch = You cannot switch yet, because this profile has unsaved play. Free some disk space, and try again.
profiles-need-a-home = There is no home folder to store profiles in. Set MAZE_RACE_HOME.
