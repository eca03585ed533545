// Starts the page, joins its buttons and keys to the player, and follows the address, where "#3" is
// the third puzzle.

/** @type {Player[]} Those that were opened, so that their games go on. */
const players = [];
const isPack = PAGE.puzzles.length > 1;
const wasReloaded = performance.getEntriesByType("navigation")
  .some((entry) => /** @type {PerformanceNavigationTiming} */ (entry).type !== "navigate");

/** @type {number | null} The index of the puzzle on the page, or -1 for the list. */
let shown = null;

/** @type {() => Player} */
const getPlayer = () => players[Number(shown)];

/** @type {(change: (game: Game) => void) => void} */
const changeGame = (change) => getPlayer().act(() => change(getPlayer().game));

/** @returns {number} The index of the next puzzle, or after the last, of one unsolved, or -1. */
function findNext() {
  const next = Number(shown) + 1;

  return PAGE.puzzles[next] ? next : PAGE.puzzles.findIndex((puzzle) => !getBest(puzzle));
}

const buttons = {
  undo: addButton("undo", _("Undo"), () => changeGame((game) => game.undo())),
  restart: addButton("restart", _("Restart"), () => changeGame((game) => game.restart())),
  hint: addButton("hint", _("Hint"), () => changeGame((game) => game.askForHint())),
  retry: addButton("retry", _("Retry"), () => getPlayer().retry()),
  next: addButton("next", _("Next Puzzle"), () => goTo(`#${findNext() + 1}`)),
  copy: addButton("copy", _("Copy My Moves"), copyMoves),
};

/** @type {Record<string, HTMLButtonElement | undefined>} */
const SHORTCUTS =
  { u: buttons.undo, z: buttons.undo, r: buttons.restart, h: buttons.hint, n: buttons.next };

function showPlayer() {
  if (!getPlayer()) return;

  const { game, review, view } = getPlayer();
  const focus = document.activeElement;

  getPlayer().show();
  buttons.undo.disabled = !game.canUndo;
  buttons.restart.disabled = buttons.copy.disabled = game.turns.length === 1;
  buttons.hint.disabled = game.current.route === null;
  buttons.hint.hidden = game.isWon;
  buttons.retry.hidden = !review || typeof review.choice !== "number";
  buttons.next.hidden = !game.isWon || !buttons.retry.hidden || findNext() < 0;

  if (focus instanceof HTMLButtonElement && (focus.disabled || focus.hidden)) {
    view.grid.focus({ preventScroll: true });
  }
}

/** The tab's history keeps the game, as a phone reloads a page that was out of sight for long. */
function saveGame() {
  if (getPlayer()) history.replaceState(getPlayer().game.save(), "");
}

/** @param {number} index */
function openPuzzle(index) {
  const puzzle = PAGE.puzzles[index];

  setText("title", puzzle.title);
  setText("subtitle", joinParts(isPack && _("%d of %d", index + 1, PAGE.puzzles.length),
    PAGE.ruleSets[puzzle.rules].name, puzzle.author));
  if (!players[index]) {
    players[index] = new Player(puzzle, showPlayer);
    if (wasReloaded && history.state && history.state.id === puzzle.id) {
      players[index].game.resume(history.state);
    }
  }
  players[index].open();
}

function followAddress() {
  const named = Number(location.hash.slice(1)) - 1;
  const index = PAGE.puzzles[named] ? named : isPack ? -1 : 0;
  const previous = shown;

  if (index === previous) return;

  shown = index;
  getElement("list").hidden = index >= 0;
  getElement("player").hidden = getElement("help").hidden = index < 0;
  getElement("back").hidden = index < 0 || !isPack;
  getElement(index < 0 ? "list" : "aside").append(download);
  scrollTo(0, 0);

  if (index >= 0) {
    openPuzzle(index);
  } else {
    getElement("frame").replaceChildren();
    showPuzzleList();
    if (previous !== null) getElement("puzzles").querySelectorAll("a")[previous].focus();
  }
}

/** @param {string} hash */
function goTo(hash) {
  location.hash = hash;
  followAddress();
}

/**
 * The text is shown as well, as a browser may refuse the clipboard.
 * @returns {Promise<void>}
 */
async function copyMoves() {
  const field = /** @type {HTMLTextAreaElement} */ (getElement("moves"));

  field.value = getPlayer().game.toText();
  getElement("copied").hidden = false;
  field.select();
  field.scrollIntoView({ block: "nearest" });
  try {
    await navigator.clipboard.writeText(field.value);
    setText("copied-note", _("Copied. The designer can paste it into Knightshift."));
  } catch {
    setText("copied-note", _("Copy this text. The designer can paste it into Knightshift."));
  }
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const key = event.key.toLowerCase();
  const button = SHORTCUTS[key];
  const isForBrowser = event.altKey || ((event.ctrlKey || event.metaKey) && key !== "z");

  if (!getPlayer() || isForBrowser || event.target instanceof HTMLTextAreaElement) return;

  if (button && !button.hidden) button.click();
  else if (getPlayer().game.isWon || !getPlayer().input.pressKey(event)) return;
  event.preventDefault();
}

/** @returns {Promise<void>} */
async function loadArt() {
  const bytes = Uint8Array.from(atob(PAGE.art), (character) => character.charCodeAt(0));
  // @ts-ignore: TypeScript knows this class only from version 5.2 on.
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const sheet = new CSSStyleSheet();

  await sheet.replace(await new Response(stream).text());
  document.adoptedStyleSheets = [sheet];
}

const download = Object.assign(document.createElement("a"), {
  className: "button",
  textContent: _("Download the Pack"),
  title: _("A file for the Knightshift app"),
  download: PAGE.file.name,
  href: URL.createObjectURL(new Blob([PAGE.file.text], { type: "application/octet-stream" })),
});

addButton("back", _("Puzzles"), () => goTo(""));
addButton("help", _("Rules"), () => getElement("rules").scrollIntoView());
addButton("whole", _("Whole Board"), () => {
  getPlayer().showsWhole = !getPlayer().showsWhole;
  getPlayer().fit();
});
setText("invitation", _("Send them to the designer, to show how you played."));
setText("review-heading", _("Review"));
setText("rules-heading", _("How to Play"));
getElement("puzzles").addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a");

  if (link && !event.ctrlKey && !event.metaKey) goTo(link.hash);
});
addEventListener("hashchange", followAddress);
addEventListener("beforeunload", saveGame);
addEventListener("visibilitychange", saveGame);
addEventListener("keydown", pressKey);
addEventListener("resize", () => getPlayer() && getPlayer().fit());

loadArt().then(() => getElement("unsupported").remove(), () => {
  getElement("unsupported").hidden = false;
  setText("unsupported", _("This page needs a newer browser."));
});
followAddress();
