// Chromium, and a server for the built site and the npm package.
import { once } from "node:events";
import { createServer } from "node:http";
import puppeteer from "puppeteer-core";
import sirv from "sirv";
import { ROOT, TARGET } from "../dist.js";

/** @typedef {import("puppeteer-core").Page} Page */

/**
 * Hands `use` a tab and the site's address. The package is under `ergoku/`, and the site's own
 * bindings are `app-engine.js`. The service worker is served only if `isKept`.
 * @template T @param {(page: Page, site: string) => Promise<T>} use @returns {Promise<T>}
 */
export async function inChromium(use, isKept = false) {
  const folders = [`${ROOT}/dist`, `${ROOT}/target/package`, `${TARGET}/wasm-bindgen/release`];
  const [site, packed, bindings] = folders.map((folder) => sirv(folder));
  const server = createServer((request, response) => {
    // The service worker would copy the whole site while the clock runs.
    if (!isKept && request.url.includes("service-worker")) response.writeHead(404).end();
    else
      site(request, response, () => packed(request, response, () => bindings(request, response)));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const browser = await puppeteer.launch({
    executablePath: process.env.CHROMIUM,
    args: process.getuid() === 0 ? ["--no-sandbox"] : [],
    defaultViewport: { width: 1280, height: 800 },
    protocolTimeout: 0,
    // To report requests, the page's main thread would make a copy of each response.
    networkEnabled: false,
  });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(300_000);
    return await use(page, `http://127.0.0.1:${server.address().port}/`);
  } finally {
    await browser.close();
    server.close();
  }
}
