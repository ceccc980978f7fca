// Just enough of the WebDriver protocol to play in WebKitGTK, which stands in for Safari.

import { spawn, spawnSync } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { serveSite } from "../../scripts/browser.ts";

export const hasWebKit = ["WebKitWebDriver", "xvfb-run"].every(
  (program) => spawnSync("sh", ["-c", `command -v ${program}`]).status === 0,
);

/** Calls `attempt` until it gives something true. The limit only catches a hang. */
export async function until(what, attempt) {
  for (const end = Date.now() + 120_000; Date.now() < end; await setTimeout(50)) {
    const result = await attempt();
    if (result) {
      return result;
    }
  }
  throw new Error(`Gave up waiting for ${what}`);
}

async function freePort() {
  const server = await serveSite();
  await server.close();
  return new URL(server.address).port;
}

export async function startWebKit() {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const stop = () => process.kill(-driver.pid);
  const call = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) {
      throw new Error(`${path}: ${value.error}: ${value.message}`);
    }
    return value;
  };
  try {
    await until("the driver", () => call("GET", "/status").catch(() => false));
    const { sessionId } = await call("POST", "/session", { capabilities: {} });
    const post = (path, body) => call("POST", `/session/${sessionId}/${path}`, body);
    return {
      open: (url) => post("url", { url }),
      run: (script) => post("execute/sync", { script: `return (${script})()`, args: [] }),
      perform: (source) => post("actions", { actions: [source] }),
      screenshot: async () =>
        Buffer.from(await call("GET", `/session/${sessionId}/screenshot`), "base64"),
      close: () => call("DELETE", `/session/${sessionId}`).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
