// The pages' labels: as constants for the bundles, as types, and in the HTML.
import { readdir, readFile } from "node:fs/promises";
import { FluentBundle, FluentResource } from "@fluent/bundle";

const LOCALES = new URL("../../crates/messages/locales/", import.meta.url);

/** Each folder's tag, but for English. */
export const TRANSLATIONS = (await readdir(LOCALES)).filter((tag) => tag !== "en").sort();
export const LANGUAGES = ["en", ...TRANSLATIONS];

/** @param {string} tag @returns {string} A language's name for itself. */
function ownName(tag) {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag);
  return name.replace(/^./, (first) => first.toLocaleUpperCase(tag));
}

/** A page that asked for these would have the browser load every language's tables. */
export const LANGUAGE_NAMES = Object.fromEntries(LANGUAGES.map((tag) => [tag, ownName(tag)]));

/**
 * A language's Fluent source, by who needs it. A file of any other name is for the site's pages.
 * @param {string} tag @returns {Promise<Record<"board" | "pages" | "review" | "wordpress", string>>}
 */
export async function wordsOf(tag) {
  const folder = new URL(`${tag}/web/`, LOCALES);
  const words = { board: "", pages: "", review: "", wordpress: "" };
  for (const file of (await readdir(folder).catch(() => [])).sort()) {
    const source = await readFile(new URL(file, folder), "utf8");
    const part = /^(board|review|wordpress)\.ftl$/.exec(file)?.[1] ?? "pages";
    words[part] += `${source}\n`.replace(/^#.*\n/gm, "");
  }
  return words;
}

export const { board: BOARD_WORDS, pages: PAGE_WORDS, review: REVIEW_WORDS } = await wordsOf("en");
export const ENGLISH = Object.values(await wordsOf("en")).join("\n");

export const english = new FluentBundle("en", { useIsolating: false });
const [duplicate] = english.addResource(new FluentResource(ENGLISH));
if (duplicate) throw duplicate;

/** @param {string} id @returns {string} As HTML. */
function label(id) {
  const message = english.getMessage(id);
  if (!message) throw new Error(`There is no label ${id}.`);
  return english
    .formatPattern(message.value)
    .replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** Fills in English for each `data-say` and `data-say-as`. @param {string} html @returns {string} */
export function fillLabels(html) {
  return html
    .replace(/data-say="([\w-]+)"[^>]*>/g, (tag, id) => tag + label(id))
    .replace(
      /data-say-as="([\w-]+) ([\w-]+)"/g,
      (mark, name, id) => `${mark} ${name}="${label(id)}"`,
    );
}
