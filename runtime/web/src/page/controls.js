// The keys on the screen, the pad and a gamepad. Each presses the keys of a real keyboard.

/** The ZX81's rows. Each key has its legend, and what it gives with SHIFT. */
const ZX81_KEYS = [
  "1|2 AND|3 THEN|4 TO|5 ←|6 ↓|7 ↑|8 →|9|0 ⌫",
  'Q ""|W OR|E STEP|R <=|T <>|Y >=|U $|I (|O )|P "',
  "A STOP|S LPRINT|D SLOW|F FAST|G LLIST|H **|J -|K +|L =|ENTER",
  "SHIFT|Z :|X ;|C ?|V /|B *|N <|M >|. ,|SPACE £",
  "BREAK|RUBOUT",
];
const ELF_KEYS = ["C|D|E|F", "8|9|A|B", "4|5|6|7", "0|1|2|3", "IN"];

/** @type {Record<string, string | undefined>} */
const KEY_NAMES = {
  ENTER: "Enter",
  IN: "Enter",
  SPACE: " ",
  RUBOUT: "Backspace",
  "⌫": "Backspace",
  BREAK: "Escape",
  "←": "ArrowLeft",
  "↓": "ArrowDown",
  "↑": "ArrowUp",
  "→": "ArrowRight",
};

/**
 * Calls `press` when a finger or the mouse goes down on `button`, and what that gives when it lets go.
 * @param {HTMLElement} button
 * @param {(code: string) => () => void} press
 */
function onHold(button, press) {
  /** @type {Map<number, () => void>} */
  const releases = new Map();
  button.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    // The game keeps the focus.
    event.preventDefault();
    button.setPointerCapture(event.pointerId);
    button.classList.add("down");
    releases.set(event.pointerId, press(`finger ${event.pointerId}`));
  });
  button.addEventListener("lostpointercapture", (event) => {
    releases.get(event.pointerId)?.();
    releases.delete(event.pointerId);
    button.classList.toggle("down", releases.size > 0);
  });
  // A keyboard or a screen reader can only click, so that holds it for a moment.
  button.addEventListener("click", (event) => {
    if (event.detail === 0) setTimeout(press(`click ${event.timeStamp}`), 250);
  });
  button.addEventListener("contextmenu", (event) => event.preventDefault());
}

/**
 * @param {Game} game
 * @param {string} code
 * @param {string} key
 * @returns {() => void} What lets it go.
 */
function hold(game, code, key) {
  game.act((player) => player.press(code, key, false));
  return () => game.act((player) => player.release(code));
}

/**
 * SHIFT works while it is held, or if it is tapped, for the next key.
 * @param {Game} game
 * @param {string[]} rows
 */
function buildKeyboard(game, rows) {
  const keyboard = find("keyboard", HTMLElement);
  let isShiftHeld = false;
  let isShiftTapped = false;
  const showShift = () => void keyboard.classList.toggle("shifted", isShiftHeld || isShiftTapped);
  const pressShift = () => {
    [isShiftHeld, isShiftTapped] = [true, !isShiftTapped];
    showShift();
    return () => {
      isShiftHeld = false;
      showShift();
    };
  };
  /**
   * @param {string} code
   * @param {string} legend
   */
  const press = (code, legend) => {
    isShiftTapped = false;
    showShift();
    const key = KEY_NAMES[legend] ?? legend;
    if (legend in KEY_NAMES || key.length === 1) return hold(game, code, key);
    // The player's editor takes a keyword spelt out.
    game.act((player) => player.paste(/\w/.test(key) ? ` ${key} ` : key));
    return () => {};
  };
  for (const row of rows) {
    const buttons = row.split("|").map((legends) => {
      const [plain = "", shifted] = legends.split(" ");
      const button = make("button", make("b", plain), make("small", shifted ?? ""));
      Object.assign(button, { tabIndex: -1, ariaLabel: plain, className: plain.length > 2 ? "word" : "" });
      const legend = () => ((isShiftHeld || isShiftTapped) && shifted) || plain;
      onHold(button, plain === "SHIFT" ? pressShift : (code) => press(code, legend()));
      return button;
    });
    keyboard.append(make("div", ...buttons));
  }
}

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

