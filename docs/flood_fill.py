"""A micromouse that floods the maze from the centre, and assumes no wall until it has seen one.

    maze-race play --program 'python3 docs/flood_fill.py'
"""

from collections import deque

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # North, east, south and west.


def tell(*words):
    print(*words, flush=True)


def ask(*words):
    tell(*words)
    return input()


def beside(cell, way):
    return cell[0] + STEPS[way][0], cell[1] + STEPS[way][1]


def middle(length):
    return {(length - 1) // 2, length // 2}


width = int(ask("mazeWidth"))
height = int(ask("mazeHeight"))
cells = {(x, y) for x in range(width) for y in range(height)}
goals = [(x, y) for x in middle(width) for y in middle(height)]
walls = set()  # Each is the pair of cells that it parts.


def ways_out(cell):
    return [way for way in range(4) if beside(cell, way) in cells and (cell, beside(cell, way)) not in walls]


def flood():
    """The moves from each cell to a goal, as far as is known."""
    distances = dict.fromkeys(goals, 0)
    queue = deque(goals)
    while queue:
        cell = queue.popleft()
        for neighbour in (beside(cell, way) for way in ways_out(cell)):
            if neighbour not in distances:
                distances[neighbour] = distances[cell] + 1
                queue.append(neighbour)
    return distances


def look(here, heading):
    for turn, query in [(0, "wallFront"), (1, "wallRight"), (3, "wallLeft")]:
        way = (heading + turn) % 4
        if ask(query) == "true":
            walls.update([(here, beside(here, way)), (beside(here, way), here)])
            tell("setWall", *here, "nesw"[way])


def run():
    here, heading, shown = (0, 0), 0, {}
    while here not in goals:
        look(here, heading)
        distances = flood()
        tell("setColor", *here, "b")
        for cell, distance in distances.items() - shown.items():
            tell("setText", *cell, distance)
        shown = distances

        best = min(ways_out(here), key=lambda way: distances[beside(here, way)])
        while heading != best:
            ask("turnRight")
            heading = (heading + 1) % 4
        ask("moveForward")
        here = beside(here, heading)


run()
while ask("wasReset") == "true":  # In a trial of several runs, it keeps its walls.
    ask("ackReset")
    run()
