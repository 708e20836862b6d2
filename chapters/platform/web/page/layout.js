// Shares the screen between the game and its buttons.

/** The pad covers the game sooner than shrink it to less than this share of its width. */
const SMALLEST_SHARE = 0.4;
/** How far Mute and Restart reach in from the top or the right, as page.css places them. */
const TOOLS_DEPTH = 52;
const TOOLS_MARGIN = 4;

/**
 * Tries each of page.css's layouts, takes the best, and fits the canvas to what is left.
 * @param {HTMLElement} main
 * @param {HTMLElement} stage
 * @param {HTMLCanvasElement} canvas
 * @param {{ width: number, height: number }} size of the world
 * @param {boolean} needsTools whether the game must shrink for Mute and Restart, if they have no room
 */
export function layOut(main, stage, canvas, { width, height }, needsTools) {
  const toolbar = /** @type {HTMLElement} */ (main.querySelector("#tools"));
  /**
   * Lays the page out, and finds what that leaves of the stage.
   * @param {string} layout where the pad goes
   * @param {string} tools where Mute and Restart go
   */
  function arrange(layout, tools) {
    Object.assign(main.dataset, { layout, tools });
    const top = tools === "top" ? TOOLS_DEPTH : 0;
    const edge = toolbar.offsetLeft + toolbar.offsetWidth + TOOLS_MARGIN;
    const limit = tools === "right" ? edge - TOOLS_DEPTH : main.clientWidth;
    const right = Math.min(stage.clientWidth, limit - stage.offsetLeft);
    return { layout, tools, top, right, scale: Math.min(right / width, (stage.clientHeight - top) / height) };
  }
  /** The first of those in which the game is largest. @param {string[]} layouts */
  function bestOf(layouts) {
    const places = needsTools ? ["top", "right"] : ["top", "right", "nowhere"];
    const all = layouts.flatMap((layout) => places.map((tools) => arrange(layout, tools)));
    return all.reduce((best, next) => (next.scale > best.scale ? next : best));
  }
  const [apart, over] = [bestOf(["below", "beside"]), bestOf(["over"])];
  const { layout, tools } = apart.scale < over.scale * SMALLEST_SHARE ? over : apart;
  const { top, right, scale } = arrange(layout, tools);

  // An edge that falls inside one of the display's pixels would blur the whole picture.
  /** @param {number} length */
  const whole = (length) => `${Math.round(length * devicePixelRatio) / devicePixelRatio}px`;
  Object.assign(canvas.style, {
    width: whole(width * scale),
    height: whole(height * scale),
    left: whole(Math.min((stage.clientWidth - width * scale) / 2, right - width * scale)),
    top: whole(Math.max((stage.clientHeight - height * scale) / 2, top)),
  });
}
