// The machine's keys on the screen.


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
  BREAK: "Escape",
};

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
  /** @param {string} code */
  const pressShift = (code) => {
    [isShiftHeld, isShiftTapped] = [true, !isShiftTapped];
    showShift();
    const release = hold(game, code, "Shift+");
    return () => {
      isShiftHeld = false;
      showShift();
      release();
    };
  };
  /**
   * @param {string} code
   * @param {string} legend
   */
  const press = (code, legend) => {
    const key = KEY_NAMES[legend] ?? legend;
    const isShifted = (isShiftHeld || isShiftTapped) && (key.length === 1 || key === "Enter");
    isShiftTapped = false;
    showShift();
    return hold(game, code, isShifted ? `Shift+${key}` : key);
  };
  for (const row of rows) {
    const buttons = row.split("|").map((legends) => {
      const [plain = "", shifted] = legends.split(" ");
      const button = make("button", make("b", plain), make("small", shifted ?? ""));
      Object.assign(button, { tabIndex: -1, ariaLabel: plain, className: plain.length > 2 ? "word" : "" });
      onHold(button, plain === "SHIFT" ? pressShift : (code) => press(code, plain));
      return button;
    });
    keyboard.append(make("div", ...buttons));
  }
}

/**
 * The Elf's picture has a keypad too.
 * @param {Game} game
 */
function connectDrawnKeys(game) {
  const canvas = find("canvas", HTMLCanvasElement);
  canvas.addEventListener("pointerdown", (event) => {
    const scale = canvas.width / canvas.clientWidth;
    canvas.setPointerCapture(event.pointerId);
    game.act((player) => player.pressPointer(event.offsetX * scale, event.offsetY * scale));
  });
  canvas.addEventListener("lostpointercapture", () => game.act((player) => player.releasePointer()));
}

