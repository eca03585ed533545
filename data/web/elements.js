// Making and finding elements. Strings only ever become text, never markup.

/* exported getElement, makeElement, makePicture, setText, addButton */

/** @type {(id: string) => HTMLElement} */
const getElement = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {keyof HTMLElementTagNameMap} tag
 * @param {string} className
 * @param {...(Node | string)} children
 * @returns {HTMLElement}
 */
function makeElement(tag, className, ...children) {
  const element = document.createElement(tag);

  element.className = className;
  element.append(...children);
  return element;
}

/** @type {(picture: Picture, className: string) => HTMLElement} */
const makePicture = (picture, className) =>
  makeElement("span", `picture picture-${picture} ${className}`);

/**
 * A screen reader would announce a text again each time that it is set.
 * @param {string} id
 * @param {string} text
 */
function setText(id, text) {
  if (getElement(id).textContent !== text) getElement(id).textContent = text;
}

/**
 * @param {string} id
 * @param {string} label
 * @param {() => unknown} action
 * @returns {HTMLButtonElement}
 */
function addButton(id, label, action) {
  const button = /** @type {HTMLButtonElement} */ (getElement(id));

  button.append(label);
  button.addEventListener("click", action);
  return button;
}
