// Makes a board playable by pointer and keyboard, and readable by a screen reader.

/* exported BoardInput */

/** @type {Record<string, Square | undefined>} */
const ARROWS = {
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
};

/**
 * An arrow would not say how far to ride.
 * @type {(form: Form) => boolean}
 */
const stepsWithArrows = (form) => form.groups.some((group) => group.leaps.some(
  ([row, column, range]) => Math.abs(row) + Math.abs(column) === 1 && range === 1));

class BoardInput {
  /**
   * @param {BoardView} view
   * @param {Game} game
   * @param {(step: Step | string) => void} onStep Gets a legal step, or why there is none.
   */
  constructor(view, game, onStep) {
    this.view = view;
    this.game = game;
    this.onStep = onStep;
    /** @type {Square | null} */
    this.cursor = null;

    view.grid.tabIndex = 0;
    view.grid.setAttribute("role", "grid");
    view.grid.setAttribute("aria-label", game.puzzle.title);
    for (const row of view.rows) row.setAttribute("role", "row");
    view.squares.forEach((square, index) => {
      const cell = view.cells[index];

      cell.id = `square-${index}`;
      cell.dataset.row = `${square.row + 1}`;
      cell.dataset.column = `${square.column + 1}`;
      cell.setAttribute("role", "gridcell");
      cell.setAttribute("aria-label", phraseSquare(game.current.board, square));
      cell.addEventListener("click", (event) => {
        this.cursor = null;
        onStep(game.aim(square, event.shiftKey));
      });
    });
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether it was one of the board's keys.
   */
  pressKey({ key, shiftKey, target }) {
    const { board, position } = this.game.current;
    const arrow = ARROWS[key];
    const fires = shiftKey && board.rules.shotRefusal !== null;
    const steps = !this.cursor && !shiftKey && stepsWithArrows(board.rules.forms[position.form]);

    if (arrow && (fires || steps)) {
      const aim = addSquares(position.square, arrow);

      this.onStep(fires ? aimAt(board, position, aim, true) : moveToSquare(board, position, aim));
    } else if (arrow) {
      const next = addSquares(this.cursor || position.square, arrow);

      this.cursor = hasSquare(board, next) ? next : this.cursor || position.square;
      this.view.grid.focus({ preventScroll: true });
    } else if (this.cursor && target === this.view.grid && (key === "Enter" || key === " ")) {
      const step = this.game.aim(this.cursor, shiftKey);

      if (typeof step !== "string") this.cursor = null;
      this.onStep(step);
    } else if (this.cursor && key === "Escape") {
      this.cursor = null;
    } else {
      return false;
    }

    this.showCursor();
    return true;
  }

  /** Also tells a screen reader of the square under the cursor, or else of the piece's. */
  showCursor() {
    const { board, position } = this.game.current;
    const square = this.cursor || position.square;
    const cell = this.view.cells[getIndex(board, square)];
    const isLegal = typeof this.game.aim(square, false) !== "string";

    for (const old of this.view.grid.querySelectorAll("[aria-selected]")) {
      old.removeAttribute("aria-selected");
    }
    if (this.cursor) {
      cell.setAttribute("aria-selected", "true");
      cell.scrollIntoView({ block: "nearest", inline: "nearest" });
    }

    cell.setAttribute("aria-label", joinParts(phraseSquare(board, square),
      isSameSquare(square, position.square) && _("You are here"),
      isLegal && _("Press Enter to move here")));
    this.view.grid.setAttribute("aria-activedescendant", cell.id);
  }
}
