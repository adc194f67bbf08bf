title = Maze Race
tagline = The robot knows the way. Get there first.

## Main menu

mode-race = Race
mode-race-blurb = Same start, same exit
mode-duel = Duel
mode-duel-blurb = Your half against its half
mode-chase = Chase
mode-chase-blurb = Escape the monsters
lab = Lab
lab-blurb = See how it thinks; draw mazes
lab-open = Open the Lab
lab-pitch = Watch the value grid and A* search the same maze, step by step.
play = Play
quit = Quit
menu-keys = ↑ ↓ choose · → options · Enter play
menu-option-keys = ↑ ↓ choose · ← → change · Esc back
more-options = More options
main-options = Main options
robot-speed = Robot speed
speed-stroll = Stroll
speed-jog = Jog
speed-run = Run
speed-sprint = Sprint
speed-blitz = Blitz
speed = { $speed } cells/s
exhibition = exhibition
maze = Maze
size-small = Small
size-medium = Medium
size-large = Large
size-huge = 50 × 50
size-file = File…
custom-size = Size
custom-size-help = From 2x2 to 1000x1000
custom-size-note = The maze is { $size }, as set in More options.
best-of = Best of
generator = Generator
generator-backtracker = Backtracker
generator-growing-tree = Growing tree
generator-kruskal = Kruskal
generator-prim = Prim
generator-wilson = Wilson
generator-arena = Arena
monsters = Monsters
monster-speed = Monster speed
show-plans = Their routes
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
loading-font = Looking for a Chinese font

## A round

you = You
rival = Rival
rival-oracle = Oracle
rival-explorer = Explorer
rival-ghost = Ghost
ghost-finishes = finishes in { $time }
hopes-to-go = hopes { $count } to go
moves = { $count ->
    [one] 1 move
   *[other] { $count } moves
}
to-go = { $count } to go
round-of = Round { $round } · best of { $length }
go = Go!
rival-monsters = Monsters
mood-hunting = Hunting
mood-resting = Resting
mood-waking = Waking
caught = Caught!
chase-keys = Collect the keys, then reach the exit · { $hint } hint · { $plans } their routes · { $restart } restart · Esc pause
assisted = Assisted
practice = Practice
round-keys = Arrows or { $moves } move · { $hint } hint · { $values } values · { $restart } restart · Esc pause
zoom-for-numbers = Press + to zoom in and read the values
pause = Pause

## Pause

paused = Paused
resume = Resume
restart = Restart round
quit-to-menu = Quit to menu
ghost-pause = The ghost runs as it once ran, so there is no speed to change. Reach the exit before it does.

## Results

round-player = You win the round
round-robot = { $rival } wins the round
round-draw = A dead heat
match-player = You win the match!
match-robot = { $rival } wins the match
match-draw = The match is a draw
chase-round-player = You escaped
chase-round-robot = The monsters got you
chase-match-robot = The monsters win the match
lives-left = Lives left
score = Score { $player } – { $robot }
finish-or-skip = Finish the maze, or skip on
your-time = Your time
rival-time = { $rival }’s time
your-moves = Your moves
shortest = Shortest
next-round = Next round
rematch = Rematch
race-again = Race again
menu = Menu

## Why a maze cannot be played

no-route = No route leads from the start to the exit.
nothing-to-walk = The start is already the exit.
too-large = This maze is too large to play.
too-small-for-mode = This mode needs a maze of 5x5 or more.
no-robot-start = A Duel needs a maze with an R where the robot starts.
wrong-seats = A round needs at least one person, and has room for four racers.
too-small-for-chase = This maze has too little room for three keys and the monsters.
chase-on-terrain = Chase is played on plain floor, and this maze has terrain.
explorer-on-terrain = The Explorer plays only plain floor. Choose Oracle for this maze.
flaw-lone-portal = The portal at { $cell } has no twin.
flaw-crowded-portal = The portal at { $cell } has more than one twin.
flaw-keyless-door = The door at { $cell } has no key.
flaw-walled-bridge = The bridge at { $cell } must be open on all four sides.
flaw-barred-bridge = The bridge at { $cell } may not have an arrow or a door beside it.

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
terrain-portals-rule = A portal takes you to the one with the same shape
terrain-doors-rule = A key opens the doors with the same shape
terrain-hint = { $name }: Enter or a click switches it · { $rule }
terrain-not-in-chase = Chase is played on plain floor.
terrain-not-for-explorer = The Explorer plays plain floor. Choose Oracle for terrain.
terrain-from-the-file = A maze from a file brings its own.
trapped = You are trapped: no way leads from here to the exit.
your-cost = Your cost
least-cost = Least cost
route-costs = the best route costs { $count }
level-has-traps = This level has places from which no way leads to the exit.
format-level = Level
would-lose-terrain = Only a level keeps terrain. Choose Level, or SVG for a picture.
cannot-be-a-level = A level has at most a million cells, and its start is not its exit.
named-after-file = The level is named after its file.
unknown-key = This version does not know the level’s key “{ $key }”, and ignores it.
tool-walls = Walls
keys-held = Keys held
brush-paints = drag to paint · the right button erases
brush-turns = click to place, and again to turn · the right button erases
brush-places = click to place · the right button erases
lab-traps = { $count ->
    [one] A trap: a racer can reach the marked cell, and no exit from there.
   *[other] Traps: a racer can reach the { $count } marked cells, and no exit from there.
}
lab-traps-unknown = This level is too large to check for traps here. The command “maze-race solve” does it.
costs = Value grid
costs-legend = Each cell is worth minus the least cost from there to the exit · teal: the wave’s front
costs-total = cost { $count }
costs-ready = The exit is worth 0. The wave will spread from there, and mud will hold it up.
costs-step = Took { $cell }, worth { $value }, and { $count ->
    [0] gave no other cell a value.
    [one] gave 1 cell that leads here the value { $next }.
   *[other] gave { $count } cells that lead here the value { $next }.
}
costs-found = The wave has reached the start. Stepping to the best neighbour makes a route that costs { $moves }.
costs-no-route = The wave has filled all that it can reach, and the start has no value. There is no route.
blind = A*, on the walls alone
blind-legend = The monsters play plain floor, so this is the route with no terrain

## The Lab

lab-help = Drag to draw or erase · the right button erases · drag the start and the exit to move them
lab-no-route = No route
searching = Searching { $percent }% · Stop
example-textbook = 5 × 7
example-field = Open field
example-trap = U trap
example-walls = Thin walls
open-file = Open…
save-file = Save…
step = Step
step-back = Back
step-of = { $step } / { $steps }
steps-a-second = { $count } steps/s
width = Width { $cells }
height = Height { $cells }
undo = Undo
redo = Redo
race-this = Race this
chase-here = Chase here
expanded = { $count } expanded
wave = Value grid
wave-legend = Each cell is worth minus its distance from the exit · teal: the wave’s front
wave-ready = The exit is worth 0. The wave will spread from there.
wave-step = Took { $cell }, worth { $value }, and { $count ->
    [0] found no neighbour without a value.
    [one] gave 1 neighbour the value { $next }.
   *[other] gave { $count } neighbours the value { $next }.
}
wave-found = The wave has reached the start. Stepping to the highest value makes a route of { $moves }.
wave-no-route = The wave has filled all that it can reach, and the start has no value. There is no route.
astar = A*
astar-legend = F large, G left, H right · arrow: parent · teal and bold: open · blue: closed
astar-ready = Only the start is open. Its G is 0, and its H is the distance with no walls.
astar-step = Closed { $cell }, whose F is lowest ({ $f } = G { $g } + H { $h }), and { $count ->
    [0] opened no neighbour.
    [one] opened 1 neighbour.
   *[other] opened { $count } neighbours.
}
astar-found = The exit had the lowest F, { $moves }. The arrows lead back from it along a shortest route.
astar-no-route = No cell is left open, and the exit was never reached. There is no route.
unsaved = unsaved
unsaved-title = Save your maze first?
unsaved-text = The maze in the Lab has changes that are not saved.
draft-restored = This is the maze that was not saved when the game last ended.
save = Save
discard = Discard
cancel = Cancel
saved = Saved { $path }
only-exported = The file was written, but its format does not keep everything, so the maze is still unsaved.

## Files

open-title = Open a maze
save-title = Save the maze
open-path-help = Type a path, or drop a file on the window
save-path-help = Type a path
browse = Browse…
open = Open
use-this = Use this maze
recent = Recent files
format = Format
format-walls = Wall text
format-blocks = Block text
format-png = PNG
format-svg = SVG
drop-later = Leave this match first, then drop the file again.
drop-when-done = Wait for this or cancel it, then drop the file again.
route-of = shortest route { $count }
assumed-start-gaps = No start is marked, so it is the gap in the edge at { $cell }.
assumed-goal-gaps = No goal is marked, so it is the gap in the edge at { $cell }.
assumed-start-micromouse = No start is marked, so it is the micromouse start, the south-west cell.
assumed-goal-micromouse = No goal is marked, so it is the micromouse goal, the centre.
assumed-start-order = No start is marked, so it is the first floor cell, { $cell }.
assumed-goal-order = No goal is marked, so it is the last floor cell, { $cell }.
nothing-browsed = No file was chosen. If no dialog appeared, this desktop has none: type the path.
file-exists = That file exists. Save again to replace it.
cannot-write = { $path } cannot be written: { $cause }

## Ladder, Daily and Continue

ladder = Ladder
ladder-blurb = How fast a robot can you beat?
ladder-rules = Duels against Oracle, whose speed is your rating. Finish five mazes to be placed; then a win speeds it up and a loss slows it down. No hints or restarts, and giving up is a loss.
placement = Placement { $round } of { $rounds } · { $speed } cells/s
rating-now = Rating { $speed } cells/s
rating = Rating
best-rating = Best rating
rounds-played = Rounds
daily = Daily
daily-blurb = One maze for everyone today
daily-rules = One Duel for each date, against Oracle at 3 cells/s. The maze appears at Go, and your time on the first attempt is your score. Finish it, win or lose, to keep your streak.
daily-line = Maze Race Daily { $date } · { $time } · { $result } · streak { $streak }
no-score = no score
todays-score = Today’s score
against-oracle = Against Oracle
days-running = Streak
streak = Streak { $count }
no-preview = The maze appears at Go
strict-keys = Arrows or { $moves } move · Esc pause
strict-pause = This round counts, so it has no restart and no change of speed. Giving up after Go is a loss. Closing the window only suspends it.
practice-pause = This is practice, under the rules of the round that counts: no restart, and no change of speed.
give-up = Give up
must-finish = Finish the maze: your time still counts
practise = Practise
continue = Continue
continue-blurb = Your match is where you left it
continue-casual = The match goes on from where you left it.
continue-strict = This round counts. It goes on from where you left it.
really-discard = Discard for good?
more-waiting = { $count ->
    [one] An older match waits behind this one.
   *[other] { $count } older matches wait behind this one.
}
round = Round
on-the-clock = On the clock
cells-a-second = Rival’s cells/s

## Records, replays and codes

records = Records
history = History
wins = Wins
bests = Bests and medals
no-records = No rounds yet. Each one that you play will be here, with its replay.
when = When
mode = Mode
result = Result
remark = Medal or mark
won = Won
lost = Lost
drew = Drew
won-of = { $won } of { $played }
wins-note = A speed between two presets counts under the slower. Assisted and practice rounds, and those whose speed was changed, are left out.
speed-changed = Speed changed
best-pace = Best pace
fastest-beaten = Fastest beaten
newer = Newer
older = Older
back = Back
medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold
medal-platinum = Platinum
medal-won = { $medal } medal
medal-pace = { $medal } · pace { $pace }
would-have-beaten = You would have beaten a robot of up to { $speed } cells/s
try-it = Try it
replay = Replay
ghost = Ghost
race-ghost = Race ghost
seeking = Seeking { $percent }% · Stop
open-replay = Open a replay…
open-replay-title = Open a replay
no-replay = The replay cannot be opened. { $cause }
false-ghost = This run cannot be raced: playing it does not give the time that it claims.
share-code = Share code
share-code-help = Paste a friend’s, or copy yours
fixed-by-code = The next match is on the maze of the share code. Later ones are new again.
fixed-by-seed = Every match has the mazes of the seed “{ $seed }”. Clear it in More options for new ones.
copy = Copy
paste = Paste
copy-code = Copy code
copy-result = Copy result
copied = Copied: { $text }
code-length = A code is 20 letters and digits.
code-typo = This code has a typing mistake.
code-newer = This code is from a newer version of the game.
notice-moved-aside = A damaged file was moved aside: { $detail }
notice-newer = This is from a newer version, so it is left as it is and nothing is saved to it: { $detail }
notice-cannot-save = The game cannot save. { $detail }
notice-saving-again = The game can save again, and has saved all that was waiting.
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
theme-high-contrast = High contrast
language = Language
language-system = As the system
language-english = English
language-chinese = Simplified Chinese
no-chinese-font = No Chinese font was found, so the game stays in English. Install one, such as Noto Sans CJK.
ui-scale = Interface size
ui-scale-note = Above 100%, a screen grows only as far as it still fits: in a wide window, that is the race.
fullscreen = Fullscreen (F11)
reduced-motion = Reduced motion
volume = Volume
sound-off = Sound off. { $key } turns it on.
sound-on = Sound on. { $key } turns it off.
hold-to-run = Hold to run
seconds = { $seconds } s
key-up = Up
key-left = Left
key-down = Down
key-right = Right
key-hint = Hint
key-values = Value grid
key-plans = The rival’s plans
key-restart = Restart, or replay
key-try-speed = Try that speed, or replay a level
key-ghost = Race the ghost
key-copy = Copy
key-mute = Mute
key-save-run = Save the run as a challenge
key-conflict = Same key as: { $other }
press-a-key = Press a key
reset-keys = Reset keys
keys-note = Keys go by their place on the keyboard, and are named as on a US one. The arrows, Enter, Esc, + and − always work. With a mouse, hold the button to run towards the pointer. With a gamepad, use the d-pad or the left stick.
for-children = For children
for-children-on = For children: on
for-children-note = For children: a small maze, a rival at a stroll and no fog, and one press runs to the next fork. The Ladder and the Daily stay as they are. Switch it off to have your own options back.
fog = Fog
fog-explorer = Explorer is chosen: it is as much in the dark as you.
fog-oracle = Oracle sees through fog. Explorer is the fair rival.
lesson-tap = You are the round one. Tap an arrow key to move towards the flag
lesson-keys = You are the round one. Move with the arrow keys, and collect the three keys to open the exit
lesson-hold = Now hold a key to run
lesson-turn = Hold your next turn early, and you take the first opening
photo-finish = Photo finish: { $seconds } s
statistics = { $milliseconds } ms a frame · { $entities } entities

## The campaign

campaign = Campaign
campaign-blurb = Six worlds, six rivals
campaign-pitch = 48 levels, from a garden path to mud, ice and portals.
campaign-keys = Arrows choose · Enter plays · Esc goes back
up-next = Up next: { $level }
open-the-map = Open the map
opens-at = { $count } stars in { $world }
opens-at-long = Earn { $count } stars in { $world } to open this world.
new-level = new
pace = Pace
pace-gentle = Gentle
pace-normal = Normal
pace-fierce = Fierce
pace-gentle-note = Gentle: rivals run at half speed, and stars count in full
pace-fierce-note = Fierce: rivals are half as fast again, and three stars earn a badge
level-of = { $world } · level { $number }
goal-beat = Beat { $rival }
goal-within = Within { $seconds } s
goal-no-waste = No wasted move
goal-escape = Escape
goal-every-life = Never caught
helped = With help: one star at most
level-pause = { $restart } retries at any time, and costs nothing. If you are stuck, { $hint } shows the next moves and { $values } the value grid; you can then still earn the first star.
quit-to-map = Quit to map
you-beat = You beat { $rival }!
rival-was-first = { $rival } was first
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
card-route = Green is the best route. Red is wherever you left it.
card-best-route = No route is quicker than the one you took.
card-still-running = You can still finish the maze, or try again.
card-chase = The monsters hunt for 12 seconds, and then rest.
retry = Retry
next-level = Next level
to-the-ending = The end
to-the-map = To the map
map = Map
ghost-is-on = Your best ghost runs with you
ghost-is-off = Your best ghost stays behind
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
core-blurb = Portals, and all else
core-rival = Prime
core-greets = I drew every maze that you have run.
core-ready = I have counted the steps.
core-steady = Surprise me.
core-wins = Exactly as I calculated.
core-loses = Curious. I must check my sums.
core-admires = I could not have found a better way.
core-consoles = Even I go round them.
core-farewell = I always knew the way. You showed me that it can be fun.
