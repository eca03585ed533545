<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/knightshift/Knightshift/web">
    <file>board-input.js</file>
    <file>board-view.js</file>
    <file>board.js</file>
    <file>commentary.js</file>
    <file>data.js</file>
    <file>elements.js</file>
    <file>game.js</file>
    <file>main.js</file>
    <file>marks.js</file>
    <file>moves.js</file>
    <file>page.css</file>
    <file>page.html</file>
    <file>player.js</file>
    <file>puzzle-list.js</file>
    <file>results.js</file>
    <file>review.js</file>
    <file>rules-card.js</file>
    <file>search.js</file>
  </gresource>
</gresources>
