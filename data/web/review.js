// After a win: the moves that cost more than they had to, each beside a better one.

/* exported Review */

const BETTER_STEPS = 3;

class Review {
  /**
   * @param {Game} game One that is won.
   * @param {() => void} onChange
   */
  constructor(game, onChange) {
    this.game = game;
    this.onChange = onChange;
    /** @type {number | "optimum" | null} The number of a mistake's turn, or what else is shown. */
    this.choice = null;
    /** @type {Map<number | "optimum", HTMLElement>} They are made once, to keep the focus. */
    this.buttons = new Map();
  }

  /** @returns {number[]} The numbers of their turns. */
  listMistakes() {
    return [...this.game.turns.keys()].filter((number) => number > 0 && this.game.getLoss(number));
  }

  /**
   * Shows it, or if it is shown already, the end of the game again.
   * @param {number | "optimum"} choice
   */
  choose(choice) {
    this.choice = choice === this.choice ? null : choice;
    this.onChange();
    getElement("frame").scrollIntoView({ block: "nearest" });
  }

  /** @returns {{turn: Turn, marks: SVGElement[], caption: string} | null} What is chosen. */
  getScene() {
    const { game, choice } = this;

    if (choice === null) return null;
    if (choice === "optimum") {
      const [turn] = game.turns;
      const { par } = game.puzzle;
      const caption =
        ngettext("The route shown takes %d move", "The route shown takes %d moves", par);

      return { turn, marks: markRoute(turn.route || []), caption };
    }

    const turn = game.turns[choice - 1];

    return {
      turn,
      marks: [...markRoute([game.steps[choice - 1]], "shot"),
        ...markRoute((turn.route || []).slice(0, BETTER_STEPS), "goal")],
      caption: joinParts(phraseLoss(game, choice), _("Yours is red, and the better way green")),
    };
  }

  /** Fills the review's part of the side panel. */
  show() {
    const { game, buttons } = this;
    const mistakes = this.listMistakes();
    const count = ngettext("%d mistake", "%d mistakes", mistakes.length);

    if (!game.isEvaluating && buttons.size === 0) {
      for (const number of mistakes) {
        this.addChoice(number, phraseLoss(game, number),
          makeElement("span", "dim", phraseBetter(game, number)));
      }
      this.addChoice("optimum", _("Optimal Route"));
    }

    setText("mistakes",
      game.isEvaluating ? _("Thinking…") : mistakes.length > 0 ? count : _("No mistakes"));
    for (const [choice, button] of buttons) {
      button.setAttribute("aria-pressed", `${choice === this.choice}`);
    }
  }

  /**
   * @private
   * @param {number | "optimum"} choice
   * @param {...(Node | string)} label
   */
  addChoice(choice, ...label) {
    const button = getElement("choices").appendChild(makeElement("button", "", ...label));

    button.addEventListener("click", () => this.choose(choice));
    this.buttons.set(choice, button);
  }
}
