// Plays a chapter in its page's canvas.

import { recallBest, rememberBest } from "./best.js";
import { add, isShortcut, keepGestures } from "./dom.js";
import { Panel } from "./panel.js";
import { HEIGHT, Screen, WIDTH } from "./screen.js";

/** @import { Command } from "./panel.js" */
/** @import { Status } from "./replies.js" */
/** @import { Rust } from "./rust.js" */

/**
 * The window's keys, but H for hitboxes: a page needs Tab to move the focus.
 * @type {Record<string, Command | "press" | undefined>}
 */
const KEYS = {
  " ": "press",
  arrowup: "press",
  enter: "restart",
  p: "toggle_freeze",
  arrowdown: "toggle_freeze",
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
  const chapter = Number(canvas.dataset.chapter);
  const seed = Math.floor(Math.random() * 1_000_000);
  let status = rust.call("open_chapter", chapter, seed, recallBest(chapter));
  let started = false;
  let failed = false;
  let inSight = true;
  /** The animation frame that has been asked for, or 0. */
  let request = 0;
  /** @type {number | undefined} */
  let lastTime;

  // The canvas is clear until the game starts, so the page's picture shows through it.
  const stage = add(root, "div", { className: "stage" });
  stage.append(...root.querySelectorAll(":scope > img"), canvas);
  add(stage, "span", { className: "play", textContent: "Play", ariaHidden: "true" });
  const ariaLabel = `Chapter ${chapter}'s game. Space starts it.`;
  Object.assign(canvas, { hidden: false, tabIndex: 0, role: "application", ariaLabel });
  const screen = new Screen(canvas);
  const panel = new Panel(
    root,
    chapter,
    (command) => act(() => rust.call(command)),
    (rate) => act(() => rust.call("set_rate", rate)),
  );
  panel.show(status);
  root.classList.add("ready");
  keepGestures(root);

  /**
   * Starts the game if need be, makes a call, and shows the result.
   * @param {() => Status} call
   */
  function act(call) {
    if (failed) return;
    started = true;
    stage.classList.add("started");
    try {
      const { best } = status;
      status = call();
      if (status.best > best) rememberBest(chapter, status.best);
      screen.show(rust.draw(WIDTH, HEIGHT));
      panel.show(status);
    } catch (error) {
      failed = true;
      panel.showFailure(error);
      throw error;
    } finally {
      schedule();
    }
  }

  /** Asks for a frame if the game should be moving. Time that passes otherwise is not counted. */
  function schedule() {
    if (started && inSight && !document.hidden && !status.frozen && !failed) {
      request ||= requestAnimationFrame(frame);
    } else {
      cancelAnimationFrame(request);
      request = 0;
      lastTime = undefined;
    }
  }

  /** @param {number} time in milliseconds */
  function frame(time) {
    const elapsed = time - (lastTime ?? time);
    request = 0;
    lastTime = time;
    act(() => rust.call("advance", Math.round(elapsed * 1000)));
  }

  new IntersectionObserver((changes) => {
    inSight = changes[changes.length - 1].isIntersecting;
    schedule();
  }).observe(canvas);
  document.addEventListener("visibilitychange", schedule);

  /** @param {MouseEvent} event */
  function click(event) {
    canvas.focus({ preventScroll: true });
    act(() => rust.call("click", ...screen.pixelAt(event)));
  }
  // A whole click starts the game, so a finger that only scrolls past does not. After that, a
  // press counts the moment that it lands.
  canvas.addEventListener("click", (event) => {
    if (!started) click(event);
  });
  canvas.addEventListener("pointerdown", (event) => {
    if (started && event.button === 0) click(event);
  });

  canvas.addEventListener("keydown", (event) => {
    if (event.key === "Escape") canvas.blur();
    const name = KEYS[event.key.toLowerCase()];
    if (!name || isShortcut(event)) return;
    event.preventDefault();
    if (!event.repeat || name === "step") act(() => rust.call(name));
  });

  // After a click on a button, Space should flap, and not push that button again.
  panel.element.addEventListener("click", (event) => {
    const byPointer = event.detail > 0;
    const onButton = event.target instanceof Element && event.target.closest("button");
    if (byPointer && onButton) canvas.focus({ preventScroll: true });
  });
}
