// Chapter 15: two sprites, by box, by circle and by pixel.

import { say } from "../words.js";
import { Lab } from "./lab.js";
import { circle, moved, picture, pixels, rect } from "./svg.js";

/** @import { Rust } from "../rust.js" */

/** The sprites' world, in their own pixels. */
const WORLD = { x: 0, y: 0, width: 100, height: 64 };
const ZOOM = 360 / WORLD.width;
/** Under it stand three small copies, one above each verdict. */
const GAP = 5;
const SMALL_WIDTH = (360 - 2 * GAP) / 3;
const SMALL_ZOOM = SMALL_WIDTH / WORLD.width;
const SMALL_TOP = WORLD.height * ZOOM + GAP;

/**
 * @param {HTMLElement} root
 * @param {Promise<Rust>} loading
 */
export async function mount(root, loading) {
  const lab = new Lab(root, {
    title: say("three tests"),
    task: say("Drag the bird or the twig. How close can they get before they share a pixel?"),
    height: SMALL_TOP + WORLD.height * SMALL_ZOOM,
    reasonLines: 1,
  });

  const rust = await lab.waitFor(loading);
  if (!rust) return;
  const sprites = rust.call("lab_sprites");
  const [birdPicture, twigPicture] = [picture(sprites.bird), picture(sprites.twig)];
  const twig = { ...sprites.twig, x: 44, y: 18 };
  const bird = { ...sprites.bird, x: 18, y: 29 };
  for (const [name, sprite] of Object.entries({ [say("Twig")]: twig, [say("Bird")]: bird })) {
    lab.drag(sprite, {
      name,
      outline: rect("", { ...sprite, x: 0, y: 0 }),
      limits: [0, 0, WORLD.width - sprite.width, WORLD.height - sprite.height],
      grid: 1,
      zoom: ZOOM,
    });
  }

  lab.show(() => {
    const found = rust.call("lab_pixels", bird.x, bird.y, twig.x, twig.y);
    const { birdBox, twigBox, twigCircle, shared } = found;
    const masks = [
      moved(twig.x, twig.y, 1, [pixels("b", twig.solid)]),
      moved(bird.x, bird.y, 1, [pixels("a", bird.solid)]),
    ].join("");
    const ghosts = `<g class="ghost">${masks}</g>`;
    const tests = [
      [ghosts, rect("b", twigBox), rect("a", birdBox)],
      [ghosts, circle("b", twigCircle), rect("a", birdBox)],
      [masks, pixels("lit", shared)],
    ];
    const count = say("{count} shared", { count: shared.length });
    return {
      shapes: [
        moved(0, 0, ZOOM, [
          rect("sky", WORLD),
          moved(twig.x, twig.y, 1, [twigPicture]),
          moved(bird.x, bird.y, 1, [birdPicture]),
          pixels("lit", shared),
        ]),
        ...tests.map((parts, index) =>
          moved(index * (SMALL_WIDTH + GAP), SMALL_TOP, SMALL_ZOOM, [rect("faint band", WORLD), ...parts]),
        ),
      ],
      verdicts: [
        verdict(say("Box"), found.byBox, say("box and box")),
        verdict(say("Circle"), found.byCircle, say("circle and box")),
        verdict(say("Pixels"), found.byPixels, count),
      ],
    };
  });
}

/**
 * @param {string} name
 * @param {boolean} hit
 * @param {string} reason
 */
const verdict = (name, hit, reason) => ({ name, answer: hit ? say("hit") : say("miss"), reason, hit });
