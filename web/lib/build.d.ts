// The build fills these in.

/** The SHA-256 of each module, worker, lazy script and language file, in base 64, by its name. */
declare const HASHES: Record<string, string>;
/** The tag of each language that has a catalog, English first. */
declare const LANGUAGES: string[];
/** Each one's name for itself, by its tag. */
declare const LANGUAGE_NAMES: Record<string, string>;
/** English Fluent source: the labels that a widget needs, and those of the site's own pages. */
declare const BOARD_WORDS: string;
declare const PAGE_WORDS: string;
/** Likewise, those that load with the reader of pictures. */
declare const REVIEW_WORDS: string;

declare module "*.css" {
  const text: string;
  export default text;
}
