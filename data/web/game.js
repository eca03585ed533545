// One puzzle being played. A step counts at once, and a search evaluates it soon after.

/* exported Game */

/**
 * The state after a step. Turn 0 is the start.
 * @typedef {object} Turn
 * @property {Board} board With the bricks that are left.
 * @property {Position} position
 * @property {Step | null} step
 * @property {number} moves What all steps so far have cost.
 * @property {Step[] | null} [route] An optimal one from here, once known; null if there is none.
 */

/**
 * @typedef {{id: string, aims: {target: Square, fires: boolean}[], isAssisted: boolean}} SavedGame
 */

/** @type {(steps: Step[]) => number} */
const countMoves = (steps) => steps.reduce((sum, step) => sum + step.cost, 0);

/** @type {(direction: Square) => string} */
const nameDirection = ({ row, column }) =>
  (row !== 0 ? ["up", "down"] : ["left", "right"])[Number(row + column > 0)];

class Game {
  /**
   * @param {Puzzle} puzzle
   * @param {() => void} onEvaluated Called when the route from one more turn is known.
   */
  constructor(puzzle, onEvaluated) {
    const board = makeBoard(PAGE.ruleSets[puzzle.rules], puzzle.rows);

    this.puzzle = puzzle;
    this.onEvaluated = onEvaluated;
    /** @type {Turn[]} */
    this.turns = [{ board, position: getStartPosition(board), step: null, moves: 0 }];
    /** @type {{turns: Turn[], isAssisted: boolean} | null} What Undo brings back after Restart. */
    this.beforeRestart = null;
    /** How many were asked for in this position. */
    this.hints = 0;
    this.isAssisted = false;
    this.isEvaluating = false;
    this.evaluate();
  }

  /** @returns {Turn} */
  get current() {
    return this.turns[this.turns.length - 1];
  }

  /** @returns {Step[]} */
  get steps() {
    return this.turns.flatMap((turn) => turn.step || []);
  }

  /** @returns {boolean} */
  get isWon() {
    return isWon(this.current.board, this.current.position);
  }

  /** @returns {boolean} */
  get canUndo() {
    return this.turns.length > 1 || this.beforeRestart !== null;
  }

  /**
   * As aimAt(), but the square may also be where a skid or a portal ends a move.
   * @param {Square} square
   * @param {boolean} fires
   * @returns {Step | string}
   */
  aim(square, fires) {
    const { board, position } = this.current;
    const aimed = aimAt(board, position, square, fires);

    if (typeof aimed !== "string" || isSameSquare(square, position.square)) return aimed;

    const [first, ...others] = listLegalSteps(board, position).filter((step) =>
      isSameSquare(step.landing, square) || isSameSquare(step.position.square, square));
    const areAlike = others.every((step) =>
      step.cost === first.cost && isSamePosition(step.position, first.position));

    return areAlike ? first || aimed : _("Different moves end there: choose a marked square");
  }

  /** @param {Step} step A legal one. */
  play(step) {
    const { board, moves, route } = this.current;
    const isBest = route && route[0].isShot === step.isShot && isSameSquare(route[0].aim, step.aim);

    this.changeTurns([...this.turns, {
      board: getBoardAfter(board, step),
      position: step.position,
      step,
      moves: moves + step.cost,
      route: route === null ? null : isBest ? route.slice(1) : undefined,
    }]);
  }

  /** @param {number} number The turn to play on from. */
  goBackTo(number) {
    this.changeTurns(this.turns.slice(0, number + 1));
  }

  undo() {
    if (this.turns.length > 1) {
      this.goBackTo(this.turns.length - 2);
    } else if (this.beforeRestart) {
      this.isAssisted = this.isAssisted || this.beforeRestart.isAssisted;
      this.changeTurns(this.beforeRestart.turns);
      this.beforeRestart = null;
    }
  }

  restart() {
    this.beforeRestart = { turns: this.turns, isAssisted: this.isAssisted };
    this.isAssisted = false;
    this.goBackTo(0);
  }

  askForHint() {
    this.hints++;
    this.isAssisted = true;
  }

  /**
   * @param {number} number Of a turn after the start.
   * @returns {number} By how much its step raised the best possible total; 0 while not known.
   */
  getLoss(number) {
    const [before, after] = this.turns.slice(number - 1);

    return before.route && after.route
      ? after.moves + countMoves(after.route) - before.moves - countMoves(before.route)
      : 0;
  }

  /** @returns {SavedGame | null} Null if there is nothing to go on with. */
  save() {
    const aims = this.steps.map(({ isShot, leap, aim, before }) =>
      ({ target: isShot ? addSquares(before.square, leap) : aim, fires: isShot }));

    return this.isWon ? null : { id: this.puzzle.id, aims, isAssisted: this.isAssisted };
  }

  /** @param {SavedGame} saved Of this puzzle. */
  resume({ aims, isAssisted }) {
    this.isAssisted = isAssisted;
    for (const { target, fires } of aims) {
      const step = this.aim(target, fires);

      if (typeof step === "string") break;
      this.play(step);
    }
  }

  /** @returns {string} The board as it is saved, below a line with the steps so far. */
  toText() {
    const words = this.steps.map(({ isShot, leap, aim }) =>
      isShot ? `fire-${nameDirection(leap)}` : `${aim.row + 1},${aim.column + 1}`);

    return `# played: ${words.join(" ")}\n${this.puzzle.text}`;
  }

  /**
   * @private
   * @param {Turn[]} turns
   */
  changeTurns(turns) {
    this.turns = turns;
    this.hints = 0;
    this.evaluate();
  }

  /**
   * Runs one search at a time, for the latest turn first.
   * @private
   * @returns {Promise<void>}
   */
  async evaluate() {
    const turn = [...this.turns].reverse().find((it) => it.route === undefined);

    if (this.isEvaluating || !turn) return;

    this.isEvaluating = true;
    turn.route = await findRoute(turn.board, turn.position);
    this.isEvaluating = false;
    this.evaluate();
    this.onEvaluated();
  }
}
