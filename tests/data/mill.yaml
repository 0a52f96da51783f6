# Triggers, summons and terrain, for the tests of the scene and of the ground.
conditions:
  Dazed: {gives: {helpless: true}}
  Smitten: {gives: {charmed: true}}
  Frail: {gives: {deals: 0 - level}}

terrain:
  Bog: {mark: "~", cost: 3}
  Coals: {mark: "^", does: deal 2 fire}
  Rail: {mark: "=", blocks: steps}
  Smoke: {mark: "%", blocks: sight}
  Sacks: {mark: "&", gives: {values: {Guard: 4}}}
  Snare: {mark: "x", secret: true, save: Wits vs 30, does: deal 6}

maps:
  Mill: |
    ############
    #@...#....!#
    #@...+....!#
    #@...#.....#
    #..........#
    #.~^.=..x.&#
    ############

characters:
  Tam:
    initiative: 30
    stats: {Health: 40, Energy: 60}
    values: {Guard: 10, Wits: 2}
    skills:
      Run: {max_intensity: 32, endurance: 70, speed: true}
    abilities:
      Club: {range: 1, attack: 1d20 vs Guard, does: deal 4}
      Shove: {range: 1, does: push 3}
      Hook: {range: 9, does: pull 9}
      Parry: {when: missed, asks: true, uses: 1 per round, does: deal 3}
  Una:
    initiative: 20
    stats: {Health: 30, Energy: 60}
    values: {Guard: 10, Wits: 5}
    abilities:
      Dart: {range: 3, does: deal 2}
      Flash: {range: 6, area: burst 1, does: deal 5 fire}
      Fan: {area: cone 2, does: deal 1}
      Ray: {area: line 9, does: deal 1}
      Ring: {area: around 1, targets: enemies, does: deal 1}
      Kindle: {range: 6, area: burst 1, does: lay Coals 2}
      Whistle: {channel: {Energy: 20}, does: summon 2 Crow}
      Woo: {does: inflict Smitten 2}
  Vik:
    initiative: 10
    stats: {Health: 20, Energy: 60}
    values: {Guard: 10, ConSave: 0}
    abilities:
      Hum: {channel: {Energy: 10}}
      Shout: {targets: enemies, does: deal 1}

bestiary:
  Crow:
    stats: {Health: 3}
    values: {Guard: 5}
    abilities:
      Peck: {range: 1, does: deal 1}
      Squawk: {when: down, targets: enemies, range: 2, does: deal 1}
  Rat:
    initiative: 5
    stats: {Health: 12}
    values: {Guard: 10, Wits: 0}
    abilities:
      Nip: {range: 1, attack: 1d20 vs Guard, does: deal 3}
  Lurker: {initiative: 15, stats: {Health: 9}}
  Shade: {initiative: 25, stats: {Health: 9}}
  Watchman:
    initiative: 4
    stats: {Health: 30}
    values: {Guard: 10}
    abilities:
      Trip: {when: enemy leaves, does: deal 3}
      Spikes: {when: hit, does: deal 1}
  Miller:
    initiative: 1
    stats: {Health: 50, Spite: {max: 4, bandwidth: 0, regen: 1}}
    values: {Guard: 10}
    abilities:
      Grind: {when: fight starts, does: inflict Grinding 2}
      Flour: {when: Grinding ends, does: 'summon Rat, say "The stones stop"'}
      Temper: {when: bloodied, uses: 1 per fight, does: inflict Furious}
      Flail: {while: Furious, targets: enemies, does: deal 2}
      Outburst: {when: Spite fills, does: "drain 4 Spite, temp 3"}
      Jeer: {when: enemy turn ends, asks: true, does: deal 1}

encounters:
  Mill:
    Miller: {count: 1, space: H3}
    Rat: {count: 2, round: 2, team: vermin}
