// Keeps every table whole on a narrow screen. One that does not fit gets the class `in-parts`, which
// shows each row as a title and its named parts.
"use strict";

(() => {
  const PHONE = matchMedia("(max-width: 600px)");
  const tables = [...document.querySelectorAll("table")];
  /** @param {HTMLTableElement} table */
  const wrapperOf = (table) => table.parentElement ?? table;

  /**
   * Gives each cell but a row's first the name of its column.
   * @param {HTMLTableElement} table
   */
  function nameCells(table) {
    const [head, ...rows] = table.rows;
    for (const cell of rows.flatMap((row) => [...row.cells].slice(1))) {
      const column = head.cells[cell.cellIndex].textContent;
      if (column) cell.dataset.column = column;
    }
  }

  /**
   * Whether it is marked `stacked`, or has five columns or more and is not a table of numbers.
   * Such a table is hard to read on a phone even if it fits.
   * @param {HTMLTableElement} table
   */
  function isCramped(table) {
    const columns = table.rows[0].cells;
    return table.closest(".stacked") !== null || (columns.length >= 5 && columns[0].style.textAlign !== "right");
  }

  /** The tables' room when they were last fitted. */
  let fitted = "";

  function fitAll() {
    const room = [PHONE.matches, ...tables.map((table) => wrapperOf(table).clientWidth)].join();
    if (room === fitted) return;
    fitted = room;
    // All are measured before any is changed, so the page is laid out once and not for each.
    for (const table of tables) table.classList.remove("in-parts");
    const inParts = tables.filter((table) => {
      const { scrollWidth, clientWidth } = wrapperOf(table);
      return scrollWidth > clientWidth || (PHONE.matches && isCramped(table));
    });
    for (const table of inParts) table.classList.add("in-parts");
  }

  tables.forEach(nameCells);
  fitAll();
  // Fitting changes a table's height, which an observer must not do while it is being told of sizes.
  const observer = new ResizeObserver(() => requestAnimationFrame(fitAll));
  for (const table of tables) observer.observe(wrapperOf(table));
})();
