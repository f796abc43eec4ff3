// Preact, with templates. What is put into a template stays text: it is never read as markup.

import htm from "../vendor/htm.js";
import { useEffect, useLayoutEffect, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

export { render } from "../vendor/preact.js";
export { useEffect, useErrorBoundary, useLayoutEffect, useRef, useState } from "../vendor/hooks.js";
export const html = htm.bind(h);

/** A value outside any component. One that calls `use` is drawn again when it changes. */
export function store(value) {
  const listeners = new Set();
  return {
    get: () => value,
    set(next) {
      value = next;
      for (const listener of listeners) listener(next);
    },
    use() {
      const [, listener] = useState(value);
      useLayoutEffect(() => {
        listeners.add(listener);
        listener(value);
        return () => listeners.delete(listener);
      }, []);
      return value;
    },
  };
}

/** The text, once it has stopped changing. */
export function useSettled(text) {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), 400);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}

/** Listens on the window while the component is shown. */
export function useKeys(listener) {
  useLayoutEffect(() => {
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}

/** The properties that tie a field to a value. */
export function bound(value, set) {
  const property = typeof value === "boolean" ? "checked" : "value";
  return { [property]: value, onInput: (event) => set(event.target[property]) };
}
