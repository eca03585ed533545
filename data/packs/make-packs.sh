#!/bin/sh
# Makes the generated packs of the library again, byte for byte. First Steps is not generated.
# Usage: make-packs.sh KNIGHTSHIFT-CLI [FOLDER]

set -eu
cli=$1
folder=${2:-$(dirname "$0")}

# pack FILE TITLE OPTION...: makes a board with the options for each line of standard input, which
# gives its rules, size, difficulty, moves, seed and title.
pack() {
  file=$folder/$1.kshift
  text="# pack: $2"
  shift 2
  while read -r rules size difficulty moves seed title; do
    board=$("$cli" generate --rules "$rules" --size "$size" --difficulty "$difficulty" \
      --moves "$moves" --seed "$seed" --time 600 "$@")
    text=$(printf '%s\n\n# title: %s\n' "$text" "$title" && echo "$board" | grep '^[^#]')
  done
  printf '%s\n' "$text" >"$file"
}

pack 2-judges-knights "The Judge’s Knights" --unique <<'END'
knight 4x4   easy   3-4    200 Opening Statement
knight 4x5   easy   4-5    201 Small Claims
knight 5x5   easy   4-5    202 Fair Hearing
knight 3x6   easy   4-5    203 Point of Order
knight 3x4   medium 5-7    204 Close Quarters
knight 5x5   medium 4-5    205 Red Tape
knight 4x6   medium 5-6    206 Second Opinion
knight 3x7   medium 5-8    207 Side Bar
knight 6x6   medium 5-6    208 Cross Examination
knight 4x8   medium 5-7    209 Due Process
knight 2x7   medium 8-12   210 Narrow Ruling
knight 3x9   medium 6-9    211 Burden of Proof
knight 5x8   medium 5-7    212 Star Witness
knight 2x9   medium 10-14  213 Fine Print
knight 4x12  hard   6-10   214 Reasonable Doubt
knight 2x8   hard   12-21  217 Court of Appeal
knight 2x10  hard   14-22  218 Letter of the Law
knight 2x12  hard   16-26  219 Final Verdict
END

pack 3-knight-labyrinths 'Knight Labyrinths' --unique --holes <<'END'
knight 4x5   easy   5-7    300 Stepping Stones
knight 5x5   easy   6-8    301 Lily Pads
knight 5x5   easy   7-9    302 Garden Gate
knight 5x6   easy   7-9    303 Molehills
knight 5x5   medium 8-10   304 Rabbit Warren
knight 5x5   medium 9-11   305 Herb Garden
knight 5x6   medium 9-12   306 Hopscotch
knight 6x6   medium 8-11   307 Orchard Walk
knight 6x6   medium 10-13  308 Crooked Lane
knight 5x7   medium 10-13  309 Tide Pools
knight 6x7   medium 10-13  310 Cloister
knight 6x6   medium 11-14  311 Fox Trail
knight 7x7   medium 10-13  312 Lantern Court
knight 7x7   medium 12-15  313 Hedge Maze
knight 6x6   hard   11-15  314 Bramble Patch
knight 6x6   hard   13-17  315 Winding Stair
knight 6x7   hard   12-16  316 Wine Cellar
knight 7x7   hard   11-15  317 Broken Causeway
knight 7x7   hard   13-17  318 Owl Hollow
knight 6x8   hard   13-17  319 Misty Marsh
knight 7x7   hard   15-19  320 Hall of Mirrors
knight 7x8   hard   14-18  321 Sunken Chapel
knight 8x8   hard   13-17  322 Rooftops
knight 8x8   hard   15-20  323 Catacombs
knight 7x9   hard   16-21  324 Moonlit Ruins
knight 8x8   hard   18-23  325 Ariadne’s Thread
END

pack 4-tank-missions 'Tank Missions' --unique <<'END'
tank   5x5   easy   8-10   400 Morning Patrol
tank   5x6   easy   9-12   401 Supply Run
tank   5x7   easy   10-13  402 Garden Wall
tank   6x6   easy   11-14  403 Back Door
tank   6x7   easy   12-15  404 Checkpoint
tank   7x7   easy   13-16 2405 Brickyard
tank   6x7   medium 13-17  406 Mill Race
tank   7x7   medium 14-18  407 Toll Gate
tank   6x8   medium 15-19  408 Old Barracks
tank   7x8   medium 16-20  409 Canal Street
tank   7x9   medium 17-21  410 Freight Yard
tank   8x8   medium 17-22  411 Scenic Route
tank   7x9   medium 18-23 1412 Waterworks
tank   8x9   medium 19-24 1413 Market Square
tank   9x9   medium 20-25 3414 Lock and Weir
tank   8x10  medium 21-26 2415 Dry Dock
tank   9x9   medium 22-27  416 Signal Box
tank   7x11  medium 22-28 3417 Harbour Lights
tank   8x9   hard   20-26  418 Foundry
tank   9x9   hard   22-28 3419 Night Convoy
tank   8x10  hard   23-29 2420 Flood Plain
tank   9x9   hard   24-30  421 Iron Gate
tank   9x10  hard   25-31  422 Switchback
tank   9x11  hard   26-32  423 River Delta
tank   10x10 hard   27-33  424 Outer Ramparts
tank   9x11  hard   28-34  425 Smugglers’ Road
tank   10x11 hard   29-36 2426 Powder Store
tank   11x11 hard   30-38 3427 Old Town
tank   9x13  hard   32-40  428 Winter Quarters
tank   11x11 hard   34-42  429 The Citadel
END

pack 5-expert 'Expert' --unique --holes <<'END'
knight 7x7   expert 16-22  500 Thin Air
knight 8x8   expert 16-22  501 Clockwork
tank   10x11 expert 32-42  502 Siege Lines
knight 7x8   expert 19-25  503 Spider Silk
knight 8x8   expert 20-26  504 Black Ice
tank   11x11 expert 36-46  505 Steel Garden
knight 8x9   expert 21-27  506 Will-o’-the-Wisp
knight 9x9   expert 20-26  507 Star Chart
tank   11x12 expert 38-48 2508 Deep Water
knight 8x8   expert 25-31  509 Cat’s Cradle
knight 9x9   expert 24-30  510 Echo Chamber
tank   11x13 expert 42-52 3511 Maze of Moats
knight 8x10  expert 27-33  512 Dragon’s Teeth
knight 10x10 expert 26-32  513 Midnight Sun
tank   12x12 expert 44-56  514 The Long March
knight 9x9   expert 31-37  515 Gordian Knot
knight 10x10 expert 32-40  516 Eye of the Storm
tank   13x13 expert 50-62  517 Last Bastion
knight 9x9   expert 38-46  518 The Minotaur
knight 10x10 expert 42-52  519 Grand Tour
END
