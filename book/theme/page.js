// What every page does for its answers, its listings, and a game or a lab that cannot be played.
/* global say */
"use strict";

(() => {
  /** `v1` is the value's format. Another format takes another key, and leaves this one alone. */
  const UNFOLDED_KEY = "fledgling-v1-answers-unfolded";
  const IS_PRINT_PAGE = location.pathname.endsWith("/print.html");
  const HAS_PLAYER = document.documentElement.hasAttribute("data-player");

  /** @returns {boolean} whether the reader last chose to see all answers */
  function recallChoice() {
    try {
      return localStorage.getItem(UNFOLDED_KEY) === "true";
    } catch {
      return false;
    }
  }

  /** @param {boolean} unfolded */
  function rememberChoice(unfolded) {
    try {
      localStorage.setItem(UNFOLDED_KEY, String(unfolded));
    } catch {
      // Storage is blocked: the choice lasts for this page only.
    }
  }

  /** Puts a button under the title that unfolds or folds every answer, here and on later pages. */
  function addAnswerControl() {
    const answers = document.querySelectorAll("details.answer");
    const title = document.querySelector("main h1");
    if (answers.length === 0 || !title) return;

    const button = document.createElement("button");
    button.type = "button";
    button.className = "unfold";
    // The print page holds the whole book, and paper cannot be unfolded.
    let unfolded = recallChoice() || IS_PRINT_PAGE;
    const show = () => {
      for (const answer of answers) answer.toggleAttribute("open", unfolded);
      button.textContent = unfolded ? say("Fold all answers") : say("Unfold all answers");
    };
    button.addEventListener("click", () => {
      unfolded = !unfolded;
      rememberChoice(unfolded);
      show();
    });
    show();
    title.after(button);
  }

  /**
   * Removes the indentation that a method brings with it from its `impl` block.
   * @param {Element} code
   */
  function moveToMargin(code) {
    const lines = (code.textContent ?? "").split("\n").filter((line) => line.trim() !== "");
    const indent = Math.min(...lines.map((line) => line.search(/\S/)));
    if (lines.length === 0 || indent === 0) return;
    code.innerHTML = code.innerHTML.replace(new RegExp(`^((?:<[^>]+>)*) {${indent}}`, "gm"), "$1");
  }

  /**
   * Puts a file's name and its listing in one block, which a printer does not split.
   * @param {Element} name
   */
  function keepWithListing(name) {
    const listing = name.nextElementSibling;
    if (!(listing instanceof HTMLPreElement)) return;
    const block = Object.assign(document.createElement("div"), { className: "listing" });
    name.before(block);
    block.append(name, listing);
  }

  /**
   * While a listing is too wide, it takes the focus, and Left and Right scroll it.
   * mdBook would turn the page.
   * @param {HTMLElement} block
   */
  function scrollByKeys(block) {
    const isTooWide = () => block.scrollWidth > block.clientWidth;
    new ResizeObserver(() => {
      if (isTooWide()) block.tabIndex = 0;
      else block.removeAttribute("tabindex");
    }).observe(block);
    block.addEventListener("keydown", (event) => {
      if (isTooWide() && ["ArrowLeft", "ArrowRight"].includes(event.key)) event.stopPropagation();
    });
  }

  /** A picture may say "Click anywhere", so a book with no player says that it is only a picture. */
  function explainMissingPlayer() {
    if (HAS_PLAYER || IS_PRINT_PAGE) return;
    const command = "<code>cargo learn book</code>";
    for (const place of document.querySelectorAll(".player, .lab")) {
      const words = place.matches(".lab")
        ? say("A lab belongs here. To use it, serve the book with {command}.", { command })
        : say("This is only a picture. To play here, serve the book with {command}.", { command });
      place.insertAdjacentHTML("beforeend", `<p class="absent">${words}</p>`);
    }
  }

  /** Swaps the opening still for its animation, which is too large to download beside the player. */
  function animateOpeningPicture() {
    if (HAS_PLAYER || IS_PRINT_PAGE || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const picture of document.querySelectorAll("img")) {
      if (picture.dataset.animation) picture.src = picture.dataset.animation;
    }
  }

  addAnswerControl();
  animateOpeningPicture();
  explainMissingPlayer();
  document.querySelectorAll("pre > code.language-rust").forEach(moveToMargin);
  document.querySelectorAll("p.file").forEach(keepWithListing);
  for (const block of document.querySelectorAll("pre > code")) {
    if (block instanceof HTMLElement) scrollByKeys(block);
  }
})();
