## Levels that are not part of the campaign

untitled-level = Untitled
from-friends = From friends
test-run = Test run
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
