// The way to the server: a token, a socket for updates that is opened again whenever it breaks, and calls.

const SILENT_SECONDS = 60; // the server speaks every 25
const LONGEST_PAUSE_SECONDS = 15;

/** What a call ends in if the server has answered that trying again will not help, or not soon. */
class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

class Link {
  #server;
  #identity;
  #listener;
  #socket;
  #running = false;
  #stopped = false;
  #sleepers = new Set();

  /** `identity` has the pack, any signed user, and a token that it may keep between pages. */
  constructor(server, identity, listener) {
    this.#server = server;
    this.#identity = identity;
    this.#listener = listener;
  }

  async start() {
    if (this.#running) return;
    this.#running = true;
    for (let failures = 0; !this.#stopped; failures++) {
      try {
        await this.#arrive();
        if (await this.#listen()) failures = 0;
      } catch (error) {
        if (error instanceof Refusal && error.status !== 429) return this.#giveUp(error);
        if (!failures)
          console.warn(
            `RAISE widget: ${error.message}. Is ${this.#server} up, and ${location.origin} in its RAISE_WIDGET_ORIGINS?`,
          );
      }
      if (this.#stopped) return;
      this.#listener.onState("offline");
      await this.pause(failures);
    }
  }

  stop() {
    this.#stopped = true;
    this.#socket?.close();
    this.hurry();
  }

  send(message) {
    return this.#call("messages", { ...message, token: this.#identity.token });
  }

  /** Longer after each failure, and at random, so that all widgets do not return at once. */
  pause(failures) {
    const seconds = Math.min(2 ** failures, LONGEST_PAUSE_SECONDS) * (0.5 + Math.random() / 2);
    return new Promise((resolve) => {
      const wake = () => {
        this.#sleepers.delete(wake);
        resolve();
      };
      this.#sleepers.add(wake);
      setTimeout(wake, seconds * 1000);
    });
  }

  /** There is reason to think that the server can be reached now. */
  hurry() {
    for (const wake of this.#sleepers) wake();
  }

  #giveUp(error) {
    console.error(`RAISE widget: ${error.message}`);
    this.#listener.onState("refused");
  }

  async #arrive() {
    const { pack, user, token, isPreview } = this.#identity;
    try {
      const session = await this.#call("session", token ? { token } : { pack, user });
      if (this.#stopped) return;
      this.#identity.token = session.token;
      this.#listener.onSession(session);
    } catch (error) {
      if (error.status !== 401 || !token || isPreview) throw error;
      this.#identity.token = "";
      await this.#arrive();
    }
  }

  /** Ends when the socket does, with whether it ever worked. */
  #listen() {
    return new Promise((resolve) => {
      if (this.#stopped) return resolve(false);
      const socket = new WebSocket(`${this.#server.replace(/^http/, "ws")}widget/updates`);
      let worked = false;
      const end = () => {
        clearTimeout(silence);
        socket.onmessage = socket.onclose = null;
        socket.close();
        resolve(worked);
      };
      let silence = setTimeout(end, SILENT_SECONDS * 1000);
      this.#socket = socket;
      socket.onopen = () => socket.send(JSON.stringify({ token: this.#identity.token }));
      socket.onclose = end;
      socket.onmessage = ({ data }) => {
        clearTimeout(silence);
        silence = setTimeout(end, SILENT_SECONDS * 1000);
        const update = JSON.parse(data);
        if (update.error) console.warn(`RAISE widget: ${update.error}`);
        if (!update.entries) return;
        worked = true;
        this.#listener.onUpdate(update);
      };
    });
  }

  async #call(name, body) {
    const response = await fetch(`${this.#server}widget/${name}`, {
      method: "POST",
      body: JSON.stringify(body), // as plain text, which needs no preflight
      credentials: "omit",
      signal: AbortSignal.timeout(30_000),
    });
    if (response.status >= 500) throw new Error(`the server answered ${response.status}`);
    const answer = await response.json();
    if (!response.ok) throw new Refusal(response.status, answer.error);
    return answer;
  }
}
