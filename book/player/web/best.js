// The best score, kept between visits.

/**
 * `v1` is the value's format: a score in digits. Another format takes another key, so that two
 * editions of the book on one host never overwrite each other's.
 * @param {number} chapter
 */
const keyFor = (chapter) => `fledgling-v1-best-${chapter}`;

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
