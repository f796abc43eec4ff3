// Reading from the server and acting on it. An error lasts only as long as its cause.

import { call, reachable } from "./api.js";
import { useEffect, useRef, useState } from "./view.js";

const RETRY_SECONDS = 3;
const loaders = new Set();

/** Reads again all that is on the screen. */
export const refresh = () => Promise.all([...loaders].map((load) => load()));
document.addEventListener("visibilitychange", () => document.hidden || refresh());

/**
 * Runs `read` when `key` changes, after any action unless `once`, and `every` so many seconds; with no key, never.
 * Until a new key's result is there, the last one's is given, and `isCurrent` is false.
 */
export function useRead(key, read, { every, once, inBackground } = {}) {
  const [state, setState] = useState({});
  useEffect(() => {
    if (!key) return undefined;
    let timer;
    let latest = 0;
    const later = (seconds) => (timer = setTimeout(tick, seconds * 1000));
    const tick = () => (document.hidden && !inBackground ? later(RETRY_SECONDS) : load());
    async function load() {
      clearTimeout(timer);
      const mine = ++latest;
      const { data, error } = await read().then(
        (data) => ({ data }),
        (error) => ({ error }),
      );
      if (mine !== latest) return;
      setState((last) => ({ key, error, data: error && last.key === key ? last.data : data }));
      if (every) later(every);
      else if (error?.isOutage || error?.status >= 429) later(RETRY_SECONDS);
    }
    load();
    if (!once) loaders.add(load);
    return () => {
      latest++;
      clearTimeout(timer);
      loaders.delete(load);
    };
  }, [key, every]);
  const isCurrent = state.key === key;
  return key ? { data: state.data, error: isCurrent ? state.error : undefined, isCurrent } : {};
}

/** As `useRead`, of one method. A change of `stamp` reads it again. */
export function useCall(method, body = {}, options = {}) {
  return useRead(method && JSON.stringify([method, body, options.stamp]), () => call(method, body), options);
}

/** `run` does one thing at a time, keeps its error, and then refreshes the screen. */
export function useAction() {
  const [state, setState] = useState({});
  const running = useRef(false);
  const isReachable = reachable.use();
  const clear = () => setState((last) => (last.error ? {} : last));
  useEffect(() => {
    if (isReachable && state.error?.isOutage) clear();
  }, [isReachable, state]);
  async function run(work) {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await work();
      setState({});
    } catch (error) {
      setState({ error });
    }
    running.current = false;
    refresh();
  }
  return { ...state, run, clear };
}
