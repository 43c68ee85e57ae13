// Passes the game's samples to the browser. Nothing runs while the game is silent.

class Sound {
  /** The seconds that are scheduled ahead, and those of silence after which it stops. */
  static #LEAD = 0.06;
  static #PATIENCE = 0.5;

  #take;
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {number | undefined} */
  #timer;
  /** Counted in samples: the end of what is scheduled, and that of the last sound. */
  #end = 0;
  #lastSound = 0;

  /** @param {(count: number, rate: number) => Float32Array<ArrayBuffer> | undefined} take */
  constructor(take) {
    this.#take = take;
    // A browser allows sound only from a gesture, and Safari only during one.
    for (const gesture of ["keydown", "pointerup", "touchend"]) {
      addEventListener(gesture, () => this.#allow(), { capture: true });
    }
  }

  /** Hears that the game has made a sound. */
  start() {
    const context = this.#context;
    if (context?.state !== "running") return;
    this.#lastSound = context.currentTime * context.sampleRate;
    this.#timer ??= setInterval(() => this.#schedule(context), 15);
  }

  #allow() {
    this.#context ??= new AudioContext();
    if (this.#context.state !== "running") void this.#context.resume();
  }

  /** @param {AudioContext} context */
  #schedule(context) {
    const rate = context.sampleRate;
    const now = Math.ceil(context.currentTime * rate);
    const start = Math.max(this.#end, now);
    const count = now + Math.round(Sound.#LEAD * rate) - start;
    const samples = count > 0 ? this.#take(count, rate) : undefined;
    if (samples) {
      const buffer = new AudioBuffer({ length: count, sampleRate: rate });
      buffer.copyToChannel(samples, 0);
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start(start / rate);
      this.#end = start + count;
      if (samples.some((sample) => sample !== 0)) this.#lastSound = this.#end;
    }
    if (now - this.#lastSound > Sound.#PATIENCE * rate || context.state !== "running") {
      clearInterval(this.#timer);
      this.#timer = undefined;
    }
  }
}

