import type { JSX } from "preact";
import type { Ladder, Menu, ScreenMessage, Send } from "../bridge/messages.ts";
import { formatNumber } from "../language/format.ts";
import { say, word } from "../language/words.ts";
import { useMenuBeneath } from "./beneath.ts";
import { IconButton, SettingsButton } from "./icon-button.tsx";
import { Icon } from "./icons.tsx";
import { LadderFaces } from "./ladder-row.tsx";
import { Rows } from "./rows.tsx";

interface Props {
  screen: ScreenMessage;
  ladder: Ladder;
  covered: boolean;
  send: Send;
}

/** The choice of a rival: the chosen one, large and speaking, and the menu with them all. */
export function LadderScreen({ screen, ladder, covered, send }: Props): JSX.Element {
  const { menu } = useMenuBeneath(screen, covered);
  return (
    <main class="versus" inert={covered}>
      <header>
        <IconButton icon="back" label={word("menu.back")} onClick={() => send({ type: "back" })} />
        <h1>{word("versus.title")}</h1>
        <div class="start-tools">
          <IconButton
            icon="help"
            label={word("menu.help")}
            onClick={() => send({ type: "help" })}
          />
          <SettingsButton send={send} />
        </div>
      </header>
      {menu && <Chosen menu={menu} ladder={ladder} />}
      {menu && <Rows menu={menu} ladder={ladder} active={!covered} send={send} />}
    </main>
  );
}

function Chosen({ menu, ladder }: { menu: Menu; ladder: Ladder }): JSX.Element {
  const rank = menu.rows[0]?.value ?? 0;
  const rival = ladder.rivals[rank];
  return (
    <section class="chosen" aria-live="polite">
      <LadderFaces key={rank} ladder={ladder} rank={rank} />
      <div class="billing">
        <h2>{say(menu.title)}</h2>
        {rival && <b>{say(rival.style)}</b>}
        {rival && rank >= ladder.beaten && (
          <small>
            <Icon name="coins" /> <span class="unseen">{word("results.coins")}</span>+
            {formatNumber(rival.coins)}
          </small>
        )}
      </div>
      <p class={rival && rank <= ladder.beaten ? "speech" : undefined}>{say(menu.text)}</p>
    </section>
  );
}
