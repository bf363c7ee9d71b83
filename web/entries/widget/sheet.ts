import board from "../../lib/styles/board.css" with { type: "text" };
import controls from "../../lib/styles/controls.css" with { type: "text" };
import diagram from "../../lib/styles/diagram.css" with { type: "text" };
import play from "../../lib/styles/play.css" with { type: "text" };
import step from "../../lib/styles/step.css" with { type: "text" };
import why from "../../lib/styles/why.css" with { type: "text" };
import actions from "./styles/actions.css" with { type: "text" };
import colors from "./styles/colors.css" with { type: "text" };
import frame from "./styles/frame.css" with { type: "text" };
import omitted from "./styles/omitted.css" with { type: "text" };
import reading from "./styles/reading.css" with { type: "text" };
import rows from "./styles/rows.css" with { type: "text" };
import widths from "./styles/widths.css" with { type: "text" };

let sheet: CSSStyleSheet | undefined;

/** The page's styles and the widget's, in pixels: a rem is whatever the host makes it. */
export function sharedSheet(): CSSStyleSheet {
  if (!sheet) {
    const own = [frame, rows, reading, actions, omitted, widths, colors];
    const text = [board, controls, play, step, diagram, why, ...own].join("");
    sheet = new CSSStyleSheet();
    sheet.replaceSync(text.replace(/([\d.]+)rem\b/g, (_, rems) => `${16 * rems}px`));
  }
  return sheet;
}
