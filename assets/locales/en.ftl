title = Maze Race
tagline = The robot knows the way. Get there first.

## Main menu

mode-race = Race
mode-race-blurb = Same start, same exit
play = Play
quit = Quit
menu-keys = ↑ ↓ choose · → options · Enter play
menu-option-keys = ↑ ↓ choose · ← → change · Esc back
more-options = More options
fewer-options = Fewer options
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
custom-size = Size
custom-size-help = From 2x2 to 1000x1000
best-of = Best of
generator = Generator
generator-backtracker = Backtracker
generator-growing-tree = Growing tree
generator-kruskal = Kruskal
generator-prim = Prim
generator-wilson = Wilson
loops = Loops
loops-share = { $percent }%
seed = Seed
seed-help = Any text, or blank for a surprise
auto-run = Auto-run
off = Off
on = On
loading = Building the maze

## A round

you = You
rival-oracle = Oracle
moves = { $count ->
    [one] 1 move
   *[other] { $count } moves
}
to-go = { $count } to go
round-of = Round { $round } · best of { $length }
go = Go!
assisted = Assisted
practice = Practice
round-keys = Arrows or WASD move · H hint · V values · R restart · Esc pause
zoom-for-numbers = Press + to zoom in and read the values
pause = Pause

## Pause

paused = Paused
resume = Resume
restart = Restart round
quit-to-menu = Quit to menu

## Results

round-player = You win the round
round-robot = { $rival } wins the round
round-draw = A dead heat
match-player = You win the match!
match-robot = { $rival } wins the match
match-draw = The match is a draw
score = Score { $player } – { $robot }
finish-or-skip = Finish the maze, or skip on
your-time = Your time
rival-time = { $rival }’s time
your-moves = Your moves
shortest = Shortest
next-round = Next round
rematch = Rematch
menu = Menu
