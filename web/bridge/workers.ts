import addresses from "virtual:modules";
import { moduleFrom } from "./instance.ts";
import type { Order, Parcel } from "./worker.ts";

let fetched: Promise<WebAssembly.Module> | undefined;

/** It is fetched once for all workers, after the page has started, and again only if that fails. */
function workersModule(): Promise<WebAssembly.Module> {
  fetched ??= moduleFrom(fetch(addresses.worker)).catch((error: unknown) => {
    fetched = undefined;
    throw error;
  });
  return fetched;
}

/** Starts a worker, and returns the way to give it orders. `failed` answers one that it cannot take. */
export function startWorker<Reply>(
  hear: (reply: Reply) => void,
  failed: () => void = () => undefined,
): (order: Order, transfer?: Transferable[]) => void {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  let broken = false;
  worker.onmessage = (event: MessageEvent<Reply>): void => hear(event.data);
  worker.onerror = (): void => {
    broken = true;
    failed();
  };
  return (order, transfer = []) => {
    workersModule().then(
      (module) =>
        broken ? failed() : worker.postMessage({ ...order, module } satisfies Parcel, transfer),
      failed,
    );
  };
}
