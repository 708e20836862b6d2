// Previews for search results, which show why each was found and give no answer away.
//
// mdBook's index holds a section's text with nothing to tell the folded parts by. So each preview
// is cut afresh from the page itself. A book opened from the disk may fetch no page, and has none.
/* global say, phrases */
"use strict";

(() => {
  /** A preview's length, and how far back it may go to begin with a sentence. */
  const WORDS = 30;
  const WORDS_BEFORE = 15;
  /** mdBook begins a section of its index at each of these. */
  const HEADINGS = "h1, h2, h3";
  /** A space that ends a paragraph, a listing or a table's row, as a full stop ends a sentence. */
  const BREAK = "\u2029";

  /**
   * The library behind mdBook's search. Its steps take a word, and give nothing for one like "the".
   * @type {{ tokenizer: (text: string) => string[] } & Record<"trimmer" | "stopWordFilter" | "stemmer", (word: string) => string>}
   */
  const { tokenizer, trimmer, stopWordFilter, stemmer } = Reflect.get(window, "elasticlunr");

  /**
   * A text as the index holds it. "Collisions" and "collision" have one stem.
   * @param {string} text
   */
  const stemsOf = (text) => tokenizer(text).filter(Boolean).map(trimmer).filter(stopWordFilter).map(stemmer);

  /**
   * Those of `terms` that the search would find in `text`.
   * @param {string} text
   * @param {string[]} terms as stems
   */
  function termsIn(text, terms) {
    const stems = stemsOf(text);
    return terms.filter((term) => stems.some((stem) => stem.startsWith(term)));
  }

  /** The words of a text that have one of these stems. @type {(text: string, terms: string[]) => string[]} */
  const formsIn = (text, terms) => text.toLowerCase().match(/\w+/g)?.filter((word) => termsIn(word, terms).length > 0) ?? [];

  /** @type {Map<string, Promise<Document>>} */
  const pages = new Map();

  /** @param {string} address */
  async function fetchPage(address) {
    const response = await fetch(address);
    return new DOMParser().parseFromString(await response.text(), "text/html");
  }

  /**
   * The text of the section that a result links to: that of its folds, of its pictures, and the rest.
   * @param {HTMLAnchorElement} link
   */
  async function sectionOf({ origin, pathname, hash }) {
    const loading = pages.get(pathname) ?? fetchPage(origin + pathname);
    pages.set(pathname, loading);
    const page = await loading;

    const section = page.createElement("div");
    let part = page.getElementById(decodeURIComponent(hash.slice(1)))?.nextElementSibling;
    for (; part && !part.matches(HEADINGS); part = part.nextElementSibling) section.append(part.cloneNode(true), " ");
    for (const piece of section.querySelectorAll("th, td, text")) piece.append(" ");
    for (const block of section.querySelectorAll("p, li, tr, pre, figcaption, summary")) block.append(BREAK);
    for (const picture of section.querySelectorAll("img")) picture.append(picture.alt);

    /** @param {string} selector */
    const takeOut = (selector) => {
      const parts = [...section.querySelectorAll(selector)];
      for (const taken of parts) taken.remove();
      return parts.map((taken) => taken.textContent).join(" ");
    };
    takeOut(".untranslated");
    return { folds: takeOut("details"), pictures: takeOut("svg, img"), open: section.textContent ?? "" };
  }

  /**
   * The first stretch of a text that has the most terms, from the start of its sentence.
   * @param {string} text
   * @param {string[]} terms
   */
  function excerpt(text, terms) {
    const words = text.match(/\S+\s*/g) ?? [];
    const found = words.map((word) => termsIn(word, terms));
    const counts = found.map((here, index) => here.length && new Set(found.slice(index, index + WORDS - WORDS_BEFORE).flat()).size);
    const first = counts.indexOf(Math.max(...counts));

    /** @param {number} index */
    const beginsSentence = (index) => index <= 0 || /[.?!]\s/.test(words[index - 1]) || words[index - 1].includes(BREAK);
    let start = Math.max(0, first);
    while (!beginsSentence(start) && first - start < WORDS_BEFORE) start--;

    const shown = words.slice(start, start + WORDS).flatMap((spaced, index) => {
      const word = spaced.trim();
      return [found[start + index].length > 0 ? Object.assign(document.createElement("em"), { textContent: word }) : word, " "];
    });
    return [beginsSentence(start) ? "" : "… ", ...shown, start + WORDS < words.length ? "…" : ""];
  }

  /**
   * mdBook marks the very letters that were typed, in the page that a link opens. This adds the
   * other forms of them that the section has.
   * @param {HTMLAnchorElement} link
   * @param {string} typed
   * @param {string[]} forms
   */
  function markOtherForms(link, typed, forms) {
    const marked = encodeURIComponent([...new Set([typed, ...forms])].join(" "));
    link.setAttribute("href", link.getAttribute("href")?.replace(/\?[^#]*/, () => `?highlight=${marked}`) ?? "");
  }

  /** @param {string} textContent */
  const note = (textContent) => Object.assign(document.createElement("span"), { className: "elsewhere", textContent });

  /** @param {Element} result */
  async function rewritePreview(result) {
    const [link, preview] = [result.querySelector("a"), result.querySelector(".teaser")];
    if (!link || !preview) return;
    preview.replaceChildren();
    if (location.protocol === "file:") return;
    const typed = new URL(link.href).searchParams.get("highlight") ?? "";
    const way = phrases ?? { termsOf: stemsOf, termsIn, excerpt, formsIn };
    const terms = way.termsOf(typed);
    // Without its page, a result is still a link.
    const { open, folds, pictures } = await sectionOf(link).catch(() => ({ open: "", folds: "", pictures: "" }));

    preview.replaceChildren(...way.excerpt(open, terms));
    const seen = way.termsIn(`${link.textContent} ${open}`, terms);
    const unseen = terms.filter((term) => !seen.includes(term));
    if (way.termsIn(folds, unseen).length > 0) preview.prepend(note(say("Found in a folded answer or hint.")));
    else if (way.termsIn(pictures, unseen).length > 0) preview.prepend(note(say("Found in a picture.")));
    markOtherForms(link, typed, way.formsIn(open, terms));
    preview.classList.add("rewritten");
  }

  const results = document.getElementById("mdbook-searchresults");
  if (!results) return;
  const rewriteAll = () => [...results.children].forEach(rewritePreview);
  new MutationObserver(rewriteAll).observe(results, { childList: true });
  // An address with `?search=` may have had its results before this script ran.
  rewriteAll();
})();
