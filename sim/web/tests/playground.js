// Opens the built page in Chromium, and works it as a user does.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';

import { chromium } from 'playwright-core';

export const ROOT = resolve(import.meta.dirname, '../../..');
const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target');
export const PAGE = join(TARGET, 'web/index.html');

export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

/** Only a failing test waits this long. */
const PATIENCE_MS = 180_000;

const scratch = mkdtempSync(join(tmpdir(), 'springtail-web-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

const executablePath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium')).find(existsSync);
assert.ok(executablePath, 'chromium is not on the PATH; tests/setup installs it');
const browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'], timeout: PATIENCE_MS });
after(() => browser.close());

/**
 * Writes a scratch file, and gives its path.
 * @param {string} name
 * @param {string | Uint8Array} contents
 */
export function file(name, contents) {
  writeFileSync(join(scratch, name), contents);
  return join(scratch, name);
}

/**
 * Runs the command in the scratch folder.
 * @param {string[]} words
 */
export function springtail(...words) {
  const { status, stdout, stderr, error } = spawnSync(join(TARGET, 'debug/springtail'), words, { cwd: scratch, encoding: 'utf8' });
  assert.ifError(error);
  return { status, stdout, stderr };
}

/**
 * The command must refuse these words, and the page must have said the same.
 * @param {string} said
 * @param {string[]} words
 */
export function assertSaysAsCommand(said, ...words) {
  const { status, stderr } = springtail(...words);
  const plain = (text) => text.toLowerCase().replace(/\s+/g, ' ').trim();
  assert.equal(status, 2);
  assert.ok(plain(said).includes(plain(stderr.replace('error:', ''))), `the page: ${said}\nthe command: ${stderr}`);
}

/** Runs in the page, which then has a display that refreshes only when it is told to. */
function installDisplay() {
  /** @type {Map<number, FrameRequestCallback>} */
  const waiting = new Map();
  let [now, count] = [0, 0];
  globalThis.requestAnimationFrame = (callback) => (waiting.set(++count, callback), count);
  globalThis.cancelAnimationFrame = (id) => void waiting.delete(id);
  addEventListener('refresh', (event) => {
    for (const elapsed of /** @type {CustomEvent<number[]>} */ (event).detail) {
      now += elapsed;
      for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(now);
    }
  });
}

/**
 * @typedef {object} Options
 * @property {string} [address] A fragment, or a whole address.
 * @property {boolean} [hasRealDisplay]
 * @property {() => void} [before] Runs in the page before its script.
 * @property {import('playwright-core').BrowserContextOptions} [device]
 */

/** A tab of the playground. */
export class Tab {
  /** @param {import('playwright-core').Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {string} address */
  async load(address) {
    await this.page.goto(new URL(address, pathToFileURL(PAGE)).href);
    await this.started();
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  started() {
    return this.page.locator('#loading').waitFor({ state: 'detached' });
  }

  /** Another tab of the same browser. */
  async beside(address = '') {
    return new Tab(await this.page.context().newPage()).load(address);
  }

  /** @param {string} view */
  async go(view) {
    await this.page.click(`nav a[href="#${view}"]`);
    await this.shows(`body[data-view=${view}]`);
  }

  /** @param {string} name */
  press(name) {
    return this.page.getByRole('button', { name, exact: true }).click();
  }

  /** @param {string} name */
  choose(name) {
    return this.page.getByRole('radio', { name, exact: true }).check();
  }

  /**
   * Presses Tab until it has the focus.
   * @param {string} selector
   */
  async tabTo(selector) {
    for (let presses = 0; presses < 60; presses++) {
      if (await this.page.locator(`${selector}:focus`).count()) return;
      await this.page.keyboard.press('Tab');
    }
    assert.fail(`Tab does not reach ${selector}`);
  }

  /** @param {string} selector */
  async middleOf(selector) {
    const { x, y, width, height } = await this.page.locator(selector).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /**
   * Types into a box, and leaves it.
   * @param {string} selector
   * @param {string} text
   */
  async enter(selector, text) {
    await this.page.fill(selector, text);
    await this.page.locator(selector).blur();
  }

  /**
   * Waits until it is visible and holds `hasText`, and gives all its text.
   * @param {string} selector
   * @param {string | RegExp} [hasText]
   */
  async shows(selector, hasText) {
    const found = this.page.locator(selector, { hasText });
    await found.waitFor();
    return (await found.textContent()) ?? '';
  }

  /**
   * Refreshes the display after each of these times, in milliseconds.
   * @param {number[]} intervals
   */
  refresh(intervals) {
    // A view's first refresh only starts its clock.
    return this.page.evaluate((detail) => dispatchEvent(new CustomEvent('refresh', { detail })), [0, ...intervals]);
  }

  /**
   * Plays so many frames with these keys down.
   * @param {number} frames
   * @param {string[]} keys
   */
  async play(frames, ...keys) {
    for (const key of keys) await this.page.keyboard.down(key);
    await this.refresh(Array(frames).fill(1000 / 60));
    for (const key of keys) await this.page.keyboard.up(key);
  }

  /** The game's picture. */
  screen() {
    return this.page.locator('#screen').evaluate((/** @type {HTMLCanvasElement} */ canvas) => canvas.toDataURL());
  }

  /**
   * Opens files, and gives what the page says of them.
   * @param {string[]} paths
   */
  async open(...paths) {
    await this.page.evaluate(() => document.querySelector('#import')?.removeAttribute('aria-busy'));
    await this.page.setInputFiles('#files', paths);
    return this.shows('#import[aria-busy=false]');
  }

  /**
   * Opens a text level.
   * @param {string} text
   */
  async openLevel(text, name = 'mine.txt') {
    assert.match(await this.open(file(name, text)), /Opened/);
  }

  /** The level as text, in the Draw view. */
  level() {
    return this.page.inputValue('#level-text');
  }

  /**
   * Clicks a button, and gives the file that it downloads.
   * @param {string} button
   */
  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(button)]);
    const path = join(scratch, `downloaded-${download.suggestedFilename()}`);
    await download.saveAs(path);
    return { path, name: download.suggestedFilename(), text: readFileSync(path, 'utf8') };
  }

  /** @param {string} form */
  async take(form) {
    await this.go('take');
    await this.choose(form);
    return this.download('Download');
  }

  async link() {
    await this.go('take');
    await this.choose('Everything as Link');
    return this.shows('#export[aria-busy=false] #preview', '#work=');
  }

  /** What `springtail verify` says of what has been played. */
  async verified() {
    const { status, stdout, stderr } = springtail('verify', (await this.take('Your play as Replay')).path);
    assert.equal(status, 0, stdout + stderr);
    return stdout;
  }
}

/**
 * Opens the page in a browser with nothing stored. The test fails if the page throws, logs an error or fetches anything.
 * @param {Pick<import('node:test').TestContext, 'after'>} test
 * @param {Options} [options]
 */
export async function open(test, { address = '', hasRealDisplay, before, device } = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...device });
  context.setDefaultTimeout(PATIENCE_MS);
  /** @type {string[]} */
  const faults = [];
  context.on('weberror', (error) => faults.push(String(error.error().stack)));
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('request', (request) => request.isNavigationRequest() || /^(blob|data):/.test(request.url()) || faults.push(`fetched ${request.url()}`));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  if (!hasRealDisplay) await context.addInitScript(installDisplay);
  if (before) await context.addInitScript(before);
  return new Tab(await context.newPage()).load(address);
}
