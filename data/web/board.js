// Boards and positions. Neither ever changes.

/* exported makeBoard, addSquares, isSameSquare, hasSquare, getTile, listSquares, clearSquare,
   getStartPosition, countStarsLeft, isWon, isSamePosition */

/** @typedef {{row: number, column: number}} Square Counted from 0. It also serves as an offset. */

/**
 * @typedef {object} Position
 * @property {Square} square
 * @property {number} form
 * @property {number[]} items The count of each.
 * @property {number} collected A bit for each of the board's stars.
 */

/**
 * @typedef {object} Board
 * @property {Rules} rules
 * @property {number} rows
 * @property {number} columns
 * @property {Tile[]} tiles Row after row.
 * @property {Square} start
 * @property {Square} goal
 * @property {Square[]} stars
 * @property {Square[]} portals
 */

/**
 * @param {{rows: number, columns: number}} size
 * @returns {Square[]} Row after row.
 */
function listSquares({ rows, columns }) {
  return Array.from({ length: rows * columns },
    (unused, index) => ({ row: Math.floor(index / columns), column: index % columns }));
}

/**
 * @param {Rules} rules
 * @param {string[]} lines A letter for each square.
 * @returns {Board}
 */
function makeBoard(rules, lines) {
  const letters = rules.tiles.map((tile) => tile.letter);
  const tiles = [...lines.join("")].map((letter) => rules.tiles[letters.indexOf(letter)]);
  const size = { rows: lines.length, columns: lines[0].length };
  const squares = listSquares(size);

  return {
    ...size,
    rules,
    tiles,
    start: squares[tiles.indexOf(rules.tiles[1])],
    goal: squares[tiles.indexOf(rules.tiles[2])],
    stars: squares.filter((square, index) => tiles[index].isStar),
    portals: squares.filter((square, index) => tiles[index].isPortal),
  };
}

/** @type {(square: Square, offset: Square, times?: number) => Square} */
const addSquares = (square, offset, times = 1) =>
  ({ row: square.row + times * offset.row, column: square.column + times * offset.column });

/** @type {(a: Square, b: Square) => boolean} */
const isSameSquare = (a, b) => a.row === b.row && a.column === b.column;

/** @type {(board: Board, square: Square) => boolean} */
const hasSquare = (board, { row, column }) =>
  row >= 0 && row < board.rows && column >= 0 && column < board.columns;

/** @type {(board: Board, square: Square) => number} */
const getIndex = (board, square) => square.row * board.columns + square.column;

/** @type {(board: Board, square: Square) => Tile} */
const getTile = (board, square) => board.tiles[getIndex(board, square)];

/**
 * @param {Board} board
 * @param {Square} square
 * @returns {Board} The board with floor on that square.
 */
function clearSquare(board, square) {
  const tiles = [...board.tiles];

  tiles[getIndex(board, square)] = board.rules.tiles[0];
  return { ...board, tiles };
}

/** @type {(board: Board) => Position} */
const getStartPosition = ({ start, rules }) =>
  ({ square: start, form: 0, items: rules.items.map((item) => item.atStart), collected: 0 });

/** @type {(board: Board, position: Position) => number} */
const countStarsLeft = (board, position) =>
  board.stars.filter((square, star) => (position.collected >> star & 1) === 0).length;

/** @type {(board: Board, position: Position) => boolean} */
const isWon = (board, position) =>
  isSameSquare(position.square, board.goal) && countStarsLeft(board, position) === 0;

/** @type {(a: Position, b: Position) => boolean} */
const isSamePosition = (a, b) =>
  isSameSquare(a.square, b.square) && a.form === b.form && a.collected === b.collected &&
  a.items.every((count, item) => count === b.items[item]);
