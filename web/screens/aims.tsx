// Missions and badges.

import type { JSX } from "preact";
import type { Aim, Send, Text } from "../bridge/messages.ts";
import { formatNumber, formatShort } from "../language/format.ts";
import { say, word } from "../language/words.ts";
import { Icon } from "./icons.tsx";

function placeOf({ game, mode }: Aim): Text {
  return mode === "" ? game : ["text.apart", game, mode];
}

function Reward({ coins, won }: Aim): JSX.Element {
  return (
    <span class="reward">
      <Icon name={won ? "won" : "coins"} />
      {!won && <span aria-hidden>{coins}</span>}
      <span class="unseen">{won ? word("aims.won") : word("shop.coins", coins)}</span>
    </span>
  );
}

/** Each leads to its game and mode. */
export function Missions({ missions, send }: { missions: Aim[]; send: Send }): JSX.Element {
  return (
    <section class="missions">
      <h2>{word("aims.missions")}</h2>
      {missions.map((mission, place) => (
        <button
          key={place}
          type="button"
          class={mission.won ? "aim won" : "aim"}
          data-mission={place}
          onClick={() => send({ type: "mission", place })}
        >
          <Icon name="mission" />
          <span>
            {say(mission.text)} <small>{say(placeOf(mission))}</small>
          </span>{" "}
          <Reward {...mission} />
        </button>
      ))}
    </section>
  );
}

/** At the top of a phone's home page, where the list would be out of sight: the next one to do. */
export function NextMission({ missions, send }: { missions: Aim[]; send: Send }): JSX.Element {
  const left = missions.filter(({ won }) => !won);
  return (
    <button type="button" class="aim next-mission" onClick={() => send({ type: "awards" })}>
      <Icon name="mission" />
      <span>
        {word("aims.missions")}{" "}
        {left[0] && <small>{say(["text.apart", left[0].text, left[0].game])}</small>}
      </span>{" "}
      <span class="reward">
        {word("text.out-of", missions.length - left.length, missions.length)}
      </span>
    </button>
  );
}

export function Badges({ games }: { games: Aim[][] }): JSX.Element {
  return (
    <>
      {games.map(
        (badges) =>
          badges[0] && (
            <section key={String(badges[0].game)} class="badges">
              <h2>
                {say(badges[0].game)}{" "}
                <small>
                  {word("text.out-of", badges.filter(({ won }) => won).length, badges.length)}
                </small>
              </h2>
              <ul>
                {badges.map((badge) => (
                  <Badge key={String(badge.name)} {...badge} />
                ))}
              </ul>
            </section>
          ),
      )}
    </>
  );
}

function Badge(badge: Aim): JSX.Element {
  const { name, text, mode, amount, won } = badge;
  return (
    <li class={won ? "aim won" : "aim"}>
      <i class="badge" aria-hidden>
        {amount > 1 ? formatShort(amount).replace(/\s/, "") : <Icon name="upgrade" />}
      </i>
      <span>
        {say(name)} <small>{say(mode === "" ? text : ["text.apart", text, mode])}</small>
      </span>{" "}
      <Reward {...badge} />
    </li>
  );
}

/** What a run has won, and what it came nearest to winning. */
export function Prospects({
  won,
  nearest,
}: {
  won: Text[];
  nearest?: Aim | undefined;
}): JSX.Element {
  return (
    <>
      {won.length > 0 && (
        <ul class="won-now">
          {won.map((name, place) => (
            <li key={place}>
              <Icon name="won" /> {say(name)}
              <span class="unseen"> {word("aims.won")}</span>
            </li>
          ))}
        </ul>
      )}
      {nearest && <Nearest {...nearest} />}
    </>
  );
}

function Nearest(aim: Aim): JSX.Element {
  const { name, text, amount, progress } = aim;
  const where =
    progress === undefined ? placeOf(aim) : (["text.out-of", progress, amount] as const);
  return (
    <div
      class="aim nearest"
      data-stat="nearest"
      data-value={progress}
      style={{ "--progress": `${(100 * (progress ?? 0)) / amount}%` }}
    >
      <Icon name={name === "" ? "mission" : "badge"} />
      <span>
        {say(text)}{" "}
        <small>{word("text.apart", name === "" ? ["aims.mission"] : name, where)}</small>
      </span>{" "}
      <Reward {...aim} />
    </div>
  );
}

/** At home. It opens the missions and the badges. */
export function BalanceButton({ coins, send }: { coins: number; send: Send }): JSX.Element {
  return (
    <button type="button" class="button wallet" onClick={() => send({ type: "awards" })}>
      <Icon name="badge" /> <span class="unseen">{word("aims.title")}</span>{" "}
      <Balance coins={coins} />
    </button>
  );
}

export function Balance({ coins }: { coins: number }): JSX.Element {
  return (
    <small data-stat="coins" data-value={coins}>
      <Icon name="coins" /> <span aria-hidden>{formatNumber(coins)}</span>
      <span class="unseen">{word("shop.coins", coins)}</span>
    </small>
  );
}
