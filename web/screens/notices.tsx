import type { JSX } from "preact";
import type { NoticeMessage } from "../bridge/messages.ts";
import { say, word } from "../language/words.ts";
import { IconButton } from "./icon-button.tsx";
import { Icon } from "./icons.tsx";
import { isNewBest } from "./score.tsx";

interface Props {
  notices: NoticeMessage[];
  dismiss(notice: NoticeMessage): void;
}

/** Things that the player must know, such as that nothing can be saved. */
export function Notices({ notices, dismiss }: Props): JSX.Element {
  return (
    <div class="notices" role="alert">
      {notices.map((notice) =>
        notice.stays === "aGlance" ? (
          // The bar shows a new best, which here is only announced.
          <p key={String(notice.text)} class={isNewBest(notice.text) ? "unseen" : "cheer"}>
            <Icon name="badge" /> {say(notice.text)}
          </p>
        ) : (
          <div key={String(notice.text)} class="notice">
            <p>{say(notice.text)}</p>
            <IconButton
              icon="cancel"
              label={word("menu.dismiss")}
              onClick={() => dismiss(notice)}
            />
          </div>
        ),
      )}
    </div>
  );
}

export interface TroubleText {
  /** These two are messages' ids. */
  title: string;
  text: string;
  /** The browser's own words. */
  cause: string;
}

/** Shown in place of everything else when no game can be played. */
export function Trouble({ title, text, cause }: TroubleText): JSX.Element {
  return (
    <div class="scrim">
      <section class="sheet" role="alertdialog" aria-labelledby="trouble-title">
        <header>
          <h2 id="trouble-title">{word(title)}</h2>
          <p>{word(text)}</p>
          {cause !== "" && (
            <p class="fine" lang="en">
              {cause}
            </p>
          )}
        </header>
        <div class="rows">
          <button type="button" class="button primary" onClick={() => location.reload()}>
            {word("trouble.retry")}
          </button>
        </div>
      </section>
    </div>
  );
}
