import "../../lib/engine/whole";
import { offerLanguages } from "../../lib/controls/language-switch";
import { byId } from "../../lib/dom";
import { awaitEngine } from "../../lib/engine/retry";
import { say } from "../../lib/language";
import { keepOffline } from "../../lib/offline/register";
import { giveWay } from "../../lib/pacing";
import { startPage } from "./page";

// Home needs no engine to be read, and a board that is about to go should not flash by.
if (!location.search && !history.state) document.body.dataset.view = "home";
// This task goes on to the page's first layout, which is enough for one.
await giveWay();
const engineLoads: Promise<void> = awaitEngine(byId("problem"));
await giveWay();
document.querySelectorAll(".language-switch").forEach(offerLanguages);
await engineLoads;
try {
  await startPage();
} catch (error) {
  byId("problem").textContent = say("start-failed", { cause: String(error) });
  throw error;
}

// Where the browser refuses a service worker, the page still works online.
keepOffline(byId("update")).catch(console.warn);
