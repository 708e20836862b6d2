// How much of a game its player can see.

/** @typedef {"most" | "little" | "none"} Sight */

/**
 * Calls `onChange` soon, and then whenever another share of `element` is on the screen.
 * @param {Element} element
 * @param {number} covered how many pixels at the top of the window are behind something
 * @param {(sight: Sight) => void} onChange
 */
export function watchSight(element, covered, onChange) {
  const options = { threshold: [0, 0.5], rootMargin: `${-covered}px 0px 0px` };
  new IntersectionObserver((changes) => {
    const { isIntersecting, intersectionRatio } = changes[changes.length - 1];
    onChange(intersectionRatio >= 0.5 ? "most" : isIntersecting ? "little" : "none");
  }, options).observe(element);
}
