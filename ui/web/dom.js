// Making elements, and updating the page in place. Text only ever becomes text nodes.

const PROPERTIES = /** @type {const} */ (["onclick", "oninput", "onsubmit"]);

/**
 * @param {Child[]} children
 * @returns {Node[]}
 */
function nodesOf(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return nodesOf(child);
    if (child instanceof Node) return [child];
    return child || child === 0 ? [document.createTextNode(String(child))] : [];
  });
}

/**
 * @param {string} selector a tag and its classes, as in "p.dim"
 * @param {Record<string, unknown>} attributes those named `--x` are style variables
 * @param {...Child} children
 * @returns {HTMLElement}
 */
export function make(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("on")) Object.assign(element, { [name]: value });
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, String(value));
  }
  element.append(...nodesOf(children));
  return element;
}

/**
 * @param {HTMLElement} old
 * @param {HTMLElement} fresh
 */
function update(old, fresh) {
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    if (name === "style") old.style.cssText = fresh.style.cssText;
    else old.setAttribute(name, value);
  }
  for (const name of PROPERTIES) Object.assign(old, { [name]: fresh[name] });
  if ("scene" in fresh) Object.assign(old, { scene: fresh.scene }); // see board.js
  if (old instanceof HTMLInputElement && fresh instanceof HTMLInputElement && old.value !== fresh.value) {
    old.value = fresh.value;
  }
  show(old, ...fresh.childNodes);
}

/**
 * @param {Node} node
 * @returns {string} an element with a new `data-key` starts afresh: unscrolled, and animated anew
 */
function identityOf(node) {
  return `${node.nodeName} ${node instanceof HTMLElement ? node.dataset.key : ""}`;
}

/**
 * Keeps the nodes that are there, so that a move by another never takes the focus away.
 * @param {HTMLElement} parent
 * @param {...Child} children
 */
export function show(parent, ...children) {
  const wanted = nodesOf(children);
  wanted.forEach((fresh, place) => {
    const old = parent.childNodes[place];
    if (!old) parent.append(fresh);
    else if (identityOf(old) !== identityOf(fresh)) old.replaceWith(fresh);
    else if (old instanceof HTMLElement && fresh instanceof HTMLElement) update(old, fresh);
    else if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {Event} event
 * @returns {string}
 */
export function valueOf(event) {
  return /** @type {HTMLInputElement} */ (event.target).value;
}

/**
 * @param {string} title
 * @param {Child[]} children
 * @returns {Child} nothing, if it would be empty
 */
export function section(title, children) {
  const nodes = nodesOf(children);
  return nodes.length > 0 && make("section", { "aria-label": title }, make("h2", {}, title), nodes);
}
