import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { DIST, test, widget } from "./host";
import { HARD, test as siteTest } from "./site";

const EXAMPLES = readFileSync(`${DIST}/../crates/examples/src/examples.txt`, "utf8");
const WASM = "**/*.wasm?*";
const FAILED = "Ergoku could not be downloaded. Check your connection.";

const retries = (page) => page.getByRole("button", { name: "Retry", exact: true });

test("widgets of every kind fetch the files that the manual lists, each once", async ({
  host,
  page,
}) => {
  const modes = [`mode="walk" puzzle="${HARD}"`, 'level="expert"', 'mode="figure" technique="aic"'];
  await host.open(modes.map(widget).join(""));
  await host.ready(3);
  await host.button("Next step").click();
  await expect(page.getByText(/^Step 1 of \d+$/)).toBeVisible();
  await expect(page.locator(".title").last()).toContainText("AIC");

  const files = host.requests.map((url) => url.split("?")[0]);
  const modules = ["/widget-advanced.wasm", "/widget-expert.wasm"];
  expect(files.sort()).toEqual([...modules, "/widget.js", "/widget.wasm", "/worker.js"]);
  expect(host.workers).toHaveLength(1);
});

/** The kilobytes of all that the host has fetched, gzipped. */
function downloaded(host) {
  const size = (url) => gzipSync(readFileSync(`${DIST}${url.split("?")[0]}`), { level: 9 }).length;
  return host.requests.reduce((sum, url) => sum + size(url), 0) / 1000;
}

test("a widget fetches the advanced searches only once it needs one", async ({ host, page }) => {
  await host.open(widget('level="medium"'));
  await host.ready(1);
  await host.button("Hint").click();
  await expect(page.locator(".title")).toHaveText("Where to look");
  expect(downloaded(host)).toBeLessThan(300);

  await host.set("mode", "figure");
  await host.set("technique", "aic");
  await expect(page.locator(".title")).toContainText("AIC");
  expect(downloaded(host)).toBeGreaterThan(300);
  expect(downloaded(host)).toBeLessThan(550);
  expect(host.requests.join()).not.toContain("widget-advanced.wasm");
});

test("a widget explains every technique, whichever module holds it", async ({ host, page }) => {
  const ids = [...new Set(EXAMPLES.match(/^[a-z-]+/gm))];
  expect(ids.length).toBeGreaterThan(60);
  await host.open(ids.map((id) => widget(`mode="figure" technique="${id}"`)).join(""));
  for (const [index, id] of ids.entries()) {
    const figure = page.locator("ergoku-sudoku").nth(index);
    await figure.scrollIntoViewIfNeeded();
    await expect(figure.getByRole("status"), id).toContainText(/r\dc\d/);
  }
});

test("another program's document brings in its reader, and no search", async ({ host, page }) => {
  await host.open(widget(`puzzle='{"puzzle": "${HARD}"}'`));
  await host.ready(1);
  const givens = page.getByRole("gridcell", { name: /given/ });
  await expect(givens).toHaveCount(HARD.replace(/[.0]/g, "").length);
  const modules = host.requests.join().match(/[\w-]+\.wasm/g);
  expect(modules).toEqual(["widget.wasm", "widget-imports.wasm"]);
});

test("a .wasm file loads under any type", async ({ host, page }) => {
  await page.route(WASM, async (route) =>
    route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" }),
  );
  await host.open(widget());
  await host.ready(1);
});

test("widgets tell of a failed download, and one press retries for all", async ({ host, page }) => {
  await page.route(WASM, (route) => route.abort());
  await host.open(widget() + widget('level="easy"'), { breaksDownload: true });
  await expect(retries(page)).toHaveCount(2);
  await expect(host.element.getByRole("alert")).toContainText(FAILED);
  await retries(page).first().click();
  await expect.poll(async () => (await host.heard("error")).length).toBe(4);

  await page.unroute(WASM);
  await retries(page).last().click();
  await host.ready(2);
  await expect(page.getByText(FAILED)).toHaveCount(0);
});

/** Opens a page whose engine arrives only once the function returned is called. */
async function openHeld(page, address) {
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(WASM, (route) => held.then(() => route.continue()));
  await page.goto(address, { waitUntil: "commit" });
  return release;
}

siteTest("a press on a tab is not lost while the engine loads", async ({ site, page }) => {
  const release = await openHeld(page, `${site.url}index.html?p=${HARD}`);
  await expect(site.tab("Solution")).toBeDisabled();
  release();
  await site.tab("Solution").click();
  await expect(site.tab("Solution")).toHaveAttribute("aria-selected", "true");
});

siteTest("nor is one on the print page, or a number typed there", async ({ site, page }) => {
  const release = await openHeld(page, `${site.url}print.html`);
  await page.locator("#count").fill("3");
  await expect(site.button("Generate")).toBeDisabled();
  release();
  await site.button("Generate").click();
  await expect(page.locator("#status")).toContainText("3 puzzles");
});

siteTest("a width typed in the builder meanwhile stays @phone", async ({ site, page }) => {
  const release = await openHeld(page, `${site.url}builder.html`);
  await page.locator("#width").fill("1100");
  await expect(site.button("Copy HTML")).toBeDisabled();
  release();
  await expect(page.locator("#html")).toHaveValue(/max-width: 1100px/);
});

const BREAKS = {
  "a lost connection": (route) => route.abort(),
  "a server's error": (route) => route.fulfill({ status: 503 }),
  "a sign-in page": (route) => route.fulfill({ contentType: "text/html", body: "<p>Sign in" }),
};

for (const [path, cause, sign] of [
  ["index.html", "a lost connection", "[role=gridcell]"],
  ["index.html", "a sign-in page", "[role=gridcell]"],
  ["print.html", "a server's error", "select option"],
  ["builder.html", "a lost connection", "ergoku-sudoku [role=gridcell]"],
  ["learn/x-wing/", "a server's error", "#practice [role=gridcell]"],
  ["learn/supercoloring/", "a lost connection", ".bench [role=gridcell]"],
]) {
  siteTest(`${path} tells of ${cause}, and starts at a retry`, async ({ page, siteUrl }) => {
    await page.route(WASM, BREAKS[cause]);
    await page.goto(siteUrl + path);
    await expect(page.getByText(FAILED).first()).toBeVisible();
    const before = await page.locator(sign).count();

    await page.unroute(WASM);
    await retries(page).first().click();
    await expect.poll(() => page.locator(sign).count()).toBeGreaterThan(before);
    await expect(page.getByText(FAILED)).toHaveCount(0);
  });
}
