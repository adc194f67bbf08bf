## Levels that are not part of the campaign

untitled-level = Untitled
from-friends = From friends
test-run = Test run
goal-set-the-time = Set a time
editor = Editor
quit-to-editor = Back to the editor
level-needs-a-program = A level cannot bring a program along. Choose another rival.
## The map of the packs

packs = Packs
open-the-packs = Packs: 36 more levels
open-a-pack = Open a pack…
open-pack-title = Open a pack or a level
paste-a-level-code = Paste a level code
play-for-stars = Play for stars
level-count = { $count ->
    [one] { $count } level
   *[other] { $count } levels
}
broken-level = Broken
authors-ghost-note = The last goal is the author's time. Their ghost runs with you after your first win.
remove-pack = Remove this pack
remove-level = Remove this level
really-remove = Press again to remove
removed-from-the-map = Removed. Your stars and times will be back if you add it again.
pack-added = “{ $name }” has been added.
pack-updated = “{ $name }” has been updated.
own-level-count = { $count } of your own
pack-is-already-there = You already have “{ $name }”.
replace-pack-title = Replace “{ $name }”?
replace-pack-text = { $count ->
    [one] This file drops or changes the level “{ $name }”, which you have now. Your stars are kept for whenever you have it again.
   *[other] This file drops or changes { $count } levels that you have now, the first being “{ $name }”. Your stars are kept for whenever you have them again.
}
replace-pack = Replace
keep-both-packs = Keep both
delete-pack-title = Delete “{ $name }”?
delete-pack-text = You made this pack. Its levels cannot be brought back, unless you have saved them in a file.
pack-has-broken-levels = { $count ->
    [one] The level “{ $name }” is broken; choose it to see why.
   *[other] { $count } levels are broken, the first being “{ $name }”; choose one to see why.
}
pack-has-false-ghosts = { $count ->
    [one] The author's run does not beat “{ $name }”, so its ghost and its time are left out.
   *[other] The author's runs do not beat { $count } levels, the first being “{ $name }”, so their ghosts and times are left out.
}
level-cannot-be-opened = The level cannot be opened: { $cause }
level-code-copied = The level code has been copied. Paste it into a message.
notice-unreadable-pack = A pack has been left out: { $detail }
## The editor

editor-open = Open the editor
editor-pitch = Draw a level, beat it, and send it to a friend as one line of text.
open-in-the-editor = Open in the editor
open-in-the-lab = Open in the Lab
is-saved = saved
new-sheet = New
share = Share
save-as = Save as…
editor-by-mouse = Right button erases · wheel zooms · middle button or Shift pans
editor-by-keyboard = Arrows move · Space puts the tool down and lifts it · Tab leaves the board
editor-by-gamepad = A puts down and lifts · LT and RT choose a tool · Y undoes · X leaves the board · Select tests
editor-by-touch = Two fingers zoom and pan
tool-wall = Wall
tool-wall-help = Drag along the lines between cells. Begin on a wall to remove walls.
tool-hole = Hole
tool-hole-help = Cut cells out to give the level a shape. Begin on a hole to fill it.
tool-start = Start
tool-start-help = Place your start. The starts 2, 3 and 4 are for a party.
tool-rival = Rival
tool-rival-help = Give the rival a start of its own, so that nobody can follow it.
tool-exit = Exit
tool-exit-help = Move the exit, or add another.
tool-mud = Mud
tool-ice = Ice
tool-bridge = Bridge
tool-arrow = Arrow
tool-portal = Portal
tool-key = Key
tool-door = Door
tool-select = Select
tool-select-help = Drag to select, and then drag the selection to move or copy it.
tool-erase = Erase
tool-erase-help = Remove terrain, walls, holes, and further starts and exits.
variant-move = Move
variant-add = Add
mirror-sideways = Mirror ↔
mirror-upright = Mirror ↕
clear-selection = Clear
select-first = Select an area first.
drag-to-copy = Drag the selection to where its copy should go.
marks-would-meet = A start or an exit would land on another, so nothing was moved.
tab-level = Level
tab-size = Size
tab-more = More
key-name = Name
key-name-help = Name your level
key-world = World
key-speed = Speed
key-help = Help line
key-help-help = A hint for players
key-chinese-name = Chinese name
key-chinese-name-help = Optional
key-chinese-help = Chinese help
key-chinese-help-help = Optional
key-idea = Idea
key-idea-help = A note for designers
key-seed = Chase seed
key-seed-help = Places keys and dens
side-top = Top
side-bottom = Bottom
side-left = Left
side-right = Right
a-row = a row
a-column = a column
size-note = Add or remove a row or a column at that side. Up to 25 × 13 fits in the window.
size-is-at-its-limit = A level needs room for a start and an exit, and has at most 40,000 cells.

## The editor's checks and test runs

checks = Checks
check-too-large = With more than 40,000 cells, this is too large to check or share.
check-route = Best route costs { $cost }
check-no-trap = No trap
check-traps = { $count ->
    [one] A trap: { $count } cell has no way out
   *[other] A trap: { $count } cells have no way out
}
check-all-terrain-matters = All terrain changes the route
check-terrain-matters = The route depends on: { $terrain }
check-idle-terrain = No effect on the route: { $terrain }
check-fair-duel = The Duel is fair
check-needs-a-rival = A Duel needs a start for the rival. Place one with the tool Rival.
check-unfair-duel = Unfair: your route costs { $own }, and the rival's { $rivals }
check-unbeatable = The rival is too fast to be beaten
check-beaten = Beaten in { $time }
check-not-beaten = Not beaten yet
beat-it-to-share = Beat your level in a test run to share it. Your time becomes its third star.
test-won = This run is now the level's ghost, and its time is the third star.
test-won-with-help = A run with help does not count as beating your level.
test-too-long = A run of more than ten minutes cannot be the level's ghost.

## The editor's sheets

new-level-title = Begin a level
new-level-note = You can change the size and everything else afterwards.
begin-empty = Empty board
begin-with-a-maze = Generated maze
begin-with-a-level = Campaign level
begin-with-this = Begin with this
another-one = Another one
open-a-file = Open a file…
share-title = Share “{ $name }”
share-needs-a-sound-level = You can save any draft, but a level with a fault cannot be shared. Mend this first:
share-is-ready = It has been beaten in { $time }. That run goes with it as the author's ghost.
share-code-note = The code is one line of text that holds the whole level. A friend pastes it in Campaign, under Packs. Without your ghost, it is shorter.
share-has-no-name = The level has no name yet.
copy-the-code = Copy the code
copy-without-ghost = Copy without ghost
make-a-pack = Make a pack…
pack-title = Make a pack
new-pack = New pack
my-pack = My pack
pack-name-help = Name your pack
pack-is-empty = This pack has no levels yet. Add the level that you are editing.
level-in-hand = The level that you are editing:
add-to-the-pack = Add it to the pack
replace-in-the-pack = Replace that level
really-replace = Press again to replace
add-or-replace = It can be added, or replace level { $number }, “{ $name }”.
level-is-in-the-pack = It is level { $number } of this pack. Update it after a change to its name, its help or its ghost.
update-in-the-pack = Update it
packs-are-kept = Your packs are kept as you go, and can be played in Campaign, under Packs.
save-the-pack = Save a file to send
move-earlier = Move earlier
move-later = Move later
edit-level = Edit
pack-needs-a-named-level = Give the level a name first.
pack-is-full = A pack has at most 200 levels.
broken-level-cannot-be-edited = This level cannot be read. The map of the packs says why.
pack-saved = The pack has been saved as { $path }. Send that file to a friend.
