/** Made from the engine at build time, by scripts/catalogue-plugin.ts. */
declare module "virtual:catalogue" {
  const catalogue: import("./bridge/messages.ts").Catalogue;
  export default catalogue;
}
