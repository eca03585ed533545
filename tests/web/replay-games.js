// Runs inside an exported page, for test_engine.py: plays the games of write-games.c with the
// page's own functions, and gives what they say in the same form.

/* exported replayGames */

function describeStep(step) {
  if (typeof step === "string") return step;

  const { square, form, collected, items } = step.position;
  const flight = addSquares(step.aim, square, -1);

  return [step.isShot, step.isShot ? Math.abs(flight.row + flight.column) : 0, step.cost,
    square.row, square.column, form, collected, ...items];
}

// What a route costs when its steps are aimed at as a player would.
function followRoute(board, position, route) {
  let moves = 0;

  for (const { aim } of route) {
    const step = aimAt(board, position, aim, false);

    board = getBoardAfter(board, step);
    position = step.position;
    moves += step.cost;
  }

  return isWon(board, position) && moves === countMoves(route) ? moves : "a route that fails";
}

async function describeTurn(game) {
  const { board, position } = game.current;
  const targets = listSquares({ rows: board.rows + 2, columns: board.columns + 2 })
    .map((square) => addSquares(square, { row: -1, column: -1 }));

  while (game.isEvaluating) await new Promise((resolve) => { game.onEvaluated = resolve; });

  return {
    remaining: game.current.route ? followRoute(board, position, game.current.route) : -1,
    marked: listLegalSteps(board, position).filter((step) => !step.isShot)
      .map((step) => getIndex(board, step.aim)),
    aims: (board.rules.shotRefusal ? [false, true] : [false]).flatMap((fires) =>
      targets.map((target) => describeStep(aimAt(board, position, target, fires)))),
  };
}

async function replayGames(plays) {
  const games = [];

  for (const [index, puzzle] of PAGE.puzzles.entries()) {
    const game = new Game(puzzle, () => {});
    const turns = [];

    for (const play of plays[index]) {
      const { board, position } = game.current;

      turns.push({ ...await describeTurn(game), ...play && { play } });
      if (play) game.play(aimAt(board, position, play, play.fires));
    }
    games.push({ turns, line: game.steps.length > 0 ? game.toText().match(/.*\n/)[0] : null });
  }

  return JSON.stringify(games);
}
