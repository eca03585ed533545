// What is drawn over a board: legal moves and routes. A square is one unit wide.

/* exported makeShape, markLegalStep, markTrail, markRoute */

const SVG = "http://www.w3.org/2000/svg";
const TRAIL_STEPS = 6;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 * @returns {SVGElement}
 */
function makeShape(tag, attributes, ...children) {
  const shape = document.createElementNS(SVG, tag);

  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  shape.append(...children);
  return shape;
}

/**
 * @param {string} ink The name of one of the art's colours.
 * @param {...SVGElement} shapes
 * @returns {SVGElement}
 */
function groupShapes(ink, ...shapes) {
  const group = makeShape("g", {}, ...shapes);

  group.style.color = `var(--${ink})`;
  return group;
}

/** @type {(step: Step, position: Position) => string} */
const chooseInk = (step, position) => step.isShot ? "shot" : `form-${position.form}`;

/** @type {(square: Square) => string} */
const writePoint = ({ row, column }) => `${column} ${row}`;

/**
 * A rim in the paper's colour sets it off from any tile.
 * @type {(path: string, className?: string) => SVGElement}
 */
const makeLine = (path, className = "") => makeShape("g", { class: className },
  makeShape("path", { class: "rim", d: path }), makeShape("path", { class: "line", d: path }));

/** @type {(center: Square, radius: number) => string} */
const writeRing = (center, radius) => `M${writePoint(center)}m${-radius} 0` +
  `a${radius} ${radius} 0 0 0 ${2 * radius} 0a${radius} ${radius} 0 0 0 ${-2 * radius} 0`;

/** @type {(center: Square) => string} */
const writeFrame = (center) => `M${writePoint(center)}m-.44-.44h.88v.88h-.88z`;

/** @type {(center: Square) => string} */
const writeCrosshairs = (center) =>
  `${writeRing(center, 0.26)}M${writePoint(center)}m-.38 0h.24m.28 0h.24m-.38-.38v.24m0 .28v.24`;

/**
 * @param {Square} from
 * @param {Square} to Not the same.
 * @param {number} gap How far short of each end it stops.
 * @param {number} head Its size, or 0.
 * @returns {string}
 */
function writeArrow(from, to, gap, head) {
  const way = addSquares(to, from, -1);
  const length = Math.hypot(way.row, way.column);
  const tip = addSquares(to, way, -gap / length);
  const neck = addSquares(tip, way, -head / length);
  const [left, right] = [-0.7, 0.7].map((side) =>
    addSquares(neck, { row: way.column, column: -way.row }, side * head / length));

  return `M${writePoint(addSquares(from, way, gap / length))}L${writePoint(tip)}` +
    `M${writePoint(left)}L${writePoint(tip)}L${writePoint(right)}`;
}

/**
 * @param {Board} board
 * @param {Step} step
 * @returns {SVGElement} A mark on the square to choose, and one where the step ends.
 */
function markLegalStep(board, step) {
  const { aim, landing, position } = step;
  const ink = chooseInk(step, position);
  /** @type {(square: Square) => boolean} */
  const hasPicture = (square) => getTile(board, square).hasSign || isSameSquare(square, board.goal);

  if (step.isShot) return groupShapes(ink, makeLine(writeCrosshairs(aim)));

  const mark = groupShapes(ink);

  if (!isSameSquare(landing, aim)) mark.append(makeLine(writeArrow(aim, landing, 0.18, 0), "thin"));
  if (!isSameSquare(position.square, aim)) {
    mark.append(hasPicture(position.square)
      ? makeLine(writeFrame(position.square), "thin dashed")
      : makeLine(writeRing(position.square, 0.18), "thin"));
  }
  mark.append(hasPicture(aim)
    ? makeLine(writeFrame(aim))
    : makeShape("path", { class: "dot", d: writeRing(aim, 0.13) }));

  return mark;
}

/**
 * @param {Step[]} steps
 * @returns {SVGElement[]} A fading line through the last few moves.
 */
function markTrail(steps) {
  return steps.filter((step) => !step.isShot).slice(-TRAIL_STEPS).reverse().map((step, age) =>
    groupShapes(chooseInk(step, step.before), makeShape("path", {
      class: "line",
      d: `M${writePoint(step.before.square)}L${writePoint(step.landing)}`,
      opacity: 0.5 * (1 - age / TRAIL_STEPS),
    })));
}

/**
 * @param {Step} step
 * @returns {SVGElement[]}
 */
function markWay({ isShot, before, landing, position }) {
  if (isSameSquare(before.square, landing)) return [];
  if (isShot) {
    return [makeLine(writeArrow(before.square, landing, 0.3, 0), "dashed"),
      makeLine(writeCrosshairs(landing))];
  }

  const arrow = makeLine(writeArrow(before.square, landing, 0.24, 0.14), "bold");

  return isSameSquare(landing, position.square)
    ? [arrow]
    : [arrow, makeLine(writeArrow(landing, position.square, 0.3, 0.1), "thin dashed")];
}

/**
 * @param {Step[]} steps
 * @param {string} [ink] For plain arrows. Else each has its form's colour, and the moves so far.
 * @returns {SVGElement[]}
 */
function markRoute(steps, ink) {
  const ways = steps.map((step) =>
    groupShapes(ink || chooseInk(step, step.before), ...markWay(step)));
  /** @type {Map<string, number>} */
  const visits = new Map();
  let moves = 0;

  return ink ? ways : ways.concat(steps.map((step) => {
    const square = step.isShot ? step.aim : step.position.square;
    const earlier = visits.get(writePoint(square)) || 0;

    // A shot's number, and those of later visits, stand around the middle of the square.
    const angle = step.isShot ? -0.75 * Math.PI : (earlier - 1.5) * Math.PI / 2;
    const center = addSquares(square, { row: Math.sin(angle), column: Math.cos(angle) },
      step.isShot || earlier > 0 ? 0.38 : 0);

    if (!step.isShot) visits.set(writePoint(square), earlier + 1);
    moves += step.cost;

    return groupShapes(chooseInk(step, step.position),
      makeShape("path", { class: "dot", d: writeRing(center, 0.2) }),
      makeShape("text", { transform: `translate(${writePoint(center)}) scale(.02)` }, `${moves}`));
  }));
}
