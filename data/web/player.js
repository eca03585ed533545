// The page of one puzzle: its board, the lines and buttons around it, and the side panel.

/* exported Player */

const LARGEST_SQUARE = 88;
const SMALLEST_SQUARE = 18;
const SCROLLING_SQUARE = 32; // for a board that would not fit with the smallest
const LEAST_BOARD_HEIGHT = 220;
const BOARD_MARGIN = 8;

class Player {
  /**
   * @param {Puzzle} puzzle
   * @param {() => void} onChange Called when it needs to be shown again.
   */
  constructor(puzzle, onChange) {
    this.onChange = onChange;
    this.game = new Game(puzzle, onChange);
    this.view = new BoardView(this.game.current.board);
    this.input = new BoardInput(this.view, this.game, (step) => this.play(step));
    /** @type {Review | null} */
    this.review = null;
    this.refusal = "";
    /** Of a board that would scroll. */
    this.showsWhole = false;
    /** @type {Square | null} The one that a large board last scrolled to. */
    this.followed = null;
  }

  /** Takes over the page, which must be visible. */
  open() {
    const { puzzle } = this.game;

    getElement("frame").replaceChildren(this.view.element);
    getElement("card").replaceChildren(...makeRulesCard(puzzle));
    setText("notes", puzzle.notes || "");
    this.act(() => {});
    this.fit();
    this.view.grid.focus({ preventScroll: true });
  }

  /** Sizes the board so that the buttons below it stay in view. */
  fit() {
    const { rows, columns } = this.game.current.board;
    const frame = getElement("frame");
    const isBeside = getElement("bar").offsetLeft > frame.offsetLeft;
    const taken = (isBeside ? ["header"] : ["header", "bar", "footer"])
      .reduce((sum, id) => sum + getElement(id).offsetHeight, BOARD_MARGIN);
    const height = Math.max(LEAST_BOARD_HEIGHT, innerHeight - taken);
    const fitting =
      Math.floor(Math.min(frame.offsetWidth / columns, height / rows, LARGEST_SQUARE));
    const scrolls = fitting < SMALLEST_SQUARE && !this.showsWhole;

    this.followed = null;
    frame.style.maxHeight = `${height}px`;
    frame.classList.toggle("scrolls", scrolls || fitting < 1);
    getElement("whole").hidden = fitting >= SMALLEST_SQUARE;
    getElement("whole").setAttribute("aria-pressed", `${this.showsWhole}`);
    this.view.setSquareSize(scrolls ? SCROLLING_SQUARE : Math.max(fitting, 1));
    this.follow(this.game.current.position.square);
  }

  /** @param {Step | string} step A legal one, or why there is none. */
  play(step) {
    const { game } = this;

    if (game.isWon) return;
    if (typeof step === "string") {
      this.refusal = step;
      this.onChange();
      return;
    }

    this.act(() => game.play(step));
    this.view.animate(step);
  }

  /** @param {() => void} change Of the game. */
  act(change) {
    const { game } = this;

    change();
    this.refusal = "";
    this.review = game.isWon ? new Review(game, this.onChange) : null;
    getElement("choices").replaceChildren();
    getElement("copied").hidden = true;
    if (game.isWon) {
      recordResult(game.puzzle, { moves: game.current.moves, isAssisted: game.isAssisted });
    }
    this.onChange();
  }

  /** Plays on from before the mistake that the review shows, whose better moves were seen. */
  retry() {
    const mistake = this.review && this.review.choice;

    if (typeof mistake !== "number") return;
    this.game.isAssisted = true;
    this.act(() => this.game.goBackTo(mistake - 1));
  }

  show() {
    const { game, review } = this;
    const scene = review && review.getScene();
    const { board, position, step } = scene ? scene.turn : game.current;
    /** @type {Remark} */
    const remark = this.refusal
      ? { headline: this.refusal, detail: "", tone: "refusal" }
      : commentOnGame(game);

    this.view.show(board, position, step, scene ? scene.marks : this.markGame());
    this.input.showCursor();
    this.follow(position.square);
    this.showScore(board, position);

    setText("status", remark.headline);
    setText("detail", scene ? scene.caption : remark.detail);
    getElement("status").className = remark.tone || "";
    getElement("review").hidden = !review;
    if (review) review.show();
  }

  /**
   * @private
   * @returns {SVGElement[]}
   */
  markGame() {
    const { current: { board, position, route }, hints, isWon: isOver, steps } = this.game;

    return [
      ...markTrail(steps),
      ...isOver ? [] : listLegalSteps(board, position).map((step) => markLegalStep(board, step)),
      ...route && hints > 1 ? markRoute(route.slice(0, 1), "goal") : [],
    ];
  }

  /**
   * @private
   * @param {Board} board
   * @param {Position} position
   */
  showScore(board, position) {
    const { current, puzzle } = this.game;
    const { forms, items } = board.rules;
    const form = forms[position.form];
    const stars = countStarsLeft(board, position);
    /** @type {(picture: Picture, text: string, isEmpty: boolean) => HTMLElement} */
    const makeEntry = (picture, text, isEmpty) =>
      makeElement("li", isEmpty ? "empty" : "", makePicture(picture, "icon"), text);

    setText("score", joinParts(phraseMoves(current.moves), phrasePar(puzzle)));
    getElement("inventory").replaceChildren(
      forms.length > 1 ? makeEntry(form.picture, form.name, false) : "",
      ...puzzle.items.map((item) => makeEntry(items[item].picture,
        items[item].labels[position.items[item]], position.items[item] === 0)),
      board.stars.length > 0
        ? makeEntry(PAGE.pictures.star, _("Stars left: %d", stars), stars === 0)
        : "");
  }

  /**
   * Scrolls a large board so that a square is in view, with room around it.
   * @private
   * @param {Square} square
   */
  follow(square) {
    const frame = getElement("frame");
    /** @type {(scroll: number, size: number, place: number) => number} */
    const reveal = (scroll, size, place) => {
      const wanted = (place + 0.5) * SCROLLING_SQUARE - size / 2;

      return Math.abs(wanted - scroll) > size / 4 ? wanted : scroll;
    };

    if (square === this.followed) return;
    this.followed = square;
    frame.scrollTo(reveal(frame.scrollLeft, frame.clientWidth, square.column),
      reveal(frame.scrollTop, frame.clientHeight, square.row));
  }
}
