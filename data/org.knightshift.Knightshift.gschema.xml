<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="knightshift">
  <schema id="org.knightshift.Knightshift" path="/org/knightshift/Knightshift/">
    <key name="coach" type="b">
      <default>false</default>
      <summary>Say after each move whether the game is still on par</summary>
    </key>
    <key name="rules-seen" type="as">
      <default>[]</default>
      <summary>The puzzles whose rules card has been shown</summary>
    </key>
    <key name="own-packs" type="as">
      <default>[]</default>
      <summary>The packs that were added to the library, as URIs</summary>
    </key>
    <key name="endless-rules" type="s">
      <default>'knight'</default>
      <summary>The puzzle that Endless generates</summary>
    </key>
    <key name="endless-difficulty" type="s">
      <choices>
        <choice value="easy"/>
        <choice value="medium"/>
        <choice value="hard"/>
        <choice value="expert"/>
      </choices>
      <default>'easy'</default>
      <summary>The difficulty of Endless</summary>
    </key>
    <key name="generate-rules" type="s">
      <default>''</default>
      <summary>The puzzle that Generate makes, or empty for that of the board on screen</summary>
    </key>
    <key name="generate-rows" type="i">
      <range min="1" max="4096"/>
      <default>8</default>
      <summary>The rows of a generated board</summary>
    </key>
    <key name="generate-columns" type="i">
      <range min="1" max="4096"/>
      <default>8</default>
      <summary>The columns of a generated board</summary>
    </key>
    <key name="generate-difficulty" type="s">
      <default>''</default>
      <summary>The difficulty of a generated board, or empty for any</summary>
    </key>
    <key name="generate-moves" type="i">
      <range min="0" max="9999"/>
      <default>0</default>
      <summary>The optimum of a generated board, or 0 for any</summary>
    </key>
    <key name="generate-unique" type="b">
      <default>true</default>
      <summary>Generate boards with only one optimal route</summary>
    </key>
    <key name="generate-holes" type="b">
      <default>true</default>
      <summary>Allow holes in generated boards</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>The files opened or saved last, as URIs</summary>
    </key>
    <key name="last-place" type="(ssu)">
      <default>('edit', '', 0)</default>
      <summary>The mode, the file’s URI and the board that a plain start returns to</summary>
    </key>
    <key name="show-judge-checks" type="b">
      <default>false</default>
      <summary>Show in the editor whether a board is within its judge’s limits, and which wrong solutions it catches</summary>
    </key>
    <key name="show-panel" type="b">
      <default>false</default>
      <summary>Show the editor’s side panel</summary>
    </key>
    <key name="show-route" type="b">
      <default>true</default>
      <summary>Draw the optimal route in the editor</summary>
    </key>
    <key name="whole-route" type="b">
      <default>false</default>
      <summary>Draw all of a long route in full, and not only the moves around the piece</summary>
    </key>
    <key name="route-speed" type="u">
      <range min="50" max="1600"/>
      <default>100</default>
      <summary>How fast a route plays, in percent</summary>
    </key>
    <key name="window-size" type="(iib)">
      <default>(900, 700, false)</default>
      <summary>The window’s width and height, and whether it is maximized</summary>
    </key>
  </schema>
</schemalist>
