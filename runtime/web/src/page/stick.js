// The pad on the screen, and a gamepad. Both press the arrows and fire.

/** Holds a set of keys, and sends only the changes. */
class Stick {
  #game;
  #name;
  /** @type {Map<string, () => void>} */
  #releases = new Map();

  /**
   * @param {Game} game
   * @param {string} name
   */
  constructor(game, name) {
    this.#game = game;
    this.#name = name;
  }

  /** @param {Record<string, boolean>} keys Whether each is down. */
  set(keys) {
    for (const [key, isDown] of Object.entries(keys)) {
      if (!isDown) {
        this.#releases.get(key)?.();
        this.#releases.delete(key);
      } else if (!this.#releases.has(key)) {
        this.#releases.set(key, hold(this.#game, `${this.#name} ${key}`, key));
      }
    }
  }

  /**
   * @param {number} x From -1 at the left to 1.
   * @param {number} y From -1 at the top to 1.
   */
  lean(x, y) {
    // A diagonal has to be meant, since many games see no key while two are down.
    const least = Math.max(0.3, 0.7 * Math.abs(x), 0.7 * Math.abs(y));
    this.set({ ArrowLeft: x < -least, ArrowRight: x > least, ArrowUp: y < -least, ArrowDown: y > least });
  }
}

/**
 * A thumb may slide from one direction to another.
 * @param {Game} game
 */
function connectPad(game) {
  const pad = find("pad", HTMLElement);
  const stick = new Stick(game, "pad");
  /** @param {PointerEvent} event */
  const follow = (event) => {
    const { left, top, width, height } = pad.getBoundingClientRect();
    stick.lean((2 * (event.clientX - left)) / width - 1, (2 * (event.clientY - top)) / height - 1);
  };
  pad.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    pad.setPointerCapture(event.pointerId);
    follow(event);
  });
  pad.addEventListener("pointermove", (event) => pad.hasPointerCapture(event.pointerId) && follow(event));
  pad.addEventListener("lostpointercapture", () => stick.lean(0, 0));
  pad.addEventListener("contextmenu", (event) => event.preventDefault());
  onHold(find("fire", HTMLElement), (code) => hold(game, code, "Tab"));
}

/**
 * A gamepad has no events of its own, so it is polled while one is connected. The numbers are those of
 * the standard mapping.
 * @param {Game} game
 */
function connectGamepads(game) {
  const stick = new Stick(game, "gamepad");
  let frame = 0;
  const poll = () => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const button = (/** @type {number} */ index) => pads.some((pad) => pad.buttons[index]?.pressed);
    const axis = (/** @type {number} */ index) => pads.reduce((sum, pad) => sum + (pad.axes[index] ?? 0), 0);
    stick.lean(axis(0) - Number(button(14)) + Number(button(15)), axis(1) - Number(button(12)) + Number(button(13)));
    stick.set({ Tab: button(0) || button(2), Enter: button(1), F2: button(9) });
    if (pads.length > 0) frame = requestAnimationFrame(poll);
  };
  addEventListener("gamepadconnected", () => {
    cancelAnimationFrame(frame);
    poll();
  });
}

