// Downloads the game while the loading page shows the progress, and starts it.

import { prepareBrowser } from "./browser.js";
import { loadFiles } from "./files.js";
import startGame from "./game.js";
import { element } from "./page.js";

/** @param {"starting" | "no-webgl" | "no-download" | "too-old" | "stopped"} state */
function show(state) {
  document.body.dataset.state = state;
}

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/**
 * Moves the progress bar until the whole of `response` has arrived, and fails if it is not the whole game.
 * @param {Response} response
 */
async function followProgress(response) {
  const bar = element("progress", HTMLProgressElement);
  let received = 0;
  /** @param {Uint8Array} chunk */
  const write = (chunk) => {
    received += chunk.length;
    bar.value = received;
  };
  await response.body?.pipeTo(new WritableStream({ write }));
  if (received !== bar.max) {
    throw new Error(`${response.url} gave ${received} of ${bar.max} bytes, with status ${response.status}`);
  }
}

/** Returns the compiled game, or else shows why there is none. It is compiled while it is still arriving. */
async function download() {
  let hasArrived = false;
  try {
    const response = await fetch(new URL("game_bg.wasm", import.meta.url));
    // The type is set here, because not every web host knows it.
    const typed = new Response(response.clone().body, { headers: { "content-type": "application/wasm" } });
    const compiling = WebAssembly.compileStreaming(typed);
    // A failure is handled below, once it is clear whether the download is to blame.
    compiling.catch(() => {});
    await followProgress(response);
    hasArrived = true;
    show("starting");
    return await compiling;
  } catch (error) {
    console.error(error);
    show(hasArrived ? "too-old" : "no-download");
    return undefined;
  }
}

async function load() {
  document.documentElement.lang = navigator.language.startsWith("zh") ? "zh" : "en";
  if (!hasWebGl2()) {
    return show("no-webgl");
  }
  const [game] = await Promise.all([download(), loadFiles()]);
  if (!game) {
    return;
  }
  // A panic traps, and a phone may take the graphics away from a page that is in the background.
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && show("stopped"));
  element("#game", HTMLCanvasElement).addEventListener("webglcontextlost", () => show("stopped"));
  await prepareBrowser();
  await startGame({ module_or_path: game });
  // A page without HTTPS has no service worker, and a browser that refuses storage refuses one. It then needs the network.
  if (isSecureContext) {
    navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
  }
}

load().catch((error) => {
  console.error(error);
  show("stopped");
});
