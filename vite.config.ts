import { ENGINE } from "./scripts/catalogue-plugin.ts";
import { siteConfig } from "./scripts/site.ts";

export default await siteConfig({ engine: ENGINE, games: "src/games", folder: "dist" });
