// The screen is a frame. Each task's page is loaded once, and then makes one problem after another.
() => {
  const CONTROLS = "button, input, textarea, option, a[href], [role=tab]";
  const STYLE = `
    #query, #reward-display, #click-canvas, #sync-task-cover { display: none !important }
    #wrap { width: auto; height: auto }
    td { white-space: nowrap }`;
  const EDGE = 5; // an element with fewer pixels on the screen is off it
  const frames = new Map();
  let page, controls, undo = [];

  async function load(task) {
    const frame = Object.assign(document.createElement("iframe"), { src: `/miniwob/${task}.html` });
    await new Promise((loaded) => document.body.appendChild(frame).addEventListener("load", loaded));
    const { core, document: inner, jQuery } = frame.contentWindow;
    core.EPISODE_MAX_TIME = 2 ** 31 - 1; // steps are counted, and seconds are not
    if (jQuery) jQuery.fx.off = true;
    return { frame, sheet: inner.head.appendChild(inner.createElement("style")) };
  }

  function dress(words, roles) {
    const texts = page.document.createTreeWalker(page.document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const node = texts.currentNode, before = node.data, [word] = before.trim().split(" #");
      if (!Object.hasOwn(words, word)) continue;
      node.data = before.replace(word, words[word]);
      undo.push(() => (node.data = before));
    }
    for (const [selector, role] of Object.entries(roles)) {
      for (const element of page.document.querySelectorAll(selector)) {
        element.dataset.role = role;
        undo.push(() => delete element.dataset.role);
      }
    }
  }

  const tidy = (text) => text.replace(/\s+/g, " ").trim();

  function placeOf(drawn) {
    const { top, bottom } = drawn.getBoundingClientRect();
    return bottom < EDGE ? "above" : top > page.innerHeight - EDGE ? "below" : "here";
  }

  function roleOf(element) {
    if (element.dataset.role) return element.dataset.role;
    if (element.matches("input")) return element.type === "text" ? "textbox" : element.type;
    return element.matches("button, textarea, option") ? element.localName : element.role === "tab" ? "tab" : "link";
  }

  function control(element) {
    const isField = element.matches("textarea, input:not([type=checkbox], [type=radio])");
    return {
      role: roleOf(element),
      name: isField ? "" : tidy((element.labels?.[0] ?? element).innerText),
      place: placeOf(element.closest("select") ?? element),
      tag: controls.push(element),
      value: isField ? element.value : "",
      on: Boolean(element.checked || element.selected || element.ariaExpanded === "true"),
    };
  }

  function* tree(node) {
    if (node.nodeType === Node.TEXT_NODE) {
      const parent = node.parentElement, range = page.document.createRange();
      if (!tidy(node.data) || parent.control) return; // a label's words are its control's name
      range.selectNode(node);
      const name = tidy(parent.childNodes.length === 1 ? parent.innerText : node.data);
      yield { role: "", name, place: placeOf(range) };
    } else if (node.nodeType === Node.ELEMENT_NODE) {
      const { display, cursor } = page.getComputedStyle(node);
      if (display === "none") return;
      if ((node.matches(CONTROLS) || cursor === "pointer") && !node.querySelector(CONTROLS)) {
        if (!node.matches("br")) yield control(node);
        return;
      }
      const order = (child) => (child.nodeType === Node.ELEMENT_NODE ? page.getComputedStyle(child).order : 0);
      for (const child of [...node.childNodes].sort((a, b) => order(a) - order(b))) yield* tree(child);
    }
  }

  function read() {
    controls = [];
    const done = page.WOB_DONE_GLOBAL;
    // Some pages give a part of the reward for a part of the task, which is no success.
    return { done, won: done && page.WOB_RAW_REWARD_GLOBAL === 1, elements: [...tree(page.document.body)] };
  }

  function press(tag) {
    const element = controls[tag - 1];
    if (element.matches("option")) element.selected = true;
    element.focus({ preventScroll: true });
    element.click();
    return element;
  }

  window.device = {
    async start({ task, problem, screen: [width, height], style, words, roles }) {
      for (const restore of undo.splice(0)) restore();
      if (page) page.frameElement.hidden = true;
      if (!frames.has(task)) frames.set(task, await load(task));
      const { frame, sheet } = frames.get(task);
      Object.assign(frame, { width, height, hidden: false });
      sheet.textContent = STYLE + style;
      page = frame.contentWindow;
      page.scrollTo(0, 0);
      page.Math.seedrandom(problem);
      page.core.startEpisodeReal();
      page.core.clearTimer();
      const goal = page.core.getUtterance();
      dress(words, roles);
      page.scrollTo(0, 0); // a dialog scrolls to the control that it focuses
      return { goal, ...read() };
    },
    tap(tag) {
      press(tag);
      return read();
    },
    type([tag, text]) {
      press(tag).value = text;
      return read();
    },
    scroll(direction) {
      page.scrollBy(0, direction * (page.innerHeight - 4 * EDGE));
      return read();
    },
    read,
  };
}
