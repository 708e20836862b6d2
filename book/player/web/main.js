// Brings a page's players and labs to life. Until then, each is a picture or nothing.

import { mountPlayer } from "./player.js";
import { Rust } from "./rust.js";

for (const canvas of document.querySelectorAll("canvas")) {
  if (canvas.dataset.chapter) Rust.load().then((rust) => mountPlayer(canvas, rust));
}

for (const root of document.querySelectorAll("[data-lab]")) {
  const script = import(`./labs/lab${root.getAttribute("data-lab")}.js`);
  Promise.all([script, Rust.load()]).then(([lab, rust]) => lab.mount(root, rust));
}
