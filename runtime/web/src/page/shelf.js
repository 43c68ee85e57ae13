// Keeps files in the browser's local storage. docs/web.md has the format.

/** One folder's worth of files. */
class Shelf {
  #prefix;
  /**
   * What the browser would not store, which lasts as long as the page.
   * @type {Map<string, string>}
   */
  #unstored = new Map();

  /** @param {string | null} title The game's, or null for what all games share. */
  constructor(title) {
    this.#prefix = `recomp81-page 1 ${JSON.stringify(title)} `;
  }

  /** @returns {string[]} The newest first. */
  names() {
    const keys = new Set([...this.#unstored.keys(), ...Object.keys(Shelf.#storage() ?? {})]);
    const own = [...keys].filter((key) => key.startsWith(this.#prefix));
    const names = own.map((key) => key.slice(this.#prefix.length));
    const time = (/** @type {string} */ name) => parseInt(this.#value(name) ?? "");
    return names.sort((one, other) => time(other) - time(one));
  }

  /**
   * @param {string} name
   * @returns {Bytes | undefined}
   */
  read(name) {
    const base64 = this.#value(name)?.split(" ")[1];
    return base64 === undefined ? undefined : fromBase64(base64);
  }

  /**
   * A failure leaves what was stored as it was.
   * @param {string} name
   * @param {Bytes} bytes
   * @returns {string | undefined} The cause of any failure.
   */
  write(name, bytes) {
    const key = this.#prefix + name;
    const value = `${Date.now()} ${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}`;
    try {
      localStorage.setItem(key, value);
      this.#unstored.delete(key);
      return undefined;
    } catch (error) {
      this.#unstored.set(key, value);
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      const cause = isFull ? "the browser's storage is full" : "the browser blocks storage";
      return `${cause}. It lasts until this page closes, and Files can download it`;
    }
  }

  /** @param {string} name */
  remove(name) {
    this.#unstored.delete(this.#prefix + name);
    Shelf.#storage()?.removeItem(this.#prefix + name);
  }

  /**
   * @param {string} name
   * @returns {string | undefined}
   */
  #value(name) {
    const key = this.#prefix + name;
    return this.#unstored.get(key) ?? Shelf.#storage()?.getItem(key) ?? undefined;
  }

  /** @returns {Storage | undefined} Where storage is blocked, even to name it throws. */
  static #storage() {
    try {
      return localStorage;
    } catch {
      return undefined;
    }
  }
}

