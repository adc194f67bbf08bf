// What the game asks of the page round it. `src/platform/browser` has the other side of each exported function.

import { receiveFile } from "./files.js";

/** @type {string | undefined} */
let droppedFile;
let hasNews = false;
let wakeGame = () => {};

/**
 * Returns the element of the page that matches `selector`.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function element(selector, type) {
  const found = document.querySelector(selector);
  if (!(found instanceof type)) {
    throw new Error(`The page has no ${selector}`);
  }
  return found;
}

export function showGame() {
  document.body.dataset.state = "playing";
  performance.mark("shown");
  element("#game", HTMLCanvasElement).focus();
}

/** @param {string} tag */
export function setLanguage(tag) {
  document.documentElement.lang = tag;
}

export function isTouchScreen() {
  return matchMedia("(pointer: coarse)").matches;
}

/** @param {string} json */
export function announceEvent(json) {
  dispatchEvent(new CustomEvent("maze-race", { detail: JSON.parse(json) }));
}

export function ownAddress() {
  return location.origin + location.pathname;
}

export function folderAddress() {
  return new URL(".", location.href).href;
}

export function takeFragment() {
  const fragment = location.hash.slice(1);
  history.replaceState(null, "", ownAddress() + location.search);
  return fragment || undefined;
}

export function forgetRoom() {
  history.replaceState(null, "", folderAddress() + location.search);
}

export function askForPaste() {
  return prompt(document.documentElement.lang === "zh" ? "请粘贴到这里：" : "Paste it here:") ?? undefined;
}

export async function downloadChineseFont() {
  const response = await fetch(new URL("chinese.otf", import.meta.url));
  if (!response.ok) {
    throw new Error(`The font could not be downloaded: ${response.status}`);
  }
  return response.arrayBuffer();
}

/**
 * Lets the player choose a file, and returns its name.
 * @returns {Promise<string | undefined>}
 */
export function chooseFile() {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  return new Promise((resolve) => {
    input.onchange = () => resolve(receiveFile(input.files?.[0]));
    input.oncancel = () => resolve(undefined);
    input.click();
  });
}

export function takeDroppedFile() {
  const name = droppedFile;
  droppedFile = undefined;
  return name;
}

/** Tells the game that the page has something for it. */
export function reportNews() {
  hasNews = true;
  wakeGame();
}

export function takeHasNews() {
  const hadNews = hasNews;
  hasNews = false;
  return hadNews;
}

/** @param {() => void} callback */
export function onNews(callback) {
  wakeGame = callback;
  document.addEventListener("visibilitychange", reportNews);
  addEventListener("beforeunload", reportNews);
  // A link is followed only when the game starts. A match that is being played can be continued afterwards.
  addEventListener("hashchange", () => location.reload());
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", async (event) => {
    event.preventDefault();
    droppedFile = await receiveFile(event.dataTransfer?.files[0]);
    reportNews();
  });
}
