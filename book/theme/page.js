// What every page does: one control for its answers, listings at the margin, and its animation.
"use strict";

(() => {
  /** `v1` is the value's format. Another format takes another key, and leaves this one alone. */
  const UNFOLDED_KEY = "fledgling-v1-answers-unfolded";
  const IS_PRINT_PAGE = location.pathname.endsWith("/print.html");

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
      button.textContent = unfolded ? "Fold all answers" : "Unfold all answers";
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

  /** Swaps the opening still for its animation, which is too large to download beside the player. */
  function animateOpeningPicture() {
    const hasPlayer = document.documentElement.hasAttribute("data-player");
    if (hasPlayer || IS_PRINT_PAGE || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const picture of document.querySelectorAll("img")) {
      if (picture.dataset.animation) picture.src = picture.dataset.animation;
    }
  }

  addAnswerControl();
  animateOpeningPicture();
  document.querySelectorAll("pre > code.language-rust").forEach(moveToMargin);
})();
