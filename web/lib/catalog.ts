// The words of one language. English is built in, and any other is fetched when it is first needed.
import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import type { Words } from "#words";
import { addPack } from "./engine/packs";
import { pinned } from "./offline/pinned";

/** A download that takes longer counts as failed. */
const PATIENCE_MS = 20_000;

type Arguments<Id extends keyof Words> = [Words[Id]] extends [never]
  ? []
  : [Record<Words[Id], FluentVariable>];

/** Gives a label. Its id and its arguments are checked against the English one. */
export type Say = <Id extends keyof Words>(id: Id, ...values: Arguments<Id>) => string;

export interface Catalog {
  language: string;
  say: Say;
}

/** The file `widget-TAG.json` has the engine's pack and a board's labels, `site-TAG.json` the rest. */
type Part = "widget" | "site";

const bundles: Map<string, FluentBundle> = new Map();
const unparsed: [language: string, words: string][] = [];
const downloads: Map<string, Promise<void>> = new Map();

function bundleOf(language: string): FluentBundle {
  const bundle = bundles.get(language) ?? new FluentBundle(language, { useIsolating: false });
  bundles.set(language, bundle);
  return bundle;
}

/** Takes Fluent source. It is parsed when the next label is said, and not as the script starts. */
export function addWords(language: string, words: string): void {
  unparsed.push([language, words]);
}

/** English stands in for a label that a translation lacks. */
function catalogOf(language: string): Catalog {
  const say: Say = (id, ...[values]) => {
    for (const [tag, words] of unparsed.splice(0)) {
      bundleOf(tag).addResource(new FluentResource(words));
    }
    const bundle = bundleOf(bundleOf(language).hasMessage(id) ? language : "en");
    return bundle.formatPattern(bundle.getMessage(id)?.value ?? id, values, []);
  };
  return { language, say };
}

addWords("en", BOARD_WORDS);
export const ENGLISH: Catalog = catalogOf("en");

/** Gives English if the download fails. The next call then tries again. */
export async function loadCatalog(language: string, parts: Part[] = ["widget"]): Promise<Catalog> {
  if (language === "en") return ENGLISH;
  const fetchOnce = (part: Part): Promise<void> => {
    const file = `${part}-${language}.json`;
    const done = downloads.get(file) ?? download(language, file);
    downloads.set(file, done);
    done.catch(() => downloads.delete(file));
    return done;
  };
  return Promise.all(parts.map(fetchOnce)).then(
    () => catalogOf(language),
    () => ENGLISH,
  );
}

async function download(language: string, file: string): Promise<void> {
  const response = await fetch(pinned(file, import.meta.url, HASHES[file] ?? ""), {
    integrity: `sha256-${HASHES[file]}`,
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const { words, pack }: { words: string; pack?: string } = await response.json();
  addWords(language, words);
  if (pack) addPack(pack);
}
