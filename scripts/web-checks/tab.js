// Opens the game in Chromium, and operates it as a player does: by keys, taps and swipes.

import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";

import puppeteer from "puppeteer-core";

/** @typedef {import("../../assets/web/text-entry.js").Control} Control */
/** @typedef {{ event: string } & Record<string, any>} GameEvent */
/** @typedef {"up" | "down" | "left" | "right"} Way */

export const LAPTOP = { width: 1280, height: 720 };
export const PHONE = { width: 390, height: 844, isMobile: true, hasTouch: true };
export const PHONE_ON_ITS_SIDE = { ...PHONE, width: 844, height: 390, isLandscape: true };
/** This name leads to loopback, but the browser treats its pages as insecure, like those of a room on a local network. */
export const INSECURE_HOST = "room.test";

const LONGEST_WAIT_MS = 60_000;
/** @type {Record<Way, import("puppeteer-core").KeyInput>} */
const ARROWS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };
/** @type {Record<Way, [number, number]>} */
const STROKES = { up: [0, -60], down: [0, 60], left: [-60, 0], right: [60, 0] };

/** Starts a browser that draws without a GPU, and that can reach nothing but loopback. */
export function startBrowser() {
  return puppeteer.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    pipe: true,
    args: [
      ...["--use-gl=angle", "--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
      ...["--disable-quic", "--disable-component-update", "--disable-features=MediaRouter", "--no-proxy-server"],
      `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
  });
}

/**
 * Waits until `find` returns something, and returns that.
 * @template T
 * @param {string} what
 * @param {() => T | Promise<T>} find
 * @returns {Promise<NonNullable<T>>}
 */
export async function until(what, find) {
  for (const began = Date.now(); Date.now() - began < LONGEST_WAIT_MS; await sleep(50)) {
    const found = await find();
    if (found) {
      return found;
    }
  }
  throw new Error(`Gave up waiting for ${what}`);
}

/** One tab with the game in it. */
export class Tab {
  /** The errors in the console so far. @type {string[]} */
  errors = [];
  /** Every message in the console so far. @type {string[]} */
  messages = [];
  /** The events of matches that have not been waited for yet. @type {GameEvent[]} */
  events = [];

  /** @param {import("puppeteer-core").Page} page */
  constructor(page) {
    this.page = page;
    // The game's own log uses `console.log` for every level.
    page.on("console", (message) => {
      if (message.type() === "error" || message.text().startsWith("%cERROR")) {
        this.errors.push(message.text());
      }
    });
    page.on("console", (message) => this.messages.push(message.text()));
    page.on("pageerror", (error) => this.errors.push(String(error)));
  }

  /**
   * @param {import("puppeteer-core").BrowserContext} context Tabs of one context share their storage.
   * @param {import("puppeteer-core").Viewport} screen
   */
  static async blank(context, screen) {
    const tab = new Tab(await context.newPage());
    await tab.page.setViewport(screen);
    await tab.page.exposeFunction("reportEvent", (/** @type {GameEvent} */ event) => void tab.events.push(event));
    await tab.page.evaluateOnNewDocument(`addEventListener("maze-race", (event) => reportEvent(event.detail))`);
    return tab;
  }

  /** @param {string} address */
  async open(address) {
    await this.page.goto(address);
    return this.waitForState("playing");
  }

  async reload() {
    await this.page.reload();
    return this.waitForState("playing");
  }

  /** @param {string} state */
  async waitForState(state) {
    await until(`the page to be ${state}`, async () => {
      const now = await this.page.evaluate(() => document.body.dataset.state);
      if (now !== state && !["loading", "starting"].includes(now ?? "loading")) {
        throw new Error(`The page is ${now}, and not ${state}:\n${this.errors.join("\n")}`);
      }
      return now === state;
    });
    return this;
  }

  /**
   * Calls `use` in the page with the exports of one of the page's modules.
   * @template T
   * @param {string} name
   * @param {(module: any, ...values: any[]) => T} use
   * @param {unknown[]} values
   * @returns {Promise<Awaited<T>>}
   */
  async withModule(name, use, ...values) {
    const loader = `document.querySelector("script[type=module]").src`;
    const module = await this.page.evaluateHandle(`import(new URL("${name}", ${loader}).href)`);
    return this.page.evaluate(use, module, ...values);
  }

  /** @returns {Promise<Control[]>} */
  controls() {
    return this.withModule("text-entry.js", (module) => module.controls);
  }

  /**
   * Waits for the control whose label begins with this text.
   * @param {string} label
   */
  control(label) {
    return until(`"${label}"`, async () => (await this.controls()).find((each) => each.label.startsWith(label)));
  }

  /**
   * Waits for some frames, in which the game handles all the input so far.
   * @param {number} count
   */
  async frames(count = 3) {
    for (let frame = 0; frame < count; frame++) {
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  /**
   * Taps or clicks each of these controls in turn. On a touch screen, it first drags the page to the control.
   * @param {string[]} labels
   */
  async press(...labels) {
    const { height = 0, hasTouch } = this.page.viewport() ?? {};
    for (const label of labels) {
      const { x, y } = await until(`"${label}" to be in view`, async () => {
        await this.frames();
        const [left, top, wide, high] = (await this.control(label)).bounds;
        const middle = { x: left + wide / 2, y: top + high / 2 };
        const isInView = middle.y > 0 && middle.y < height;
        return isInView ? middle : await this.drag(middle.y > 0 ? -height / 3 : height / 3);
      });
      await (hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
      await this.frames();
    }
  }

  /**
   * Drags the page by its left edge, and holds it still before letting go, so that it does not glide on.
   * @param {number} down
   */
  async drag(down) {
    const middle = (this.page.viewport()?.height ?? 0) / 2;
    const finger = await this.page.touchscreen.touchStart(4, middle);
    for (const share of [0.1, 0.5, 1]) {
      await finger.move(4, middle + share * down);
      await this.frames(2);
    }
    await sleep(400);
    await finger.end();
    return undefined;
  }

  /** @param {Way[]} ways */
  async pressArrows(ways) {
    for (const way of ways) {
      await this.page.keyboard.press(ARROWS[way]);
    }
  }

  /** @param {Way} way */
  async swipe(way) {
    const { width = 0, height = 0 } = this.page.viewport() ?? {};
    const [right, down] = STROKES[way];
    const finger = await this.page.touchscreen.touchStart(width / 2, height / 2);
    await finger.move(width / 2 + right, height / 2 + down);
    await finger.end();
  }

  /**
   * Waits for the next event of this kind, and drops those before it.
   * @param {string} kind
   */
  async event(kind) {
    const found = await until(`the event ${kind}`, () => this.events.find(({ event }) => event === kind));
    this.events.splice(0, this.events.indexOf(found) + 1);
    return found;
  }
}
