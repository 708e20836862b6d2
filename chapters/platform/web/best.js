// The best score, kept between visits.
//
// Its key comes from the app, and begins `fledgling-v1-best-`. `v1` is the value's format: a score
// in digits. Another format takes another key, so that two editions of a game on one host never
// overwrite each other's.

const HIGHEST = 2 ** 32 - 1;

/** A key in earlier releases, and the key that takes over its score. */
const RENAMED = ["fledgling-v1-best-17", "fledgling-v1-best-chapter-17-the-finished-game-1a8164742e86167b"];

/**
 * The earlier key is left as it is, for any older page on the same site.
 * @param {string} key
 */
export const recallBest = (key) => Math.max(storedBest(key), key === RENAMED[1] ? storedBest(RENAMED[0]) : 0);

/**
 * Anything but a stored score counts as 0.
 * @param {string} key
 */
function storedBest(key) {
  try {
    const stored = localStorage.getItem(key) ?? "";
    return /^\d+$/.test(stored) && Number(stored) <= HIGHEST ? Number(stored) : 0;
  } catch {
    return 0;
  }
}

/**
 * Never lowers the stored score, which another tab may have raised.
 * @param {string} key
 * @param {number} best
 */
export function rememberBest(key, best) {
  try {
    if (best > recallBest(key)) localStorage.setItem(key, String(best));
  } catch {
    // Storage is blocked: the score lasts for this page only.
  }
}
