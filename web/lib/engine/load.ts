import type { Say } from "../catalog";
import { say } from "../language";
import { pinned } from "../offline/pinned";
import { giveWay } from "../pacing";
import type { Bindings, Module } from "./jobs";
import { installPacks } from "./packs";

/** The files of one kind of page: its module, its worker, and one for each feature it lacks. */
export interface Build {
  main: Module;
  worker: string;
  extras?: Record<string, Module>;
}

/** A module did not load. The message is for the reader, who may try again. */
export class LoadFailure extends Error {
  /** Gives the message in another language than the page's. */
  readonly word: (say: Say) => string;

  constructor(word: (say: Say) => string, cause: unknown) {
    super(word(say), { cause });
    this.word = word;
  }
}

export let build: Build;
const loading: Map<Module, Promise<WebAssembly.Module>> = new Map();
const starting: Map<Module, Promise<unknown>> = new Map();
const tellers: Set<Module> = new Set();
let cache: RequestCache = "default";

/** An entry names its build before anything else. */
export function useBuild(files: Build): void {
  build = files;
}

/** Starts this thread's one instance of the main module. */
export async function loadEngine(): Promise<Bindings> {
  await start(build.main);
  return engine();
}

/** The bindings, once they have loaded. */
export function engine(): Bindings {
  return build.main.bindings;
}

export async function start(module: Module): Promise<void> {
  const compiled = await compile(module);
  // Two calls at once would each make an instance.
  if (!starting.has(module))
    starting.set(module, module.bindings.default({ module_or_path: compiled }));
  await starting.get(module);
  installPacks(module.bindings);
}

/** Starts a module of searches on this thread too, so that the main one can show their steps. */
export async function borrowTelling(module: Module): Promise<void> {
  await start(module);
  tellers.add(module);
  engine().borrowTelling((request) =>
    [...tellers].reduce<Uint8Array | undefined>(
      (answer, { bindings }) => answer ?? bindings.tell(request),
      undefined,
    ),
  );
}

/** Each module is compiled once. Workers are handed the result. */
export function compile(module: Module): Promise<WebAssembly.Module> {
  const compiled =
    loading.get(module) ??
    download(module)
      .then((bytes) => WebAssembly.compile(bytes))
      .catch((cause) => {
        loading.delete(module);
        // The browser may have kept the bad answer.
        cache = "reload";
        throw cause instanceof LoadFailure
          ? cause
          : new LoadFailure((say) => say("load-refused", { cause: String(cause) }), cause);
      });
  loading.set(module, compiled);
  return compiled;
}

/** As bytes, since compiling a response would need the server to know the file's type. */
async function download({ file }: Module): Promise<ArrayBuffer> {
  try {
    const url = pinned(file, import.meta.url, HASHES[file] ?? "");
    const response = await fetch(url, { cache, integrity: `sha256-${HASHES[file]}` });
    // The check of megabytes is a task's worth, and so is their copy.
    await giveWay();
    return await response.arrayBuffer();
  } catch (cause) {
    throw new LoadFailure((say) => say("load-failed"), cause);
  }
}
