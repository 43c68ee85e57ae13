// Opens the pages in the folder that SITE names, in Chromium: from their files, and offline.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContextOptions & { before?: () => void }} Options */

export const SITE = process.env.SITE ?? assert.fail("SITE is not set");
export const PHONE = { viewport: { width: 390, height: 760 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close());

/**
 * A test of one page, which also fails if that has an error or asks for anything.
 * @param {string} title
 * @param {string} game
 * @param {Options} options `before` runs in the page, ahead of its own script.
 * @param {(page: Page) => Promise<void>} play
 */
export function visit(title, game, { before, ...options }, play) {
  void test(title, async () => {
    const context = await browser.newContext({ offline: true, ...options });
    const page = await context.newPage();
    /** @type {string[]} */
    const faults = [];
    page.on("dialog", (dialog) => void dialog.accept());
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => void (message.type() === "error" && faults.push(message.text())));
    page.on("request", (request) => {
      if (!request.isNavigationRequest() && !/^(data|blob):/.test(request.url())) faults.push(request.url());
    });
    try {
      if (before) await page.addInitScript(before);
      await page.goto(pathToFileURL(path.join(SITE, `${game}.html`)).href);
      await play(page);
    } finally {
      await context.close();
    }
    assert.deepEqual(faults, []);
  });
}

/**
 * Waits for the screen, or another element, to have some text.
 * @param {Page} page
 * @param {string | RegExp} hasText
 */
export function shows(page, hasText, selector = "#text") {
  return page.locator(selector, { hasText }).waitFor({ state: "attached", timeout: 60_000 });
}

/**
 * @param {Page} page
 * @param {string} name
 */
export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}
