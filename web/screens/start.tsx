import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Menu, Send } from "../bridge/messages.ts";
import { SettingsButton } from "./icon-button.tsx";
import { Icon } from "./icons.tsx";
import { Rows } from "./rows.tsx";

interface Props {
  /** Undefined while a sheet is open over this screen. */
  menu: Menu | undefined;
  send: Send;
}

export function Start({ menu, send }: Props): JSX.Element {
  // Under a sheet the last menu stays where it was, so that the picture above it does not jump.
  const last = useRef(menu);
  last.current = menu ?? last.current;
  const covered = menu === undefined;

  return (
    <main class="start" inert={covered}>
      <a class="button round back" href="#/" aria-label="Home">
        <Icon name="back" />
      </a>
      <SettingsButton send={send} />
      <div class="stage" data-stage />
      <div class="start-menu">
        <h1>{last.current?.title}</h1>
        <p>{last.current?.text}</p>
        <Rows rows={last.current?.rows ?? []} active={!covered} send={send} />
      </div>
    </main>
  );
}
