// The button in the page's corner, and the window that it opens.

const FULL_SCREEN = matchMedia("(max-width: 480px), (max-height: 480px)"); // as in style.css
const TOUCH = matchMedia("(pointer: coarse)");

class Panel {
  #options;
  #labels;
  #tab;
  #thread;
  #dialog;
  #launcher;
  #person;
  #input;
  #privacy;
  #badge = element("span", { class: "badge", "aria-hidden": "true" });
  #status = element("p", { class: "status", role: "status" });
  #warning = element("p", { class: "warning", role: "alert" });
  #spoken = [1, 2].map(() => element("div", { class: "unseen", "aria-live": "polite" })); // outside the window, and in it
  #listening = new AbortController();

  constructor(options, identity) {
    const labels = labelsFor(options.language);
    this.#options = options;
    this.#labels = labels;
    this.#tab = identity.tab;
    this.chat = new Chat(options.server, identity, (fresh) => this.#draw(fresh));
    this.#thread = new Thread(this.chat, labels, options.greeting ?? labels.greeting, () => this.#focus());
    this.#launcher = iconButton("launcher", "chat", labels.open, () => this.open());
    this.#launcher.setAttribute("aria-haspopup", "dialog");
    this.#launcher.append(this.#badge);
    this.#dialog = this.#window();
    const attributes = {
      class: "widget",
      lang: labels.language,
      role: "complementary",
      "aria-label": options.title ?? labels.title,
    };
    this.element = element("div", attributes, this.#launcher, this.#dialog, this.#spoken[0]);
  }

  get isOpen() {
    return this.#dialog.open;
  }

  /** Once it is on the page. On a phone, a window that was open would hide the page that a link has led to. */
  start() {
    const { signal } = this.#listening;
    const wake = () => {
      if (!document.hidden && (this.isOpen || this.chat.isExpecting)) this.chat.connect();
      this.#draw();
    };
    addEventListener("online", wake, { signal });
    document.addEventListener("visibilitychange", wake, { signal });
    visualViewport?.addEventListener("resize", () => this.#draw(), { signal });
    visualViewport?.addEventListener("scroll", () => this.#fit(), { signal });
    FULL_SCREEN.addEventListener("change", () => this.isOpen && this.#show(), { signal });
    if (this.#options.previewToken !== undefined || (this.#tab.read().isOpen && !FULL_SCREEN.matches)) this.#show();
    else if (this.chat.isExpecting) this.chat.connect();
    this.#draw();
  }

  stop() {
    this.#listening.abort();
    this.chat.stop();
    this.element.remove();
  }

  open() {
    if (!this.isOpen) this.#show();
    this.#tab.write({ isOpen: true });
    this.#focus();
  }

  close() {
    if (!this.isOpen) return;
    this.#dialog.close();
    this.#tab.write({ isOpen: false });
    this.#draw();
    this.#launcher.focus();
  }

  /** Beside the page it takes no focus by itself. Over the whole page, it keeps the focus inside. */
  #show() {
    this.#dialog.close();
    if (FULL_SCREEN.matches && this.#options.previewToken === undefined) this.#dialog.showModal();
    else this.#dialog.setAttribute("open", "");
    this.chat.connect();
    this.#draw();
    this.#grow();
    this.#thread.showLatest();
  }

  /** On a phone, focusing the box would cover the conversation with the keyboard. */
  #focus() {
    (TOUCH.matches ? this.#thread.element : this.#input).focus({ preventScroll: true });
  }

  /** To what a phone's keyboard leaves of the screen. */
  #fit() {
    const isFitted = this.isOpen && FULL_SCREEN.matches && visualViewport?.scale === 1;
    this.#dialog.style.height = isFitted ? `${visualViewport.height}px` : "";
    this.#dialog.style.top = isFitted ? `${visualViewport.offsetTop}px` : "";
  }

  #window() {
    const labels = this.#labels;
    const close = (event) => {
      event.preventDefault();
      this.close();
    };
    const onkeydown = (event) => {
      if (event.key === "Escape" && !event.isComposing) close(event);
    };
    const askForPerson = () => {
      this.#focus();
      this.chat.post({ control: "handoff" });
    };
    this.#person = button("plain", labels.person, askForPerson);
    this.#privacy = element("a", { target: "_blank", rel: "noopener" }, labels.privacy);
    const heading = element("h2", { id: "title" }, this.#options.title ?? labels.title);
    return element(
      "dialog",
      { "aria-labelledby": "title", "aria-describedby": "disclosure", onkeydown, oncancel: close },
      element(
        "div",
        { class: "top" },
        element("div", {}, heading, element("p", { id: "disclosure" }, labels.disclosure)),
        iconButton("close", "close", labels.close, close),
      ),
      this.#thread.element,
      this.#status,
      this.#warning,
      this.#composer(),
      element("div", { class: "bottom" }, this.#person, this.#privacy),
      this.#spoken[1],
    );
  }

  #composer() {
    const { write, send } = this.#labels;
    const oninput = () => {
      this.#tab.write({ draft: this.#input.value });
      setText(this.#warning, "");
      this.#grow();
    };
    const onkeydown = (event) => {
      const isChoosingCharacters = event.isComposing || event.keyCode === 229; // Safari gives only the code
      if (event.key !== "Enter" || event.shiftKey || isChoosingCharacters) return;
      event.preventDefault();
      this.#send();
    };
    const attributes = {
      rows: 1,
      dir: "auto",
      placeholder: write,
      "aria-label": write,
      enterkeyhint: "send",
      oninput,
      onkeydown,
    };
    this.#input = element("textarea", attributes, this.#tab.read().draft);
    return element(
      "div",
      { class: "composer" },
      this.#input,
      iconButton("send", "send", send, () => this.#send()),
    );
  }

  #send() {
    const text = this.#input.value.trim();
    const [count, most] = [[...text].length, this.chat.session.max_text];
    if (count > most)
      return setText(this.#warning, this.#labels.tooLong.replace("{most}", most).replace("{count}", count));
    if (text) this.chat.say(text);
    this.#input.value = "";
    this.#input.oninput();
    this.#input.focus();
  }

  #grow() {
    this.#input.style.height = "";
    this.#input.style.height = `${this.#input.scrollHeight + 2}px`;
  }

  #draw(fresh = []) {
    const [chat, labels] = [this.chat, this.#labels];
    if (this.isOpen && !document.hidden) chat.markRead();
    const unread = chat.unread;
    this.#badge.hidden = !unread;
    this.#badge.textContent = unread;
    this.#launcher.hidden = this.isOpen;
    this.#launcher.setAttribute(
      "aria-label",
      unread ? `${labels.open}. ${labels.unread.replace("{count}", unread)}` : labels.open,
    );
    this.#person.hidden = chat.isWithPerson;

    const privacy =
      this.#options.privacy || chat.session.privacy_url || document.querySelector("link[rel~=privacy-policy]")?.href;
    this.#privacy.hidden = !privacy;
    if (privacy) this.#privacy.href = privacy;

    const status = this.#statusNow();
    setText(this.#status, labels[status] ?? "");
    this.#status.className = status === "typing" || !status ? "unseen" : `status ${status}`;
    const said = fresh.map((each) => element("p", {}, `${labels[each.from]}: ${each.text.replaceAll("**", "")}`));
    if (said.length) this.#spoken[Number(this.isOpen)].replaceChildren(...said);
    this.#fit();
    this.#thread.draw();
  }

  #statusNow() {
    const { state, handoff, typing, entries } = this.chat;
    if (state !== "live") return state === "connecting" ? "" : state;
    if (handoff === "waiting" || handoff === "taken") return handoff;
    if (typing) return "typing";
    return entries.findLast((each) => each.control !== "feedback")?.from === "visitor" ? "received" : "";
  }
}
