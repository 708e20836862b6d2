// Brings a page's players and labs to life. Until then, each is a picture or nothing.

import { loadRust } from "./module.js";
import { mountPlayer } from "./player.js";

for (const canvas of document.querySelectorAll("canvas")) {
  if (canvas.dataset.chapter) loadRust().then((rust) => mountPlayer(canvas, rust));
}

for (const root of document.querySelectorAll("[data-lab]")) {
  const script = import(`./labs/lab${root.getAttribute("data-lab")}.js`);
  Promise.all([script, loadRust()]).then(([lab, rust]) => lab.mount(root, rust));
}
