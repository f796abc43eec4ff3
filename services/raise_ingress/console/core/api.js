// The JSON API, with the key of this tab and the pack of its address.

import { route } from "./route.js";
import { store } from "./view.js";

/** Undefined at first; then `{who}`, or `{refusal}` if a key is needed. */
export const account = store(undefined);
export const reachable = store(true);

export const who = () => account.get()?.who ?? { packs: [] };
export const isStaff = () => ["reviewer", "admin"].includes(who().role);
export const isAdmin = () => who().role === "admin";
export const pack = () => who().packs.find((each) => each.name === route.get().pack);
export const newId = () => [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");

/** A refused key ends the session, whichever call finds it out. */
export async function request(path, body, key = sessionStorage.getItem("key")) {
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    headers: key ? { Authorization: `Bearer ${key}` } : {},
    body: body && JSON.stringify({ pack: route.get().pack, ...body }),
  }).catch(() => undefined);
  reachable.set(Boolean(response));
  if (!response) throw Object.assign(new Error("The server did not answer."), { isOutage: true });
  if (response.ok) return response;
  if (response.status === 401 && key === sessionStorage.getItem("key") && !account.get()?.refusal) {
    sessionStorage.removeItem("key");
    account.set({ refusal: key ? "Your key is no longer valid. Sign in to carry on." : "" });
  }
  const refusal = await response.json().catch(() => ({ error: `${response.status} ${response.statusText}` }));
  throw Object.assign(new Error(refusal.error), { status: response.status });
}

export const get = async (path, key) => (await request(path, undefined, key)).json();
export const call = async (method, body = {}) => (await request(`v1/${method}`, body)).json();

/** Each step of a turn as it happens, and then how it ended. */
export async function* stream(message) {
  const reader = (await request("v1/dialogue/stream", message)).body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop();
    for (const event of lines.map((line) => JSON.parse(line))) {
      if (event.error) throw new Error(event.error);
      yield event;
    }
  }
}

/** A file's content, as the API takes it. */
export function base64(file) {
  const megabytes = 20; // the server's limit, which a larger file would wait to be told
  if (file.size > megabytes * 1e6) return Promise.reject(new Error(`${file.name} is larger than ${megabytes} MB.`));
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(file.size ? reader.result.split(";base64,").at(-1) : "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

export function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
