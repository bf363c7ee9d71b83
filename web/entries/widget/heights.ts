// The widget's height before it has loaded. `heights.json` has the rows of `styles/`, each with
// the gap above it, and the WordPress plugin reads it too. There, 100% is the widget's width, and
// a factor of 9999 turns a difference from that width into a switch.
import type { Appearance } from "./attributes";
import heights from "./heights.json";

/** A row has the first of its sizes that is for one of the controls, or for all. */
interface Size {
  with?: string[];
  stacked: string;
  beside?: string;
}

/** A CSS length for the vertical padding of a box as wide as the widget. */
export function heightOf({ mode, controls }: Pick<Appearance, "mode" | "controls">): string {
  const { layouts, modes } = heights;
  if (controls.length === 0) return layouts.bare;
  const offers = (some: string[]): boolean => controls.some((one) => some.includes(one));
  const rows: Size[][] = modes[mode].rows;
  const sizes = rows.flatMap((row) => row.find((size) => !size.with || offers(size.with)) ?? []);
  return (offers(modes[mode].words) ? layouts.responsive : layouts.stacked)
    .replace("{stacked}", sizes.map(({ stacked }) => stacked).join(" + "))
    .replace("{beside}", sizes.map(({ stacked, beside }) => beside ?? stacked).join(" + "));
}
