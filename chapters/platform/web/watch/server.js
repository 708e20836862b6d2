// What the page asks of `cargo learn watch`. `tests/learn/helpers/server` answers.

/**
 * @typedef {object} News
 * @property {number} orders rises with any change
 * @property {number} builds rises with each new module
 * @property {number} freshStarts rises when the terminal asks for a new run
 * @property {boolean} isBroken whether the saved code does not compile
 */

/**
 * @param {string} path
 * @param {RequestInit} [options]
 */
export async function askServer(path, options) {
  const response = await fetch(path, options);
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/**
 * Waits for a while, unless there is some already.
 * @param {News | undefined} known
 * @returns {Promise<News>}
 */
export const awaitNews = async (known) => (await askServer(`/news?${known?.orders ?? ""}`)).json();

/**
 * Prints in the terminal.
 * @param {string} words
 */
export function sayInTerminal(words) {
  // If the watch has ended, the wait for news finds that out.
  askServer("/say", { method: "POST", body: words }).catch(() => {});
}
