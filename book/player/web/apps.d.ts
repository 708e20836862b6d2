// build-player writes apps.js, so that a page can lay a game out before the module arrives.

import type { About } from "./calls.js";

/**
 * By the name in `data-chapter`, such as "08" or "project1". `module` is the file that has the game.
 * A large one is not fetched until the reader presses Play.
 */
export const APPS: Record<string, { module: string; isLarge: boolean; about: About }>;
