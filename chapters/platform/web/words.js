// The page's own words, in the player's language. A game's words are its own, and stay as it wrote them.

/** Translations by their English. @typedef {Record<string, string>} Words */

/**
 * A page of the book has its edition's words. Any other page holds those of every language in
 * words/, and takes the first that the browser asks for.
 * @returns {Words}
 */
function wordsOfPage() {
  const held = globalThis.document?.querySelector("script#words")?.textContent;
  if (!held) return Reflect.get(globalThis, "WORDS") ?? {};
  /** @type {Record<string, Words>} */
  const languages = { en: {}, ...JSON.parse(held) };
  const tags = Object.keys(languages);
  /** @param {string} asked */
  const nearest = (asked) => tags.find((tag) => tag === asked) ?? tags.find((tag) => tag.split("-")[0] === asked.split("-")[0]);
  document.documentElement.lang = navigator.languages.map(nearest).find(Boolean) ?? "en";
  return languages[document.documentElement.lang];
}

const TRANSLATIONS = new Map(Object.entries(wordsOfPage()));

/**
 * Translates, and fills each `{blank}`. Write the English in the call, in double quotes: that is how
 * the list of missing translations finds it.
 * @param {string} english
 * @param {Record<string, string | number>} [blanks]
 */
export const say = (english, blanks = {}) =>
  (TRANSLATIONS.get(english) || english).replace(/\{(\w+)\}/g, (blank, name) => `${blanks[name] ?? blank}`);
