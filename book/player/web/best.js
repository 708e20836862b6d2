// The best score, kept between visits.

/** @param {number} chapter */
const keyFor = (chapter) => `fledgling-best-${chapter}`;

/**
 * Anything but a stored score counts as 0.
 * @param {number} chapter
 */
export function recallBest(chapter) {
  try {
    const stored = localStorage.getItem(keyFor(chapter)) ?? "";
    return /^\d{1,9}$/.test(stored) ? Number(stored) : 0;
  } catch {
    return 0;
  }
}

/**
 * Never lowers the stored score, which another tab may have raised.
 * @param {number} chapter
 * @param {number} best
 */
export function rememberBest(chapter, best) {
  try {
    if (best > recallBest(chapter)) localStorage.setItem(keyFor(chapter), String(best));
  } catch {
    // Storage is blocked: the score lasts for this page only.
  }
}
