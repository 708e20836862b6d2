// What every page of the book does: one control for its answers, and listings at the margin.
"use strict";

(() => {
  const UNFOLDED_KEY = "fledgling-answers-unfolded";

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
    let unfolded = recallChoice() || location.pathname.endsWith("/print.html");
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

  addAnswerControl();
  document.querySelectorAll("pre > code.language-rust").forEach(moveToMargin);
})();
