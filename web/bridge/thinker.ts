import type { Order } from "./worker.ts";
import { startWorker } from "./workers.ts";

/** Takes the engine's questions to a worker. Each gets an answer, which is empty if that failed. */
export class Thinker {
  readonly #answer: (text: string) => void;
  readonly #order: (order: Order) => void;
  #waiting = false;
  #broken = false;

  constructor(module: WebAssembly.Module, answer: (text: string) => void) {
    this.#answer = (text) => {
      this.#waiting = false;
      answer(text);
    };
    this.#order = startWorker(this.#answer, () => {
      this.#broken = true;
      if (this.#waiting) {
        this.#answer("");
      }
    });
    this.#order({ type: "prepare", module });
  }

  ask(question: string): void {
    this.#waiting = true;
    if (this.#broken) {
      queueMicrotask(() => this.#answer(""));
    } else {
      this.#order({ type: "think", question });
    }
  }
}
