// The list of a pack's puzzles.

/* exported showPuzzleList */

const THUMBNAIL_WIDTH = 132;
const THUMBNAIL_HEIGHT = 100;
const LARGEST_THUMBNAIL_SQUARE = 28;
const MOST_THUMBNAIL_SQUARES = 1024;

/**
 * A pack can be long, so the board is made only when it comes into view.
 * @param {Puzzle} puzzle
 * @returns {HTMLElement}
 */
function makeThumbnail({ rules, rows }) {
  const thumbnail = makeElement("div", "thumbnail");
  const [height, width] = [rows.length, rows[0].length];
  const size = Math.floor(
    Math.min(THUMBNAIL_WIDTH / width, THUMBNAIL_HEIGHT / height, LARGEST_THUMBNAIL_SQUARE));
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;

    const view = new BoardView(makeBoard(PAGE.ruleSets[rules], rows));

    view.setSquareSize(size);
    thumbnail.append(view.element);
    observer.disconnect();
  });

  if (size > 0 && height * width <= MOST_THUMBNAIL_SQUARES) observer.observe(thumbnail);
  else thumbnail.append(`${height} × ${width}`);

  return thumbnail;
}

/**
 * @param {Puzzle} puzzle
 * @param {number} index
 * @returns {HTMLElement}
 */
function makePuzzleLink(puzzle, index) {
  const best = getBest(puzzle);
  const isPerfect = best && !best.isAssisted && best.moves === puzzle.par;
  const link = makeElement("a", "", makeThumbnail(puzzle), makeElement("strong", "", puzzle.title),
    makeElement("span", "dim", phrasePar(puzzle)),
    makeElement("span", "good", isPerfect ? makePicture(PAGE.pictures.star, "icon") : "",
      best ? phraseBest(best) : ""));

  link.setAttribute("href", `#${index + 1}`);
  return makeElement("li", "", link);
}

function showPuzzleList() {
  const { puzzles } = PAGE;

  setText("title", PAGE.title);
  setText("subtitle", _("%d of %d solved", puzzles.filter(getBest).length, puzzles.length));
  getElement("puzzles").replaceChildren(...puzzles.map(makePuzzleLink));
}
