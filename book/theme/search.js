// Previews for search results that give no answer away.
//
// mdBook's index holds a section's text with nothing to tell the folded parts by. So each preview
// is cut afresh from the page itself. A book opened from the disk may fetch no page, and has none.
"use strict";

(() => {
  const WORDS_BEFORE = 8;
  const WORDS = 30;
  /** mdBook begins a section of its index at each of these. */
  const HEADINGS = "h1, h2, h3";

  /** @type {Map<string, Promise<Document>>} */
  const pages = new Map();

  /** @param {string} address */
  async function fetchWithoutAnswers(address) {
    const response = await fetch(address);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    for (const part of page.querySelectorAll("details, svg")) part.remove();
    for (const cell of page.querySelectorAll("th, td")) cell.append(" ");
    return page;
  }

  /**
   * The words of the section that a result links to, less its folds and diagrams.
   * @param {HTMLAnchorElement} link
   */
  async function wordsOf({ origin, pathname, hash }) {
    const loading = pages.get(pathname) ?? fetchWithoutAnswers(origin + pathname);
    pages.set(pathname, loading);
    const page = await loading;

    let text = "";
    let part = page.getElementById(decodeURIComponent(hash.slice(1)))?.nextElementSibling;
    for (; part && !part.matches(HEADINGS); part = part.nextElementSibling) text += ` ${part.textContent}`;
    return text.trim().split(/\s+/);
  }

  /**
   * The words around the first that was searched for, or else the first words.
   * @param {string[]} words
   * @param {string[]} terms in lower case
   */
  function excerpt(words, terms) {
    /** @param {string} word */
    const isSought = (word) => terms.some((term) => word.toLowerCase().includes(term));
    const start = Math.max(0, words.findIndex(isSought) - WORDS_BEFORE);
    const shown = words.slice(start, start + WORDS).flatMap((word) => {
      return [isSought(word) ? Object.assign(document.createElement("em"), { textContent: word }) : word, " "];
    });
    return [start > 0 ? "… " : "", ...shown, start + WORDS < words.length ? "…" : ""];
  }

  /** @param {Element} result */
  async function rewritePreview(result) {
    const [link, preview] = [result.querySelector("a"), result.querySelector(".teaser")];
    if (!link || !preview) return;
    preview.replaceChildren();
    if (location.protocol === "file:") return;
    const terms = new URL(link.href).searchParams.get("highlight")?.toLowerCase().match(/\S+/g) ?? [];
    // Without its page, a result is still a link.
    const words = await wordsOf(link).catch(() => []);
    preview.replaceChildren(...excerpt(words, terms));
    preview.classList.add("rewritten");
  }

  const results = document.getElementById("mdbook-searchresults");
  if (!results) return;
  const rewriteAll = () => [...results.children].forEach(rewritePreview);
  new MutationObserver(rewriteAll).observe(results, { childList: true });
  // An address with `?search=` may have had its results before this script ran.
  rewriteAll();
})();
