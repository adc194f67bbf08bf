// Checks that the game can be played in a browser, and gives the same results there as on the desktop.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { CODE, MAZE_FLAGS, ROUTE, runByKeys, runBySwipes } from "./race.js";
import { check, runProgram, WEB } from "./setting.js";
import { INSECURE_HOST, LAPTOP, PHONE, PHONE_ON_ITS_SIDE, until } from "./tab.js";

const FIXTURES = join(import.meta.dirname, "../../tests/fixtures");
const MOST_MEMORY = 300 * 2 ** 20;

check("the golden codes and replays give the desktop's results", async (setting, report) => {
  const tab = await (await setting.newTab(LAPTOP)).open(setting.address);
  const lines = readFileSync(join(FIXTURES, "golden-codes.txt"), "utf8").trim().split("\n");
  for (const [code, checksum] of lines.map((line) => line.split(" "))) {
    assert.equal(await tab.withModule("game.js", (game, code) => game.checksumOfCode(code), code), +checksum, code);
  }
  const files = readdirSync(FIXTURES, { recursive: true, encoding: "utf8" });
  const replays = files.filter((path) => path.endsWith(".replay"));
  for (const path of replays) {
    const text = readFileSync(join(FIXTURES, path), "utf8");
    await tab.withModule("files.js", (files, text) => files.receiveFile(new File([text], "golden.replay")), text);
    assert.ok(await tab.withModule("game.js", (game) => game.replayVerifies("golden.replay")), path);
  }
  assert.ok(lines.length > 50 && replays.length > 30);
  report(`${lines.length} codes and ${replays.length} replays`);
});

check("a round is won by keys, and its link lets a friend race the run", async (setting, report) => {
  const tab = await (await setting.newTab(LAPTOP)).open(`${setting.address}#${CODE}`);
  await tab.event("go");
  await runByKeys(tab);
  const won = await tab.event("round_finished");
  assert.deepEqual([won.winner, won.player_moves], ["player", ROUTE.length]);

  const wasm = await tab.withModule("game.js", async (game) => (await game.default({})).memory.buffer.byteLength);
  const { JSHeapTotalSize: script = 0 } = await tab.page.metrics();
  report(
    `Memory on Medium: ${(wasm / 2 ** 20).toFixed(0)} MiB of the game's, ${(script / 2 ** 20).toFixed(0)} MiB of scripts'`,
  );
  assert.ok(wasm + script < MOST_MEMORY);

  await tab.page.evaluate(`navigator.clipboard.writeText = async (text) => void (window.copied = text)`);
  await tab.press("Copy");
  const message = String(await until("the copied text", () => tab.page.evaluate("window.copied")));
  const [link = ""] = message.match(/http\S+~\w+/) ?? assert.fail(`${message} has no challenge`);
  await tab.page.close();
  const friend = await (await setting.newTab(LAPTOP, { isAFriends: true })).open(link);
  await friend.event("go");
  await friend.pressArrows(["right"]);
  const lost = await friend.event("round_finished");
  assert.equal(lost.seconds, won.seconds);
  assert.notEqual(lost.winner, "player");
});

check("a level code opens from a link", async (setting) => {
  const map = "+---+---+---+\n| S   ~   G |\n+---+---+---+\n";
  const level = `format = "maze-race-level"\nversion = 1\nname = "Puddle"\nspeed = 0.5\nmap = '''\n${map}'''\n`;
  const { level_code: code } = JSON.parse(runProgram(["solve", "-", "--json"], level));
  const tab = await (await setting.newTab(LAPTOP)).open(`${setting.address}#${code}`);
  await tab.event("go");
  await tab.pressArrows(["right", "right"]);
  const won = await tab.event("round_finished");
  assert.deepEqual([won.winner, won.player_moves], ["player", 2]);
});

check("a round is won by swipes on a phone, whose controls suit a finger", async (setting) => {
  const tab = await (await setting.newTab({ ...PHONE, deviceScaleFactor: 2 })).open(`${setting.address}#${CODE}`);
  const assertControlsSuitAFinger = async () => {
    await tab.frames();
    const controls = await tab.controls();
    const isTooSmall = (/** @type {import("./tab.js").Control} */ { bounds }) => Math.min(bounds[2], bounds[3]) < 43.9;
    assert.ok(controls.length > 0);
    assert.deepEqual(controls.filter(isTooSmall), []);
    assert.equal(await tab.page.$eval("canvas", (canvas) => canvas.width / canvas.clientWidth), 2);
  };
  await tab.event("go");
  await assertControlsSuitAFinger();
  await runBySwipes(tab);
  const won = await tab.event("round_finished");
  assert.deepEqual([won.winner, won.player_moves], ["player", ROUTE.length]);
  await tab.control("Replay");
  await assertControlsSuitAFinger();
  await tab.page.setViewport({ ...PHONE_ON_ITS_SIDE, deviceScaleFactor: 2 });
  await assertControlsSuitAFinger();
  assert.deepEqual(await tab.page.evaluate(() => [scrollX, scrollY, visualViewport?.scale]), [0, 0, 1]);
});

check("a phone races a desktop client in a room, and does not hold it up while hidden", async (setting) => {
  const flags = ["--listen", "127.0.0.1:0", "--web", WEB, "--start-at", "2", "--rounds", "2", "--robot-speed", "0.5"];
  const server = setting.startProgram("serve", ...flags, ...MAZE_FLAGS);
  /** @type {(kind: string, round?: number) => Promise<import("./tab.js").GameEvent>} */
  const fromServer = (kind, round) =>
    until(`the server's ${kind}`, () => server.find((each) => each.event === kind && each.round === round));
  const { link } = await fromServer("room");

  const tab = await (await setting.newTab(PHONE)).open(link.replace("127.0.0.1", INSECURE_HOST));
  assert.equal(await tab.page.evaluate(() => isSecureContext), false);
  await tab.press("Leave it empty");
  assert.equal(await tab.page.evaluate(() => document.activeElement?.tagName), "INPUT", "The keyboard comes up");
  await tab.page.keyboard.type("Ada\n");
  await tab.press("Join");
  const joined = await fromServer("joined");
  assert.equal(joined.name, "Ada");
  // A reload keeps the seat.
  await tab.control("Copy link");
  await tab.frames();
  await tab.reload();
  await tab.control("Copy link");

  setting.startProgram("join", link, "--name", "Desktop", "--robot", "oracle", "--robot-speed", "2");
  await tab.event("go");
  await runBySwipes(tab);
  /** @type {{ name: string, seat: number, place: number | null, moves: number }[]} */
  const racers = (await fromServer("round_finished", 1)).racers;
  const [own, other] = ["Ada", "Desktop"].map((name) => racers.find((racer) => racer.name === name));
  assert.deepEqual([own?.seat, own?.moves, own?.place, other?.place], [joined.seat, ROUTE.length, 1, 2]);

  await setting.newTab(LAPTOP);
  assert.equal(await tab.page.evaluate(() => document.hidden), true);
  await fromServer("match_finished");
  await tab.page.bringToFront();
  await tab.event("match_finished");
});
