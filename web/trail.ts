// The browser's history, as a trail from home to where the player is.
//
// Home is the first entry, and there is at least one more for each step that Back can take in the
// engine. They are added as the player presses on, and never in answer to Back: Chromium skips
// entries that are added without a gesture. Spare ones are left until the player is home again.

export interface TrailEvents {
  /** The address is one that the engine has not seen. */
  moved(): void;
  back(): void;
  /** The history has followed the engine home. */
  returned(): void;
}

function stampedPlace(): number | undefined {
  const place: unknown = history.state?.place;
  return typeof place === "number" ? place : undefined;
}

export class Trail {
  #events: TrailEvents | undefined;
  /** Of the current entry, from 0 at home. */
  #place = 0;
  #address = location.href;
  /** Where the engine is. */
  #route = "";
  #depth = 0;
  /** We are moving through the history, or the player is, so it must not be written. */
  #travelling = false;
  /** We have asked to go home, and a new address may overtake us on the way. */
  #returning = false;

  /** Home is put beneath a link that leads straight into a game. */
  constructor(inGame: boolean) {
    const place = stampedPlace();
    if (place === undefined && inGame) {
      history.replaceState({ place: 0 }, "", "#/");
      history.pushState({ place: 1 }, "", this.#address);
    }
    this.#place = place ?? Number(inGame);
    this.#stamp(this.#address);
    window.addEventListener("popstate", () => this.#arrive());
  }

  connect(events: TrailEvents): void {
    this.#events = events;
  }

  /** A reload would show the home page. */
  get isAtHome(): boolean {
    return this.#place === 0;
  }

  follow(route: string, depth: number): void {
    this.#route = route;
    this.#depth = depth;
    this.#catchUp();
  }

  #arrive(): void {
    const [from, stamped] = [this.#place, stampedPlace()];
    const isOurReturn = this.#returning && stamped === 0;
    this.#returning &&= !isOurReturn;
    const isElsewhere = location.href !== this.#address;
    // An entry with no stamp is new, unless the same address has replaced itself.
    this.#place = stamped ?? from + Number(isElsewhere);
    this.#stamp(location.href);

    this.#travelling = true;
    if (this.#place < from && !isOurReturn) {
      // The player may have picked an entry some way back.
      for (let left = Math.max(this.#depth - this.#place, 1); left > 0; left--) {
        this.#events?.back();
      }
    } else if (isElsewhere && !isOurReturn) {
      this.#events?.moved();
    }
    this.#travelling = false;
    this.#catchUp();
    if (isOurReturn) {
      this.#events?.returned();
    }
  }

  #catchUp(): void {
    if (this.#travelling || this.#events === undefined) {
      return;
    }
    if (this.#depth === 0 && this.#place > 0) {
      this.#travelling = true;
      this.#returning = true;
      history.go(-this.#place);
      return;
    }
    const hash = this.#route === "" && location.hash === "" ? "" : `#/${this.#route}`;
    while (this.#place < this.#depth) {
      history.pushState({ place: ++this.#place }, "", hash);
    }
    if (location.hash !== hash) {
      this.#stamp(hash);
    }
    this.#address = location.href;
  }

  #stamp(address: string): void {
    history.replaceState({ place: this.#place }, "", address);
    this.#address = location.href;
  }
}
