// The theme's words and mdBook's own, in the edition's language. A translated edition sets `WORDS` before this runs.
/* exported say */
"use strict";

/**
 * Translates, and fills each `{blank}`, as chapters/platform/web/words.js does for the player.
 * That one is a module, which a page opened from the disk may not load.
 * @param {string} english
 * @param {Record<string, string | number>} [blanks]
 * @returns {string}
 */
function say(english, blanks = {}) {
  /** @type {string} */
  const words = Reflect.get(window, "WORDS")?.[english] || english;
  return words.replace(/\{(\w+)\}/g, (blank, name) => `${blanks[name] ?? blank}`);
}

(() => {
  if (document.documentElement.lang === "en") return;

  /** @param {string} selector */
  const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

  /**
   * Calls `act` now, and whenever mdBook fills this element afresh.
   * @param {Element} element
   * @param {() => void} act
   */
  function keepUp(element, act) {
    const observer = new MutationObserver(() => {
      act();
      observer.takeRecords();
    });
    act();
    observer.observe(element, { childList: true });
  }

  function translateControls() {
    const names = {
      "#mdbook-sidebar": say("Table of contents"),
      "#mdbook-sidebar-toggle": say("Toggle Table of Contents"),
      "#mdbook-theme-toggle": say("Change theme"),
      "#mdbook-theme-list": say("Themes"),
      "#mdbook-search-toggle": say("Search"),
      "a:has(> #print-button)": say("Print this book"),
      ".nav-wrapper, .nav-wide-wrapper": say("Page navigation"),
      "nav > a.previous": say("Previous chapter"),
      "nav > a.next": say("Next chapter"),
      ".clip-button": say("Copy to clipboard"),
    };
    for (const [selector, name] of Object.entries(names)) {
      for (const control of all(selector)) Object.assign(control, { ariaLabel: name }, control.title && { title: name });
    }
    const texts = {
      ".mdbook-help-title": say("Keyboard shortcuts"),
      "#mdbook-theme-default_theme": say("Auto"),
      "#mdbook-theme-light": say("Light"),
      "#mdbook-theme-rust": say("Rust"),
      "#mdbook-theme-coal": say("Coal"),
      "#mdbook-theme-navy": say("Navy"),
      "#document-not-found-404 > a": say("Document not found (404)"),
      "#document-not-found-404 + p": say("This URL is invalid, sorry. Please use the navigation bar or search to continue."),
    };
    for (const [selector, text] of Object.entries(texts)) all(selector).forEach((part) => (part.textContent = text));
    /** @type {Record<string, string | undefined>} */
    const tips = { "Copied!": say("Copied!"), "Clipboard error!": say("Clipboard error!") };
    for (const tip of all(".clip-button > .tooltiptext")) keepUp(tip, () => (tip.textContent = tips[tip.textContent ?? ""] ?? tip.textContent));
  }

  function translateHelp() {
    const [left, right, s, slash, help, escape] = ["←", "→", "S", "/", "?", "Esc"].map((key) => `<kbd>${key}</kbd>`);
    const lines = [
      say("Press {left} or {right} to navigate between chapters", { left, right }),
      say("Press {s} or {slash} to search in the book", { s, slash }),
      say("Press {key} to show this help", { key: help }),
      say("Press {key} to hide this help", { key: escape }),
    ];
    for (const list of all("#mdbook-help-popup > div")) list.innerHTML = lines.map((line) => `<p>${line}</p>`).join("");
  }

  function translateSearch() {
    const [bar, heading, results] = ["bar", "results-header", "results"].map((name) => document.getElementById(`mdbook-search${name}`));
    if (!(bar instanceof HTMLInputElement) || !heading || !results) return;
    bar.placeholder = say("Search this book ...");
    keepUp(heading, () => {
      if (!heading.textContent) return;
      const found = { typed: bar.value.trim(), count: results.children.length };
      heading.textContent = found.count > 0 ? say("Search results for '{typed}': {count}", found) : say("No search results for '{typed}'.", found);
      for (const preview of all(".teaser")) preview.ariaLabel = say("Search Result Teaser");
    });
  }

  translateControls();
  translateHelp();
  translateSearch();
  // book.css writes these.
  document.documentElement.style.setProperty("--wrong", JSON.stringify(say("Wrong: ")));
  document.documentElement.style.setProperty("--colon", JSON.stringify(say(": ")));
})();
