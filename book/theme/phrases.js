// Search in a translated edition. mdBook's knows only English words, with spaces between them, so
// this looks for the very characters that were typed, in the text that mdBook's index holds.
/* exported phrases */
"use strict";

/** What search.js cuts previews with. The English edition has none of this. */
const phrases = (() => {
  const language = document.documentElement.lang;
  if (language === "en") return undefined;

  /** A preview's length in characters, and how far back it may go to begin with a sentence. */
  const [LENGTH, BEFORE] = [90, 40];
  /** A word in a section's title counts as this many in its text, where no more than that many count. */
  const TITLE_WEIGHT = 10;
  /** @typedef {{ id: string, title: string, body: string, breadcrumbs: string }} Section */

  /** What each search looked for, by what was typed. @type {Map<string, string[]>} */
  const searches = new Map();
  /** @param {string} typed */
  const spaced = (typed) => typed.toLowerCase().split(/\s+/).filter(Boolean);
  /** Fits any of the terms. A space beside a digit or a Latin letter may be left out. @param {string[]} terms */
  function patternFor(terms) {
    const sources = terms.map((term) => [...term].map((sign) => sign.replace(/[\\^$.*+?()[\]{}|]/, "\\$&")));
    const gap = (/** @type {string[]} */ pair) => (pair.some((sign) => sign > "\u2e7f") ? " *" : "");
    return new RegExp(`(${sources.map((signs) => signs.map((sign, at) => (at > 0 ? gap([signs[at - 1], sign]) : "") + sign).join("")).join("|")})`, "gi");
  }

  /**
   * The sections that have every term, best first.
   * @param {Section[]} sections
   * @param {string[]} terms
   */
  function find(sections, terms) {
    const patterns = terms.map((term) => patternFor([term]));
    const results = sections.map((doc) => {
      const scores = patterns.map((pattern) => {
        const [title, body, breadcrumbs] = [doc.title, doc.body, doc.breadcrumbs].map((text) => text.match(pattern)?.length ?? 0);
        return title * TITLE_WEIGHT + Math.min(body, TITLE_WEIGHT) + breadcrumbs;
      });
      return { ref: doc.id, doc, score: scores.includes(0) ? 0 : scores.reduce((sum, score) => sum + score, 0) };
    });
    return results.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  }

  /**
   * Takes the place of the index's own search. A phrase that is nowhere is split into its words.
   * @this {{ documentStore: { docs: Record<string, Section> } }}
   * @param {string} typed
   */
  function search(typed) {
    const sections = Object.values(this.documentStore.docs);
    searches.set(typed, spaced(typed));
    const whole = find(sections, spaced(typed));
    if (whole.length > 0 || !Intl.Segmenter) return whole;
    const segments = [...new Intl.Segmenter(language, { granularity: "word" }).segment(typed.toLowerCase())];
    const words = segments.filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment);
    searches.set(typed, words);
    return find(sections, words);
  }

  /** @type {(text: string, terms: string[]) => string[]} */
  const termsIn = (text, terms) => terms.filter((term) => patternFor([term]).test(text));

  /**
   * The first stretch of a text that has the most terms, from the start of its sentence.
   * @param {string} whole
   * @param {string[]} terms
   */
  function excerpt(whole, terms) {
    const text = whole.replace(/\s+/g, " ").trim();
    const places = [...text.matchAll(patternFor(terms))].map(({ index }) => index);
    const counts = places.map((place) => termsIn(text.slice(place, place + LENGTH - BEFORE), terms).length);
    const first = places[counts.indexOf(Math.max(...counts))] ?? 0;
    const sentence = text.slice(0, first).match(/^.*(?:[。？！]|[.?!] )/)?.[0].length ?? 0;
    const start = Math.max(sentence, first - BEFORE);
    // The pattern has one group, so every second piece is a term.
    const pieces = text.slice(start, start + LENGTH).split(patternFor(terms));
    const shown = pieces.map((piece, index) => (index % 2 ? Object.assign(document.createElement("em"), { textContent: piece }) : piece));
    return [start > sentence ? "…" : "", ...shown, start + LENGTH < text.length ? "…" : ""];
  }

  Reflect.get(window, "elasticlunr").Index.prototype.search = search;
  const bar = document.getElementById("mdbook-searchbar");
  // mdBook searches when a key comes up, but an input method may give its text with no key, and uses Enter and the arrows itself.
  bar?.addEventListener("input", () => bar.dispatchEvent(new KeyboardEvent("keyup")));
  bar?.addEventListener("keydown", (event) => event.isComposing && event.stopPropagation());
  // An address with `?search=` may have had its results before this script ran. mdBook searches again only for other words.
  if (bar instanceof HTMLInputElement && document.getElementById("mdbook-searchresults-header")?.textContent) {
    for (const value of [`${bar.value}.`, bar.value]) Object.assign(bar, { value }).dispatchEvent(new KeyboardEvent("keyup"));
  }

  return {
    /** @param {string} typed */
    termsOf: (typed) => searches.get(typed) ?? spaced(typed),
    termsIn,
    excerpt,
    /** @type {(text: string, terms: string[]) => string[]} */
    formsIn: (text, terms) => text.match(patternFor(terms)) ?? [],
  };
})();
