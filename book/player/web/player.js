// Plays a chapter in its page's canvas: the platform's host, with a Play button and a panel.

import { add, keepGestures } from "./dom.js";
import { Host } from "./host.js";
import { hasArrows, isShortcut } from "./keys.js";
import { fillPad } from "./pad.js";
import { Panel } from "./panel.js";

/** @import { Command } from "./panel.js" */
/** @import { Rust } from "./rust.js" */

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
 * @param {Rust} rust
 */
export function mountPlayer(canvas, rust) {
  const root = canvas.parentElement;
  if (!root) return;
  const name = canvas.dataset.chapter ?? "";
  const isProject = name.startsWith("project");
  const number = Number(name.replace("project", ""));
  rust.call(isProject ? "choose_project" : "choose_chapter", number);
  const host = new Host(rust, canvas, {
    show(status) {
      stage.classList.add("started");
      panel.show(status);
      lightPad();
    },
    showMuted: (muted) => panel.showMuted(muted),
    showFailure: (cause) => panel.showFailure(cause),
  });
  const { width, height, keys } = host.about;

  // The canvas is clear until the game starts, so the page's picture shows through it.
  const stage = add(root, "div", { className: "stage" });
  stage.append(...root.querySelectorAll(":scope > img"), canvas);
  add(stage, "span", { className: "play", textContent: "Play", ariaHidden: "true" });
  root.style.setProperty("--width", `${width}`);
  root.style.setProperty("--height", `${height}`);
  root.classList.toggle("wide", width > height);
  const ariaLabel = `${isProject ? "Project" : "Chapter"} ${number}'s game. Space starts it.`;
  Object.assign(canvas, { hidden: false, tabIndex: 0, role: "application", ariaLabel });
  const lightPad = fillPad(add(root, "div", { className: "pad" }), keys, host.held);
  const panel = new Panel(
    root,
    isProject ? 0 : number,
    keys,
    (command) => host.act(() => rust.call(command)),
    (rate) => host.act(() => rust.call("set_rate", rate)),
  );
  if (host.about.sound) panel.addMute(() => host.toggleMute());
  panel.show(host.status);
  root.classList.add("ready");
  keepGestures(root);

  // A whole click starts the game, so a finger that only scrolls past does not. That click is
  // on Play, and not in the game. After it, a press counts the moment that it lands.
  const takeKeys = () => canvas.focus({ preventScroll: true });
  canvas.addEventListener("click", () => {
    takeKeys();
    if (!host.started) host.act();
  });
  canvas.addEventListener("pointerdown", () => host.started && takeKeys());
  host.listenToPointer(canvas);
  host.allowSoundAfterPress(root);

  host.listenToKeys(canvas);
  canvas.addEventListener("keydown", (event) => {
    if (event.key === "Escape") canvas.blur();
    const command = DEBUGGING_KEYS[event.key.toLowerCase()];
    if (!command || event.defaultPrevented || isShortcut(event)) return;
    event.preventDefault();
    // In a game that is played with arrows, a slip of the finger must not freeze it.
    if (event.key.startsWith("Arrow") && hasArrows(keys)) return;
    if (!event.repeat || command === "step") host.act(() => rust.call(command));
  });

  // After a click on a button, Space should flap, and not push that button again.
  panel.element.addEventListener("click", (event) => {
    const byPointer = event.detail > 0;
    const onButton = event.target instanceof Element && event.target.closest("button");
    if (byPointer && onButton) takeKeys();
  });
}
