import { type ComponentChildren, Fragment, h, options, type VNode } from "preact";

/** No style sheet picks it, and it keeps a right-to-left translation from upsetting its neighbours. */
const WRAPPER = "bdi";

/** These two can hold no HTML. */
const LEFT_BARE = new Set<VNode["type"]>([WRAPPER, "text", "option"]);

function isText(child: ComponentChildren): child is string | number {
  return typeof child === "string" || typeof child === "number";
}

/** Each run of text becomes one element. Every child keeps its index, by which Preact matches it. */
function wrapTexts(children: ComponentChildren[]): ComponentChildren[] {
  let run = "";
  return children.map((child, index) => {
    if (!isText(child)) {
      return Array.isArray(child) ? wrapTexts(child) : child;
    }
    run += child;
    if (isText(children[index + 1])) {
      return null;
    }
    const text = run;
    run = "";
    return text.trim() === "" ? text : h(WRAPPER, { key: `${index} ${text}` }, text);
  });
}

/**
 * A browser that translates the page swaps its text nodes for others, and Preact would go on
 * writing to the ones that are gone. So each text gets an element, which is replaced when the text
 * changes; the browser then translates the new one.
 */
export function surviveTranslation(): void {
  options.vnode = ({ type, props }): void => {
    if ((typeof type === "string" || type === Fragment) && !LEFT_BARE.has(type)) {
      const { children } = props;
      if (Array.isArray(children) || isText(children)) {
        props.children = wrapTexts(Array.isArray(children) ? children : [children]);
      }
    }
  };
}
