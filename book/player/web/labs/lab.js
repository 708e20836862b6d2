// What every lab is made of: a diagram, things to drag in it, sliders, and verdicts.

import { add, keepGestures, releaseKeysOutOfSight, setText } from "../dom.js";
import { say } from "../words.js";
import { makeHandle } from "./handle.js";
import { short } from "./svg.js";

/** @import { Point } from "../replies.js" */
/** @import { Rust } from "../rust.js" */
/** @import { Handle } from "./handle.js" */
/**
 * @typedef {object} Verdict
 * @property {string} name what is asked
 * @property {string} answer a word or two
 * @property {string} reason the numbers behind it
 * @property {boolean} [hit] lights the verdict
 */
/** @typedef {{ shapes: string[], verdicts: Verdict[] }} View */

export class Lab {
  #root;
  #svg;
  #scene;
  #sliders;
  #verdicts;
  /** @type {() => View} */
  #view = () => ({ shapes: [], verdicts: [] });
  /** @type {(() => void)[]} */
  #resets = [];

  /**
   * @param {HTMLElement} root
   * @param {object} about
   * @param {string} about.title
   * @param {string} about.task what to try
   * @param {number} about.height of the diagram, which is 360 wide
   * @param {number} about.reasonLines the most lines in a verdict's reason
   * @param {boolean} [about.drags] whether it has shapes to drag
   */
  constructor(root, { title, task, height, reasonLines, drags = true }) {
    this.#root = root;
    Object.assign(root, { role: "group", ariaLabel: say("Lab: {title}", { title }) });
    keepGestures(root);
    releaseKeysOutOfSight(root);

    const heading = add(root, "div", { className: "heading" });
    add(heading, "strong", { textContent: say("Lab: {title}", { title }) });
    add(heading, "button", { type: "button", textContent: say("Reset") }).addEventListener("click", () => this.#reset());
    add(root, "p", { className: "task", textContent: task });

    const innerHTML = `<svg viewBox="0 0 360 ${height}"><g aria-hidden="true"></g></svg>`;
    const diagram = add(root, "div", { className: "diagram", innerHTML });
    this.#svg = /** @type {SVGSVGElement} */ (diagram.firstElementChild);
    this.#scene = this.#svg.children[0];
    this.#sliders = add(root, "div", { className: "sliders" });
    this.#verdicts = add(root, "div", { className: "verdicts", ariaLive: "polite" });
    this.#verdicts.style.setProperty("--reason-lines", `${reasonLines}`);
    this.#addCard();
    const keys = say("<kbd>Tab</kbd> picks a shape and the arrow keys move it, faster with <kbd>Shift</kbd>.");
    if (drags) add(root, "p", { className: "keys", innerHTML: keys });
  }

  /**
   * Waits for the module, and says so. Add the sliders first, so that nothing moves when it comes.
   * @param {Promise<Rust>} loading
   * @returns {Promise<Rust | undefined>} nothing, if it did not load
   */
  async waitFor(loading) {
    const controls = [...this.#root.querySelectorAll("button, .sliders, .verdicts, svg")];
    for (const control of controls) control.toggleAttribute("inert", true);
    const diagram = /** @type {Element} */ (this.#svg.parentElement);
    const notice = add(diagram, "p", { className: "notice", role: "status", textContent: say("Loading the lab…") });
    const rust = await loading.catch(() => undefined);
    if (!rust) return void setText(notice, say("This lab did not load. Reload the page to try again."));
    notice.remove();
    for (const control of controls) control.removeAttribute("inert");
    return rust;
  }

  /**
   * Lets the reader move `point`. Later handles lie on top of earlier ones.
   * @param {Point} point
   * @param {Handle} handle
   */
  drag(point, handle) {
    this.#resets.push(makeHandle(this.#svg, point, handle, () => this.#draw()));
  }

  /**
   * Adds a slider, and returns a way to read it.
   * @param {string} name
   * @param {{ min: number, max: number, step: number, value: number | (() => number) }} range
   *   A value that only the module knows is a function, which `show` calls.
   * @returns {() => number}
   */
  slider(name, { min, max, step, value }) {
    const label = add(this.#sliders, "label");
    add(label, "span", { textContent: name });
    const input = add(label, "input", { type: "range", min: `${min}`, max: `${max}`, step: `${step}` });
    const shown = add(label, "span", { className: "value", ariaHidden: "true" });
    const showValue = () => setText(shown, short(input.valueAsNumber, 3));
    const reset = () => {
      input.valueAsNumber = typeof value === "number" ? value : value();
      showValue();
    };
    input.addEventListener("input", () => {
      showValue();
      this.#draw();
    });
    this.#resets.push(reset);
    return () => input.valueAsNumber;
  }

  /**
   * Adds a row of options, and returns a way to read the chosen one's index. The first is chosen.
   * @param {string} name
   * @param {string[]} options
   * @returns {() => number}
   */
  choice(name, options) {
    const row = add(this.#sliders, "div", { className: "choice", role: "radiogroup", ariaLabel: name });
    add(row, "span", { textContent: name, ariaHidden: "true" });
    const list = add(row, "div");
    const inputs = options.map((option) => {
      const label = add(list, "label");
      const input = add(label, "input", { type: "radio", name });
      label.append(option);
      return input;
    });
    const reset = () => (inputs[0].checked = true);
    row.addEventListener("input", () => this.#draw());
    this.#resets.push(reset);
    return () => inputs.findIndex((input) => input.checked);
  }

  /**
   * Adds a row of switches, and returns a way to read them. All are on.
   * @param {string} name
   * @param {string[]} options
   * @returns {() => boolean[]}
   */
  switches(name, options) {
    const row = add(this.#sliders, "div", { className: "choice switches", role: "group", ariaLabel: name });
    const list = add(row, "div");
    const inputs = options.map((option) => {
      const label = add(list, "label");
      const input = add(label, "input", { type: "checkbox" });
      label.append(option);
      return input;
    });
    row.addEventListener("input", () => this.#draw());
    this.#resets.push(() => inputs.forEach((input) => (input.checked = true)));
    return () => inputs.map((input) => input.checked);
  }

  /**
   * Lets the diagram take the focus, for a lab that is played, and returns it. It takes the focus
   * back after a click on a control, so that the next key plays.
   * @param {string} name
   */
  playfield(name) {
    const field = /** @type {HTMLElement} */ (this.#svg.parentElement);
    Object.assign(field, { tabIndex: 0, role: "application", ariaLabel: name });
    add(this.#root, "p", { className: "keys", innerHTML: say("Click the picture, and play with the arrows and <kbd>Space</kbd>.") });
    // A label gives its input the focus as the click ends, so this waits for that.
    this.#sliders.addEventListener("pointerup", () => setTimeout(() => field.focus({ preventScroll: true })));
    return field;
  }

  /** @param {() => void} reset is called at the start, and by the Reset button */
  onReset(reset) {
    this.#resets.push(reset);
  }

  /** Shows the view again, for a lab that moves by itself. */
  redraw() {
    this.#draw();
  }

  /**
   * Adds a button below the sliders.
   * @param {string} name
   * @param {() => void} act
   */
  button(name, act) {
    add(this.#sliders, "button", { type: "button", textContent: name }).addEventListener("click", act);
  }

  /**
   * Shows what `view` returns, now and after every change.
   * @param {() => View} view
   */
  show(view) {
    this.#view = view;
    this.#reset();
    this.#root.classList.add("ready");
  }

  #reset() {
    for (const reset of this.#resets) reset();
    this.#draw();
  }

  #draw() {
    const { shapes, verdicts } = this.#view();
    this.#scene.innerHTML = shapes.join("");
    verdicts.forEach(({ name, answer, reason, hit }, index) => {
      const card = this.#verdicts.children[index] ?? this.#addCard();
      card.classList.toggle("hit", hit === true);
      [name, answer, reason].forEach((words, part) => setText(card.children[part], words));
    });
  }

  #addCard() {
    const card = add(this.#verdicts, "div", { className: "verdict", ariaAtomic: "true" });
    for (const className of ["name", "answer", "reason"]) add(card, "div", { className });
    return card;
  }
}
