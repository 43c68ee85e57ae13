// Playing: by keyboard, by touch and with a gamepad.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import { PHONE, SITE, button, shows, visit } from "./visit.js";

/** @typedef {import("playwright-core").Page} Page */

const SOLUTION = "52817359285";

/** @param {Page} page */
async function frames(page) {
  await shows(page, /FRAME \d+\./);
  return (await page.locator("#text").textContent())?.match(/FRAME (\d+)/)?.[1];
}

/**
 * Whether the game's count of frames goes on.
 * @param {Page} page
 */
async function runs(page) {
  await page.waitForTimeout(200);
  const first = await frames(page);
  await page.waitForTimeout(1500);
  return first !== (await frames(page));
}

visit("Black Hole is won by keyboard", "black-hole", {}, async (page) => {
  await shows(page, "TYPE A STAR NUMBER");
  await page.keyboard.down("F4");
  for (const star of SOLUTION) await page.keyboard.type(`${star}\n`);
  await shows(page, "YOU WIN IN 11 SHOTS");
});

visit("Teaser is won by touch", "teaser", PHONE, async (page) => {
  await shows(page, "0 0");
  for (const star of SOLUTION) {
    await button(page, star).tap();
    await button(page, "IN").tap();
    await page.waitForTimeout(400);
  }
  await shows(page, /0 B\s+Q ●/);
});

visit("the keypad in the Elf's picture takes a click", "teaser", {}, async (page) => {
  await shows(page, "0 0");
  const before = (await page.locator("#text").textContent()) ?? "";
  const { width } = (await page.locator("#canvas").boundingBox()) ?? assert.fail("no picture");
  const scale = width / 608;
  await page.locator("#canvas").click({ position: { x: 528 * scale, y: 180 * scale }, delay: 100 });
  await page.waitForFunction((old) => document.getElementById("text")?.textContent !== old, before);
});

visit("SHIFT works for the next key, and spells a keyword out", "black-hole", PHONE, async (page) => {
  await shows(page, "TYPE A STAR NUMBER");
  for (const key of ["A", "SHIFT", "K", "B", "SHIFT", "W", "C", "D", "RUBOUT"]) await button(page, key).tap();
  await shows(page, /A\+B OR CL/);
});

visit("two fingers hold the pad and fire at once", "awkward", PHONE, async (page) => {
  await shows(page, "FIRST PART");
  const pad = (await page.locator("#pad").boundingBox()) ?? assert.fail("no pad");
  const fire = (await page.locator("#fire").boundingBox()) ?? assert.fail("no fire");
  const left = { id: 0, x: pad.x + 10, y: pad.y + pad.height / 2 };
  const touches = await page.context().newCDPSession(page);
  await touches.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [left] });
  await shows(page, "LEFT");
  const touchPoints = [left, { id: 1, x: fire.x + fire.width / 2, y: fire.y + fire.height / 2 }];
  await touches.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await shows(page, "BOTH");
});

visit("a running program sees SHIFT with a key", "awkward", PHONE, async (page) => {
  await shows(page, "FIRST PART");
  await button(page, "Keys").tap();
  for (const key of ["SHIFT", "A"]) await button(page, key).tap();
  await shows(page, "SHIFTED A");
});

const SCREENS = /** @type {const} */ ([
  ["a small phone", 375, 553, 280],
  ["a tall phone", 412, 840, 380],
  ["a phone on its side", 667, 331, 270],
  ["a tablet", 1024, 700, 420],
]);
for (const [name, width, height, leastPicture] of SCREENS) {
  visit(`all fits ${name}`, "awkward", { ...PHONE, viewport: { width, height } }, async (page) => {
    await shows(page, "FIRST PART");
    for (const [control, toggle] of [["#fire", "Keys"], ["#keyboard", "Pad"]]) {
      if (!(await page.locator(control).isVisible())) assert.fail(`no ${control}`);
      await page.waitForTimeout(100);
      const boxes = await Promise.all(["#canvas", "#buttons", "#pad", "#fire", "#keyboard"].map((part) => page.locator(part).boundingBox()));
      const parts = boxes.filter((box) => box !== null);
      assert(parts[0].width >= leastPicture, `the picture is ${parts[0].width} wide with ${control}`);
      for (const one of parts) {
        assert(one.x >= 0 && one.y >= 0 && one.x + one.width <= width && one.y + one.height <= height);
        for (const other of parts.filter((other) => other !== one)) {
          const isApart = (/** @type {typeof one} */ a, /** @type {typeof one} */ b) => a.x + a.width <= b.x || a.y + a.height <= b.y;
          assert(isApart(one, other) || isApart(other, one));
        }
      }
      if ((await button(page, toggle).getAttribute("aria-pressed")) === "false") await button(page, toggle).tap();
    }
  });
}

visit("a phone's messages name its buttons", "awkward", PHONE, async (page) => {
  await shows(page, "FIRST PART");
  for (const name of ["More", "Save"]) await button(page, name).tap();
  await shows(page, "The Load button loads it", "#notice");
});

visit("a gamepad works the game's controls", "awkward", {}, async (page) => {
  await shows(page, "FIRST PART");
  await page.evaluate(() => {
    const pad = { axes: [-1, 0], buttons: [{ pressed: true }] };
    Object.assign(navigator, { getGamepads: () => [null, pad] });
    dispatchEvent(new Event("gamepadconnected"));
  });
  await shows(page, "BOTH");
});

visit("a hidden tab pauses, as does the help", "awkward", {}, async (page) => {
  assert(await runs(page));
  await page.keyboard.press("F1");
  assert(!(await runs(page)));
  await page.keyboard.press("Escape");
  assert(await runs(page));
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  assert(!(await runs(page)));
  assert.equal(await button(page, "Pause").getAttribute("aria-pressed"), "true");
});

visit("Esc twice only closes the help, and Enter undoes a break", "awkward", {}, async (page) => {
  await shows(page, "FIRST PART");
  await page.keyboard.press("F1");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  assert(await runs(page));
  await page.keyboard.press("Escape");
  await page.locator("#caption").getByText("Enter carries on").waitFor();
  await page.keyboard.press("Enter");
  assert(await runs(page));
});

visit("a keyboard reaches the buttons, and Tab is fire", "awkward", {}, async (page) => {
  await shows(page, "FIRST PART");
  await page.keyboard.down("Tab");
  await shows(page, "FIRE");
  await page.keyboard.up("Tab");
  while ((await page.evaluate(() => document.activeElement?.textContent)) !== "Restart") {
    await page.keyboard.press("Shift+Tab");
  }
  await page.keyboard.press("Enter");
  await shows(page, "Restarted", "#notice");
  await page.keyboard.press("1");
  assert.equal(await page.evaluate(() => document.activeElement?.id), "stage");
});

visit("rewind goes back, and paste types", "black-hole", {}, async (page) => {
  await shows(page, "TYPE A STAR NUMBER");
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "1\n");
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await shows(page, "1 IS A HOLE");
  await button(page, "Rewind").hover();
  await page.mouse.down();
  await page.locator("#text", { hasNotText: "1 IS A HOLE" }).waitFor({ state: "attached" });
});

/** Counts the timers and the frames that the page asks for. */
function countWakings() {
  for (const name of /** @type {const} */ (["setTimeout", "setInterval", "requestAnimationFrame"])) {
    const original = /** @type {Function} */ (window[name]);
    const counted = (/** @type {unknown[]} */ ...all) => (performance.mark("waking"), original(...all));
    Object.assign(window, { [name]: counted });
  }
}

visit("at an INPUT the page sleeps", "black-hole", { before: countWakings }, async (page) => {
  await shows(page, /TYPE A STAR NUMBER[^]*"L"/);
  const wakings = () => page.evaluate(() => performance.getEntriesByName("waking").length);
  await page.waitForTimeout(500);
  const before = await wakings();
  await page.waitForTimeout(1000);
  assert(before > 0);
  assert.equal(await wakings(), before);
});

/** Keeps the samples that the page plays. */
function listen() {
  /** @type {number[]} */
  const heard = [];
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (/** @type {number | undefined} */ when) {
    heard.push(...(this.buffer?.getChannelData(0) ?? []));
    Object.assign(window, { heard, rate: this.context.sampleRate });
    start.call(this, when);
  };
}

visit("sound comes after the first key, at its pitch", "zonx-tone", { before: listen }, async (page) => {
  await page.waitForTimeout(1500);
  assert.equal(await page.evaluate("window.heard"), undefined);
  await page.keyboard.press("a");
  await page.waitForFunction(() => Reflect.get(window, "heard")?.length > 2 * Reflect.get(window, "rate"));
  /** @type {[number[], number]} */
  const [heard, rate] = await page.evaluate("[heard, rate]");
  // A busy machine leaves gaps, so this takes the middle one of the lengths of ten waves.
  const rises = heard.flatMap((sample, at) => (sample > 0.01 && heard[at - 1] <= 0.01 ? [at] : []));
  const lengths = rises.slice(10).map((at, index) => at - rises[index]);
  const hertz = (10 * rate) / lengths.sort((a, b) => a - b)[lengths.length >> 1];
  assert(Math.abs(hertz - 500) < 5, `${hertz} Hz`);
});

visit("colour reaches the canvas", "chroma-attributes", {}, async (page) => {
  await page.waitForFunction(() => {
    const picture = document.querySelector("canvas")?.getContext("2d");
    const colours = [0, 50, 150].map((y) => picture?.getImageData(100, y, 1, 1).data.slice(0, 3));
    return colours.join(" ") === "0,0,170 170,0,0 0,170,0";
  });
});

visit("a game's words stay text", "awkward", {}, async (page) => {
  await shows(page, "FIRST PART");
  assert.equal(await page.title(), "</script><b>Awk & ward");
  await shows(page, "<img src=x onerror=\"document.title='run'\"> {title}", "#about");
  await shows(page, "</dd><script>save", "#about");
});

visit("the index has a picture of each game, and leads to it", "index", {}, async (page) => {
  const widths = await page.locator("li img").evaluateAll((all) => all.map((own) => Reflect.get(own, "naturalWidth")));
  assert(widths.length > 1 && widths.every((width) => width >= 288));
  await page.getByRole("link", { name: /^Black Hole/ }).click();
  await shows(page, "TYPE A STAR NUMBER");
});

void test("Black Hole's page is under 500 KB in gzip", () => {
  const size = gzipSync(readFileSync(`${SITE}/black-hole.html`)).length;
  assert(size < 500_000, `${size} bytes`);
});

void test("a page has no path of the machine that built it", () => {
  const module = /octet-stream">([^<]*)/.exec(readFileSync(`${SITE}/breakout.html`, "utf8"))?.[1] ?? "";
  const wasm = gunzipSync(Buffer.from(module, "base64"));
  assert(wasm.includes("../hooks.rs"));
  for (const folder of ["~/", homedir(), fileURLToPath(new URL("../..", import.meta.url))]) assert(!wasm.includes(folder), folder);
});

visit("a project builds its own page", "project/site/index", {}, (page) => shows(page, "BREAKOUT"));
