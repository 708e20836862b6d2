// Plays a chapter in its page's canvas: the platform's host, with a Play button and a panel.

import { listenToDebuggingKeys } from "./debugging.js";
import { add, barHeight, keepGestures, releaseKeysOutOfSight, setText } from "./dom.js";
import { describeGamepads } from "./hints.js";
import { Host } from "./host.js";
import { HeldKeys, asksFor, isShortcut } from "./keys.js";
import { fillPad } from "./pad.js";
import { LEAVE, Panel, TOUCH_SCREEN } from "./panel.js";
import { Seeker } from "./seeker.js";
import { isComposing, watchPhoneKeyboard } from "./typing.js";
import { say } from "./words.js";

/** @import { About } from "./calls.js" */
/** @import { Rust } from "./rust.js" */
/** @typedef {ReturnType<typeof layOut>} Parts */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {About} about
 * @param {Promise<Rust> | (() => Promise<Rust>)} loading a function is called when the reader presses Play
 */
export async function mountPlayer(canvas, about, loading) {
  const name = canvas.dataset.chapter ?? "";
  const isProject = name.startsWith("project");
  const number = Number(name.replace("project", ""));
  const parts = layOut(canvas, withActionsSaid(about), isProject ? 0 : number);
  canvas.ariaLabel = isProject ? say("Project {number}'s game. Space starts it.", { number }) : say("Chapter {number}'s game. Space starts it.", { number });
  try {
    const isOnRequest = typeof loading === "function";
    const rust = await (isOnRequest ? waitForPlay(parts).then(loading) : loading);
    rust.call(isProject ? "choose_project" : "choose_chapter", number);
    play(parts, rust);
    // A reader who has moved on meanwhile is not pulled back.
    const { top, bottom } = canvas.getBoundingClientRect();
    if (isOnRequest && bottom > 0 && top < innerHeight) canvas.click();
  } catch (error) {
    setText(parts.notice, say("The game did not load, so this is only a picture. Reload the page to try again."));
    console.warn(error);
  }
}

/**
 * The book's words include what its games call their keys.
 * @param {About} about
 * @returns {About}
 */
function withActionsSaid(about) {
  const actions = Object.entries(about.actions).map(([key, action]) => [key, action && say(action)]);
  return { ...about, actions: Object.fromEntries(actions) };
}

/**
 * Puts a Play button in the place of the notice, until it is pressed.
 * @param {Parts} parts
 */
async function waitForPlay({ stage, notice }) {
  const button = add(stage, "button", { className: "fetch" });
  add(button, "span", { className: "play", textContent: say("Play") });
  notice.remove();
  await new Promise((resolve) => button.addEventListener("click", resolve));
  button.replaceWith(notice);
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
  const notice = add(stage, "span", { className: "notice", role: "status", textContent: say("Loading the game…") });
  const idlePad = add(root, "div", { className: "pad", inert: true });
  fillPad(idlePad, about, new HeldKeys(() => {}), () => true);
  makeRoomFor(idlePad, root);
  return { root, stage, canvas, notice, idlePad, panel: new Panel(root, stage, chapter, about) };
}

/**
 * Tells player.css how much room the pad's buttons take.
 * @param {HTMLElement} pad
 * @param {HTMLElement} root
 */
function makeRoomFor(pad, root) {
  const hands = /** @type {HTMLElement[]} */ ([...pad.children]);
  const observer = new ResizeObserver(() => {
    if (!pad.isConnected) return;
    root.style.setProperty("--pad-height", `${Math.max(...hands.map((hand) => hand.offsetHeight))}px`);
    root.style.setProperty("--pad-width", `${hands.reduce((sum, hand) => sum + hand.offsetWidth, 0)}px`);
  });
  for (const hand of hands) observer.observe(hand);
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
      setText(playSign, host.onHold ? say("Resume") : say("Play again"));
      panel.show(host);
      lightPad(host.isOn);
      if (host.isInPlay && !wasInPlay && host.sight !== "most") root.scrollIntoView({ block: "nearest" });
      wasInPlay = host.isInPlay;
    },
    showMuted: (muted) => panel.showMuted(muted),
    showNote: (words) => panel.showNote(words),
    showFailure: (cause) => panel.showFailure(cause),
  });
  host.setTouch(TOUCH_SCREEN.matches);
  TOUCH_SCREEN.addEventListener("change", () => host.setTouch(TOUCH_SCREEN.matches));

  notice.remove();
  const playSign = add(stage, "span", { className: "play", textContent: say("Play"), ariaHidden: "true" });
  Object.assign(canvas, { hidden: false, tabIndex: host.field ? -1 : 0, role: "application" });
  const pad = Object.assign(document.createElement("div"), { className: "pad" });
  const lightPad = fillPad(pad, withActionsSaid(host.about), host.held, () => !host.isInPlay);
  idlePad.replaceWith(pad);
  makeRoomFor(pad, root);
  const seeker = new Seeker(host, () => panel.show(host));
  panel.connect(seeker);
  panel.show(host);
  panel.showMuted(host.muted);

  listenToPointer(parts, host);
  listenToKeys(parts, seeker);
  host.listenToGamepads(
    () => root.contains(document.activeElement),
    (count) => panel.showGamepads(describeGamepads(withActionsSaid(host.about), count)),
  );
  if (host.field) keepAboveKeyboard(parts, host.field);
  host.allowSoundAfterPress(root);
  keepGestures(root);
  root.classList.add("ready");
}

/**
 * @param {Parts} parts
 * @param {Host} host
 */
function listenToPointer({ root, canvas, panel }, host) {
  // Some games never stop, so only one that steers by a drag keeps the page from scrolling.
  host.listenToPointer(canvas, { mayScroll: () => !host.isInPlay, keepsDrags: () => host.status.readsPointer });

  // The first click is on Play, and not in the game.
  canvas.addEventListener("click", () => {
    host.focus();
    if (host.started) return;
    root.scrollIntoView({ block: "nearest" });
    host.act();
  });

  // After a click on a button, Space should flap, and not push that button again.
  panel.element.addEventListener("click", (event) => {
    const byPointer = event.detail > 0;
    const onButton = event.target instanceof Element && event.target.closest("button");
    if (byPointer && onButton) host.focus();
  });
}

/**
 * Every key that the panel lists works while the focus is on the canvas or on a button.
 * @param {Parts} parts
 * @param {Seeker} seeker
 */
function listenToKeys({ root, stage }, seeker) {
  const { host } = seeker;
  host.listenToKeys(root);
  listenToDebuggingKeys(root, seeker);
  root.addEventListener("keydown", (event) => {
    const isTyping = document.activeElement === host.field;
    // To mdBook, S is a search and ? is its help.
    if (isTyping) event.stopPropagation();
    if (event.defaultPrevented || isShortcut(event) || (isTyping && isComposing(event))) return;
    if (asksFor(event, LEAVE, host.about) && event.target instanceof HTMLElement) event.target.blur();
  });
  releaseKeysOutOfSight(stage, ["little", "none"]);
  releaseKeysOutOfSight(root);
}

/**
 * Shrinks the picture to what a phone's keyboard leaves of the screen, and brings it there.
 * @param {Parts} parts
 * @param {HTMLElement} field
 */
function keepAboveKeyboard({ root, stage }, field) {
  /** @type {number | undefined} */
  let lastHeight;
  watchPhoneKeyboard(field, (height) => {
    if (height === lastHeight) return;
    lastHeight = height;
    if (!height) return root.style.removeProperty("--room");
    const top = barHeight() + 8;
    root.style.setProperty("--room", `${height - top - 8}px`);
    scrollBy({ top: stage.getBoundingClientRect().top - (visualViewport?.offsetTop ?? 0) - top, behavior: "instant" });
  });
}
