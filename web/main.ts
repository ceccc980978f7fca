// Starts the page. The home page is already showing, as plain HTML.

import engineAddress from "engine-page.wasm?url";
import catalogue from "virtual:catalogue";
import { Engine } from "./bridge/engine.ts";
import { fetchModule } from "./bridge/instance.ts";
import { Host } from "./host.ts";
import { Switcher } from "./language/switcher.ts";
import { Atlas } from "./render/atlas.ts";
import { currentRoute } from "./routes.ts";
import { Page } from "./screens/page.tsx";
import { browserStore } from "./storage.ts";
import { Trail } from "./trail.ts";

const inGame = (): boolean => currentRoute(catalogue.games).game !== "";
const trail = new Trail(inGame());
const page = new Page();
let host: Host | undefined;
const switcher = new Switcher({
  changed: () => {
    page.reword();
    host?.reword();
  },
  failed: () =>
    page.show([{ type: "notice", text: ["trouble.no-language"], stays: "onThisScreen" }]),
});
const showWait = (): void => page.showLoading(inGame());
showWait();
window.addEventListener("hashchange", showWait);

try {
  const [module, atlas, { Display }] = await Promise.all([
    fetchModule(engineAddress),
    Atlas.create(catalogue.atlas),
    import("./render/display.ts"),
    switcher.start(),
  ]);
  const engine = await Engine.create(module, browserStore);
  host = new Host({ catalogue, engine, atlas, page, trail, switcher, Display });
  host.start();
} catch (error) {
  page.showTrouble("trouble.no-start", "trouble.no-start-text", String(error));
} finally {
  window.removeEventListener("hashchange", showWait);
}
