// The step function. Like solver/rules/ks-move.c, it reads the compiled table and knows no rule
// set. Where a function gives a string in place of its result, that says why it is refused.

/* exported listMoves, listLegalSteps, getBoardAfter, aimAt */

/**
 * One move or one shot.
 * @typedef {object} Step
 * @property {boolean} isShot
 * @property {Position} before
 * @property {Position} position After it.
 * @property {Square} leap The single leap that a move is made of, or the direction of a shot.
 * @property {Square} aim The square aimed at, or where a shot ends.
 * @property {Square} landing The last square entered, which may be a portal, or where a shot ends.
 * @property {number} cost
 */

/**
 * @param {Rules} rules
 * @param {Change} change
 * @param {Position} position
 * @returns {Position | string}
 */
function applyChange(rules, change, position) {
  const form = change.forms[position.form];
  const items = change.items.length > 0 ? [...position.items] : position.items;

  if (form < 0) return rules.refusals[-1 - form];
  for (const { item, counts } of change.items) {
    items[item] = counts[items[item]];
    if (items[item] < 0) return rules.refusals[-1 - items[item]];
  }

  return { square: position.square, form, items, collected: position.collected };
}

/**
 * @param {Board} board
 * @param {Position} before
 * @param {Square} square On the board.
 * @returns {Position | string}
 */
function enterSquare(board, before, square) {
  const tile = getTile(board, square);
  const position = applyChange(board.rules, tile.change, before);

  if (typeof position === "string") return position;

  position.square = tile.isPortal
    ? board.portals.filter((it) => getTile(board, it) === tile && !isSameSquare(it, square))[0]
    : square;
  if (tile.isStar) {
    position.collected |= 1 << board.stars.findIndex((it) => isSameSquare(it, square));
  }

  return position;
}

/** @type {(board: Board, tile: Tile, position: Position) => boolean} */
const canPass = (board, tile, position) =>
  tile.isHole || typeof applyChange(board.rules, tile.change, position) !== "string";

/**
 * Takes a brick to cost one more, and does not ask whether an earlier move aims at the same square.
 * @param {Board} board
 * @param {Position} before
 * @param {MoveGroup} group
 * @param {Square} leap
 * @param {number} leaps As many must end on the board.
 * @returns {Step | string}
 */
function makeMove(board, before, group, leap, leaps) {
  const leaving = group.change ? applyChange(board.rules, group.change, before) : before;
  let aim = addSquares(before.square, leap);

  if (typeof leaving === "string") return leaving;
  while (--leaps > 0 && canPass(board, getTile(board, aim), leaving)) aim = addSquares(aim, leap);

  const position = enterSquare(board, leaving, aim);

  if (typeof position === "string") return position;

  const cost = 1 + getTile(board, aim).cost;
  const step = { isShot: false, before, position, leap, aim, landing: aim, cost };

  while (getTile(board, step.position.square).isIce) {
    const next = addSquares(step.position.square, leap);
    const skidded = hasSquare(board, next) ? enterSquare(board, step.position, next) : "";

    if (typeof skidded === "string") break;
    step.position = skidded;
    step.landing = next;
    step.cost += getTile(board, next).cost;
  }

  return step;
}

/**
 * @param {Board} board
 * @param {Position} position
 * @returns {Step[]} The legal moves, and those onto bricks.
 */
function listMoves(board, position) {
  /** @type {Map<number, Step>} */
  const steps = new Map();

  for (const group of board.rules.forms[position.form].groups) {
    for (const [row, column, range] of group.leaps) {
      for (let leaps = 1; leaps <= range; leaps++) {
        const aim = addSquares(position.square, { row, column }, leaps);

        if (!hasSquare(board, aim)) break;
        if (steps.has(getIndex(board, aim))) continue;

        const step = makeMove(board, position, group, { row, column }, leaps);

        if (typeof step !== "string") steps.set(getIndex(board, aim), step);
        else if (!getTile(board, aim).isHole) break;
      }
    }
  }

  return [...steps.values()];
}

/**
 * The first legal move that aims at the target counts. If there is none, the first says why.
 * @param {Board} board
 * @param {Position} position
 * @param {Square} target
 * @returns {Step | string}
 */
function moveToSquare(board, position, target) {
  const form = board.rules.forms[position.form];
  const way = addSquares(target, position.square, -1);
  let refusal = "";

  for (const group of form.groups) {
    for (const [row, column, range] of group.leaps) {
      const leaps = Math.trunc(row !== 0 ? way.row / row : way.column / column);

      if (leaps < 1 || leaps > range) continue;
      if (!isSameSquare(way, { row: leaps * row, column: leaps * column })) continue;
      if (!hasSquare(board, target)) return _("That move would leave the board");

      const step = getTile(board, target).needsShot ||
        makeMove(board, position, group, { row, column }, leaps);

      if (typeof step !== "string") return step;
      refusal = refusal || step;
    }
  }

  return refusal || form.refusal;
}

/**
 * @param {Board} board
 * @param {Position} position
 * @param {Square} leap One of the form's.
 * @returns {Step}
 */
function fire(board, position, leap) {
  let end = position.square;

  while (hasSquare(board, addSquares(end, leap))) {
    end = addSquares(end, leap);
    if (getTile(board, end).needsShot || getTile(board, end).stopsShots) break;
  }

  return { isShot: true, before: position, position, leap, aim: end, landing: end, cost: 1 };
}

/** @type {(board: Board, position: Position) => Square[]} */
const listDirections = (board, position) =>
  board.rules.forms[position.form].groups[0].leaps.map(([row, column]) => ({ row, column }));

/**
 * @param {Board} board
 * @param {Position} position
 * @returns {Step[]} The legal moves, and the shots that would clear a square.
 */
function listLegalSteps(board, position) {
  const directions = board.rules.shotRefusal ? listDirections(board, position) : [];
  const shots = directions.map((direction) => fire(board, position, direction));

  return [...listMoves(board, position), ...shots]
    .filter((step) => Boolean(getTile(board, step.aim).needsShot) === step.isShot);
}

/** @type {(board: Board, step: Step) => Board} */
const getBoardAfter = (board, step) =>
  step.isShot && getTile(board, step.aim).needsShot ? clearSquare(board, step.aim) : board;

/**
 * The step that aims at the target, or that fires at it if it is to be shot.
 * @param {Board} board
 * @param {Position} position
 * @param {Square} target
 * @param {boolean} fires Fire that way, whatever is there.
 * @returns {Step | string}
 */
function aimAt(board, position, target, fires) {
  const { shotRefusal } = board.rules;
  const isBreakable = hasSquare(board, target) && getTile(board, target).needsShot;

  if (!shotRefusal || !(fires || isBreakable)) return moveToSquare(board, position, target);

  const way = addSquares(target, position.square, -1);
  const signs = { row: Math.sign(way.row), column: Math.sign(way.column) };
  const direction = listDirections(board, position).find((it) => isSameSquare(it, signs));

  if (!direction) return shotRefusal;

  const shot = fire(board, position, direction);

  return fires || isSameSquare(shot.aim, target) ? shot : _("Another wall is in the line of fire");
}
