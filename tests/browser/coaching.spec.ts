import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { pictureOf } from "./pictures";
import { EASY, EASY_SOLUTION, fillStorage, test } from "./site";

const SIZES = [
  { width: 390, height: 664 },
  { width: 740, height: 340 },
  { width: 1280, height: 800 },
];
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const dialog = (page) => page.getByRole("dialog");
const goHome = (site) => site.press("Ergoku Home");

/** EASY in the first stored form, with all but its last `left` digits entered. */
function oldSave(left) {
  const open = [...EASY].flatMap((given, cell) => (given === "." ? [cell] : []));
  const moves = open
    .slice(0, open.length - left)
    .map((cell) => `enter r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1} ${EASY_SOLUTION[cell]}\n`);
  const game = `ergoku-game 1\nstart ${EASY}\nseconds 95\nhints 0\nplayed ${moves.length}\n${moves.join("")}`;
  const time = Date.UTC(2026, 2, 1, 12);
  return JSON.stringify({ version: 1, start: EASY, time, revision: "7", parent: "6", game });
}

async function openWith(site, items) {
  await site.openHome();
  await site.page.evaluate((all) => Object.assign(localStorage, all), items);
  await site.page.reload();
  await expect(site.button("Today's puzzle")).toBeEnabled();
}

async function type(site, cell, digit) {
  await site.cells.nth(cell).click();
  await site.page.keyboard.press(`Digit${digit}`);
}

async function restore(site, buffer) {
  const file = { name: "backup.json", mimeType: "application/json", buffer };
  await dialog(site.page).locator("input[type=file]").setInputFiles(file);
}

for (const viewport of SIZES) {
  test.describe(`at ${viewport.width} by ${viewport.height}`, () => {
    test.use({ viewport });

    test("a first visit leads to today's puzzle, and back to it", async ({ site, page }) => {
      await page.clock.setFixedTime(new Date(2026, 2, 10, 9));
      await site.openHome();
      const learn = page.getByRole("link", { name: "Learn", exact: true });
      for (const way of [site.button("Today's puzzle"), site.button("I'm stuck"), learn])
        await expect(way).toBeInViewport({ ratio: 1 });
      await expect(site.button("Continue")).toBeHidden();
      await expect(page.getByRole("timer")).toBeHidden();
      expect(await stored(page)).toEqual({});
      await site.expectAccessible();

      await site.press("Today's puzzle");
      await expect(page.locator("#level")).toHaveText("Easy");
      await type(site, (await site.digits()).indexOf("."), 1);
      const board = await site.digits();
      await page.reload();
      await expect(page.getByRole("grid")).toBeVisible();
      await page.goBack();
      await expect(site.button("Continue")).toHaveAccessibleDescription(
        /Easy daily of Mar 10, 2026/,
      );
      await expect(learn).toBeInViewport({ ratio: 1 });
      await site.press("Today's puzzle");
      await expect(page.getByRole("grid")).toBeVisible();
      expect(await site.digits()).toBe(board);
      await site.press("My games");
      await expect(dialog(page).getByRole("listitem")).toContainText([
        "Easy daily of Mar 10, 2026",
      ]);
    });

    test("a solved game is reviewed, counted, and stays counted", async ({ site, page }) => {
      await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
      await openWith(site, { "ergoku:game:1": oldSave(1) });
      await site.press("Continue");
      await type(site, 78, 1);
      await type(site, 78, EASY_SOLUTION[78]);
      await site.press("Review");
      await expect(dialog(page)).toContainText("You entered 1 in the red cell");
      await expect(dialog(page)).toContainText("played without a log");
      await expect(dialog(page).getByRole("img")).toBeVisible();
      await site.expectAccessible();
      await site.press("Copy result");
      await expect(dialog(page)).toContainText("Copied");
      const text = await page.evaluate(() => navigator.clipboard.readText());
      expect(text).toMatch(/^Ergoku: \w+\nSolved in \d:\d\d, without a hint\.\nhttp[^?]*$/);
      await site.press("Close");

      await goHome(site);
      await expect(page.getByText("Day 1 of a streak")).toBeVisible();
      await site.press("My games");
      await site.press("Delete");
      await site.press("Close");
      await site.press("Statistics");
      await expect(dialog(page).getByRole("definition")).toHaveText(["1", "1", "1"]);
      await site.expectAccessible();
      await site.press("Close");
      await site.press("Try it in a puzzle");
      await expect(page.getByRole("grid")).toBeVisible();
    });

    test("a past daily is played from the calendar, at the level chosen", async ({
      site,
      page,
    }) => {
      await page.clock.setFixedTime(new Date(2026, 2, 10, 9));
      await site.openHome();
      await page.getByRole("combobox", { name: "Difficulty" }).selectOption("Medium");
      await page.reload();
      await site.press("Past dailies");
      await expect(site.button("March 11, 2026")).toBeDisabled();
      await site.expectAccessible();
      await site.press("Earlier month");
      await site.press("February 28, 2026");
      await expect(page.locator("#level")).toHaveText("Medium");
      await goHome(site);
      await site.press("Past dailies");
      await site.press("Earlier month");
      await expect(site.button("February 28, 2026, begun")).toBeVisible();
    });

    test("a player who is stuck gets a hint at once", async ({ site }) => {
      await site.openHome();
      await site.press("I'm stuck");
      await site.expectAccessible();
      await site.enter(EASY);
      await expect(site.title).toHaveText("Where to look");
    });
  });
}

test("a picture of a puzzle gets its hint too", async ({ site, page, browser }) => {
  const picture = await pictureOf(browser, EASY);
  await site.openHome();
  await site.press("I'm stuck");
  await page.locator("input[type=file]").setInputFiles(picture);
  await expect(dialog(page).getByRole("status")).toContainText("one solution");
  await site.press("Play");
  await expect(site.title).toHaveText("Where to look");
});

test("a typed puzzle gets its hint too, and leaving it leads Home", async ({ site, page }) => {
  const typeIn = async () => {
    await site.press("I'm stuck");
    await dialog(page).getByRole("button", { name: /^Type/ }).click();
  };
  await site.openHome();
  await typeIn();
  await page.locator("#draft-leave").click();
  await typeIn();
  await page.keyboard.type(EASY.replaceAll(".", "0"));
  await page.locator("#draft-open").click();
  await expect(site.title).toHaveText("Where to look");
});

test("an old solved game counts on its own day, and a streak waits a day", async ({
  site,
  page,
}) => {
  await page.clock.setFixedTime(new Date(2026, 2, 2, 9));
  await openWith(site, { "ergoku:game:1": oldSave(0) });
  await expect(page.getByText("Keep your 1-day streak")).toBeVisible();
  await page.clock.setFixedTime(new Date(2026, 2, 4, 9));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.getByText("streak")).toBeHidden();
});

test("the game behind Home is out of reach, and Continue gives it the keys", async ({
  site,
  page,
}) => {
  await openWith(site, { "ergoku:game:1": oldSave(3) });
  await expect(page.locator("[role=grid]")).toBeAttached();
  await expect(page.getByRole("grid")).toHaveCount(0);
  for (let stop = 0; stop < 16; stop++) {
    await page.keyboard.press("Tab");
    await expect(page.locator("#desk:focus-within")).toHaveCount(0);
  }
  await site.press("Continue");
  await expect(page.locator("[role=grid]:focus-within")).toBeVisible();
  await expect(site.button("Today's puzzle")).toHaveCount(0);
  const corner = (canvas) => canvas.getContext("2d").getImageData(99, 99, 1, 1).data[3];
  await expect.poll(() => page.locator("#board canvas").evaluate(corner)).toBe(255);
});

test("two tabs keep one log", async ({ site, page }) => {
  await site.open(`?p=${EASY}`);
  await type(site, 2, 4);
  const other = await site.twin();
  await type(other, 3, 6);
  await expect(site.cells.nth(3)).toHaveAccessibleName(/placed 6/);
  await type(site, 5, 8);
  const [save] = Object.values(await stored(page));
  expect(JSON.parse(save).log).toMatch(
    /\n\d+ move enter=4r1c3\n\d+ move enter=6r1c4\n\d+ move enter=8r1c6\n$/,
  );
});

test("Home links to the mixed drills when one is due", async ({ site, page }) => {
  const lessons = { pointing: { read: true, solved: 1, unaided: 0, missed: 2 } };
  await openWith(site, { "ergoku:lessons": JSON.stringify({ version: 1, lessons }) });
  const drills = page.getByRole("link", { name: /Mixed drills/ });
  await expect(drills).toHaveAttribute("href", "learn/practice/");
  const lesson = page.getByRole("link", { name: "Read the lesson" });
  await expect(lesson).toHaveAttribute("href", "learn/pointing/");
});

test("a backup moves everything, and one that fails changes nothing", async ({ site, page }) => {
  const lessons = { pointing: { read: true, solved: 1, unaided: 1, missed: 0 } };
  await openWith(site, {
    "ergoku:game:1": oldSave(3),
    "ergoku:lessons": JSON.stringify({ version: 1, lessons }),
    "ergoku:settings": '{"version":1,"values":{"daily-level":"hard"}}',
  });
  await site.press("Backup");
  const [saved] = await Promise.all([page.waitForEvent("download"), site.press("Save to a file")]);
  const file = readFileSync(await saved.path());

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await site.press("Backup");
  await restore(site, file.subarray(0, 200));
  await expect(dialog(page)).toContainText("damaged or incomplete");
  await site.expectAccessible();
  await fillStorage(page);
  await page.evaluate(() => localStorage.setItem("filler", localStorage.filler.slice(200)));
  await restore(site, file);
  await expect(dialog(page)).toContainText("no room");
  await page.evaluate(() => localStorage.removeItem("filler"));
  expect(await stored(page)).toEqual({});

  await restore(site, Buffer.from(`\ufeff${file}`, "utf16le"));
  await expect(dialog(page)).toContainText("with one game");
  const once = await stored(page);
  await restore(site, file);
  await expect(dialog(page)).toContainText("no game that was not here");
  expect(await stored(page)).toEqual(once);
  await Promise.all([page.waitForEvent("load"), site.press("Close")]);
  await expect(page.getByRole("combobox", { name: "Difficulty" })).toHaveValue("hard");
  await expect(site.button("Continue")).toHaveAccessibleDescription(/3 cells to go/);
  expect(JSON.parse(once["ergoku:lessons"]).lessons).toEqual(lessons);
});
