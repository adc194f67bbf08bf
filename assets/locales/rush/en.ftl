## The screens

rush = Rush
rush-blurb = The robot keeps getting faster
rush-pitch = Duel after duel, against a robot that gets faster. Spend your lead on sparks, and build a set of tricks. Three losses end the run.
rush-start-at = Start at
rush-easy = Easy
rush-usual = Usual
rush-brisk = Brisk
rush-hard = Hard
rush-fierce = Fierce
rush-best-from = Your best runs from { $speed }
rush-no-runs = No run from this speed yet
rush-best-runs = Best runs
rush-feats = Feats
rush-more-feats = More feats
rush-feat-count = { $done } of { $all } feats
rush-hat = Hat
rush-daily = Daily Rush
rush-daily-done = Daily: { $score }
rush-code = Code
rush-code-help = A friend’s RUSH- code, to play their mazes
rush-play-code = Play the code
rush-code-missing = A run’s code is RUSH- and then 16 letters and digits.
rush-unreadable = That run could not be read.
rush-waiting = Continue at stage { $stage }
rush-stage = Stage { $stage } · { $place }
rush-overtime = Overtime
rush-boss = Boss: { $rival }
rush-robot-needs = { $seconds } s to go
rush-rising = { $speed }, and rising
rush-points-for = { $sparks ->
    [0] The win
    [one] The win and a spark
   *[other] The win and { $sparks } sparks
}, ×{ $streak }
rush-best-entry = Best: { $score } from { $speed }
rush-too-late = Too late!
rush-help-sparks = Reach the flag before { $rival }. Pick up sparks for points while you have time
rush-help-gadget = Your new gadget, the { $gadget }, slows { $rival } down. { $count } sparks charge it
rush-help-charged-tap = Your { $gadget } is charged. Tap its button to use it
rush-help-charged = Your { $gadget } is charged. Press { $key } to use it
rush-help-retry = A new maze at the same speed. Your streak starts again
rush-help-offer = After every second stage you take an upgrade. A perk lasts for the whole run.
rush-not-charged = The gadget needs { $count } sparks
rush-after-you = Your wager gives { $rival } a head start
rush-trick-garden = { $rival } grows hedges in your half. Watch the marks
rush-trick-marsh = { $rival } throws mud into your half. Watch the marks
rush-trick-glacier = { $rival } freezes your floor. Watch the marks
rush-trick-foundry = { $rival } turns arrows against you. Watch the marks
rush-trick-vault = { $rival } swings your walls round. Watch the marks
rush-trick-core = { $rival } shifts your portals. Watch the marks
rush-offer-title = Stage { $stage } is won. Take one.
rush-offer-after-a-boss = { $rival } is beaten. Take one.
rush-heart-back = A beaten boss gives back a lost heart.
rush-offer-keys = ← → choose · { $key } takes it and starts the next maze
rush-next-world = Next: { $world }, where { $rival } runs at { $speed }
rush-next-boss = { $rival } now runs at { $speed }. After one more stage, it fights you as the boss
rush-gadget = GADGET
rush-perk = PERK
rush-perk-level = PERK · LEVEL { $level }
rush-wager = WAGER
rush-replaces = Replaces your { $gadget }.
rush-wager-lasts = Lasts until you have won { $count } stages.
rush-end = End the run
rush-really-end = End it at { $score } points?
rush-leave = Continue later
rush-over = The run is over
rush-daily-over = Today’s Rush is over
rush-facts = Sparks: { $sparks } · The robot reached { $speed }
rush-new-best = Your best from { $speed }
rush-best = Your best: { $score }
rush-no-upgrades = Win two stages to take your first upgrade.
rush-new-feats = New feats: { $count }
rush-many-new-feats = New feats: { $count }. The menu lists them all, under Feats
rush-try-next = A feat to try next
rush-unlocks = Unlocks: { $reward }
rush-unlocked = Unlocked: { $reward }
rush-code-line = A friend can play these mazes with the code { $code }
rush-share = Maze Race Rush: { $score } points, stage { $stage }. Beat it: { $code }
rush-new-run = New run
rush-same-mazes = Same mazes
rush-copy = Copy code
rush-previous-stage = Previous stage
rush-next-stage = Next stage
rush-try-speed = Try { $speed }
rush-saved-run = Your run waits at { $stage }, with { $score } points.
rush-play-these = Play these mazes

## Gadgets

upgrade-mud-pie = Mud pie
upgrade-mud-pie-does = Throws mud on { $amount } cells of the robot’s route.
upgrade-mud-pie-used = Splat! { $rival } works out a new route, and loses { $seconds } s
upgrade-mud-pie-unused = Mud would not slow { $rival } now, so you keep the charge
upgrade-hammer = Hammer
upgrade-hammer-does = Opens the wall that you push against.
upgrade-hammer-used = Crash! The wall is open
rush-hammer-unused-tap = Swipe against an inner wall, and then tap the Hammer’s button
upgrade-hammer-unused = Push against an inner wall, and then press { $key }
upgrade-flare = Flare
upgrade-flare-does = Lights up the next { $amount } cells of your best route.
upgrade-flare-used = Follow the light
upgrade-flare-unused = The way is lit already, so you keep the charge
upgrade-barricade = Barricade
upgrade-barricade-does = Closes a wall on the robot’s route, and forces a detour.
upgrade-barricade-used = Blocked! { $rival } works out a new route, and loses { $seconds } s
upgrade-barricade-unused = { $rival } has no other way from here, so you keep the charge
upgrade-short-circuit = Short circuit
upgrade-short-circuit-does = Stops the robot for { $amount } seconds.
upgrade-short-circuit-used = Zap! { $rival } loses { $seconds } s
upgrade-short-circuit-unused = { $rival } cannot be stopped now
upgrade-net = Net
upgrade-net-does = Fetches the { $amount } nearest sparks.
upgrade-net-used = Caught them!
upgrade-net-unused = No sparks are left, so you keep the charge

## Perks and wagers

upgrade-boots = Boots
upgrade-boots-does = Mud no longer slows you.
upgrade-truffles = Truffles
upgrade-truffles-does = Each cell of mud that you enter gives { $amount } points.
upgrade-bog = Bog
upgrade-bog-does = A cell of mud takes the robot as long as { $amount } cells, instead of 3.
upgrade-skates = Skates
upgrade-skates-does = You can stop and turn on ice.
upgrade-pirouette = Pirouette
upgrade-pirouette-does = Each cell of ice that you cross gives { $amount } points.
upgrade-cold-snap = Cold snap
upgrade-cold-snap-does = Ice takes the robot { $amount } times as long.
upgrade-magnet = Magnet
upgrade-magnet-does = { $amount ->
    [one] Sparks come to you from the next cell, even through walls.
   *[other] Sparks come to you from { $amount } cells away, even through walls.
}
upgrade-polish = Polish
upgrade-polish-does = A spark gives { $amount } points, instead of 75.
upgrade-shower = Spark shower
upgrade-shower-does = Every maze has { $amount } more sparks.
upgrade-clean-sweep = Clean sweep
upgrade-clean-sweep-does = Collecting four sparks in one maze gives { $amount } points.
upgrade-static = Static
upgrade-static-does = Each spark stops the robot for { $tenth } seconds.
upgrade-battery = Battery
upgrade-battery-does = { $amount } sparks charge your gadget, instead of 3.
upgrade-kick-start = Kick-start
upgrade-kick-start-does = Each maze begins by adding { $amount } to your gadget’s charge.
upgrade-bounty = Bounty
upgrade-bounty-does = Each use of your gadget gives { $amount } points.
upgrade-overcharge = Overcharge
upgrade-overcharge-does = Your gadget has { $amount }% of its strength.
upgrade-lookout = Lookout
upgrade-lookout-does = { $amount ->
    [one] You see each maze a second early.
   *[other] You see each maze { $amount } seconds early.
}
upgrade-spare-heart = Spare heart
upgrade-spare-heart-does = You get one more heart.
upgrade-safety-net = Safety net
upgrade-safety-net-does = A loss takes only { $amount } off your streak.
upgrade-rust = Rust
upgrade-rust-does = The robot is { $amount }% slower.
upgrade-early-bird = Early bird
upgrade-early-bird-does = Each second by which you win gives { $amount } points.
upgrade-daredevil = Daredevil
upgrade-daredevil-does = Winning by 2 seconds or less gives { $amount } points.
upgrade-double-or-nothing = Double or nothing
upgrade-double-or-nothing-does = Twice the score, but the robot is { $amount }% faster.
upgrade-after-you = After you
upgrade-after-you-does = Twice the score, but the robot starts { $amount } seconds before you.
upgrade-high-stakes = High stakes
upgrade-high-stakes-does = 75% more score, but a loss costs { $amount } hearts.
upgrade-hoard = Hoard
upgrade-hoard-does = Sparks give { $amount } times the points, but only if you win the maze.

## Feats and hats

feat-garden = Beat the Garden’s boss
feat-marsh = Beat the Marsh’s boss
feat-glacier = Beat the Glacier’s boss
feat-foundry = Beat the Foundry’s boss
feat-vault = Beat the Vault’s boss
feat-core = Beat the Core’s boss
feat-sweep = Win a maze with all its sparks
feat-collector = Collect 40 sparks in a run
feat-magpie = Collect 90 sparks in a run
feat-tinkerer = Use gadgets 5 times in a run
feat-saboteur = Use gadgets 20 times in a run
feat-double-shot = Use a gadget twice in one win
feat-mudlark = Enter 20 cells of mud in a run
feat-skater = Cross 45 cells of ice in a run
feat-whisker = Win by less than a second
feat-runaway = Win by 14 seconds
feat-on-fire = Win 5 stages with a streak of ×8
feat-comeback = Win three in a row after a loss
feat-gambler = Win 4 stages with a wager
feat-specialist = Raise a perk to level 3
feat-hot-start = Win 8 stages from Hard or above
hat-none = No hat
hat-cap = Cap
hat-bow = Bow
hat-headphones = Headphones
hat-top-hat = Top hat
hat-crown = Crown
