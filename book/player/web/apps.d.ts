// build-player writes apps.js, so that a page can lay a game out before the module arrives.

import type { About } from "./calls.js";

export type Outline = Pick<About, "width" | "height" | "keys" | "actions" | "sound">;

/** By the name in `data-chapter`, such as "08" or "project1". */
export const APPS: Record<string, Outline>;
