// From the tags that browsers and pages write to those of the catalogs. No engine has loaded yet.
import { attempt } from "./dom";

/** A tag may be malformed, such as `C`. */
function writingOf(tag: string): string | undefined {
  const locale = attempt(() => new Intl.Locale(tag.trim().replace(/_/g, "-")).maximize());
  return locale && `${locale.language}-${locale.script}`;
}

/** The catalog of the same language and script: `de-AT` and `zh-CN` have one, `zh-TW` has none. */
export function findLanguage(tag: string): string | undefined {
  // Most tags are a catalog's own and a region. The others have `Intl` load its tables.
  const plain = tag.replace(/-[A-Z]{2}$/, "");
  if (LANGUAGES.includes(plain)) return plain;
  return LANGUAGES.find((own) => writingOf(own) === writingOf(tag));
}

/** The first of the browser's languages that has a catalog. */
export function browserLanguage(): string {
  // Browsers follow `zh-TW` with a bare `zh`, which does not ask for another script.
  const asked = navigator.languages.filter(
    (tag, place, all) => !all.slice(0, place).some((earlier) => earlier.startsWith(`${tag}-`)),
  );
  for (const tag of asked) {
    const own = findLanguage(tag);
    if (own) return own;
  }
  return "en";
}

/** The nearest `lang`, also outside of shadow trees. */
export function tagAt(place: Element): string | undefined {
  const [marked, root] = [place.closest("[lang]"), place.getRootNode() as Partial<ShadowRoot>];
  if (marked) return marked.getAttribute("lang") ?? undefined;
  return root.mode && root.host ? tagAt(root.host) : undefined;
}

export function languageAt(place: Element): string {
  return findLanguage(tagAt(place) ?? "") ?? "en";
}
