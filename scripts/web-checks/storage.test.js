// Checks that progress is kept: after a reload, with two tabs, in a file, and as far as it can be when storage fails.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";

import { CODE, runByKeys } from "./race.js";
import { check } from "./setting.js";
import { LAPTOP, until } from "./tab.js";

/** @typedef {import("./tab.js").Tab} Tab */

/**
 * Wins the round that has begun, and waits until the game has tried to store it.
 * @param {Tab} tab
 */
async function win(tab) {
  await runByKeys(tab);
  assert.equal((await tab.event("round_finished")).winner, "player");
  await tab.withModule("files.js", (files) => files.inTransaction(() => {}));
}

/**
 * Counts the rows of the history, from the menu.
 * @param {Tab} tab
 */
async function roundsInRecords(tab) {
  await tab.press("Records", "History");
  return (await tab.controls()).filter(({ label }) => /^[0-9a-f]{14}$/.test(label)).length;
}

check("a reload offers Continue in mid-round, and finds the record afterwards", async (setting) => {
  const tab = await (await setting.newTab(LAPTOP)).open(`${setting.address}#${CODE}`);
  await tab.event("go");
  await tab.frames(10);
  await tab.reload();
  await tab.press("Continue ↵", "Resume");
  await tab.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 4000)));
  await win(tab);
  assert.equal(await roundsInRecords(await tab.reload()), 1);
});

check("a hidden tab pauses, and two tabs lose nothing", async (setting) => {
  const first = await (await setting.newTab(LAPTOP)).open(`${setting.address}#${CODE}`);
  await first.event("go");
  const second = await (await setting.newTab(LAPTOP)).open(`${setting.address}#${CODE}`);
  await second.event("go");
  await win(second);
  await first.page.bringToFront();
  await first.press("Resume");
  await first.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 4000)));
  await win(first);
  await second.page.bringToFront();
  assert.equal(await roundsInRecords(await second.reload()), 2);
});

check(
  "without storage the game plays and says so, and its profile can still be carried to a friend",
  async (setting) => {
    const tab = await setting.newTab(LAPTOP);
    await tab.page.evaluateOnNewDocument(`indexedDB.open = () => { throw new DOMException("", "SecurityError"); }`);
    await tab.open(`${setting.address}#${CODE}`);
    await tab.event("go");
    await win(tab);
    await until("the warning", () => tab.messages.find((text) => text.includes("lets the page store nothing")));

    const session = await setting.browser.target().createCDPSession();
    await session.send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath: setting.folder });
    await tab.press("Menu", "Playing as", "Export");
    const name = await until("the download", () =>
      readdirSync(setting.folder).find((name) => name.endsWith(".profile")),
    );
    await tab.page.close();

    const friend = await (await setting.newTab(LAPTOP, { isAFriends: true })).open(setting.address);
    await friend.press("Playing as");
    const [chooser] = await Promise.all([friend.page.waitForFileChooser(), friend.press("Import")]);
    await chooser.accept([join(setting.folder, name)]);
    await friend.press("Player 1 (2)");
    await friend.control("Playing as Player 1 (2)");
    await friend.withModule("files.js", (files) => files.inTransaction(() => {}));
    assert.equal(await roundsInRecords(await friend.reload()), 1);
  },
);

check("full storage is reported, and the round is stored once there is room", async (setting) => {
  const tab = await setting.newTab(LAPTOP);
  const session = await tab.page.createCDPSession();
  const { origin } = new URL(setting.address);
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 8000 });
  await tab.open(`${setting.address}#${CODE}`);
  await tab.event("go");
  await win(tab);
  await until("the warning", () => tab.messages.find((text) => text.includes("storage is full")));

  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await until("room", () => tab.withModule("files.js", (files) => !files.storageTrouble()));
  assert.equal(await roundsInRecords(await tab.reload()), 1);
});
