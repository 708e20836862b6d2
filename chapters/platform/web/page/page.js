// The exported page: plays the program that it holds.

import { Host } from "../host.js";
import { listKeys } from "../keys.js";
import { fillPad } from "../pad.js";
import { Rust } from "../rust.js";
import { layOut } from "./layout.js";

/** @import { About } from "../calls.js" */

/** @param {string} selector */
const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/**
 * @param {string} heading
 * @param {string} cause
 */
function showNotice(heading, cause) {
  part("#failure h1").textContent = heading;
  part("#failure pre").textContent = cause;
  part("#failure button").onclick = () => location.reload();
  addEventListener("keydown", ({ key, repeat }) => key === "Enter" && !repeat && location.reload());
  part("#failure").hidden = false;
}

/** @param {About} about */
function describeKeys(about) {
  const lines = listKeys(about).map(({ ways, action }) => {
    const keys = ways.map((way) => way.join(" ")).join(" or ");
    return action ? `${keys}: ${action}` : keys;
  });
  const play = lines.length > 0 ? lines : ["Space or click"];
  return [...play, "Enter: restart", ...(about.sound ? ["M: mute"] : [])].join("  ·  ");
}

/** @param {Rust} rust */
function play(rust) {
  const [main, stage, restart, mute, hint] = ["main", "#stage", "#restart", "#mute", "#hint"].map(part);
  const canvas = /** @type {HTMLCanvasElement} */ (part("canvas"));
  const isEmbedded = window !== top;
  document.documentElement.classList.toggle("embedded", isEmbedded);
  /** @param {boolean} muted */
  const showMuted = (muted) => (mute.ariaPressed = String(muted));
  const host = new Host(rust, canvas, {
    show({ death, ending }) {
      restart.classList.toggle("over", death !== null || ending !== null);
      lightPad();
      showHint();
    },
    showMuted,
    showFailure: (cause) => showNotice("The game stopped", cause),
  });
  const { title, keys } = host.about;
  document.title = canvas.ariaLabel = title;
  showMuted(host.muted);

  // Only the page around a frame can scroll. A game may play on after a `died:` event, so here
  // that is not reason enough to keep a finger from it.
  function mayScroll() {
    const { waiting, paused, ending } = host.status;
    return isEmbedded && (host.onHold || waiting || paused || ending !== null);
  }
  const lightPad = fillPad(part("#pad"), host.about, host.held, mayScroll);
  host.listenToKeys(window);
  host.listenToPointer(stage, { mayScroll, keepsDrags: () => true });
  host.allowSoundAfterPress(window);

  restart.hidden = false;
  // Unlike a click, this comes while another finger is down.
  restart.addEventListener("pointerup", (event) => event.button === 0 && host.restart());
  mute.hidden = !host.about.sound;
  mute.addEventListener("pointerup", (event) => event.button === 0 && host.toggleMute());
  // A frame hears the keyboard only once it has the focus.
  main.addEventListener("pointerdown", () => focus());
  addEventListener("keydown", (event) => {
    // An arrow that the game does not use would scroll the page around a frame.
    if (host.sight !== "none" && event.key.startsWith("Arrow") && !event.altKey && !event.metaKey) event.preventDefault();
  });

  let hasPlayed = false;
  function showHint() {
    const isTouch = main.classList.contains("touch");
    const forKeys = document.hasFocus() ? describeKeys(host.about) : "Click to play";
    const words = host.onHold ? `Paused. ${isTouch ? "Tap" : "Click"} to go on` : forKeys;
    if (hint.textContent !== words) hint.textContent = words;
    hint.classList.toggle("on-hold", host.onHold);
    hint.hidden = !host.onHold && (isTouch || (document.hasFocus() && hasPlayed));
  }
  for (const name of ["keydown", "pointerdown"]) {
    addEventListener(name, (event) => {
      hasPlayed ||= event.defaultPrevented || (name === "pointerdown" && keys.length === 0);
      showHint();
    });
  }
  addEventListener("blur", () => host.hold());
  for (const name of ["focus", "blur"]) addEventListener(name, showHint);

  function fit() {
    const isTouch = main.classList.contains("touch");
    layOut(main, stage, canvas, host.about, isTouch || host.about.sound);
    host.setTouch(isTouch);
    host.act();
  }
  main.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
  // A laptop's screen may take touches too.
  main.addEventListener("touchend", () => {
    if (main.classList.contains("touch")) return;
    main.classList.add("touch");
    fit();
  });
  addEventListener("resize", fit);
  fit();
}

async function load() {
  const bytes = Uint8Array.from(atob(part("#module").textContent ?? ""), (byte) => byte.charCodeAt(0));
  return Rust.start(await WebAssembly.compile(bytes));
}

// For the browser's console, and for tests: `await replay("hold left 30-90", 120)` is that script's trace.
Object.assign(window, {
  /** @type {(script: string, ticks: number) => Promise<string>} */
  replay: async (script, ticks) => (await load()).trace(script, ticks),
});

load()
  .then(play)
  .catch((error) => showNotice("The game could not start", error instanceof Error ? error.message : String(error)));
