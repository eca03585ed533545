// The data that ui/export/web/ writes into the page. This file is only for the type checker.

/** @typedef {number} Picture A class "picture-N" of the art's style sheet. */

/**
 * What entering a tile, or using a group of moves, does: the form after by the form before, and
 * likewise the count of each item that it tests. An entry below 0 refuses, and -1 - entry is the
 * index of the reason among the refusals of the rules.
 * @typedef {{forms: number[], items: {item: number, counts: number[]}[]}} Change
 */

/**
 * A part of a tile's look. Its pictures are indexed by a bit for each of the states, among which a
 * number stands for holding that item.
 * @typedef {{states: ("shaded" | "collected" | "occupied" | number)[], pictures: Picture[]}} Layer
 */

/**
 * @typedef {object} Tile
 * @property {string} letter
 * @property {string} name
 * @property {Change} change
 * @property {number} cost What entering adds to a move, counting a shot that clears the tile.
 * @property {boolean} isHole
 * @property {boolean} isIce
 * @property {boolean} isStar
 * @property {boolean} isPortal
 * @property {boolean} stopsShots
 * @property {string | null} needsShot Why it cannot be entered as it is, if it is to be shot.
 * @property {boolean} hasSign A dot would hide something.
 * @property {boolean} hasLedge It is shaded below other tiles, and not as on a chessboard.
 * @property {Layer[]} layers
 */

/**
 * Each of its leaps is rows, columns, and how many of it may be made in a line.
 * @typedef {{change: Change | null, leaps: [number, number, number][]}} MoveGroup
 */

/**
 * @typedef {object} Form
 * @property {string} name
 * @property {MoveGroup[]} groups Of two moves that aim at one square, the earlier counts.
 * @property {string} refusal Of any other move.
 * @property {Picture} picture
 * @property {boolean} turns The picture faces the way that it last moved or fired.
 */

/**
 * @typedef {object} Rules
 * @property {string} name
 * @property {string} goal Its name within a sentence.
 * @property {Tile[]} tiles The first three are the floor, the start and the goal.
 * @property {Form[]} forms The piece starts in the first.
 * @property {{atStart: number, labels: string[], picture: Picture}[]} items A label for each count.
 * @property {string[]} refusals
 * @property {string | null} shotRefusal Of a shot that is not straight; null if there are no shots.
 * @property {{rows: string[], text: string}[]} lessons
 */

/**
 * @typedef {object} LegendEntry
 * @property {"forms" | "tiles" | "items"} kind The list of the rules that it is about.
 * @property {number} index In that list.
 * @property {Picture} [diagram] Of a form's moves.
 * @property {string} title
 * @property {string} text
 */

/**
 * @typedef {object} Puzzle
 * @property {string} id Depends only on the board and its rules.
 * @property {string} title
 * @property {string | null} author
 * @property {string | null} notes
 * @property {number} rules An index into the rule sets.
 * @property {string[]} rows
 * @property {number} par Below 0 if there is no route.
 * @property {string} text As it is saved.
 * @property {number[]} items Those that play a part on this board.
 * @property {{aim: string, entries: LegendEntry[], notes: string | null}} [legend]
 */

/**
 * @typedef {object} PageData
 * @property {string} title
 * @property {Puzzle[]} puzzles
 * @property {Rules[]} ruleSets
 * @property {{name: string, text: string}} file The pack.
 * @property {Record<string, string>} words Translations, by their English.
 * @property {Record<string, {forms: string[], choices: number[]}>} plurals A choice for each count.
 * @property {{star: Picture, shell: Picture, burst: Picture}} pictures
 * @property {string} art A style sheet, in gzip and Base64.
 */
