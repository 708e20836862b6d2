// The functions of src/hosts/web: what each takes, and the JSON that it replies with.

/** A key's name in a script, such as "left". The table of keys is in src/game/keys.rs. */
export type Key = string;

/** A place on a keyboard where the game hears a key. */
export interface Place {
  key: Key;
  /** The key's, for `key_down` and `key_up`. */
  number: number;
  /** A `KeyboardEvent`'s, which is the same under any layout. */
  code: string;
  /** What a reader is shown, such as "←". */
  sign: string;
}

/** What an `App` says of itself. */
export interface About {
  title: string;
  width: number;
  height: number;
  /** The keys that the game lists. A game with one button lists none. */
  keys: Key[];
  /** What it calls them. `space` is the press, whether or not that key is listed. */
  actions: Partial<Record<Key, string>>;
  /** Those of the listed keys and of the press. A key's own place comes first, and the mouse's buttons have none. */
  places: Place[];
  /** Those of its keys that it gives to a second player. */
  secondPlayer: Key[];
  /** Whether it takes typed text. */
  typing: boolean;
  /** Its best score's key in `localStorage`, if it keeps one. */
  bestKey: string | null;
  /** The same for its saved game. */
  saveKey: string | null;
  sound: boolean;
}

/** All that a hint or a button needs. */
export type Controls = Pick<About, "keys" | "actions" | "places" | "secondPlayer" | "typing">;

export interface Status {
  frames: number;
  ticks: number;
  /** Whether the run has yet to see its first press. */
  waiting: boolean;
  frozen: boolean;
  hitboxes: boolean;
  /** The highest score that has counted since the last status, or 0. */
  toSave: number;
  /** The cause, if the run has had a `died:` event. */
  death: string | null;
  /** The game's words, while it says that the run is over. */
  ending: string | null;
  /** Whether the game says that it has paused itself. */
  paused: boolean;
  /** Whether the game wants a tap, from now on, to begin a new run. */
  tapRestarts: boolean;
  /** Whether the game has asked where the pointer is. */
  readsPointer: boolean;
  /** Whether it has asked how the wheel turned. */
  readsWheel: boolean;
  /** What the game has saved since the last status, in the form in which it is stored. */
  toStore: string | null;
  /** How many samples are waiting for `take_sound`. */
  samples: number;
}

/** Where a game is in its run. */
export interface Whereabouts {
  ticks: number;
  /** More than `ticks` during a seek, and after one that the run's end cut short. */
  wanted: number;
  /** The run's, which is more than `ticks` after a rewind. */
  length: number;
  seeking: boolean;
  /** The tick of the run's death, once that has come, or else 0. */
  hit: number;
}

export interface Recording {
  /** It replays the last run that had a tick. */
  script: string;
  /** The length of that run. */
  ticks: number;
  /** Of every run so far. */
  trace: string;
}

/**
 * A client whose module has more functions adds them to this. `type_text`, `read_save` and `trace`
 * also take a text, which `Rust.withText` gives them.
 */
export interface Calls {
  describe_app(): About;
  open_app(seed: number, best: number, record: number): Status;
  advance(microseconds: number): Status;
  key_down(key: number): Status;
  key_up(key: number): Status;
  point(x: number, y: number): Status;
  button(right: number, down: number): Status;
  wheel(notches: number): Status;
  type_text(): Status;
  set_touch(touch: number): Status;
  restart(): Status;
  count_score(): Status;
  raise_best(best: number): Status;
  read_save(adopt: number): "whole" | "damaged" | "newer";
  recording(): Recording;
  trace(ticks: number): string;
  panic_message(): string;
  take_warnings(): string;

  // time.rs, with the feature `web-rewind`.
  step(): Status;
  set_frozen(frozen: number): Status;
  show_hitboxes(shown: number): Status;
  begin_seek(tick: number): Whereabouts;
  seek_on(mostTicks: number): Whereabouts;
  give_up_seek(): Status;
  whereabouts(): Whereabouts;

  // watched.rs, with the feature `web-reload`. The first two take a text.
  continue_run(): boolean;
  tidy_journal(tick: number): { journal: string; lastRun: string | null };
  take_difference(): string;
}
