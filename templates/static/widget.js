// Defines <pencil-mines>: the game in a frame that follows its own height, over a text link.
// The builder supplies SITE. The game's frame_messages.py is the other end of the messages.
"use strict";

const NAME = "pencil-mines";
const PROTOCOL = "1";
const PARAMETERS = ["level", "width", "height", "mines", "mode", "theme", "board"];
const EVENTS = ["start", "win", "loss"];
const TALLEST = 4000;
const ROOT = new URL(".", document.currentScript.src);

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

// Styles are set through the CSSOM, which the page's Content Security Policy cannot forbid.
function create(name, properties, style) {
  const element = Object.assign(document.createElement(name), properties);
  element.style.cssText = style;
  return element;
}

class PencilMines extends HTMLElement {
  static get observedAttributes() {
    return ["lang", "save-slot", ...PARAMETERS];
  }

  #shadow;
  #nearness;
  #listener;
  #frame = null; // stays out of the page until the element is near the viewport
  #box = null;

  // In Safari 15, parentheses in a field's initializer can throw a ReferenceError.
  constructor() {
    super();
    this.#shadow = this.attachShadow({ mode: "open" });
    this.#nearness = new IntersectionObserver((entries) => this.#approach(entries), {
      rootMargin: "300px",
    });
    this.#listener = (event) => this.#receive(event);
  }

  connectedCallback() {
    addEventListener("message", this.#listener);
    this.#draw();
  }

  disconnectedCallback() {
    removeEventListener("message", this.#listener);
    this.#nearness.disconnect();
    this.#shadow.replaceChildren();
    this.#frame = null;
  }

  attributeChangedCallback(name, before, after) {
    if (this.#frame && before !== after) this.#draw();
  }

  #draw() {
    const urls = SITE.languages[nearestLanguage(this.closest("[lang]")?.lang ?? "")];
    const level = this.getAttribute("level") ?? SITE.defaultLevel;
    const [, height] = SITE.sizes[Object.hasOwn(SITE.sizes, level) ? level : SITE.defaultLevel];
    const src = `${new URL(urls.frame, ROOT)}#${this.#parameters()}`;
    const href = new URL(urls.page, ROOT);
    const link = create("a", { href, rel: "nofollow", textContent: SITE.name }, "color:inherit");
    const caption = create("div", {}, "margin-top:.25em;text-align:center");
    caption.append(link);
    // The box holds the game's place, so the page does not jump when it loads.
    this.#box = create("div", {}, `height:${height}px`);
    this.#frame = create(
      "iframe",
      { src, title: SITE.name },
      "display:block;width:100%;height:100%;border:0",
    );
    const column = create("div", {}, "width:100vw;max-width:100%");
    column.append(this.#box, caption);
    this.#shadow.replaceChildren(column);
    this.#nearness.disconnect();
    this.#nearness.observe(this.#box);
  }

  #parameters() {
    const parameters = new URLSearchParams({ widget: PROTOCOL, slot: this.#slot() });
    for (const name of PARAMETERS) {
      if (this.hasAttribute(name)) parameters.set(name, this.getAttribute(name));
    }
    return parameters;
  }

  #slot() {
    const place = [...this.getRootNode().querySelectorAll(NAME)].indexOf(this);
    return (
      this.getAttribute("save-slot") || `${shortName(location.host + location.pathname)}-${place}`
    );
  }

  #approach(entries) {
    if (!entries.some((entry) => entry.isIntersecting && entry.target === this.#box)) return;
    this.#nearness.disconnect();
    if (this.#frame) this.#box.append(this.#frame);
  }

  #receive({ source, data }) {
    if (!source || source !== this.#frame?.contentWindow) return;
    if (data?.message === "height" && data.value > 0) {
      this.#box.style.height = `${Math.min(data.value, TALLEST)}px`;
    } else if (EVENTS.includes(data?.message)) {
      const options = { detail: data.value, bubbles: true, composed: true };
      this.dispatchEvent(new CustomEvent(`${NAME}:${data.message}`, options));
    }
  }
}

// Each pasted copy of the code brings its own script tag.
if (!customElements.get(NAME)) customElements.define(NAME, PencilMines);
