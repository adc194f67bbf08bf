# Getting into a room
room = Room
room-pitch = In a room, up to 32 people race from their own machines, on one network or over the internet.
room-host = Host a room
room-join = Join a room
room-cannot-host = A room cannot be opened on this machine. Check its network. ({ $cause })
room-port-in-use = Port { $usual } is in use, so this room is on port { $port }. A firewall may have to allow that one.
room-connecting = Connecting…
invitation-title = Room { $code }
invitation-name = Your name
invitation-watch = Just watch
invitation-decline = Play alone
join-by-link = Scan the host’s QR code with your camera, or enter the room’s link below.
room-pitch-for-guests = Race your friends, each on their own screen. A friend hosts the room in the desktop game, and you join by its link.
join-name-help = Leave it empty for a made-up name
join-as = You will
join-race = Race
join-nearby = Rooms on this network
join-searching = None so far. Some networks hide them, but a link always works.
join-not-searching = The search for rooms is not available. Enter a link.
join-room-of = { $name }’s room
join-unnamed = A server
join-again = Go back to room { $code }
join-link = Link
join-link-help = Type or paste a link, or an address
join-enter = Join
join-code-title = Enter the room’s code
join-code-note = The host’s screen shows it. The room is at { $address }.
join-code = Code
join-code-help = Six letters and digits
join-new-room = Open a new room there
keypad-erase = Erase
link-syntax = A link looks like 192.168.1.20:7477/KQ7MZD. The host’s screen shows it.
link-only-a-code = That is only the code. Choose the room in the list, or enter its address first.
link-scheme = Only links that begin with http:// or https:// can be joined.
link-code = A code has six letters and digits, and never 0, O, 1, I or L.

# Why a room cannot be joined, or has ended
refused-wrong-code = There is no room with that code. Check it on the host’s screen.
refused-many-wrong-codes = Too many wrong codes were tried from here. Wait a minute, and check the code.
refused-locked = The room is locked. Ask its host to unlock it.
refused-full = The room is full. Wait until someone leaves, or join to watch.
refused-busy = The server is too busy. Try again later.
refused-no-new-rooms = That host opens no further rooms. Enter the code of its own room.
refused-removed = The host has removed you from the room.
refused-replaced = Another copy of the game has taken over your seat.
refused-too-frequent = This game sent the host too many messages. Join again.
refused-closed = The host has closed the room.
refused-other-version = The host has another version of the game. Install the same release on both machines.
lost-no-host = Nothing answers at that address. Check it, that the room is open, and that no firewall blocks it. ({ $detail })
lost-not-a-room = Something answers at that address, but it is not Maze Race. Check the link.
lost-insecure = No secure connection can be made. Check the link, and the server’s certificate. ({ $detail })
lost-needs-its-own-page = This page is secure, and so cannot join that room. Open the room’s link in a tab of its own.
lost-broken = The host is gone, or this machine has lost its network.
lost-unreadable = The host has sent something that this game cannot read. Install the same release on both machines.
lost-absurd = The host has sent something that cannot be played. ({ $detail })
room-interrupted = The host does not answer. Trying again…
room-ended = You have left the room
room-rounds-kept = Your finished rounds are in Records.
room-join-again = Join again

# The lobby
room-counts = { $racers } of { $most } racers · { $watchers } watching
room-how-to-join = To join, scan this, or choose Friends, then Join a room
room-other-addresses = If that address fails, try:
room-only-here = Only this machine can reach this address.
room-copy-link = Copy link
room-lock = Lock the room
room-unlock = Unlock
room-is-locked = Locked: nobody new can join
room-members-hint = Choose someone to give them a handicap, or to remove them.
room-you = { $name } (you)
room-is-host = Host
room-has-a-handicap = Handicap
room-is-ready = Ready
room-not-ready = Not ready
room-is-watching = Watching
room-is-away = Away
room-is-out = Out
room-contest = Contest
room-cup = Cup
room-knockout = Knockout
room-cup-rule = Each round gives points by place. The most points win.
room-knockout-rule = The slowest drop out of each round, until one is left.
room-rounds = Rounds
room-rounds-count = { $count ->
    [one] { $count } round
   *[other] { $count } rounds
}
room-servers-maze = the server’s own maze
room-names = Names
room-names-own = Their own
room-names-generated = Made up
room-ready = I’m ready
room-unready = Not ready after all
room-waits-for-host = The host starts the round.
room-starts-by-itself = The round starts by itself.
room-needs-a-racer = At least one racer is needed.
room-ready-count = { $ready } of { $racers } ready
room-end-match = End the match
room-end-match-title = End the match?
room-end-match-note = Everyone goes back to the lobby, and the points are lost.
room-remove = Remove from the room
room-remove-title = Remove { $name }?
room-remove-note = They could come back under another name, unless you lock the room.
room-handicap-note = Everyone else waits for a head start. Changes apply from the next round.
room-leave = Leave
room-leave-title = Leave the room?
room-leave-note = If you come back during the match, you keep your seat and your points.
room-hosts-leave-note = After 20 s, someone else in the room becomes the host until you are back.
room-now-the-host = The host has gone, so you are the host now.
room-own-name-note = Your name here is that of your profile.
room-close-note = The room runs in this game, so it closes for everyone.
reaction-good-luck = Good luck!
reaction-well-done = Well done!
reaction-wow = Wow!
reaction-oops = Oops!

# A generated name is one word from each list.
room-name = { $trait } { $animal }
room-traits = Brave Calm Quick Sunny Clever Merry Nimble Lucky Bold Witty Keen
room-animals = Hare Seal Owl Fox Otter Panda Tiger Crane Koala Lynx Finch Badger Gecko

# A round
room-round = { $contest } · round { $round } of { $rounds }
room-dropouts = { $count ->
    [one] the slowest drops out
   *[other] the slowest { $count } drop out
}
room-join-the-next = Join the next: { $code }
room-arrivals = { $arrived } of { $racers } finished
room-time-left = { $seconds } s left
room-wait = Others have a head start. You set off in { $seconds } s
room-goal-race = Reach the flag. The robot and the others race the same maze
room-goal-duel = Reach the flag. The others are hidden until you finish
room-trapped = No way leads on from here. Give up in the menu
room-you-finished = You finished in { $time }. Waiting for the others
room-you-were-late = Your finish reached the host late, so it counts as { $time }
room-move-soon = Move within { $seconds } s, or the round will not wait for you
room-not-awaited = Move, or the round will end without you
room-you-came-late = This Knockout began without you. You race in the next match
room-you-stopped = Your round is over
room-you-watch = You race from the next round on
room-you-watch-the-last-round = This is the last round. You race in the next match
room-you-are-out = You are out, and watch the rest
room-round-over = The round is over
room-in-danger = in danger
room-menu = Menu
room-menu-note = The race goes on. A room cannot be paused.
room-end-round = End the round for all

# The standings
room-after-round = After round { $round } of { $rounds }
room-champions = { $count ->
    [one] { $names } wins!
   *[other] { $names } share the win!
}
room-many-champions = { $count } racers share the win!
room-no-champion = Nobody has won a point
ending-late = late
ending-late-note = Your connection was lost or slow, so your finish was timed by when it reached the host.
ending-gave-up = gave up
ending-gave-up-note = You gave up the last round.
ending-silent = offline
ending-silent-note = The round ended while your connection was lost, so your run did not count.
ending-stood-still = stood still
ending-stood-still-note = The round did not wait for you, because you had not moved for 30 s.
ending-out-of-time = out of time
ending-out-of-time-note = The round ended before you reached the flag.
room-final = Final standings
room-standings = Standings
room-last-round = Last round
room-points = Points
room-place = Place
room-place-among = { $place }{ $ending ->
    [1] st
    [2] nd
    [3] rd
   *[other] th
} of { $racers }
room-no-place = no place
room-lobby = Lobby
room-save-results = Save as CSV
room-results-saved = The results are saved: { $path }
room-csv-shown-as = Shown as
room-csv-kind = Kind
room-csv-person = Person
room-csv-place = Place in round { $round }
room-csv-seconds = Seconds in round { $round }
room-csv-moves = Moves in round { $round }
