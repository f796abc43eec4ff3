// What has been typed and not yet sent. It lasts through a change of page, a reload and a new sign-in.

import { route } from "./route.js";
import { bound, store } from "./view.js";

const all = store(JSON.parse(sessionStorage.getItem("typed") ?? "{}"));

function keep(next) {
  all.set(next);
  sessionStorage.setItem("typed", JSON.stringify(next));
}

/** One value of this pack's, which belongs to a conversation if one is named. Setting undefined forgets it. */
export function typed(name, conversation = "") {
  const key = JSON.stringify([route.get().pack, conversation, name]);
  return {
    get: () => all.get()[key],
    set: (value) => keep({ ...all.get(), [key]: value }),
    use: () => all.use()[key],
  };
}

/** The fields of a form: their values, and `bind(name)` for each one's properties. */
export function useFields(kept, initial) {
  const values = kept.use() ?? initial;
  const change = (changes) => kept.set({ ...(kept.get() ?? initial), ...changes });
  const bind = (name) => bound(values[name], (value) => change({ [name]: value }));
  return { values, change, bind };
}

export function forgetTyped(conversations) {
  keep(Object.fromEntries(Object.entries(all.get()).filter(([key]) => !conversations.includes(JSON.parse(key)[1]))));
}
