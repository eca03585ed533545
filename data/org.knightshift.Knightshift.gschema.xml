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
  </schema>
</schemalist>
