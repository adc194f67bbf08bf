// One maze, and two ways of running it. The desktop program makes and solves the maze, so the browser must agree with it.

import { runProgram } from "./setting.js";

/** @typedef {import("./tab.js").Tab} Tab */
/** @typedef {import("./tab.js").Way} Way */

/** The flags of a Race on a Medium maze, and its share code. */
export const MAZE_FLAGS = ["--seed", "golden", "--size", "25x13"];
export const CODE = "13400-S0D3X-1NA52-553ZE";

const MILLISECONDS_A_CELL = 100;
/** @type {Record<string, Way>} */
const WAYS = { "0,-1": "up", "1,0": "right", "0,1": "down", "-1,0": "left" };
/** The way in which a move seems to go in a maze that is turned clockwise. @type {Record<Way, Way>} */
const TURNED = { up: "right", right: "down", down: "left", left: "up" };

const walls = runProgram(["generate", ...MAZE_FLAGS]);
/** @type {[number, number][]} */
const path = JSON.parse(runProgram(["solve", "-", "--json"], walls)).path;

/** Each move of the best route, and whether the cell that it leaves is a fork. */
export const ROUTE = path.slice(1).map(([toX, toY], index) => {
  const [x, y] = path[index];
  return { way: WAYS[`${toX - x},${toY - y}`], leavesAFork: index === 0 || openSides(x, y) > 2 };
});

/**
 * @param {number} x
 * @param {number} y
 */
function openSides(x, y) {
  const lines = walls.split("\n");
  const [row, column] = [2 * y + 1, 4 * x + 2];
  const sides = [lines[row - 1][column], lines[row + 1][column], lines[row][column - 2], lines[row][column + 2]];
  return sides.filter((side) => side === " ").length;
}

/** @param {Tab} tab */
export function runByKeys(tab) {
  return tab.pressArrows(ROUTE.map(({ way }) => way));
}

/**
 * Swipes once for each fork, in a maze that is turned to fit an upright phone.
 * @param {Tab} tab
 */
export async function runBySwipes(tab) {
  for (const [index, { way, leavesAFork }] of ROUTE.entries()) {
    if (leavesAFork) {
      await tab.swipe(TURNED[way]);
      const cells = 1 + ROUTE.slice(index + 1).findIndex((move) => move.leavesAFork);
      await tab.page.evaluate(waitInGameTime, cells * MILLISECONDS_A_CELL);
    }
  }
}

/**
 * Waits in the page as the game counts time, in which no frame lasts longer than a quarter of a second.
 * @param {number} milliseconds
 */
async function waitInGameTime(milliseconds) {
  /** @returns {Promise<number>} */
  const nextFrame = () => new Promise(requestAnimationFrame);
  for (let before = await nextFrame(), left = milliseconds; left > 0;) {
    const now = await nextFrame();
    left -= Math.min(now - before, 250);
    before = now;
  }
}
