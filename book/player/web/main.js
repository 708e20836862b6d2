// Brings a page's players and labs to life. Each takes its place at once, and then waits for the module.

import { APPS } from "./apps.js";
import { add } from "./elements.js";
import { loadRust } from "./module.js";
import { mountPlayer } from "./player.js";
import { say } from "./words.js";

for (const canvas of document.querySelectorAll("canvas")) {
  const name = canvas.dataset.chapter;
  if (name) mountPlayer(canvas, APPS[name].about, APPS[name].isLarge ? () => loadRust(name) : loadRust(name));
}

for (const root of document.querySelectorAll("[data-lab]")) {
  const chapter = `${root.getAttribute("data-lab")}`;
  import(`./labs/lab${chapter}.js`).then(
    (lab) => lab.mount(root, loadRust(chapter)),
    () => add(root, "p", { className: "absent", textContent: say("This lab did not load. Reload the page to try again.") }),
  );
}
