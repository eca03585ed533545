// How to Play: a legend of users' rules, or the lessons of the knight and the tank.

/* exported makeRulesCard */

const LESSON_SQUARE = 36;

/**
 * @param {Rules} rules
 * @param {Tile} tile
 * @returns {HTMLElement} The tile as it is at the start of a game.
 */
function makeSwatch(rules, tile) {
  const items = rules.items.map((item) => item.atStart);
  const facts = { shaded: tile.hasLedge, collected: false, occupied: false };

  return makeElement("span", `${chooseLayers(tile, items, facts)} icon swatch`);
}

/**
 * @param {Rules} rules
 * @param {LegendEntry} entry
 * @returns {HTMLElement}
 */
function makeLegendEntry(rules, { kind, index, diagram, title, text }) {
  const icon = kind === "tiles"
    ? makeSwatch(rules, rules.tiles[index])
    : makePicture(rules[kind][index].picture, "icon");

  return makeElement("li", "", icon,
    makeElement("p", "", makeElement("strong", "", title), text),
    diagram === undefined ? "" : makePicture(diagram, "diagram"));
}

/**
 * @param {Board} board
 * @param {string} text
 * @returns {HTMLElement}
 */
function makeLesson(board, text) {
  const view = new BoardView(board);

  view.setSquareSize(LESSON_SQUARE);
  findRoute(board, getStartPosition(board))
    .then((route) => view.marks.append(...markRoute(route || [])));

  return makeElement("li", "lesson", view.element, makeElement("p", "", text));
}

/**
 * @param {Rules} rules
 * @returns {string}
 */
function phraseKeys(rules) {
  if (rules.shotRefusal) return _("Arrows move, and Shift+arrow fires");

  return rules.forms.some(stepsWithArrows)
    ? _("The arrows step. For other moves, Shift+arrow brings up a cursor, and Enter plays.")
    : _("The arrows move a cursor, and Enter plays.");
}

/**
 * @param {Puzzle} puzzle
 * @returns {HTMLElement[]}
 */
function makeRulesCard({ rules: index, legend }) {
  const rules = PAGE.ruleSets[index];
  const entries = legend ? legend.entries.map((entry) => makeLegendEntry(rules, entry)) : [];
  const lessons = rules.lessons.map(({ rows, text }) => makeLesson(makeBoard(rules, rows), text));

  return [
    makeElement("p", "", legend ? legend.aim : ""),
    makeElement("ul", "legend", ...entries, ...lessons),
    makeElement("p", "dim", legend && legend.notes || ""),
    makeElement("p", "", _("Finish in the fewest moves: that is par")),
    makeElement("p", "dim keys", phraseKeys(rules)),
    makeElement("p", "dim keys", _("U undoes, R restarts, and H gives a hint.")),
  ];
}
