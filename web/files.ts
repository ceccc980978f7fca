// Files that the player saves or opens. The engine writes and reads them.

import { detectSafari } from "./safari.ts";

/** Rejects if the file could not be offered to the player. */
export async function download(name: string, text: string): Promise<void> {
  const file = new File([text], name, { type: "application/json" });
  const safari = detectSafari();
  // In an installed iOS app a download does nothing, or opens a preview with no way back.
  await (safari?.handheld && safari.installed ? share(file) : save(file));
}

/** Opens the system's list of ways to pass it on, or where there is none saves it. */
export async function passOn(file: File): Promise<void> {
  await (navigator.canShare?.({ files: [file] })
    ? share(file).catch(() => save(file))
    : save(file));
}

async function share(file: File): Promise<void> {
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    const changedTheirMind = error instanceof DOMException && error.name === "AbortError";
    if (!changedTheirMind) {
      throw error;
    }
  }
}

function save(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  // Safari reads the blob only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export interface FileEvents {
  opened(bytes: Uint8Array): void;
  failed(): void;
}

/** Takes a file from the system's picker, or one that is dropped on the page. */
export class FileOpener {
  readonly #input = document.createElement("input");
  readonly #mostBytes: number;
  readonly #events: FileEvents;

  constructor(mostBytes: number, events: FileEvents) {
    this.#mostBytes = mostBytes;
    this.#events = events;
    // With no `accept`, since chat apps rename what they pass on. Safari reports a choice only
    // from an input that is in the page.
    Object.assign(this.#input, { type: "file", hidden: true });
    document.body.append(this.#input);
    this.#input.addEventListener("change", () => {
      this.#read(this.#input.files?.[0]);
      this.#input.value = "";
    });
    window.addEventListener("dragover", (event) => event.preventDefault());
    window.addEventListener("drop", (event) => {
      event.preventDefault();
      this.#read(event.dataTransfer?.files[0]);
    });
  }

  choose(): void {
    this.#input.click();
  }

  #read(file: File | undefined): void {
    // One byte past the limit is enough for the engine to refuse the file.
    file
      ?.slice(0, this.#mostBytes + 1)
      .arrayBuffer()
      .then(
        (bytes) => this.#events.opened(new Uint8Array(bytes)),
        () => this.#events.failed(),
      );
  }
}
