import type { Order } from "./worker.ts";

/** Starts a worker, and returns the way to give it orders. */
export function startWorker<Reply>(
  hear: (reply: Reply) => void,
  failed?: () => void,
): (order: Order) => void {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.onmessage = (event: MessageEvent<Reply>): void => hear(event.data);
  worker.onerror = (): void => failed?.();
  return (order) => worker.postMessage(order);
}
