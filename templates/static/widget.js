// Defines <pencil-mines>: the game in a frame that follows its own height, over a text link.
// The builder supplies SITE. The game's frame_messages.py and host_messages.py are the other end.
"use strict";

const NAME = "pencil-mines";
const PROTOCOL = "1";
const GAME = ["level", "width", "height", "mines", "mode", "logic", "board", "date", "replay", "lesson"];
const LOOK = ["theme", "paper", "grid", "ink", "accent"]; // these change without a new frame
const PROPERTIES = { saveSlot: "save-slot" };
for (const name of [...GAME, ...LOOK]) PROPERTIES[name] = name;
const EVENTS = ["start", "win", "loss"];
const TALLEST = 4000;
const PATIENCE_MS = 20000; // from the frame's load event, which an error page fires too
const ROOT = new URL(".", document.currentScript.src);
// Parameters that name a post. Any other may be a tracker's, and would hide the saved game.
const NAMES_A_POST =
  /^(p|t|id|(post|page|article|entry|story|topic|thread|item|node|news|blog)([-_]?id)?|title|name|slug)$/i;
// Any rule of the page's outranks these.
const STYLE = `:host{display:block;align-self:stretch;justify-self:stretch;
writing-mode:horizontal-tb;break-inside:avoid}:host([hidden]){display:none}`;

// The site's language for a tag, which is cut short until the builder's table has it.
function nearestLanguage(tag) {
  try {
    const parts = new Intl.Locale(tag.trim().replaceAll("_", "-")).baseName.split("-");
    for (; parts.length; parts.pop()) {
      const name = parts.join("-").toLowerCase();
      if (Object.hasOwn(SITE.languageTable, name)) return SITE.languageTable[name];
    }
  } catch {
    // The page's author wrote something that is not a tag.
  }
  return SITE.defaultLanguage;
}

// A short name for a long text (FNV-1a).
function shortName(text) {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.codePointAt(0), 0x1000193);
  return (hash >>> 0).toString(36);
}

// What tells this post from others that have the same path.
function restOfAddress() {
  const canonical = document.querySelector("link[rel=canonical]")?.href ?? "";
  const named = new URLSearchParams(canonical.split("?")[1] ?? "");
  const query = [...new URLSearchParams(location.search)];
  const kept = query.filter(([name]) => NAMES_A_POST.test(name) || named.has(name));
  return kept.sort() + (/^#!?\/[^?]+/.exec(location.hash)?.[0] ?? "");
}

// Styles are set through the CSSOM, which the page's Content Security Policy cannot forbid.
function create(name, properties, style) {
  const element = Object.assign(document.createElement(name), properties);
  element.style.cssText = style;
  return element;
}

// Gives a function that sets the style. A policy can forbid only the second way.
function styleSetter(shadow) {
  if (shadow.adoptedStyleSheets) {
    const sheet = new CSSStyleSheet();
    shadow.adoptedStyleSheets = [sheet];
    return (css) => sheet.replaceSync(css);
  }
  const style = shadow.appendChild(create("style", {}, ""));
  return (css) => (style.textContent = css);
}

function failure(name, message) {
  return Object.assign(new Error(message), { name });
}

class PencilMines extends HTMLElement {
  static get observedAttributes() {
    return ["lang", ...Object.values(PROPERTIES)];
  }

  #setStyle;
  #column;
  #nearness;
  #listening; // aborted when the element leaves the page
  #calls; // those that have no answer yet, by id
  #lastCall = 0;
  #box = null; // holds the game's place, so the page does not jump when it loads
  #frame = null; // is made once the element is near the viewport, or is called
  #isReady = false;
  #hasFailed = false;

  // In Safari 15, parentheses in a field's initializer can throw a ReferenceError.
  constructor() {
    super();
    const shadow = this.attachShadow({ mode: "open" });
    this.#setStyle = styleSetter(shadow);
    this.#column = shadow.appendChild(create("div", {}, ""));
    this.#nearness = new IntersectionObserver((entries) => this.#approach(entries), {
      rootMargin: "300px",
    });
    this.#calls = new Map();
  }

  connectedCallback() {
    // A property that was set before this script ran would hide the real one.
    for (const name of Object.keys(PROPERTIES).filter((name) => Object.hasOwn(this, name))) {
      const value = this[name];
      delete this[name];
      this[name] = value;
    }
    // It grows along a flex row, but not down a column.
    const isInColumn = getComputedStyle(this.parentElement ?? this).flexDirection.includes("column");
    this.#setStyle(`${STYLE}:host{flex-grow:${isInColumn ? 0 : 1}}`);
    this.#listening?.abort();
    const { signal } = (this.#listening = new AbortController());
    addEventListener("message", (event) => this.#receive(event), { signal });
    addEventListener("scroll", (event) => this.#tellOfScroll(event), { signal, capture: true });
    this.#draw();
  }

  disconnectedCallback() {
    this.#listening?.abort();
    this.#nearness.disconnect();
    this.#column.replaceChildren();
    this.#box = this.#frame = null;
    this.#isReady = false;
    this.#refuseAll("the element was taken out of the page");
  }

  attributeChangedCallback(name, before, after) {
    if (!this.#box || before === after) return;
    if (!LOOK.includes(name) || this.#hasFailed) this.#draw();
    else if (this.#isReady) this.#sendLook();
  }

  newGame(order) { return this.#call("newGame", order); }
  reveal(x, y) { return this.#call("reveal", x, y); }
  flag(x, y) { return this.#call("flag", x, y); }
  pause() { return this.#call("pause"); }
  resume() { return this.#call("resume"); }
  hint() { return this.#call("hint"); }
  state() { return this.#call("state"); }

  #version() {
    const tag = nearestLanguage(this.closest("[lang]")?.lang ?? "");
    return { ...SITE.languages[tag], name: SITE.names[tag] ?? SITE.name };
  }

  #draw() {
    this.#dropSentCalls();
    const level = this.getAttribute("level");
    const size = SITE.sizes[Object.hasOwn(SITE.sizes, level) ? level : SITE.defaultLevel];
    const [width, height] = this.lesson ? SITE.lessonSize : size;
    const { page, name } = this.#version();
    const href = new URL(page, ROOT);
    const link = create("a", { href, rel: "nofollow", textContent: name }, "color:inherit");
    const caption = create("div", {}, "margin-top:.25em;text-align:center;overflow-wrap:anywhere");
    caption.append(link);
    this.#box = create("div", {}, `height:${height}px`);
    this.#frame = null;
    // The game asks its host for no width, and takes what there is. Only the ruler asks, as a line
    // of text would, so that a box which shrinks to fit has room and no column is ever stretched.
    const ruler = create("div", {}, `display:grid;grid-template-columns:minmax(0,${width}px)`);
    const game = create("div", {}, "display:flow-root;width:0;min-width:100%");
    game.append(this.#box, caption);
    this.#column.replaceChildren(ruler, game);
    this.#nearness.disconnect();
    this.#nearness.observe(this.#box);
    if (this.#calls.size) this.#load();
  }

  #approach(entries) {
    const isNear = entries.some((entry) => entry.isIntersecting && entry.target === this.#box);
    if (isNear && !this.#frame) this.#load();
  }

  #load() {
    this.#nearness.disconnect();
    this.#hasFailed = false;
    const look = () => String(new URLSearchParams(this.#given(LOOK)));
    const firstLook = look();
    const parameters = { widget: PROTOCOL, ...this.#slots(), ...this.#given([...GAME, ...LOOK]) };
    const path = this.#version().frame.replace("embed/", this.lesson ? "$&lesson/" : "$&");
    const src = `${new URL(path, ROOT)}#${new URLSearchParams(parameters)}`;
    const style = "display:block;width:100%;height:100%;border:0";
    // For a daily result. A browser with no share sheet would warn of an unknown feature.
    const allow = navigator.share ? "web-share" : "";
    const title = this.#version().name;
    const frame = (this.#frame = create("iframe", { src, title, allow }, style));
    const giveUp = () => {
      if (frame !== this.#frame) return;
      this.#isReady = false;
      this.#hasFailed = true;
      this.#refuseAll(`the game could not be loaded from ${ROOT}`);
      if (look() !== firstLook) this.#draw();
    };
    // Also when the reader reloads the frame. A game that runs refuses this call at once.
    frame.onload = () => {
      const timer = setTimeout(giveUp, PATIENCE_MS);
      this.#call("ping").catch(() => clearTimeout(timer));
    };
    this.#box.replaceChildren(frame);
  }

  #given(names) {
    return Object.fromEntries(names.map((name) => [name, this[name]]).filter(([, value]) => value));
  }

  #slots() {
    if (this.saveSlot) return { slot: this.saveSlot };
    const place = [...this.getRootNode().querySelectorAll(NAME)].indexOf(this);
    const slotFor = (rest) => `${shortName(location.host + location.pathname + rest)}-${place}`;
    // Games were once saved by the path alone. Nothing is saved there now, so they move only once.
    return { slot: slotFor("?" + restOfAddress()), "earlier-slot": slotFor("") };
  }

  #call(name, ...given) {
    return new Promise((resolve, reject) => {
      if (!this.#box) throw failure("GameError", "the element is not in a page");
      let copy;
      try {
        copy = JSON.parse(JSON.stringify(given));
      } catch {
        throw failure("BadArgument", `the arguments of ${name} must be plain data`);
      }
      const call = { id: ++this.#lastCall, name, arguments: copy };
      this.#calls.set(call.id, { call, resolve, reject });
      if (this.#isReady) this.#send("call", call);
      else if (!this.#frame || this.#hasFailed) this.#load();
    });
  }

  // Calls are sent only to a frame that is ready. Those that still wait can go to the next one.
  #dropSentCalls() {
    if (this.#isReady) this.#refuseAll("the game was loaded again before it answered");
    this.#isReady = false;
  }

  #refuseAll(cause) {
    for (const { reject } of this.#calls.values()) reject(failure("GameError", cause));
    this.#calls.clear();
  }

  // To any origin, since the frame has none inside a sandboxed page.
  #send(message, value) {
    this.#frame.contentWindow.postMessage({ message, value }, "*");
  }

  #sendLook() {
    this.#send("look", this.#given(LOOK));
  }

  // A touch that stops the page's glide must open no square.
  #tellOfScroll({ target }) {
    if (!this.#isReady || !target.contains?.(this)) return;
    const { top, bottom } = this.#box.getBoundingClientRect();
    if (bottom > 0 && top < innerHeight) this.#send("scroll");
  }

  #receive({ source, data }) {
    if (!source || source !== this.#frame?.contentWindow) return;
    const { message, value } = data ?? {};
    if (message === "height" && value > 0) {
      this.#box.style.height = `${Math.min(value, TALLEST)}px`;
    } else if (message === "ready") {
      this.#dropSentCalls();
      this.#isReady = true;
      this.#hasFailed = false; // on a slow network, it can come after all
      this.#sendLook();
      for (const { call } of this.#calls.values()) this.#send("call", call);
      this.#fire(message, null);
    } else if (message === "answer" && this.#calls.has(value?.id)) {
      const { resolve, reject } = this.#calls.get(value.id);
      this.#calls.delete(value.id);
      if (value.error) reject(failure(value.error.name, value.error.message));
      else resolve(value.state);
    } else if (EVENTS.includes(message)) {
      this.#fire(message, value);
    }
  }

  #fire(name, detail) {
    this.dispatchEvent(new CustomEvent(`${NAME}:${name}`, { detail, bubbles: true, composed: true }));
  }
}

for (const [property, attribute] of Object.entries(PROPERTIES)) {
  Object.defineProperty(PencilMines.prototype, property, {
    get() {
      return this.getAttribute(attribute);
    },
    set(value) {
      if (value === null || value === undefined) this.removeAttribute(attribute);
      else this.setAttribute(attribute, value);
    },
  });
}

// Each pasted copy of the code brings its own script tag.
if (!customElements.get(NAME)) customElements.define(NAME, PencilMines);
