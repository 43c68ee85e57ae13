// Shows the machine's picture, and the player's words over it.

/**
 * The player's messages name function keys, as in "F5 restarts". A phone has buttons instead.
 * @param {string} message
 */
function forTouch(message) {
  const button = (/** @type {string} */ key) => document.querySelector(`[data-key=${key}]`)?.textContent;
  const rename = (/** @type {string} */ key) => (key === "F2" ? "A tap on the screen" : `The ${button(key)} button`);
  return IS_TOUCH ? message.replace(/\bF[235679](?= [a-z])/g, rename).replace(/(?<=(and|:) )The /g, "the ") : message;
}

class Display {
  #stage = find("stage", HTMLElement);
  #screen = find("screen", HTMLElement);
  #canvas = find("canvas", HTMLCanvasElement);

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(this.#screen);
  }

  /** @param {Shown} shown */
  show(shown) {
    const image = new ImageData(new Uint8ClampedArray(shown.pixels.buffer), shown.width);
    if (this.#canvas.width !== image.width || this.#canvas.height !== image.height) {
      Object.assign(this.#canvas, { width: image.width, height: image.height });
      this.#stage.style.setProperty("--shape", String(image.width / image.height));
      this.#fit();
    }
    this.#canvas.getContext("2d")?.putImageData(image, 0, 0);
    this.#stage.style.background = shown.surround;
    setText(find("text", HTMLElement), shown.text);
    setText(find("notice", HTMLElement), forTouch(shown.notice ?? ""));
    this.explain(forTouch(shown.caption ?? ""));
  }

  /** @param {string} caption */
  explain(caption) {
    // The moving dots of a sign of life are drawn by the style sheet, or a screen reader would announce each step.
    const [dots = ""] = / \.+ *$/.exec(caption) ?? [];
    const element = find("caption", HTMLElement);
    setText(element, caption.slice(0, caption.length - dots.length));
    element.dataset["dots"] = dots;
  }

  /** Each dot is a whole number of the screen's own pixels, unless that would waste much of the room. */
  #fit() {
    const { width, height, style } = this.#canvas;
    const most = devicePixelRatio * Math.min(this.#screen.clientWidth / width, this.#screen.clientHeight / height);
    // Uneven dots hardly show on a dense screen.
    const leastShare = devicePixelRatio >= 2 ? 0.95 : 0.66;
    const scale = Math.floor(most) >= leastShare * most ? Math.floor(most) : most;
    style.width = `${(width * scale) / devicePixelRatio}px`;
    style.imageRendering = scale >= 2 || Number.isInteger(scale) ? "pixelated" : "auto";
  }
}

