// Building elements from text that is never read as markup.

export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(2).filter((child) => child || child === 0));
  return element;
}

export const button = (words, style, click, more = {}) =>
  make("button", { type: "button", class: style, click, ...more }, words);

export const note = (style, ...children) => make("div", { class: `note ${style}` }, children);

// A part is drawn again only when what it shows has changed, so that nothing moves under a finger for no reason.
const drawn = new WeakMap();
export function draw(part, facts, build) {
  const key = JSON.stringify(facts);
  if (drawn.get(part) === key) return;
  drawn.set(part, key);
  const focused = part.contains(document.activeElement) && document.activeElement.textContent;
  part.textContent = "";
  part.append(...[build()].flat(3).filter(Boolean));
  if (focused) [...part.querySelectorAll("button")].find((each) => each.textContent === focused)?.focus();
}
