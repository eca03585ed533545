// A board with its piece: the one that is played, and the small ones in the list and the rules.

/* exported BoardView, chooseLayers */

const LEAP_MS = 150;
const FURTHER_LEAP_MS = 40;
const LONGEST_MOVE_MS = 480;

/**
 * @param {Tile} tile
 * @param {number[]} items
 * @param {{shaded: boolean, collected: boolean, occupied: boolean}} facts
 * @returns {string} The classes that draw it.
 */
function chooseLayers(tile, items, facts) {
  const classes = tile.layers.map(({ states, pictures }) => {
    const bits = states.map((state, bit) =>
      Number(typeof state === "number" ? items[state] > 0 : facts[state]) << bit);

    return `picture-${pictures[bits.reduce((sum, bit) => sum + bit, 0)]}`;
  });

  return `picture ${classes.join(" ")}`;
}

/**
 * @param {Board} board
 * @param {Position} position
 * @param {Square} square
 * @returns {string} The classes that draw it.
 */
function chooseSquareLayers(board, position, square) {
  const tile = getTile(board, square);
  const star = board.stars.findIndex((it) => isSameSquare(it, square));

  return chooseLayers(tile, position.items, {
    shaded: tile.hasLedge
      ? square.row > 0 && !getTile(board, { ...square, row: square.row - 1 }).hasLedge
      : (square.row + square.column) % 2 === 1,
    collected: (position.collected >> star & 1) === 1,
    occupied: isSameSquare(square, position.square),
  });
}

/** @type {(square: Square) => string} */
const translateTo = ({ row, column }) => `translate(${100 * column}%, ${100 * row}%)`;

/** @type {(leap: Square) => string} */
const turnTo = ({ row, column }) => `rotate(${Math.atan2(column, -row)}rad)`;

class BoardView {
  /** @param {Board} board It is shown as at the start of a game. */
  constructor(board) {
    const { rows, columns } = board;

    this.squares = listSquares(board);
    this.cells = this.squares.map(() => makeElement("div", ""));
    this.rows = Array.from({ length: rows }, (unused, row) =>
      makeElement("div", "row", ...this.cells.slice(row * columns, (row + 1) * columns)));
    this.grid = makeElement("div", "grid", ...this.rows);
    this.marks = makeShape("svg", { viewBox: `-.5 -.5 ${columns} ${rows}`, "aria-hidden": "true" });
    this.figure = makeElement("span", "");
    this.piece = makeElement("div", "sprite", this.figure);
    this.element = makeElement("div", "board", this.grid, this.marks, this.piece);
    /** @type {Step | null} */
    this.animated = null;
    this.show(board, getStartPosition(board), null, []);
  }

  /** @param {number} pixels The side of a square. */
  setSquareSize(pixels) {
    this.element.style.setProperty("--square", `${pixels}px`);
  }

  /**
   * @param {Board} board
   * @param {Position} position
   * @param {Step | null} step That led there.
   * @param {SVGElement[]} marks
   */
  show(board, position, step, marks) {
    const form = board.rules.forms[position.form];

    this.squares.forEach((square, index) => {
      const className = chooseSquareLayers(board, position, square);

      if (this.cells[index].className !== className) this.cells[index].className = className;
    });
    this.marks.replaceChildren(...marks);
    this.figure.className = `picture picture-${form.picture}`;
    this.figure.style.transform = step && form.turns ? turnTo(step.leap) : "";
    this.piece.getAnimations().filter(() => step !== this.animated).forEach((it) => it.cancel());
    this.piece.style.transform = translateTo(position.square);
  }

  /** @param {Step} step The one that was just made. */
  animate(step) {
    const way = addSquares(step.landing, step.before.square, -1);
    const duration =
      Math.min(LEAP_MS + FURTHER_LEAP_MS * Math.hypot(way.row, way.column), LONGEST_MOVE_MS);
    const [from, to] = [step.before.square, step.landing].map(translateTo);

    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;

    this.animated = step;
    if (step.isShot) {
      this.flash(PAGE.pictures.shell,
        { transform: [from, to].map((it) => `${it} ${turnTo(step.leap)}`), opacity: [1, 1] },
        { duration: duration / 2 });
      this.flash(PAGE.pictures.burst, { transform: [`${to} scale(.5)`, to], opacity: [1, 0.2] },
        { delay: duration / 2, duration: LEAP_MS });
    } else if (isSameSquare(step.landing, step.position.square)) {
      this.piece.animate({ transform: [from, to] }, { duration, easing: "ease-out" });
    } else {
      const exit = translateTo(step.position.square);

      this.piece.animate(
        { transform: [`${from} scale(1)`, `${to} scale(1)`, `${to} scale(0)`, `${exit} scale(0)`,
          `${exit} scale(1)`] },
        { duration: 2 * duration });
    }
  }

  /**
   * Shows a picture for the length of an animation.
   * @private
   * @param {Picture} picture
   * @param {PropertyIndexedKeyframes} keyframes
   * @param {KeyframeAnimationOptions} timing
   */
  flash(picture, keyframes, timing) {
    const sprite = this.element.appendChild(makePicture(picture, "sprite fleeting"));

    sprite.animate(keyframes, timing).onfinish = () => sprite.remove();
  }
}
