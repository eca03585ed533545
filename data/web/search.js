// The search for an optimal route, for hints and the review. It tries the step function's moves,
// cheapest first, and pauses often so that the page stays alive.

/* exported findRoute */

const SEARCH_SLICE_MS = 10;

/**
 * @param {Board} board
 * @param {Position} position
 * @returns {number} Different for each position on the board.
 */
function numberPosition(board, position) {
  const { forms, items } = board.rules;
  let number = position.collected * forms.length + position.form;

  for (let item = 0; item < items.length; item++) {
    number = number * items[item].labels.length + position.items[item];
  }

  return number * board.tiles.length + getIndex(board, position.square);
}

/** @type {(board: Board) => number} */
const countPositions = ({ rules, tiles, stars }) =>
  rules.items.reduce((count, item) => count * item.labels.length,
    tiles.length * rules.forms.length * 2 ** stars.length);

/**
 * @param {Board} board
 * @param {Position} start
 * @param {number[]} numbers Of the positions after the start.
 * @returns {Step[]} The cheapest steps through them, with a shot before each brick.
 */
function replay(board, start, numbers) {
  /** @type {Step[]} */
  const steps = [];
  let position = start;

  for (const number of numbers) {
    const [move] = listMoves(board, position)
      .filter((step) => numberPosition(board, step.position) === number)
      .sort((a, b) => a.cost - b.cost);

    if (getTile(board, move.aim).needsShot) {
      steps.push(fire(board, position, move.leap));
      move.cost--;
    }
    steps.push(move);
    position = move.position;
  }

  return steps;
}

/**
 * @param {Board} board
 * @param {Position} start
 * @returns {Promise<Step[] | null>} Null if there is no route.
 */
async function findRoute(board, start) {
  const costs = new Float64Array(countPositions(board)).fill(Infinity);
  const sources = new Int32Array(costs.length);
  const queues = [[start]];
  let pauseAt = performance.now() + SEARCH_SLICE_MS;

  costs[numberPosition(board, start)] = 0;
  for (let cost = 0; cost < queues.length; delete queues[cost++]) {
    for (const position of queues[cost] || []) {
      const number = numberPosition(board, position);

      if (costs[number] < cost) continue;
      if (isWon(board, position)) {
        const numbers = [];

        for (let at = number; costs[at] > 0; at = sources[at]) numbers.push(at);
        return replay(board, start, numbers.reverse());
      }

      for (const step of listMoves(board, position)) {
        const next = numberPosition(board, step.position);
        const total = cost + step.cost;

        if (total >= costs[next]) continue;
        costs[next] = total;
        sources[next] = number;
        (queues[total] = queues[total] || []).push(step.position);
      }

      if (performance.now() > pauseAt) {
        await new Promise((resolve) => setTimeout(resolve));
        pauseAt = performance.now() + SEARCH_SLICE_MS;
      }
    }
  }

  return null;
}
