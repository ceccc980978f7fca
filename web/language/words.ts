// Puts a `Text` into the language that is shown.

import type { Text } from "../bridge/messages.ts";
import { formatDate, formatList, formatNumber, setLocale } from "./format.ts";

type Argument = string | number | bigint;

/** A catalogue, compiled: a function for each message's id. */
export type Words = Record<string, (values: Argument[]) => string>;

let words: Words = {};

export function setWording(language: string, catalogue: Words): void {
  words = catalogue;
  setLocale(language);
}

/** A number stays one, so that its message can choose a plural and a format. */
function argument(text: Text): Argument {
  if (typeof text !== "object") {
    return text;
  }
  return text[0] === "digits" ? BigInt(String(text[1])) : say(text);
}

export function say(text: Text): string {
  if (typeof text !== "object") {
    return typeof text === "number" ? formatNumber(text) : text;
  }
  const [head, ...rest] = text;
  if (head === "digits") {
    return formatNumber(String(rest[0]));
  }
  if (head === "day") {
    return formatDate("date", Number(rest[0]));
  }
  return head === "list" || head === "or" ? formatList(head, rest.map(say)) : word(head, ...rest);
}

/** One of the host's own messages. */
export function word(id: string, ...values: Text[]): string {
  const message = words[id];
  if (message === undefined) {
    throw new Error(`No catalogue has the message "${id}".`);
  }
  return message(values.map(argument));
}
