// Starts the page. The home page is already showing, as plain HTML.

import catalogue from "virtual:catalogue";
import { GameCode } from "./bridge/game-code.ts";
import { Host } from "./host.ts";
import { Switcher } from "./language/switcher.ts";
import { Atlas } from "./render/atlas.ts";
import { currentRoute } from "./routes.ts";
import { Page } from "./screens/page.tsx";
import { browserStore } from "./storage.ts";
import { Trail } from "./trail.ts";

const code = new GameCode(browserStore);

/** What is stored may be any game's, and so may home's. A newcomer who picks a game needs only it. */
function enoughCode(): Promise<void> {
  const isNewcomer = browserStore.keys().length === 0;
  return new Promise((resolve, reject) => {
    const follow = (): void => {
      const { game } = currentRoute(catalogue.games);
      const wanted =
        isNewcomer && game !== "" ? code.fetch(game) : code.engine.then(() => code.fetch());
      wanted.then(resolve, reject);
    };
    window.addEventListener("hashchange", follow, { once: true });
    follow();
  });
}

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
  const [engine, atlas, { Display }] = await Promise.all([
    code.engine,
    Atlas.create(catalogue.atlas),
    import("./render/display.ts"),
    switcher.start(),
    enoughCode(),
  ]);
  // Another tab may have stored a run meanwhile.
  await code.fetch("");
  host = new Host({ catalogue, code, engine, atlas, page, trail, switcher, Display });
  host.start();
} catch (error) {
  page.showTrouble("trouble.no-start", "trouble.no-start-text", String(error));
} finally {
  window.removeEventListener("hashchange", showWait);
}
