// Makes up for the ways in which a browser differs from a desktop: its pixels, keys, gestures, sound and clipboard.

import { element } from "./page.js";

/** The keys that would otherwise scroll the page, move the focus off the game, or open a search. */
const GAME_KEYS = /^(Arrow.*|Page.*|Home|End|Tab|Space|Backspace|Slash|Quote|F3)$/;

export async function prepareBrowser() {
  await distrustWrongPixelCounts();
  keepInputFromTheBrowser();
  startSoundAtTheFirstGesture();
  provideClipboard();
}

/**
 * When Chromium emulates a phone, it reports sizes in the real screen's pixels, and everything would be drawn three times
 * too large. Without that report, winit works the size out from the pixel ratio, as it does in Safari.
 */
async function distrustWrongPixelCounts() {
  /** @type {ResizeObserverEntry} */
  const { contentRect, devicePixelContentBoxSize } = await new Promise((resolve) => {
    new ResizeObserver(([entry], observer) => {
      observer.disconnect();
      resolve(entry);
    }).observe(document.body);
  });
  const reported = devicePixelContentBoxSize?.[0].inlineSize;
  if (Math.abs(reported - contentRect.width * devicePixelRatio) > 2) {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }
}

function keepInputFromTheBrowser() {
  const canvas = element("#game", HTMLCanvasElement);
  canvas.addEventListener("keydown", (event) => {
    if (GAME_KEYS.test(event.code) && !(event.ctrlKey || event.metaKey || event.altKey)) {
      event.preventDefault();
    }
  });
  // Safari zooms for a pinch or a double tap unless the events themselves are cancelled.
  for (const type of ["contextmenu", "wheel", "touchstart", "touchmove", "gesturestart"]) {
    canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { passive: false });
  }
}

/** A browser keeps a page silent until a key or a click. The game creates its audio context before that. */
function startSoundAtTheFirstGesture() {
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      for (const type of ["keydown", "pointerup", "touchend"]) {
        addEventListener(type, () => this.state !== "running" && this.resume(), { capture: true });
      }
      // A hidden tab gets no frames, so the game itself cannot stop its music.
      document.addEventListener("visibilitychange", () => (document.hidden ? this.suspend() : this.resume()));
    }
  };
}

/** A page without HTTPS, such as a room on the local network, has no `navigator.clipboard`. */
function provideClipboard() {
  /** @param {string} text */
  const writeText = async (text) => {
    /** @param {ClipboardEvent} event */
    const fill = (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener("copy", fill, { capture: true });
    document.execCommand("copy");
    removeEventListener("copy", fill, { capture: true });
  };
  if (!navigator.clipboard) {
    Object.defineProperty(navigator, "clipboard", { value: { writeText } });
  }
}
