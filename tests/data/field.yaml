# A small map with one of everything, for the phone's page and the web door.
terrain:
  Bog: {mark: "~", cost: 3}
  Coals: {mark: "^", does: deal 2 fire}
  Snare: {mark: s, secret: true, does: deal 5}

maps:
  Field: |
    ########################
    #@.....................#
    #@..~..!!..............#
    #...^..................#
    #......................#
    #.....................!#
    ########################

characters:
  Isa:
    initiative: 20
    speed: 5
    stats: {Health: 30, Energy: 60}
    values: {AC: 12, Wits: 3}
    skills:
      Run: {max_intensity: 16, endurance: 70, speed: true}
    abilities:
      Shove: {range: 1, does: "deal 1, push 2"}
      Flare: {instant: {Energy: 10}, range: 9, area: burst 1, does: deal 4}
      Hail: {does: deal 3d6}
      Whistle: {does: summon Hawk}
      Parry: {when: hurt, asks: true, does: deal 1d8}
      Rally: {when: bloodied, targets: self, does: heal 1}
  Tom:
    initiative: 10
    stats: {Health: 30}

bestiary:
  Hawk: {stats: {Health: 6}, abilities: {Peck: {range: 1, does: deal 2}}}
  Boar:
    initiative: 5
    stats: {Health: 40}
    abilities:
      Grunt: {does: deal 3}
