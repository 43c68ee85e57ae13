// Starts the game's WebAssembly, and runs it whenever something is due.

const ROM_FILE = "zx81.rom";

class Game {
  files = new Shelf(find("title", HTMLElement).textContent);
  sharedFiles = new Shelf(null);
  /** Settles once the latest start has succeeded or failed. */
  started = Promise.resolve();

  #display = new Display();
  #sound = new Sound((count, rate) => this.#player?.samples(count, rate));
  #module = Game.#compile();
  /** @type {Player | undefined} */
  #player;
  /** @type {number | undefined} */
  #timer;

  /** Whether it has work to do. At an INPUT it has none, once any notice has gone. */
  get isRunning() {
    return this.#timer !== undefined && !this.isPaused;
  }

  get isPaused() {
    return this.#player?.paused ?? false;
  }

  /**
   * Starts afresh, with the files as they now are. If that fails, a game that is in play goes on.
   * @param {string} [replay] A recorded play to show.
   */
  start(replay) {
    this.act((player) => player.leave());
    return (this.started = this.#instantiate(replay));
  }

  /** @param {string} [replay] */
  async #instantiate(replay) {
    const earlier = this.#player;
    /** @type {Host} */
    const host = {
      play: (player) => (this.#player = player),
      fail: (cause) => {
        if (earlier && this.#player === earlier) this.tell(cause);
        else this.#fail(cause);
      },
      random: () => Math.floor(Math.random() * 2 ** 32),
      rom: () => this.sharedFiles.read(ROM_FILE),
      replay: () => replay,
      sound: () => this.#sound.start(),
      names: () => this.files.names(),
      read: (name) => this.files.read(name),
      write: (name, bytes) => this.files.write(name, bytes),
      remove: (name) => this.files.remove(name),
    };
    try {
      await bind(host)({ module_or_path: await this.#module });
    } catch (error) {
      host.fail(String(error));
    }
    this.#update();
  }

  /**
   * Does something to the player, and then whatever that has made due.
   * @template T
   * @param {(player: Player) => T} action
   * @returns {T | undefined}
   */
  act(action) {
    const result = this.#player && action(this.#player);
    this.#update();
    return result;
  }

  /** @param {string} key As a keyboard event names it. */
  tap(key) {
    this.act((player) => {
      player.press("tap", key, false);
      player.release("tap");
    });
  }

  /** @param {string} notice */
  tell(notice) {
    this.act((player) => player.notify(notice));
  }

  /** @returns {boolean} Whether it was running. */
  pause() {
    const wasRunning = this.isRunning;
    this.act((player) => player.leave());
    if (wasRunning) this.tap("F2");
    return wasRunning;
  }

  #update() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const player = this.#player;
    if (!player) return;
    try {
      const next = player.update(performance.now());
      if (player !== this.#player) return;
      if (next !== undefined) this.#timer = setTimeout(() => this.#update(), Math.ceil(next - performance.now()));
      const shown = player.takeView();
      if (shown) this.#display.show(shown);
      shown?.free();
      find("pause", HTMLElement).ariaPressed = String(player.paused);
      find("mute", HTMLElement).ariaPressed = String(player.muted);
    } catch (error) {
      this.#fail(String(error));
    }
  }

  /** @param {string} cause */
  #fail(cause) {
    this.#player = undefined;
    this.#display.explain(`The game cannot go on: ${cause}`);
  }

  /** @returns {Promise<WebAssembly.Module>} */
  static async #compile() {
    const packed = new Blob([fromBase64(find("module", HTMLScriptElement).text)]);
    const unpacked = new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")));
    return WebAssembly.compile(await unpacked.arrayBuffer());
  }
}

