// The exported page: plays the program that it holds.

import { describeGamepads, keyHint, keyHints, writeHint } from "../hints.js";
import { Host } from "../host.js";
import { MUTE, RESTART, isMouseKey, signFor } from "../keys.js";
import { fillPad } from "../pad.js";
import { Rust } from "../rust.js";
import { watchPhoneKeyboard } from "../typing.js";
import { say } from "../words.js";
import { layOut } from "./layout.js";

/** @import { About } from "../calls.js" */

/** For how many of the game's frames a note stays, or the gamepads' hint. */
const READING_FRAMES = 720;

/** @param {string} selector */
const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/**
 * @param {string} heading
 * @param {string} cause
 */
function showNotice(heading, cause) {
  part("#failure h1").textContent = heading;
  part("#failure pre").textContent = cause;
  part("#failure button").textContent = say("Try again");
  part("#failure button").onclick = () => location.reload();
  addEventListener("keydown", ({ key, repeat }) => Object.values(RESTART).includes(key) && !repeat && location.reload());
  part("#failure").hidden = false;
}

/** @param {About} about */
function describeKeys(about) {
  const lines = keyHints(about);
  if (about.typing) lines.unshift(say("Type"));
  if (lines.length === 0) lines.push(say("Space or click"));
  lines.push(keyHint(signFor(RESTART, about), say("restart")));
  if (about.sound) lines.push(keyHint(signFor(MUTE, about), say("mute")));
  return lines;
}

/** @param {Rust} rust */
function play(rust) {
  const [main, stage, restart, mute, hint, note] = ["main", "#stage", "#restart", "#mute", "#hint", "#note"].map(part);
  const canvas = /** @type {HTMLCanvasElement} */ (part("canvas"));
  const isEmbedded = window !== top;
  document.documentElement.classList.toggle("embedded", isEmbedded);
  /** @param {boolean} muted */
  const showMuted = (muted) => (mute.ariaPressed = String(muted));
  /** The frames that have been shown, and the last on which the note and the gamepads' hint will be. */
  const frames = { now: 0, note: 0, gamepads: 0 };
  const host = new Host(rust, canvas, {
    records: new URLSearchParams(location.search).has("record"),
    show({ death, ending }) {
      frames.now = host.status.frames;
      if (frames.now > frames.note) note.hidden = true;
      restart.classList.toggle("over", death !== null || ending !== null);
      lightPad(host.isOn);
      showHint();
    },
    showMuted,
    showNote(words) {
      Object.assign(note, { hidden: false, textContent: words });
      frames.note = frames.now + READING_FRAMES;
    },
    showFailure: (cause) => showNotice(say("The game stopped"), cause),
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

  restart.ariaLabel = part("#restart span").textContent = say("Play again");
  mute.ariaLabel = say("Mute");
  restart.hidden = false;
  // Unlike a click, this comes while another finger is down.
  restart.addEventListener("pointerup", (event) => event.button === 0 && host.restart());
  mute.hidden = !host.about.sound;
  mute.addEventListener("pointerup", (event) => event.button === 0 && host.toggleMute());
  note.addEventListener("click", () => (note.hidden = true));
  // A frame hears the keyboard only once it has the focus.
  main.addEventListener("pointerdown", () => focus());
  addEventListener("keydown", (event) => {
    // An arrow that the game does not use would scroll the page around a frame.
    if (host.sight !== "none" && event.key.startsWith("Arrow") && !event.altKey && !event.metaKey) event.preventDefault();
  });

  const keysHint = describeKeys(host.about);
  let hasPlayed = false;
  /** @type {string[][]} */
  let forGamepads = [];
  function showHint() {
    const isTouch = main.classList.contains("touch");
    const forKeys = document.hasFocus() ? keysHint : [say("Click to play")];
    const hasGamepad = forGamepads.length > 0;
    const showsGamepads = hasGamepad && (frames.now < frames.gamepads || host.status.waiting);
    const resume = hasGamepad ? say("Paused. Press a button to go on") : isTouch ? say("Paused. Tap to go on") : say("Paused. Click to go on");
    writeHint(hint, host.onHold ? [[resume]] : showsGamepads ? forGamepads : [forKeys]);
    hint.classList.toggle("on-hold", host.onHold);
    const knowsKeys = isTouch || hasGamepad || (document.hasFocus() && hasPlayed);
    hint.hidden = !host.onHold && !showsGamepads && knowsKeys;
  }
  for (const name of ["keydown", "pointerdown", "input", "compositionstart"]) {
    addEventListener(name, (event) => {
      const needsNoKeys = keys.every(isMouseKey) && !host.field;
      hasPlayed ||= name === "keydown" ? event.defaultPrevented : name !== "pointerdown" || needsNoKeys;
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
  if (host.field) offerKeyboard(host, host.field, fit);
  fit();
  if (host.field && !isEmbedded) host.focus();

  host.listenToGamepads(
    () => true,
    (count) => {
      forGamepads = describeGamepads(host.about, count);
      frames.gamepads = frames.now + READING_FRAMES;
      showHint();
    },
  );
  Object.assign(window, { recording: () => rust.call("recording") });
}

/**
 * Shows the button that raises a phone's keyboard, and keeps the page above that.
 * @param {Host} host
 * @param {HTMLElement} field
 * @param {() => void} fit
 */
function offerKeyboard(host, field, fit) {
  const [main, button] = ["main", "#keyboard"].map(part);
  button.ariaLabel = say("Keyboard");
  button.hidden = false;
  button.addEventListener("click", () => host.raiseKeyboard());
  // A click would take the focus from the field, and so put the keyboard away.
  main.addEventListener("mousedown", (event) => event.preventDefault());
  watchPhoneKeyboard(field, (height) => {
    // An iPhone also slides the page up.
    Object.assign(main.style, height ? { height: `${height}px`, top: `${visualViewport?.offsetTop}px` } : { height: "", top: "" });
    fit();
  });
}

async function load() {
  const bytes = Uint8Array.from(atob(part("#module").textContent ?? ""), (byte) => byte.charCodeAt(0));
  return Rust.start(await WebAssembly.compile(bytes));
}

// For the browser's console, and for tests: `await replay("hold left 30-90", 120)` is that script's trace.
// With `?record` after the page's address, `recording()` gives what has been played.
Object.assign(window, {
  /** @type {(script: string, ticks: number) => Promise<string>} */
  replay: async (script, ticks) => (await load()).trace(script, ticks),
});

load()
  .then(play)
  .catch((error) => showNotice(say("The game could not start"), error instanceof Error ? error.message : String(error)));
