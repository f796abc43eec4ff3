// What is on the screen is in the address: #PAGE?pack=…&id=…&q=…&p=…

import { store } from "./view.js";

function read() {
  const [page, query] = location.hash.slice(1).split(/\?(.*)/s);
  return { ...Object.fromEntries(new URLSearchParams(query)), page };
}

export const route = store(read());
addEventListener("hashchange", () => route.set(read()));

/** The address of a page, in the same pack. */
export function to(page, values = {}) {
  const given = Object.entries({ pack: route.get().pack, ...values }).filter(([, value]) => value);
  return `#${page}?${new URLSearchParams(given)}`;
}

/** The present address, with changes. */
export function here(changes) {
  const { page, ...values } = route.get();
  return to(page, { ...values, ...changes });
}

export function go(address, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", address);
  route.set(read());
}
