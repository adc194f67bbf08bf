// What every check is given: a browser, a web server on loopback, and the desktop program.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";

import sirv from "sirv";

import { startBrowser, Tab } from "./tab.js";

/** @typedef {import("./tab.js").GameEvent} GameEvent */

export const WEB = process.env.MAZE_WEB ?? assert.fail("Run scripts/check-web, which sets MAZE_WEB");
const PROGRAM = process.env.MAZE_RACE ?? assert.fail("Run scripts/check-web, which sets MAZE_RACE");
/** The game is served under this path, as it would be on a site with other pages. */
const SUB_PATH = "/games/maze/";

class Setting {
  /** The folder that the web server gives out. */
  served = WEB;
  /** The address of the game. */
  address = "";
  folder = mkdtempSync(join(tmpdir(), "maze-race-web-"));
  /** @type {Tab[]} */
  tabs = [];
  /** @type {import("node:child_process").ChildProcess[]} */
  programs = [];

  server = createServer((request, response) => {
    if (!request.url?.startsWith(SUB_PATH)) {
      return response.writeHead(404).end();
    }
    request.url = request.url.slice(SUB_PATH.length - 1);
    sirv(this.served, { brotli: true, gzip: true, dev: true })(request, response);
  });

  /** @param {import("puppeteer-core").Browser} browser */
  constructor(browser) {
    this.browser = browser;
  }

  /**
   * Opens an empty tab. Tabs share their storage, unless one is for a friend.
   * @param {import("puppeteer-core").Viewport} screen
   */
  async newTab(screen, { isAFriends = false } = {}) {
    const context = isAFriends ? await this.browser.createBrowserContext() : this.browser.defaultBrowserContext();
    const tab = await Tab.blank(context, screen);
    this.tabs.push(tab);
    return tab;
  }

  /**
   * Starts the desktop program, and returns the list to which its events are added.
   * @param {string[]} words
   */
  startProgram(...words) {
    const env = { ...process.env, MAZE_RACE_HOME: this.folder };
    const program = spawn(PROGRAM, [...words, "--events"], { env, stdio: ["ignore", "pipe", "inherit"] });
    this.programs.push(program);
    /** @type {GameEvent[]} */
    const events = [];
    createInterface(program.stdout).on("line", (line) => events.push(JSON.parse(line)));
    return events;
  }

  stopServing() {
    this.server.close();
    this.server.closeAllConnections();
  }
}

/**
 * Runs a command of the desktop program, and returns what it prints.
 * @param {string[]} words
 * @param {string} [input]
 */
export function runProgram(words, input) {
  return execFileSync(PROGRAM, words, { input, encoding: "utf8" });
}

/**
 * Declares a check, which gets a new browser. It fails if any of its tabs has an error in the console.
 * @param {string} name
 * @param {(setting: Setting, report: (line: string) => void) => Promise<void>} body
 */
export function check(name, body) {
  test(name, async (context) => {
    const setting = new Setting(await startBrowser());
    try {
      await once(setting.server.listen(0, "127.0.0.1"), "listening");
      const { port } = /** @type {import("node:net").AddressInfo} */ (setting.server.address());
      setting.address = `http://127.0.0.1:${port}${SUB_PATH}`;
      await body(setting, (line) => context.diagnostic(line));
    } finally {
      setting.programs.forEach((program) => program.kill());
      await setting.browser.close();
      setting.stopServing();
      rmSync(setting.folder, { recursive: true });
      const errors = setting.tabs.flatMap((tab) => tab.errors);
      errors.forEach((error) => context.diagnostic(`In the console: ${error}`));
    }
    assert.equal(setting.tabs.flatMap((tab) => tab.errors).length, 0, "The console has errors");
  });
}
