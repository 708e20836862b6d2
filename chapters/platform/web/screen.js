// Shows the world's pixels on a canvas of any size and density.

import { say } from "./words.js";

/** @param {HTMLCanvasElement} canvas */
function contextOf(canvas) {
  const context = canvas.getContext("2d");
  if (!context) throw new Error(say("this browser gives a canvas no 2D context"));
  return context;
}

export class Screen {
  #canvas;
  #world;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {{ width: number, height: number }} size of the world
   */
  constructor(canvas, { width, height }) {
    this.#canvas = canvas;
    this.#world = Object.assign(document.createElement("canvas"), { width, height });
  }

  /**
   * Enlarges the picture by a whole number, to at least the size that the display needs. The
   * browser shrinks it the rest of the way, which keeps pixels both sharp and equal.
   * @param {ImageData} picture
   */
  show(picture) {
    const canvas = this.#canvas;
    const { width, height } = this.#world;
    const scale = Math.max(1, Math.ceil((canvas.clientWidth * devicePixelRatio) / width));
    if (canvas.width !== width * scale || canvas.height !== height * scale) {
      canvas.width = width * scale;
      canvas.height = height * scale;
    }
    contextOf(this.#world).putImageData(picture, 0, 0);
    const context = contextOf(canvas);
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#world, 0, 0, canvas.width, canvas.height);
  }

  /**
   * The world's point under the pointer. It may be outside the world.
   * @param {MouseEvent} event
   * @returns {[x: number, y: number]}
   */
  pointAt(event) {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    return [
      Math.floor(((event.clientX - left) / width) * this.#world.width),
      Math.floor(((event.clientY - top) / height) * this.#world.height),
    ];
  }
}
