// Shows the world's pixels on a canvas of any size and density.

export const WIDTH = 360;
export const HEIGHT = 640;

/** @param {HTMLCanvasElement} canvas */
function contextOf(canvas) {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser gives a canvas no 2D context");
  return context;
}

export class Screen {
  #canvas;
  #world = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
  }

  /**
   * Enlarges the picture by a whole number, to at least the size that the display needs. The
   * browser shrinks it the rest of the way, which keeps pixels both sharp and equal.
   * @param {ImageData} picture
   */
  show(picture) {
    const canvas = this.#canvas;
    const scale = Math.max(1, Math.ceil((canvas.clientWidth * devicePixelRatio) / WIDTH));
    if (canvas.width !== WIDTH * scale) {
      canvas.width = WIDTH * scale;
      canvas.height = HEIGHT * scale;
    }
    contextOf(this.#world).putImageData(picture, 0, 0);
    const context = contextOf(canvas);
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#world, 0, 0, canvas.width, canvas.height);
  }

  /**
   * The world's pixel under the pointer.
   * @param {MouseEvent} event
   * @returns {[x: number, y: number]}
   */
  pixelAt(event) {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    return [
      Math.floor(((event.clientX - left) / width) * WIDTH),
      Math.floor(((event.clientY - top) / height) * HEIGHT),
    ];
  }
}
