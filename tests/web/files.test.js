// What lasts between visits, and the files that go to and from the desktop.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { SITE, button, shows, visit } from "./visit.js";

/** @typedef {import("playwright-core").Page} Page */

const ROOT = new URL("../../", import.meta.url);
const read = (/** @type {string} */ path) => readFileSync(new URL(path, ROOT));

/**
 * @param {Page} page
 * @param {string} name
 * @param {Buffer} buffer
 */
function open(page, name, buffer) {
  return page.locator("#file-input").setInputFiles({ name, buffer, mimeType: "application/octet-stream" });
}

/**
 * @param {Page} page
 * @param {RegExp} name
 */
async function download(page, name) {
  await button(page, "Files").click();
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).first().click()]);
  await button(page, "Close").click();
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/**
 * Leaves a mark on Black Hole's screen, and saves a state.
 * @param {Page} page
 * @param {string} star
 */
async function markAndSave(page, star) {
  await shows(page, "TYPE A STAR NUMBER");
  await page.keyboard.type(`${star}\n`);
  await shows(page, `${star} IS A HOLE`);
  await button(page, "Save").click();
}

visit("a state survives a reload, and can be downloaded and opened", "black-hole", {}, async (page) => {
  await markAndSave(page, "1");
  await shows(page, "State saved", "#notice");
  await page.reload();
  await shows(page, "TYPE A STAR NUMBER");
  await page.keyboard.press("F9");
  await shows(page, "1 IS A HOLE");

  const { name, bytes } = await download(page, /Download .*state/);
  assert(bytes.toString().startsWith(`recomp81-state 1 ${name.replace(".state", "")} `));
  await markAndSave(page, "2");
  await open(page, "copy (1).state.txt", bytes);
  await shows(page, "1 IS A HOLE");
  await open(page, name, bytes.subarray(0, 1000));
  await shows(page, "the state is damaged", "#notice");
  await page.keyboard.press("F9");
  await shows(page, "2 IS A HOLE");
});

visit("a state from the desktop opens, though the game has changed since", "teaser", {}, async (page) => {
  await shows(page, "0 0");
  await open(page, "88c3eeb0.state", read("tests/states/0.1/data/teaser/88c3eeb0.state"));
  await shows(page, "State loaded", "#notice");
  await open(page, "f9eadfd4.state", read("tests/states/0.1/data/black-hole/f9eadfd4.state"));
  await shows(page, "the state is another machine's", "#notice");
});

for (const game of ["black-hole", "teaser"]) {
  visit(`a play of ${game} from the desktop replays to the same RAM`, game, {}, async (page) => {
    const play = read(`games/${game}/plays/wins.replay`).toString();
    const spoilt = play.replace(/check [0-9a-f]{8}/, "check 00000000");
    assert.notEqual(spoilt, play);
    for (const [text, verdict] of [[play, "The replay is over. "], [spoilt, "the RAM, though not the screen, differs"]]) {
      await shows(page, /./);
      await open(page, "wins.replay", Buffer.from(text));
      await page.locator("#pause[aria-pressed=false]").waitFor();
      await page.waitForTimeout(500);
      await page.keyboard.down("F4");
      await shows(page, verdict, "#notice");
      await page.keyboard.up("F4");
    }
    await open(page, "wins.replay", Buffer.from("nonsense"));
    await shows(page, "recomp81-replay", "#notice");
  });
}

visit("SAVE lasts, and LOAD finds the next part", "awkward", {}, async (page) => {
  await shows(page, "FIRST PART");
  await page.keyboard.down("s");
  await shows(page, "Saved MINE.p", "#notice");
  await page.keyboard.up("s");
  await page.reload();
  await shows(page, "FIRST PART");
  assert.equal((await download(page, /Download MINE/)).name, "MINE.p");
  await page.keyboard.down("l");
  await shows(page, "SECOND PART");
});

visit("a game asks for a ROM, and keeps one that it is given", "awkward", {}, async (page) => {
  await shows(page, "FIRST PART");
  await page.keyboard.down("r");
  await shows(page, "Drop a ZX81's ROM on this page", "#notice");
  await page.keyboard.up("r");
  await open(page, "wrong.rom", Buffer.alloc(100));
  await shows(page, "wrong.rom: ", "#notice");
  await open(page, "mine.bin", readFileSync(`${SITE}/ZX81.ROM`));
  await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.endsWith("zx81.rom")));
  await page.reload();
  await shows(page, "FIRST PART");
  await page.keyboard.down("r");
  await shows(page, "ROM 1");
  assert.equal(await page.locator("#notice").textContent(), "");
});

visit("hooks run, and what they keep lasts", "breakout", {}, async (page) => {
  await shows(page, /./);
  await open(page, "kept (2).json", Buffer.from('{ "version": 1, "kept": { "values": {}, "remembered": { "best": 17 } } }'));
  await shows(page, "kept.json is stored", "#notice");
  await open(page, "kept.json", Buffer.from("{"));
  await shows(page, "kept.json: EOF", "#notice");
  await page.reload();
  await shows(page, "BEST: 17 OF 18 BRICKS");
});

visit("a file of no use to the game is refused, and none is stored", "black-hole", {}, async (page) => {
  for (const [name, text, cause] of [
    ["notes.txt", "hello", "no use"],
    ["empty.p", "", ""],
    ["kept.json", '{ "version": 1, "kept": {} }', "no use"],
  ]) {
    await open(page, name, Buffer.from(text));
    await shows(page, new RegExp(`${name}: .*${cause}`), "#notice");
  }
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

visit("full storage is reported, and loses nothing", "black-hole", {}, async (page) => {
  await markAndSave(page, "1");
  await page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size > 0; count++) {
      try {
        localStorage.setItem(`filler ${count}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await page.keyboard.type("2\n");
  await shows(page, "2 IS A HOLE");
  // That makes the new entry longer than the old one.
  await page.evaluate(() => (Date.now = () => 1e20));
  await button(page, "Save").click();
  await shows(page, "the browser's storage is full", "#notice");
  await page.reload();
  await shows(page, "TYPE A STAR NUMBER");
  await button(page, "Load").click();
  await shows(page, "1 IS A HOLE");
});

function blockStorage() {
  const get = () => {
    throw new DOMException("denied", "SecurityError");
  };
  Object.defineProperty(window, "localStorage", { get });
}

visit("blocked storage is reported, and a state lasts for the visit", "black-hole", { before: blockStorage }, async (page) => {
  await markAndSave(page, "1");
  await shows(page, "the browser blocks storage", "#notice");
  await button(page, "Restart").click();
  await shows(page, "Restarted", "#notice");
  await button(page, "Load").click();
  await shows(page, "1 IS A HOLE");
});
