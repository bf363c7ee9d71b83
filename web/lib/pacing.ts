// Ways to keep the main thread's tasks short.

/** A page that is never idle still gets its idle work done, after this long. */
const IDLE_WAIT_MS = 500;

/** Ends the task, so that input and painting get a turn. A browser that cannot goes straight on. */
export async function giveWay(): Promise<void> {
  await (globalThis as { scheduler?: { yield?(): Promise<void> } }).scheduler?.yield?.();
}

/** Lays out what is new in a part of the page in a task of its own, and not with the next frame. */
export async function layOut(part: HTMLElement): Promise<void> {
  await giveWay();
  part.getBoundingClientRect();
  await giveWay();
}

/** Does what can wait until the next frame has been painted. */
export function afterPaint(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}

/** Does what nobody is waiting for, once nothing else is due. */
export function whenIdle(work: () => void): void {
  // Safari has no idle callbacks.
  if ("requestIdleCallback" in globalThis) requestIdleCallback(work, { timeout: IDLE_WAIT_MS });
  else setTimeout(work);
}

/** Stands in for the function that `make` returns, and calls `make` only when that is first needed. */
export function onDemand<Arguments extends unknown[]>(
  make: () => (...values: Arguments) => void,
): (...values: Arguments) => void {
  let made: ((...values: Arguments) => void) | undefined;
  return (...values) => {
    made ??= make();
    made(...values);
  };
}
