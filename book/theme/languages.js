// The switch to the same section in another language, and what a translated page's text needs.
/* global say, path_to_root */
"use strict";

(() => {
  /** Each edition's name for itself. English is at the site's root, and any other in a folder named by its tag. */
  const LANGUAGES = {
    en: "English",
    "zh-CN": "中文",
  };
  const HEADINGS = "h1, h2, h3, h4, h5, h6";
  const language = document.documentElement.lang;

  /** The anchor of the section that is being read, or nothing at the top of the page. */
  function currentAnchor() {
    const headings = [...document.querySelectorAll(`main :is(${HEADINGS})[id]:not(details *)`)];
    /** @param {Element} heading */
    const depth = (heading) => heading.getBoundingClientRect().top / innerHeight;
    // A section at the page's end cannot be scrolled to the top, so the one that a link led to comes first.
    const linked = headings.find((heading) => heading.matches(":target") && depth(heading) >= 0 && depth(heading) < 1);
    const passed = scrollY > 0 ? headings.filter((heading) => depth(heading) < 0.25) : [];
    const heading = linked ?? passed.pop();
    return heading ? `#${heading.id}` : "";
  }

  /** @param {string} tag */
  function addressIn(tag) {
    // @ts-expect-error mdBook declares it in each page.
    const root = new URL(path_to_root || ".", location.href);
    const site = new URL(language === "en" ? "." : "..", root);
    const page = location.pathname.slice(root.pathname.length);
    return `${site.href}${tag === "en" ? "" : `${tag}/`}${page}${currentAnchor()}`;
  }

  /** Plain `mdbook serve` builds only one edition. */
  function explainMissingEdition() {
    const command = "<code>cargo learn book</code>";
    const innerHTML = say("This copy of the book has only one language. To have them all, serve it with {command}.", { command });
    document.getElementById("one-language")?.remove();
    document.querySelector("main")?.prepend(Object.assign(document.createElement("p"), { id: "one-language", className: "untranslated", role: "alert", innerHTML }));
    scrollTo(0, 0);
  }

  /** @param {[string, string]} edition */
  function linkTo([tag, name]) {
    const link = Object.assign(document.createElement("a"), { className: "language", lang: tag, hreflang: tag, textContent: name });
    const aim = () => (link.href = addressIn(tag));
    aim();
    // These come before the link is opened in a new tab, or copied.
    for (const event of ["pointerdown", "focus"]) link.addEventListener(event, aim);
    link.addEventListener("click", async (event) => {
      const address = aim();
      if (location.protocol === "file:" || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
      event.preventDefault();
      const response = await fetch(address, { method: "HEAD" }).catch(() => undefined);
      if (response?.status === 404) explainMissingEdition();
      else location.assign(address);
    });
    return link;
  }

  /** A section that is not translated has an English heading. This tells a screen reader that the rest is English too. */
  function markEnglishSections() {
    for (const heading of document.querySelectorAll(`main :is(${HEADINGS})[lang=en]`)) {
      for (let part = heading.nextElementSibling; part && !part.matches(HEADINGS); part = part.nextElementSibling) {
        if (!part.matches(".untranslated, .unfold")) part.setAttribute("lang", "en");
      }
    }
  }

  /** A terminal gives a Chinese character two columns, and book.css does the same for these. */
  function markWideCharacters() {
    for (const code of document.querySelectorAll("code.language-console, code.language-text")) {
      code.innerHTML = code.innerHTML.replace(/[\u2e80-\u9fff\uff00-\uff60]+/g, `<span class="two-columns">$&</span>`);
    }
  }

  const others = Object.entries(LANGUAGES).filter(([tag]) => tag !== language);
  document.querySelector(".right-buttons")?.prepend(...others.map(linkTo));
  if (language === "en") return;
  markEnglishSections();
  markWideCharacters();
})();
