// Holds a key for as long as a finger is on a button.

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

