// Whether the sound is off, kept between visits. All the games on one site share it.

/** `v1` is the value's format: "true" or "false". */
const MUTED_KEY = "fledgling-v1-muted";

export function recallMuted() {
  try {
    return localStorage.getItem(MUTED_KEY) === "true";
  } catch {
    return false;
  }
}

/** @param {boolean} muted */
export function rememberMuted(muted) {
  try {
    localStorage.setItem(MUTED_KEY, String(muted));
  } catch {
    // Storage is blocked: the choice lasts for this page only.
  }
}
