// The page's data and its words. The exporter finds the texts to translate by looking for calls of
// the two functions here, so each text must be one plain string in double quotes.

/* exported PAGE, _, ngettext, joinParts */

/** @type {PageData} */
const PAGE = JSON.parse(document.scripts[0].text);

/**
 * @param {string} template With %d and %s, or %1$d and so on, as for printf().
 * @param {(string | number)[]} values
 * @returns {string}
 */
function fillIn(template, values) {
  let next = 0;

  return template.replace(/%(?:(\d)\$)?[ds]/g, (whole, number) =>
    String(values[number ? number - 1 : next++]));
}

/**
 * @param {string} text
 * @param {...(string | number)} values
 * @returns {string}
 */
function _(text, ...values) {
  return fillIn(PAGE.words[text], values);
}

/**
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {...(string | number)} values If there are none, the count is filled in.
 * @returns {string}
 */
function ngettext(singular, plural, count, ...values) {
  const { forms, choices } = PAGE.plurals[singular];

  // In every language, the form of a large count goes by its last two digits.
  const choice = choices[count < choices.length ? count : 100 + count % 100];

  return fillIn(forms[choice], values.length > 0 ? values : [count]);
}

/**
 * @param {...(string | null | false)} parts
 * @returns {string} Those that are texts, in a line.
 */
function joinParts(...parts) {
  return parts.filter(Boolean).join(" · ");
}
