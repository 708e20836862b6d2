// A move in each lab that changes its verdict.

/**
 * What to move, and the answers before and after. `drag` is in the units of a diagram, which is
 * 360 wide; a slider is dragged from its middle to past its left end.
 * @type {Record<string, { part: string, drag: number[], keys: string[], from: string[], to: string[] }>}
 */
export const MOVES = {
  // At gravity 0.05 a free flap would rise 247.5. The bird passes the 208 above it on tick 60,
  // and falls 208 from rest in 91 more.
  "08": {
    part: "Gravity",
    drag: [-130, 0],
    keys: Array(8).fill("ArrowLeft"),
    from: ["47.5 pixels", "39 ticks"],
    to: ["208 pixels", "151 ticks"],
  },
  12: {
    part: "Box a",
    drag: [60, 0],
    keys: Array(6).fill("Shift+ArrowRight"),
    from: ["no overlap", "overlap", "miss"],
    to: ["overlap", "overlap", "hit"],
  },
  14: {
    part: "Large circle",
    drag: [70, 50],
    keys: [...Array(14).fill("Shift+ArrowRight"), ...Array(10).fill("Shift+ArrowDown")],
    from: ["miss", "miss"],
    to: ["miss", "hit"],
  },
  15: {
    part: "Bird",
    drag: [72, 0],
    keys: Array(4).fill("Shift+ArrowRight"),
    from: ["hit", "hit", "miss"],
    to: ["hit", "hit", "hit"],
  },
  16: {
    part: "Speed",
    drag: [-130, 0],
    keys: Array(15).fill("ArrowLeft"),
    from: ["miss", "hit"],
    to: ["hit", "hit"],
  },
  // With no release, the note stops after 5 ms at about 440 Hz: 2.2 cycles, which is near a peak.
  18: {
    part: "Release, ms",
    drag: [-130, 0],
    keys: ["Home"],
    from: ["no jump", "no jump", "120 ms"],
    to: ["no jump", "a click", "5 ms"],
  },
  20: {
    part: "End of the move",
    drag: [0, -100],
    keys: Array(5).fill("Shift+ArrowUp"),
    from: ["a top", "1"],
    to: ["none", "0"],
  },
  // From (-24, 12) to (66, 52), where it reaches the large box and shares a cell with one more.
  21: {
    part: "Blue box",
    drag: [90, 40],
    keys: [...Array(9).fill("Shift+ArrowRight"), ...Array(4).fill("Shift+ArrowDown")],
    from: ["4", "1", "0"],
    to: ["4", "2", "1"],
  },
  // The zone goes from 16 x 12 to 48 x 76, which is more than the aim's step back of 36, and twice a hop of 32.
  22: {
    part: "First corner",
    drag: [-30, -60],
    keys: [...Array(8).fill("ArrowLeft"), ...Array(16).fill("ArrowUp")],
    from: ["176 px", "20 px", "216 px"],
    to: ["35 px", "0 px", "216 px"],
  },
  23: {
    part: "Height",
    drag: [-130, 0],
    keys: ["Home"],
    from: ["56 high", "none yet", "none yet"],
    to: ["16 high", "none yet", "none yet"],
  },
};
