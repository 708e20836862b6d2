// The keys that freeze, step, rewind and show the hitboxes.

import { asksFor, isShortcut } from "./keys.js";
import { isComposing } from "./typing.js";

/** @import { Controls } from "./calls.js" */
/** @import { Seeker } from "./seeker.js" */
/** @typedef {keyof typeof DEBUGGING_KEYS} Command */

/** The window's keys, but H for hitboxes: a page needs Tab to move the focus. Each is named for a method of `Seeker`. */
export const DEBUGGING_KEYS = {
  toggleFreeze: { always: "F1", usual: "P" },
  step: { always: "F2", usual: "N" },
  rewind: { always: "F6", usual: "B" },
  toggleHitboxes: { always: "F9", usual: "H" },
};
/** @type {Record<string, Command | undefined>} */
const DEBUGGING_ARROWS = { ArrowDown: "toggleFreeze", ArrowRight: "step", ArrowLeft: "rewind" };
export const GIVE_UP = { always: "F8", usual: "Escape", sign: "Esc" };

/**
 * Whether ↓ freezes, → steps and ← rewinds. In a game of more than one button, a slip of the finger must not.
 * @param {Controls} controls
 */
export const leavesArrowsFree = ({ keys, typing }) => !typing && keys.every((key) => key === "space");

/**
 * Call it after `Host.listenToKeys`, since the game's own keys come first.
 * @param {GlobalEventHandlers} target
 * @param {Seeker} seeker
 */
export function listenToDebuggingKeys(target, seeker) {
  const { host } = seeker;
  const commands = /** @type {Command[]} */ (Object.keys(DEBUGGING_KEYS));
  /** The place of the key that is rewinding. @type {string | undefined} */
  let rewinder;
  target.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || isShortcut(event) || (host.field && isComposing(event))) return;
    if (seeker.where.seeking && !host.failed && asksFor(event, GIVE_UP, host.about)) {
      event.preventDefault();
      return seeker.giveUp();
    }
    const arrow = DEBUGGING_ARROWS[event.key];
    const command = arrow ?? commands.find((command) => asksFor(event, DEBUGGING_KEYS[command], host.about));
    if (!command) return;
    event.preventDefault();
    if (arrow && !leavesArrowsFree(host.about)) return;
    if (command === "rewind") rewinder = event.code;
    if (!event.repeat || command === "step") seeker[command]();
  });
  function release() {
    if (rewinder !== undefined) seeker.release();
    rewinder = undefined;
  }
  // macOS reports no key as let go while Command is down.
  target.addEventListener("keyup", ({ code, key }) => (code === rewinder || key === "Meta") && release());
  target.addEventListener("blur", release, { capture: true });
}
