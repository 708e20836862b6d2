// Plays a chapter in its page's canvas: the platform's host, with a Play button and a panel.

import { add, keepGestures, releaseKeysOutOfSight, setText } from "./dom.js";
import { Ending } from "./ending.js";
import { Host } from "./host.js";
import { HeldKeys, hasArrows, isMuteKey, isShortcut } from "./keys.js";
import { fillPad } from "./pad.js";
import { Panel } from "./panel.js";

/** @import { Outline } from "./apps.js" */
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
 * @param {Outline} outline
 * @param {Promise<Rust>} loading
 */
export async function mountPlayer(canvas, outline, loading) {
  const name = canvas.dataset.chapter ?? "";
  const isProject = name.startsWith("project");
  const number = Number(name.replace("project", ""));
  const parts = layOut(canvas, outline, isProject ? 0 : number);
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
 * @param {Outline} outline
 * @param {number} chapter 0 for a project
 */
function layOut(canvas, { width, height, keys, sound }, chapter) {
  const root = /** @type {HTMLElement} */ (canvas.parentElement);
  root.style.setProperty("--width", `${width}`);
  root.style.setProperty("--height", `${height}`);
  root.classList.add("laid-out", width > height ? "wide" : "tall");

  // The canvas is clear until the game starts, so the page's picture shows through it.
  const stage = add(root, "div", { className: "stage" });
  stage.append(...root.querySelectorAll(":scope > img"), canvas);
  const notice = add(stage, "span", { className: "notice", role: "status", textContent: "Loading the game…" });
  const idlePad = add(root, "div", { className: "pad", inert: true });
  fillPad(idlePad, keys, new HeldKeys(() => {}));
  return { root, stage, canvas, notice, idlePad, panel: new Panel(root, chapter, keys, sound) };
}

/**
 * @param {Parts} parts
 * @param {Rust} rust
 */
function play(parts, rust) {
  const { root, stage, canvas, notice, idlePad, panel } = parts;
  const host = new Host(rust, canvas, {
    show(status) {
      const { how } = rust.call("run_ending");
      stage.classList.add("started");
      stage.classList.toggle("lost", how === "lost" && ending.isSettled);
      setText(playSign, "Play again");
      panel.show(status, how);
      lightPad();
      ending.follow(status, status.death !== null || how !== null);
    },
    showMuted: (muted) => panel.showMuted(muted),
    showFailure: (cause) => panel.showFailure(cause),
  });
  const ending = new Ending(host);

  notice.remove();
  const playSign = add(stage, "span", { className: "play", textContent: "Play", ariaHidden: "true" });
  Object.assign(canvas, { hidden: false, tabIndex: 0, role: "application" });
  const pad = Object.assign(document.createElement("div"), { className: "pad" });
  const lightPad = fillPad(pad, host.about.keys, host.held);
  idlePad.replaceWith(pad);
  panel.connect({
    command: (command) => host.act(() => rust.call(command)),
    setRate: (rate) => host.act(() => rust.call("set_rate", rate)),
    toggleMute: () => host.toggleMute(),
  });
  panel.show(host.status, null);

  listenToPointer(parts, host, ending);
  listenToKeys(parts, host, rust);
  host.allowSoundAfterPress(root);
  keepGestures(root);
  root.classList.add("ready");
}

/**
 * @param {Parts} parts
 * @param {Host} host
 * @param {Ending} ending
 */
function listenToPointer({ root, stage, canvas, panel }, host, ending) {
  const takeKeys = () => canvas.focus({ preventScroll: true });
  // In a run, a press counts the moment that it lands. At other times a finger may be here only
  // to scroll, so it counts as it lifts: the browser cancels one that scrolls.
  /** @param {PointerEvent} event */
  const mayScroll = ({ pointerType }) =>
    pointerType !== "mouse" && (host.status.waiting || host.status.frozen || ending.isSettled);
  /** @type {number | undefined} */
  let heldBack;
  canvas.addEventListener("pointerdown", (event) => {
    if (!host.started || event.button !== 0) return;
    heldBack = mayScroll(event) ? event.pointerId : undefined;
    if (heldBack !== undefined) return;
    takeKeys();
    host.click(event);
    if (stage.matches(".lost")) ending.tap();
  });
  canvas.addEventListener("pointerup", (event) => {
    if (event.pointerId !== heldBack) return;
    heldBack = undefined;
    host.click(event);
    ending.tap();
  });
  canvas.addEventListener("pointermove", (event) => host.point(event));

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
 * The game's own keys need the focus on the canvas. Those that the panel shows work on it too.
 * @param {Parts} parts
 * @param {Host} host
 * @param {Rust} rust
 */
function listenToKeys({ root, canvas }, host, rust) {
  host.listenToKeys(canvas);
  root.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || isShortcut(event)) return;
    if (event.key === "Escape" && event.target instanceof HTMLElement) event.target.blur();
    if (host.about.sound && isMuteKey(event) && !event.repeat) host.toggleMute();
    const command = DEBUGGING_KEYS[event.key.toLowerCase()];
    if (!command) return;
    event.preventDefault();
    // In a game that is played with arrows, a slip of the finger must not freeze it.
    if (event.key.startsWith("Arrow") && hasArrows(host.about.keys)) return;
    if (!event.repeat || command === "step") host.act(() => rust.call(command));
  });
  releaseKeysOutOfSight(canvas);
  releaseKeysOutOfSight(root);
}
