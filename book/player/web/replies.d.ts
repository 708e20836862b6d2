// The functions of src/exports.rs: what each takes, and the JSON that it replies with.

export type Point = { x: number; y: number };
export type Rect = Point & { width: number; height: number };
export type Circle = Point & { radius: number };
export type Cells = { left: number; top: number; right: number; bottom: number };

export interface Sprite {
  width: number;
  height: number;
  solid: [x: number, y: number, colour: number][];
}

export interface Axis {
  a: [start: number, end: number];
  b: [start: number, end: number];
  hit: boolean;
}

export interface Gap {
  to: Point;
  distance: number;
  reach: number;
  hit: boolean;
}

export interface Flight {
  bird: Rect;
  gnats: Rect[];
  seenTick: number | null;
  impact: { tick: number; time: number; gnat: Rect } | null;
}

export interface Bounce {
  solids: Rect[];
  start: Rect;
  hits: { at: Rect; time: number; normal: Point }[];
  end: Rect;
  before: Point;
  after: Point;
}

export interface HeroTick {
  hero: Rect;
  velocity: Point;
  facing: number;
  standing: boolean;
  jumped: boolean;
  fell: boolean;
  /** Only on the tick that settles a press. */
  press: { timing: "exact" | "late" | "early"; ticks: number } | null;
}

type PointArguments = [x: number, y: number];
type RectArguments = [x: number, y: number, width: number, height: number];
type CircleArguments = [x: number, y: number, radius: number];

// They join the functions of the platform's host.
declare module "./calls.js" {
  interface Calls {
    choose_chapter(chapter: number): true;
    choose_project(project: number): true;
    set_rate(rate: number): Status;

    lab_constants(): { gravity: number; flapSpeed: number; gnatSpeed: number };
    lab_sprites(): { bird: Sprite; twig: Sprite };
    lab_arc(gravity: number, flapSpeed: number): {
      points: Point[];
      peakTick: number;
      rise: number;
      backTick: number | null;
      atCeiling: boolean;
    };
    lab_bounce(...fromAndTo: [...PointArguments, ...PointArguments]): Bounce;
    lab_boxes(...boxes: [...RectArguments, ...RectArguments]): { x: Axis; y: Axis; hit: boolean };
    lab_two_circles(...circles: [...CircleArguments, ...CircleArguments]): Gap;
    lab_circle_and_box(...shapes: [...CircleArguments, ...RectArguments]): Gap;
    lab_camera(...deadZoneAndLookAhead: [...RectArguments, number]): {
      world: Rect;
      ground: Rect[];
      ticks: { hero: Rect; aim: Point; view: Rect }[];
    };
    lab_cells(...boxAndCellSize: [...RectArguments, number]): {
      area: Cells;
      block: Cells;
      count: number;
      others: { box: Rect; fate: "skipped" | "tested" | "hit" }[];
    };
    lab_pixels(...birdAndTwig: [...PointArguments, ...PointArguments]): {
      birdBox: Rect;
      twigBox: Rect;
      twigCircle: Circle;
      byBox: boolean;
      byCircle: boolean;
      byPixels: boolean;
      shared: [x: number, y: number][];
    };
    // These two are in modules/lessons.rs.
    lab_lesson(index: number): true;
    lab_lesson_values(): { deaths: number; won: number };
    lab_flight(...birdGnatAndSpeed: [...PointArguments, ...PointArguments, number]): Flight;
    // These three are in modules/playground.rs.
    lab_playground(): {
      ground: Rect[];
      branches: Rect[];
      hero: Rect;
      height: number;
      ticksToTop: number;
      topSpeed: number;
      ticksToSpeedUp: number;
      ticksToStop: number;
    };
    lab_playground_tune(
      height: number,
      ticksToTop: number,
      topSpeed: number,
      ticksToSpeedUp: number,
      ticksToStop: number,
      tap: number,
      grace: number,
      memory: number,
    ): Point[];
    lab_playground_tick(way: number, pressed: number, held: number): HeroTick;
    lab_note(wave: number, from: number, to: number, attackMs: number, releaseMs: number): {
      rate: number;
      bare: number[];
      faded: number[];
    };
  }
}
