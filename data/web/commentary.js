// A game in words.

/* exported phraseMoves, phraseSquare, phrasePar, phraseBest, phraseLoss, phraseBetter,
   commentOnGame */

/** @typedef {{headline: string, detail: string, tone?: "good" | "bad" | "refusal"}} Remark */

/** @type {(moves: number) => string} */
const phraseMoves = (moves) => ngettext("%d move", "%d moves", moves);

/** @type {(puzzle: Puzzle) => string} */
const phrasePar = ({ par }) => par < 0 ? _("No route") : _("Par %d", par);

/** @type {(best: Result) => string} */
const phraseBest = (best) =>
  joinParts(_("Your best: %d", best.moves), best.isAssisted && _("Assisted"));

/** @type {(board: Board, square: Square) => string} */
const phraseSquare = (board, square) =>
  _("Row %d, column %d: %s", square.row + 1, square.column + 1, getTile(board, square).name);

/**
 * @param {Step} step
 * @returns {string}
 */
function phraseStep({ isShot, leap, aim }) {
  if (!isShot) return _("Row %d, column %d", aim.row + 1, aim.column + 1);
  if (leap.row !== 0) return leap.row < 0 ? _("Fire up") : _("Fire down");

  return leap.column < 0 ? _("Fire left") : _("Fire right");
}

/**
 * @param {Game} game
 * @param {number} number Of a turn.
 * @returns {string}
 */
function phraseLoss(game, number) {
  const loss = game.getLoss(number);

  return ngettext("Move %d wasted %d move", "Move %d wasted %d moves", loss,
    game.turns[number].moves, loss);
}

/**
 * @param {Game} game
 * @param {number} number Of a turn whose step was a mistake.
 * @returns {string}
 */
function phraseBetter(game, number) {
  const { route } = game.turns[number - 1];

  return route ? _("Better: %s", phraseStep(route[0])) : "";
}

/**
 * @param {Game} game
 * @returns {Remark}
 */
function commentOnWin({ current: { moves }, puzzle: { par }, isAssisted }) {
  const atPar = isAssisted ? _("That is par") : _("Perfect: that is par");
  const overPar = ngettext("%d move over par", "%d moves over par", moves - par);

  return {
    headline: ngettext("Solved in %d move", "Solved in %d moves", moves),
    detail: joinParts(moves === par ? atPar : overPar, isAssisted && _("Assisted")),
    tone: "good",
  };
}

/**
 * @param {Game} game
 * @returns {Remark}
 */
function commentWithHint({ current: { route }, hints }) {
  if (!route) return { headline: _("Thinking…"), detail: "" };

  return {
    headline: ngettext("%d move remains", "%d moves remain", countMoves(route)),
    detail: hints > 1 ? _("Next: %s", phraseStep(route[0])) : _("Ask again to see the next move"),
  };
}

/**
 * @param {Game} game
 * @returns {Remark}
 */
function commentOnGame(game) {
  const { board, position, route } = game.current;
  const stars = countStarsLeft(board, position);
  const best = getBest(game.puzzle);

  if (game.isWon) return commentOnWin(game);
  if (game.puzzle.par < 0) {
    return { headline: _("This board cannot be solved"), detail: _("You can still explore it") };
  }
  if (route === null) {
    return { headline: _("No way to win from here"), detail: _("Undo, or restart"), tone: "bad" };
  }
  if (game.hints > 0) return commentWithHint(game);
  if (isSameSquare(position.square, board.goal)) {
    return {
      headline: ngettext("%d star is left", "%d stars are left", stars),
      detail: _("The %s counts once you have every star", board.rules.goal),
    };
  }

  const controls = board.rules.shotRefusal
    ? _("Choose a dot to move, or crosshairs to fire")
    : _("Choose a marked square to move");

  return {
    headline: stars > 0 ? _("Collect every star") : _("Reach the %s", board.rules.goal),
    detail: best ? phraseBest(best) : controls,
  };
}
