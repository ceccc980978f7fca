// The service worker caches a build as a whole. A newer one is fetched in the background, and takes
// over only while this tab shows the home page and holds nothing that it could not save.

/** Keeps the site on the device, and up to date. */
export class Offline {
  #registration: ServiceWorkerRegistration | undefined;
  #mayUpdate = false;
  #outdated = false;

  /** Where there are no service workers, as on plain HTTP, the site works only online. */
  async start(): Promise<void> {
    try {
      const workers = navigator.serviceWorker;
      let controlled = workers.controller !== null;
      workers.addEventListener("controllerchange", () => {
        // The first worker of all brings the build that is already running.
        this.#outdated ||= controlled;
        controlled = true;
        this.#update();
      });
      const registration = await workers.register("./sw.js");
      const watchInstalling = (): void =>
        registration.installing?.addEventListener("statechange", () => this.#update());
      registration.addEventListener("updatefound", watchInstalling);
      watchInstalling();
      this.#registration = registration;
      this.#update();
      // An installed app may stay open for weeks, and so never load the page again.
      document.addEventListener("visibilitychange", () => {
        if (!document.hidden) {
          registration.update().catch(() => undefined);
        }
      });
    } catch {
      this.#registration = undefined;
    }
  }

  allowUpdate(allowed: boolean): void {
    this.#mayUpdate = allowed;
    this.#update();
  }

  #update(): void {
    if (this.#mayUpdate && this.#outdated) {
      location.reload();
    } else if (this.#mayUpdate) {
      this.#registration?.waiting?.postMessage({ type: "SKIP_WAITING" });
    }
  }
}
