# Terrain, and a map for each encounter, under its name.
# All of these numbers are Tabletick's own, and not the games' authors'.

terrain:
  Parapet: {mark: "=", blocks: steps, text: Can be shot over}
  Clutter: {mark: "%", cost: 2, gives: {values: {AC: 2}}, text: Cover for whoever stands in it}
  Mud: {mark: ",", cost: 2}
  Thicket: {mark: "*", cost: 2, blocks: sight, text: Hides what is behind it}
  Deep Water:
    mark: "~"
    cost: 3
    save: 1d20 + Agility / 2 vs 13
    does: deal 2d6 cold
    otherwise: half
  Coals: {mark: "^", does: deal 1d6 fire}
  Bronze: {mark: "&", cost: 2, does: "deal 2d6 fire, inflict Smouldering 2", text: Still running}
  Hot Wax: {mark: ":", cost: 2, does: "deal 1d4 fire, inflict Waxed 1"}
  Rotten Boards:
    mark: "o"
    secret: true
    save: 1d20 + Agility / 2 vs 13
    does: deal 1d6 bludgeoning, inflict Prone 1
  Caltrops:
    mark: "x"
    secret: true
    save: 1d20 + Agility / 2 vs 14
    does: deal 1d4 piercing, inflict Bleeding 2

maps:
  # The parapet is broken on both sides, and the river is a push away.
  Harrow Bridge: |
    **...,~~~~~~,...****
    *....,~~~~~~,%....**
    ...%.,~~~~~~,.......
    ......~~~====..#####
    .....@.....!...+...#
    ....@@....!!...#.%.#
    .....@.....!...#####
    ......~~==~~=.......
    ..%..,~~~~~~,..%....
    *....,~~~~~~,.....**
    **...,~~~~~~,...****

  # The witch keeps behind the altar rail. The aisles are flooded, and the nave is rotten.
  Sunken Chapel: |
    ####################
    ##*,,,~~~~~~,,,,**##
    #*,,,,,,~~~,,,....##
    #,,.#...#...#.=....#
    #...@%..%.....=....#
    +..@@...o....!.....#
    #...@%..%.o...=....#
    #,,.#...#...#.=....#
    #*,,,,,,~~~,,,....##
    ##*,,,~~~~~~,,,,**##
    ####################

  # A channel of bronze has three crossings, and the guards like to push.
  The Foundry: |
    ####################
    #%%......&&...^^^###
    #%............^^^###
    #....%...&&......%%#
    #...@....&&........#
    +..@@.........!....+
    #...@..............#
    #....%...&&........#
    #..==....&&...==...#
    #%.................#
    #%%...^^.&&....^^%%#
    ####################

  # The King drags people through the wax. The pillars shade them from the Great Candle.
  Candle Hall: |
    #######+############
    #%...........::..###
    #...#...#...#::...##
    #.......::.........#
    #..@....::.....=.^.#
    +.@@.........!.=...#
    #..@....::.....=.^.#
    #.......::.........#
    #...#...#...#::...##
    #%...........::..###
    #######+############

  # A wrecked wagon lies between three sides. The goblins have strewn caltrops on the road.
  Carrion Cross: |
    ****.....,,...******
    ***......,,......***
    *....%...,,.......**
    .....**..x..........
    ....@..x......!.....
    ...@@.....%%........
    ....@..x..==%....,,.
    ..........%.....,~~,
    *....**.........,~~,
    **...**..,,......,,*
    ***......,,.......**
    *****....,,....*****
