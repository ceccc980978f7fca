import type { JSX } from "preact";
import type { NoticeMessage } from "../bridge/messages.ts";
import { IconButton } from "./icon-button.tsx";

interface Props {
  notices: NoticeMessage[];
  dismiss(notice: NoticeMessage): void;
}

/** Things that the player must know, such as that nothing can be saved. */
export function Notices({ notices, dismiss }: Props): JSX.Element {
  return (
    <div class="notices" role="alert">
      {notices.map((notice) => (
        <div key={notice.text} class="notice">
          <p>{notice.text}</p>
          <IconButton icon="cancel" label="Dismiss" onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}

export interface TroubleText {
  title: string;
  text: string;
}

/** Shown in place of everything else when no game can be played. */
export function Trouble({ title, text }: TroubleText): JSX.Element {
  return (
    <div class="scrim">
      <section class="sheet" role="alertdialog" aria-labelledby="trouble-title">
        <header>
          <h2 id="trouble-title">{title}</h2>
          <p>{text}</p>
        </header>
        <div class="rows">
          <button type="button" class="button primary" onClick={() => location.reload()}>
            Try again
          </button>
        </div>
      </section>
    </div>
  );
}
