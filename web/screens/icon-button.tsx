import type { JSX } from "preact";
import type { Send } from "../bridge/messages.ts";
import { word } from "../language/words.ts";
import { Icon } from "./icons.tsx";

interface Props {
  icon: string;
  label: string;
  onClick(): void;
}

export function IconButton({ icon, label, onClick }: Props): JSX.Element {
  return (
    <button type="button" class={`button round ${icon}`} aria-label={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

export function SettingsButton({ send }: { send: Send }): JSX.Element {
  return (
    <IconButton
      icon="settings"
      label={word("settings.title")}
      onClick={() => send({ type: "settings" })}
    />
  );
}
