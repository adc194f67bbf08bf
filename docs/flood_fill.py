"""A micromouse that finds a goal in any maze, and keeps what it learns between runs.

    maze-race play --program 'python3 docs/flood_fill.py'

The protocol does not say where the start and the goals are. The mouse first assumes a
contest maze, which leads from the bottom left to the centre, and goes there by flood
fill. If it finds no goal there, it searches the whole maze depth first.

The mouse counts cells from its start. What it draws is therefore in the right place
only if the start is at the bottom left.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

# Directions are the numbers 0 to 3, clockwise from north.
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
WALL_QUERIES = ["wallFront", "wallRight", "wallBack", "wallLeft"]
# Flooding a larger maze again and again is too slow, so it is searched depth first.
MAX_FLOODED_CELLS = 64 * 64


class Cell(NamedTuple):
    x: int
    y: int

    def neighbour(self, direction: int) -> Cell:
        east, north = STEPS[direction]
        return Cell(self.x + east, self.y + north)


START = Cell(0, 0)


def tell(*words: object) -> None:
    """Send a command that has no answer."""
    print(" ".join(map(str, words)), flush=True)


def ask(command: str) -> str:
    """Send a command, and return its answer."""
    tell(command)
    return input()


def opposite(direction: int) -> int:
    return (direction + 2) % 4


def middle(length: int) -> set[int]:
    return {(length - 1) // 2, length // 2}


class Mouse:
    def __init__(self, width: int, height: int) -> None:
        self.cell = START
        self.heading = 0
        self.has_arrived = False
        self.visited: set[Cell] = set()
        # Each wall is stored from both sides, as a cell and a direction.
        self.walls: set[tuple[Cell, int]] = set()
        # The goals that were found, and the cells of the centre that may be goals.
        self.targets = {Cell(x, y) for x in middle(width) for y in middle(height)}
        # A flood covers the visited cells, and those that a contest maze would have.
        self.floodable: set[Cell] = set()
        if width * height <= MAX_FLOODED_CELLS:
            self.floodable = {Cell(x, y) for x in range(width) for y in range(height)}
        self.drawn_distances: dict[Cell, int] = {}

    def run(self) -> None:
        """Drive from the start to a goal, and ask to be put back at the start."""
        self.look_around()
        self.drive_to_targets()
        self.search_depth_first()
        if not self.has_arrived:
            raise SystemExit("No goal was found in the whole maze.")
        self.targets.add(self.cell)
        ask("ackReset")
        self.cell = START
        self.heading = 0
        self.has_arrived = False

    def drive_to_targets(self) -> None:
        """Follow the flood downhill, until the run ends or no target can be reached."""
        distances = self.flood()
        while self.cell in distances and not self.has_arrived:
            closer = distances[self.cell] - 1
            for direction in self.open_directions(self.cell):
                if distances.get(self.cell.neighbour(direction)) == closer:
                    self.move(direction)
                    break
            else:
                # Either a new wall is in the way, or this target is not a goal.
                self.targets.discard(self.cell)
                distances = self.flood()

    def search_depth_first(self) -> None:
        """Walk to every cell that can be reached, until the run ends."""
        searched = {self.cell}
        way_back: list[int] = []
        while not self.has_arrived:
            for direction in self.open_directions(self.cell):
                if self.cell.neighbour(direction) not in searched:
                    self.move(direction)
                    searched.add(self.cell)
                    way_back.append(opposite(direction))
                    break
            else:
                if not way_back:
                    return
                self.move(way_back.pop())

    def flood(self) -> dict[Cell, int]:
        """Return and draw each cell's distance to a target, by the known walls."""
        distances = dict.fromkeys(self.targets & self.floodable, 0)
        queue = deque(distances)
        while queue:
            cell = queue.popleft()
            for direction in self.open_directions(cell):
                neighbour = cell.neighbour(direction)
                if neighbour in self.floodable and neighbour not in distances:
                    distances[neighbour] = distances[cell] + 1
                    queue.append(neighbour)
        for cell, distance in distances.items() - self.drawn_distances.items():
            tell("setText", *cell, distance)
        self.drawn_distances = distances
        return distances

    def open_directions(self, cell: Cell) -> Iterator[int]:
        """Yield the directions in which no wall has been seen."""
        for direction in range(4):
            if (cell, direction) not in self.walls:
                yield direction

    def move(self, direction: int) -> None:
        while self.heading != direction:
            ask("turnRight")
            self.heading = (self.heading + 1) % 4
        ask("moveForward")
        self.cell = self.cell.neighbour(direction)
        # A trial asks for a reset at a goal. A race ends the program there.
        self.has_arrived = ask("wasReset") == "true"
        self.look_around()

    def look_around(self) -> None:
        """Record and draw the walls of the current cell, on the first visit."""
        if self.cell in self.visited:
            return
        self.visited.add(self.cell)
        self.floodable.add(self.cell)
        tell("setColor", *self.cell, "b")
        for right_turns, query in enumerate(WALL_QUERIES):
            direction = (self.heading + right_turns) % 4
            if ask(query) == "true":
                self.walls.add((self.cell, direction))
                self.walls.add((self.cell.neighbour(direction), opposite(direction)))
                tell("setWall", *self.cell, "nesw"[direction])


def main() -> None:
    mouse = Mouse(width=int(ask("mazeWidth")), height=int(ask("mazeHeight")))
    while True:
        mouse.run()


if __name__ == "__main__":
    main()
