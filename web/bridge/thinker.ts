import type { Order } from "./worker.ts";
import { startWorker } from "./workers.ts";

/** Takes the engine's questions to a worker. Each gets an answer, which is empty if that failed. */
export class Thinker {
  readonly #order: (order: Order) => void;
  #waiting = false;

  constructor(answer: (text: string) => void) {
    const pass = (text: string): void => {
      this.#waiting = false;
      answer(text);
    };
    this.#order = startWorker(pass, () => this.#waiting && pass(""));
  }

  ask(question: string): void {
    this.#waiting = true;
    this.#order({ type: "think", question });
  }
}
