import { element } from "../dom";
import { engine } from "../engine/load";
import type { Look, Session } from "../engine/session";
import { watchComposition } from "./composition";
import { destination, inputOf } from "./keys";
import { watchPointers } from "./pointers";

const SIDE = 9;

/** An ARIA grid with one tab stop that owns focus and input, over a canvas that only paints. */
export interface Board {
  element: HTMLElement;
  /** Lights cells until the next call or the next picture. */
  light(cells: number[]): void;
  /** Makes a cell the tab stop. It takes the focus if the board has it. */
  select(cell: number): void;
  /** Gives the focus to a cell, or else to the tab stop, and returns that cell. */
  focus(cell?: number | null): number;
  /** Takes the focus where the player left it, without scrolling and without picking a cell. */
  takeKeys(): void;
  /** Follows a key that moves about the board, and tells whether it was one. */
  move(event: KeyboardEvent): boolean;
  /** Scrolls the board into view. */
  reveal(): void;
  repaint(): void;
  /** Paints what is due now, and not with the next frame. */
  paint(): void;
}

interface BoardOptions {
  /** Without it, the board follows the reader's theme. */
  look?: () => Look;
  label?: string;
  /** In another's page, a swipe scrolls that page, and nothing else does. */
  isGuest?: boolean;
}

/** Shows a session's board. */
export function createBoard<Action, View>(
  session: Session<Action, View>,
  { look, label = session.say("board"), isGuest = false }: BoardOptions = {},
): Board {
  const { signal } = session;
  const canvas = element("canvas", { "aria-hidden": "true" });
  const grid = element("div", { role: "grid", tabindex: "-1", "aria-label": label });
  const root = element("div", { class: "board" }, canvas, grid);
  const [offset = 0, side = 1] = engine().gridShares();
  root.style.setProperty("--grid-offset", `${100 * offset}%`);
  root.style.setProperty("--grid-side", `${100 * side}%`);
  const darkTheme = matchMedia("(prefers-color-scheme: dark)");
  let [cursor, isPaintDue, paintedPixels] = [0, false, 0];
  let lit: number[] = [];

  const cells = Array.from({ length: SIDE * SIDE }, (_, index) => {
    if (index % SIDE === 0) grid.append(element("div", { role: "row" }));
    const cell = element("div", { role: "gridcell", tabindex: index === 0 ? "0" : "-1" });
    const ring = Math.abs(Math.floor(index / SIDE) - 4) + Math.abs((index % SIDE) - 4);
    cell.style.setProperty("--ring", String(ring));
    cell.addEventListener("focus", () => moveCursor(index));
    grid.lastElementChild?.append(cell);
    return cell;
  });
  function moveCursor(cell: number): void {
    cells[cursor]?.setAttribute("tabindex", "-1");
    cells[cell]?.setAttribute("tabindex", "0");
    cursor = cell;
  }
  function pixels(): number {
    return Math.round(canvas.getBoundingClientRect().width * devicePixelRatio);
  }
  function paint(): void {
    if (!isPaintDue || signal.aborted) return;
    [isPaintDue, paintedPixels] = [false, pixels()];
    if (!paintedPixels) return;
    session.paint(canvas, paintedPixels, look?.() ?? { dark: darkTheme.matches, colors: [] }, lit);
  }
  function repaint(): void {
    if (!isPaintDue) requestAnimationFrame(paint);
    isPaintDue = true;
  }
  function light(cellsToLight: number[]): void {
    lit = cellsToLight;
    repaint();
  }
  /** Whether the player can see which cell the keys would go on from. */
  function isCursorShown(): boolean {
    return session.state.board?.selection?.includes(cursor) ?? true;
  }
  function move(event: KeyboardEvent): boolean {
    const target = destination(cursor, event);
    if (target === undefined) return false;
    // A first key only brings the cursor into sight.
    const cell = event.target === cells[cursor] || isCursorShown() ? target : cursor;
    cells[cell]?.focus();
    session.input({ gesture: "move", cell, modified: event.shiftKey });
    return true;
  }
  /** Zooming, or a move to another screen, can change the density and leave the size alone. */
  function watchDensity(): void {
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener("change", watchDensity, { once: true, signal });
    repaint();
  }

  const resizes = new ResizeObserver(() => pixels() === paintedPixels || repaint());
  resizes.observe(root);
  signal.addEventListener("abort", () => resizes.disconnect());
  darkTheme.addEventListener("change", repaint, { signal });
  // A browser that is short of memory, or loses its graphics process, hands the canvas back blank.
  canvas.addEventListener("contextrestored", repaint);
  watchDensity();
  watchPointers(grid, session.input, isGuest);
  watchComposition(grid, (digit) => {
    session.input(
      digit ? { gesture: "digit", digit, cell: cursor } : { gesture: "blank", cell: cursor },
    );
  });
  grid.addEventListener("keydown", (event) => {
    const input = inputOf(event, event.target === grid ? undefined : cursor);
    if (move(event) || (input && session.input(input))) event.preventDefault();
  });
  session.watch(
    ({ board }) => board,
    (board) => {
      const selection = board?.selection;
      setOrRemove(grid, "aria-multiselectable", selection && "true");
      for (const [index, cell] of cells.entries()) {
        setOrRemove(cell, "aria-label", board?.labels[index]);
        setOrRemove(cell, "aria-selected", selection && String(selection.includes(index)));
      }
      light([]);
    },
  );
  return {
    element: root,
    light,
    repaint,
    paint,
    move,
    reveal: () => {
      if (!isGuest) root.scrollIntoView({ block: "nearest" });
    },
    takeKeys: () => {
      if (grid.matches(":focus-within")) return;
      (isCursorShown() ? cells[cursor] : grid)?.focus({ preventScroll: true });
    },
    select: (cell) => (grid.matches(":focus-within") ? cells[cell]?.focus() : moveCursor(cell)),
    focus: (cell) => {
      cells[cell ?? cursor]?.focus({ preventScroll: isGuest });
      return cursor;
    },
  };
}

function setOrRemove(target: HTMLElement, name: string, value: string | null | undefined): void {
  if (!value) target.removeAttribute(name);
  else if (value !== target.getAttribute(name)) target.setAttribute(name, value);
}
