// Checks how the game arrives: its size, its loading page, and its cache for playing offline.

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { check, WEB } from "./setting.js";
import { INSECURE_HOST, LAPTOP, until } from "./tab.js";

/** @typedef {import("./tab.js").Tab} Tab */

const MOST_BYTES = 6_000_000;
/** A browser accepts no Brotli over plain HTTP, so a room on a local network has to send more. */
const MOST_BYTES_WITH_GZIP = 7_000_000;
const FOLDER = readdirSync(WEB).find((name) => name.startsWith("game-")) ?? assert.fail(`${WEB} has no game`);

/**
 * Opens the game, and measures what is sent and how long it takes until the menu.
 * @param {Tab} tab
 * @param {string} address
 */
async function measureLoading(tab, address) {
  /** @type {string[]} */
  const requested = [];
  tab.page.on("request", (request) => requested.push(request.url()));
  await tab.open(address);
  const { bytes, seconds } = await tab.page.evaluate(() => {
    const entries = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
    const sizes = entries.map((entry) => /** @type {PerformanceResourceTiming} */ (entry).encodedBodySize);
    return {
      bytes: sizes.reduce((sum, size) => sum + size),
      seconds: performance.getEntriesByName("shown")[0].startTime / 1000,
    };
  });
  await tab.control("Quick match");
  const elsewhere = requested.filter((url) => new URL(url).origin !== new URL(address).origin);
  assert.deepEqual(elsewhere, []);
  await tab.page.close();
  return { bytes, summary: `${(bytes / 1e6).toFixed(2)} MB, and ${seconds.toFixed(2)} s to the menu` };
}

check("the download is small, from a web host and from a room on a local network", async (setting, report) => {
  const fromAHost = await measureLoading(await setting.newTab(LAPTOP), setting.address);
  const server = setting.startProgram("serve", "--listen", "127.0.0.1:0", "--web", WEB);
  const { link } = await until("the room", () => server[0]);
  const onTheNetwork = new URL(".", link.replace("127.0.0.1", INSECURE_HOST)).href;
  const fromARoom = await measureLoading(await setting.newTab(LAPTOP, { isAFriends: true }), onTheNetwork);
  report(`With Brotli: ${fromAHost.summary}. With gzip: ${fromARoom.summary}`);
  assert.ok(fromAHost.bytes <= MOST_BYTES && fromARoom.bytes <= MOST_BYTES_WITH_GZIP);
});

check("the page says so if WebGL2 is missing or the download fails", async (setting) => {
  /** @type {(tab: Tab, state: string) => Promise<string>} */
  const textIn = async (tab, state) => {
    await tab.page.goto(setting.address);
    await tab.waitForState(state);
    return tab.page.evaluate(() => document.body.innerText);
  };
  const withoutWebGl = await setting.newTab(LAPTOP);
  await withoutWebGl.page.evaluateOnNewDocument(`HTMLCanvasElement.prototype.getContext = () => null`);
  assert.match(await textIn(withoutWebGl, "no-webgl"), /needs WebGL2/);

  setting.served = join(setting.folder, "broken");
  cpSync(WEB, setting.served, { recursive: true, filter: (path) => !path.includes(".wasm") });
  const cutOff = await setting.newTab(LAPTOP);
  assert.match(await textIn(cutOff, "no-download"), /could not be downloaded/);
  assert.ok(cutOff.errors.splice(0).some((error) => error.includes("404")));
});

check("the game can be installed, plays offline, and is replaced by a new version", async (setting) => {
  const tab = await (await setting.newTab(LAPTOP)).open(setting.address);
  /** @param {string} folder */
  const waitUntilOnlyCached = (folder) =>
    until(`${folder} to be cached`, async () => {
      const [names, isInControl] = await tab.page.evaluate(async () => {
        const { active, installing } = await navigator.serviceWorker.ready;
        return /** @type {const} */ ([await caches.keys(), active?.state === "activated" && !installing]);
      });
      return isInControl && names.length === 1 && names[0].endsWith(folder);
    });
  await waitUntilOnlyCached(FOLDER);
  const session = await tab.page.createCDPSession();
  assert.deepEqual((await session.send("Page.getInstallabilityErrors")).installabilityErrors, []);

  setting.served = join(setting.folder, "newer");
  cpSync(WEB, setting.served, { recursive: true });
  renameSync(join(setting.served, FOLDER), join(setting.served, "game-newer"));
  for (const name of ["index.html", "manifest.webmanifest", "service-worker.js"]) {
    const path = join(setting.served, name);
    writeFileSync(path, readFileSync(path, "utf8").replaceAll(FOLDER, "game-newer"));
  }
  await tab.reload();
  await waitUntilOnlyCached("game-newer");

  setting.stopServing();
  rmSync(setting.served, { recursive: true });
  await tab.reload();
  assert.match(await tab.page.$eval("script[type=module]", (script) => script.src), /game-newer/);
  await tab.press("Play ↵");
  await tab.event("go");
});
