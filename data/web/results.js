// The best result on each board. A browser may refuse storage, and then they last until the page
// is closed.

/* exported getBest, recordResult */

/** @typedef {{moves: number, isAssisted: boolean}} Result */

/** @type {Map<string, Result>} */
const resultsOfThisVisit = new Map();

/** @type {(puzzle: Puzzle) => string} */
const getStorageKey = (puzzle) => `knightshift-1:${puzzle.id}`;

/**
 * @param {Puzzle} puzzle
 * @returns {Result | null}
 */
function readStoredResult(puzzle) {
  try {
    const { moves, isAssisted } = JSON.parse(localStorage.getItem(getStorageKey(puzzle)) || "{}");

    return Number.isInteger(moves) ? { moves, isAssisted: Boolean(isAssisted) } : null;
  } catch {
    return null;
  }
}

/**
 * A win without help beats any with it.
 * @type {(a: Result, b: Result | null) => boolean}
 */
const isBetter = (a, b) => !b || (a.isAssisted === b.isAssisted ? a.moves < b.moves : b.isAssisted);

/**
 * @param {Puzzle} puzzle
 * @returns {Result | null}
 */
function getBest(puzzle) {
  const stored = readStoredResult(puzzle);
  const kept = resultsOfThisVisit.get(puzzle.id);

  return kept && isBetter(kept, stored) ? kept : stored;
}

/**
 * @param {Puzzle} puzzle
 * @param {Result} result
 */
function recordResult(puzzle, result) {
  if (!isBetter(result, getBest(puzzle))) return;

  resultsOfThisVisit.set(puzzle.id, result);
  try {
    localStorage.setItem(getStorageKey(puzzle), JSON.stringify(result));
  } catch {
    // It is kept above.
  }
}
