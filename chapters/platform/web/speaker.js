// Plays a game's samples. Each frame's become a buffer, which starts where the last one ends.

const SAMPLE_RATE = 48_000;
const MILLISECOND = SAMPLE_RATE / 1000;
/** How late a frame can be with no gap. All sound is delayed by as much. */
const MARGIN = 25 * MILLISECOND;
/** After a stall, sound that is later than it should be by more than this is skipped. */
const MOST_LATENESS = 50 * MILLISECOND;
/** The display's clock and the device's drift apart, so a frame's sound is stretched by up to this share. */
const MOST_STRETCH = 0.005;
/** A buffer is a sample shorter for each this many that the sound is late. */
const LATENESS_PER_SAMPLE = 4 * MILLISECOND;
/** A sudden stop would click. */
const FADE_SECONDS = 0.002;

/**
 * Fills `to` with the wave in `from`, which may be of another length.
 * @param {Float32Array} from
 * @param {Float32Array} to
 */
function stretch(from, to) {
  for (let index = 0; index < to.length; index++) {
    const place = (index * (from.length - 1)) / (to.length - 1);
    const [before, after] = [from[Math.floor(place)], from[Math.ceil(place)]];
    to[index] = before + (after - before) * (place % 1);
  }
}

/**
 * An iPhone's silent switch mutes a page's sound, unless the page asks to be treated as a player
 * of music. That stops any other music, so a page that is muted stops asking.
 * @param {boolean} wanted
 */
export function playPastSilentSwitch(wanted) {
  const { audioSession } = /** @type {{ audioSession?: { type: string } }} */ (navigator);
  if (audioSession) audioSession.type = wanted ? "playback" : "auto";
}

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  /**
   * All that has been played since the last hush goes through this.
   * @type {GainNode | undefined}
   */
  #output;
  /** Where the last buffer ends, in samples on the context's clock. */
  #end = 0;
  /** By how many samples the sound has been late, on average over the last frames. */
  #lateness = 0;

  /** Nothing is heard before this. A browser allows it only during a press. */
  wake() {
    playPastSilentSwitch(true);
    this.#context ??= new AudioContext({ sampleRate: SAMPLE_RATE });
    if (this.#context.state !== "running") void this.#context.resume();
  }

  /** @param {Float32Array} samples */
  play(samples) {
    const context = this.#context;
    if (!context) return;
    const now = Math.round(context.currentTime * SAMPLE_RATE);
    const due = now + MARGIN + Math.round(context.baseLatency * SAMPLE_RATE);
    if (this.#end <= now || this.#end > due + MOST_LATENESS) this.hush();
    if (!this.#output) {
      this.#output = context.createGain();
      this.#output.connect(context.destination);
      this.#end = due;
    }
    this.#lateness += (this.#end - due - this.#lateness) / 16;
    const most = Math.floor(samples.length * MOST_STRETCH);
    const cut = Math.max(-most, Math.min(most, Math.trunc(this.#lateness / LATENESS_PER_SAMPLE)));

    const buffer = context.createBuffer(1, samples.length - cut, SAMPLE_RATE);
    stretch(samples, buffer.getChannelData(0));
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(this.#output);
    source.start(this.#end / SAMPLE_RATE);
    this.#end += buffer.length;
  }

  /** Drops what has yet to be played. */
  hush() {
    if (this.#context) this.#output?.gain.setTargetAtTime(0, this.#context.currentTime, FADE_SECONDS);
    this.#output = undefined;
  }
}
