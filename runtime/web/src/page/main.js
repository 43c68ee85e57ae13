// Connects the page's keyboard, buttons and dialogs to its game.

/** @param {Game} game */
function connectKeyboard(game) {
  const stage = find("stage", HTMLElement);
  let escapeSpentAt = -Infinity;
  addEventListener("keydown", (event) => {
    // The Esc that closes a dialog does no more, though it repeats or is tapped twice.
    if (event.key === "Escape") {
      if (document.querySelector("dialog[open]")) escapeSpentAt = event.timeStamp;
      if (event.repeat || event.timeStamp < escapeSpentAt + 800) return;
    }
    // Windows reports AltGr, which some layouts need for signs, as Ctrl with Alt.
    const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    if (isShortcut || document.querySelector("dialog[open]")) return;
    const button = { F1: "help", F11: "full-screen" }[event.key];
    // Tab is fire only where it may be wanted, so that the game is no trap for the focus.
    const firesTab = event.target === stage && !event.shiftKey && game.isRunning && document.body.dataset.pad !== "unused";
    const isForButton = event.target instanceof HTMLButtonElement && [" ", "Enter"].includes(event.key);
    if (button) {
      event.preventDefault();
      find(button, HTMLElement).click();
    } else if (!isForButton && (event.key !== "Tab" || firesTab)) {
      if (!game.act((player) => player.press(event.code, event.key, event.shiftKey))) return;
      event.preventDefault();
      // The Enter that ends an answer must not press a button that still has the focus.
      stage.focus();
    }
  });
  addEventListener("keyup", (event) => game.act((player) => player.release(event.code)));
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && !document.querySelector("dialog[open]")) game.act((player) => player.paste(text));
  });
  addEventListener("blur", () => game.act((player) => player.leave()));
  addEventListener("pagehide", () => game.act((player) => player.leave()));
  document.addEventListener("visibilitychange", () => document.hidden && game.pause());
  stage.addEventListener("click", () => game.isPaused && game.tap("F2"));
  stage.focus();
}

/**
 * The game waits while a dialog is open.
 * @param {Game} game
 * @param {string} name
 * @param {() => void} fill
 */
function connectDialog(game, name, fill) {
  const dialog = find(`${name}-dialog`, HTMLDialogElement);
  let wasRunning = false;
  find(name, HTMLElement).addEventListener("click", () => {
    wasRunning = game.pause();
    fill();
    dialog.showModal();
    // Otherwise a long one opens at its end, where Close is.
    dialog.querySelector("h2")?.focus();
  });
  // A key can come between the closing and its event, and a paused game would lose it.
  for (const closing of ["submit", "cancel", "close"]) {
    dialog.addEventListener(closing, (event) => {
      if (event.target instanceof HTMLInputElement) return;
      if (wasRunning && game.isPaused) game.tap("F2");
      wasRunning = false;
    });
  }
  dialog.addEventListener("close", () => find("stage", HTMLElement).focus());
}

/** A touch screen shows its controls unasked. A small one has room for the keyboard or the pad, and not both. */
function connectControlToggles() {
  const { pad } = document.body.dataset;
  const isSmall = matchMedia("(max-height: 48rem)");
  const shown = { keyboard: IS_TOUCH, pad: IS_TOUCH && pad !== "unused" };
  /** @param {keyof typeof shown} preferred */
  const show = (preferred) => {
    if (isSmall.matches && shown[preferred]) shown[preferred === "pad" ? "keyboard" : "pad"] = false;
    find("keyboard", HTMLElement).hidden = !shown.keyboard;
    find("pad", HTMLElement).hidden = find("fire", HTMLElement).hidden = !shown.pad;
    find("show-keyboard", HTMLElement).ariaPressed = String(shown.keyboard);
    find("show-pad", HTMLElement).ariaPressed = String(shown.pad);
  };
  for (const name of /** @type {const} */ (["keyboard", "pad"])) {
    find(`show-${name}`, HTMLElement).addEventListener("click", () => {
      shown[name] = !shown[name];
      show(name);
    });
  }
  const showUsual = () => show(pad === "own" ? "pad" : "keyboard");
  isSmall.addEventListener("change", showUsual);
  showUsual();
}

/** @param {Game} game */
function connectButtons(game) {
  for (const button of find("buttons", HTMLElement).querySelectorAll("button")) {
    const key = button.dataset.key;
    if (key === "F3" || key === "F4") onHold(button, (code) => hold(game, code, key));
    else if (key) button.addEventListener("click", () => game.tap(key));
    // Otherwise the next Enter would press the button again.
    button.addEventListener("mousedown", (event) => event.preventDefault());
  }
  const more = find("more", HTMLElement);
  more.addEventListener("click", () => (more.ariaExpanded = String(more.ariaExpanded !== "true")));
  find("paste", HTMLElement).addEventListener("click", async () => {
    try {
      const text = await navigator.clipboard.readText();
      game.act((player) => player.paste(text));
    } catch {
      game.tell("The browser keeps the clipboard from this page. Its own key for Paste works.");
    }
  });
  const fullScreen = find("full-screen", HTMLElement);
  fullScreen.hidden = !document.fullscreenEnabled;
  fullScreen.addEventListener("click", () => {
    const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    change.catch(() => game.tell("The browser refuses full screen"));
  });
  const about = () => [...find("about", HTMLElement).children].map((part) => part.cloneNode(true));
  connectDialog(game, "help", () => find("help-about", HTMLElement).replaceChildren(...about()));
  connectDialog(game, "files", () => listFiles(game));
}

function main() {
  const game = new Game();
  buildKeyboard(game, document.body.dataset.machine === "elf" ? ELF_KEYS : ZX81_KEYS);
  connectControlToggles();
  connectKeyboard(game);
  connectButtons(game);
  connectDrawnKeys(game);
  connectPad(game);
  connectGamepads(game);
  acceptFiles(game);
  void game.start().then(() => document.hidden && game.pause());
}

main();
