// Plays a chapter in its page's canvas: the platform's host, with a Play button and a panel.

import { add, barHeight, keepGestures, releaseKeysOutOfSight, setText } from "./dom.js";
import { Host } from "./host.js";
import { HeldKeys, hasArrows, isShortcut } from "./keys.js";
import { fillPad } from "./pad.js";
import { Panel, TOUCH_SCREEN } from "./panel.js";

/** @import { About } from "./calls.js" */
/** @import { Command } from "./panel.js" */
/** @import { Rust } from "./rust.js" */
/** @typedef {ReturnType<typeof layOut>} Parts */

/**
 * The window's keys, but H for hitboxes: a page needs Tab to move the focus.
 * @type {Record<string, Command | undefined>}
 */
const DEBUGGING_KEYS = {
  p: "toggle_freeze",
  arrowdown: "toggle_freeze",
  n: "step",
  arrowright: "step",
  h: "toggle_hitboxes",
};

/**
 * @param {HTMLCanvasElement} canvas
 * @param {About} about
 * @param {Promise<Rust>} loading
 */
export async function mountPlayer(canvas, about, loading) {
  const name = canvas.dataset.chapter ?? "";
  const isProject = name.startsWith("project");
  const number = Number(name.replace("project", ""));
  const parts = layOut(canvas, about, isProject ? 0 : number);
  canvas.ariaLabel = `${isProject ? "Project" : "Chapter"} ${number}'s game. Space starts it.`;
  try {
    const rust = await loading;
    rust.call(isProject ? "choose_project" : "choose_chapter", number);
    play(parts, rust);
  } catch (error) {
    setText(parts.notice, "The game did not load, so this is only a picture. Reload the page to try again.");
    console.warn(error);
  }
}

/**
 * Makes all that takes up room, so that nothing moves when the module arrives.
 * @param {HTMLCanvasElement} canvas
 * @param {About} about
 * @param {number} chapter 0 for a project
 */
function layOut(canvas, about, chapter) {
  const { width, height } = about;
  const root = /** @type {HTMLElement} */ (canvas.parentElement);
  root.style.setProperty("--width", `${width}`);
  root.style.setProperty("--height", `${height}`);
  root.classList.add("laid-out", width > height ? "wide" : "tall");

  // The canvas is clear until the game starts, so the page's picture shows through it.
  const stage = add(root, "div", { className: "stage" });
  stage.append(...root.querySelectorAll(":scope > img"), canvas);
  const notice = add(stage, "span", { className: "notice", role: "status", textContent: "Loading the game…" });
  const idlePad = add(root, "div", { className: "pad", inert: true });
  fillPad(idlePad, about, new HeldKeys(() => {}), () => true);
  return { root, stage, canvas, notice, idlePad, panel: new Panel(root, chapter, about) };
}

/**
 * @param {Parts} parts
 * @param {Rust} rust
 */
function play(parts, rust) {
  const { root, stage, canvas, notice, idlePad, panel } = parts;
  let wasInPlay = false;
  const host = new Host(rust, canvas, {
    covered: barHeight(),
    show({ tapRestarts, death }) {
      stage.classList.add("started");
      // A death is left in plain view, for the hitboxes.
      stage.classList.toggle("offers", host.onHold || (tapRestarts && death === null));
      setText(playSign, host.onHold ? "Resume" : "Play again");
      panel.show(host);
      lightPad();
      if (host.isInPlay && !wasInPlay && host.sight !== "most") root.scrollIntoView({ block: "nearest" });
      wasInPlay = host.isInPlay;
    },
    showMuted: (muted) => panel.showMuted(muted),
    showFailure: (cause) => panel.showFailure(cause),
  });
  host.setTouch(TOUCH_SCREEN.matches);
  TOUCH_SCREEN.addEventListener("change", () => host.setTouch(TOUCH_SCREEN.matches));

  notice.remove();
  const playSign = add(stage, "span", { className: "play", textContent: "Play", ariaHidden: "true" });
  Object.assign(canvas, { hidden: false, tabIndex: 0, role: "application" });
  const pad = Object.assign(document.createElement("div"), { className: "pad" });
  const lightPad = fillPad(pad, host.about, host.held, () => !host.isInPlay);
  idlePad.replaceWith(pad);
  panel.connect({
    command: (command) => host.act(() => rust.call(command)),
    setRate: (rate) => host.act(() => rust.call("set_rate", rate)),
    toggleMute: () => host.toggleMute(),
  });
  panel.show(host);
  panel.showMuted(host.muted);

  listenToPointer(parts, host);
  listenToKeys(parts, host, rust);
  host.allowSoundAfterPress(root);
  keepGestures(root);
  root.classList.add("ready");
}

/**
 * @param {Parts} parts
 * @param {Host} host
 */
function listenToPointer({ root, canvas, panel }, host) {
  const takeKeys = () => canvas.focus({ preventScroll: true });
  // Some games never stop, so only one that steers by a drag keeps the page from scrolling.
  host.listenToPointer(canvas, { mayScroll: () => !host.isInPlay, keepsDrags: () => host.status.readsPointer });

  // The first click is on Play, and not in the game.
  canvas.addEventListener("click", () => {
    takeKeys();
    if (host.started) return;
    root.scrollIntoView({ block: "nearest" });
    host.act();
  });

  // After a click on a button, Space should flap, and not push that button again.
  panel.element.addEventListener("click", (event) => {
    const byPointer = event.detail > 0;
    const onButton = event.target instanceof Element && event.target.closest("button");
    if (byPointer && onButton) takeKeys();
  });
}

/**
 * Every key that the panel lists works while the focus is on the canvas or on a button.
 * @param {Parts} parts
 * @param {Host} host
 * @param {Rust} rust
 */
function listenToKeys({ root, canvas }, host, rust) {
  host.listenToKeys(root);
  root.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || isShortcut(event)) return;
    if (event.key === "Escape" && event.target instanceof HTMLElement) event.target.blur();
    const command = DEBUGGING_KEYS[event.key.toLowerCase()];
    if (!command) return;
    event.preventDefault();
    // In a game that is played with arrows, a slip of the finger must not freeze it.
    if (event.key.startsWith("Arrow") && hasArrows(host.about.keys)) return;
    if (!event.repeat || command === "step") host.act(() => rust.call(command));
  });
  releaseKeysOutOfSight(canvas, ["little", "none"]);
  releaseKeysOutOfSight(root);
}
