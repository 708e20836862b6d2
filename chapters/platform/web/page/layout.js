// Shares the screen between the game and its buttons.

/** The buttons cover the game sooner than shrink it to less than this share of its width. */
const SMALLEST_SHARE = 0.55;

/**
 * Tries each of page.css's layouts, takes the best, and fits the canvas to what is left.
 * @param {HTMLElement} main
 * @param {HTMLElement} stage
 * @param {HTMLCanvasElement} canvas
 * @param {{ width: number, height: number }} size of the world
 */
export function layOut(main, stage, canvas, { width, height }) {
  /** @param {string} layout */
  function scaleIn(layout) {
    main.dataset.layout = layout;
    return Math.min(stage.clientWidth / width, stage.clientHeight / height);
  }
  const [below, beside, over] = ["below", "beside", "over"].map(scaleIn);
  const apart = below >= beside ? "below" : "beside";
  const scale = scaleIn(Math.max(below, beside) < over * SMALLEST_SHARE ? "over" : apart);

  // An edge that falls inside one of the display's pixels would blur the whole picture.
  /** @param {number} length */
  const whole = (length) => `${Math.round(length * devicePixelRatio) / devicePixelRatio}px`;
  Object.assign(canvas.style, {
    width: whole(width * scale),
    height: whole(height * scale),
    left: whole((stage.clientWidth - width * scale) / 2),
    top: whole((stage.clientHeight - height * scale) / 2),
  });
}
