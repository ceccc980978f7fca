import type { JSX } from "preact";
import type { ScreenMessage, Send } from "../bridge/messages.ts";
import { formatNumber } from "../language/format.ts";
import { say, word } from "../language/words.ts";
import { Balance } from "./aims.tsx";
import { useMenuBeneath } from "./beneath.ts";
import { IconButton, SettingsButton } from "./icon-button.tsx";
import { Icon } from "./icons.tsx";
import { Rows } from "./rows.tsx";

interface Props {
  screen: ScreenMessage;
  /** A sheet is open over this screen. */
  covered: boolean;
  send: Send;
}

/** A game's picture, and beside it the start menu or the shop, which tries themes on the picture. */
export function Start({ screen, covered, send }: Props): JSX.Element {
  const { name, menu, shop, medals, journeyStars } = useMenuBeneath(screen, covered);
  const goBack = (): void => send({ type: "back" });
  const isList = name === "start" && menu?.startsAtTop;

  return (
    <main class={`start ${name === "shop" ? "shop" : ""} ${isList ? "list" : ""}`} inert={covered}>
      {name === "shop" ? (
        <IconButton icon="back" label={word("menu.back")} onClick={goBack} />
      ) : (
        <a class="button round back" href="#/" aria-label={word("menu.home")}>
          <Icon name="back" />
        </a>
      )}
      <div class="start-tools">
        {journeyStars !== undefined && (
          <button
            type="button"
            class="button wallet journey"
            onClick={() => send({ type: "journey" })}
          >
            {word("journey.title")}{" "}
            <small>
              <Icon name="star" />
              <span aria-hidden>{formatNumber(journeyStars)}</span>
              <span class="unseen">{word("level.stars", journeyStars)}</span>
            </small>
          </button>
        )}
        <button type="button" class="button wallet" onClick={() => send({ type: "shop" })}>
          <Icon name="shop" /> <span class="unseen">{word("shop.themes")}</span>
          <span class="wallet-name" aria-hidden>
            {word("shop.themes")}
          </span>{" "}
          <Balance coins={screen.coins ?? 0} />
        </button>
        <SettingsButton send={send} />
      </div>
      <div class="stage" data-stage />
      <div class="start-menu" key={name}>
        <h1>{say(menu?.title ?? "")}</h1>
        <p aria-live="polite">{say(menu?.text ?? "")}</p>
        {menu && <Rows menu={menu} wares={shop} medals={medals} active={!covered} send={send} />}
      </div>
    </main>
  );
}
