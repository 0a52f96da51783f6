# The table that most tests start from. Its numbers suit the worked examples in the manual.
characters:
  Ash:
    initiative: 17
    stats: {Health: 40, Energy: 100}
    abilities:
      Ward: {channel: {Energy: 30}}
      Soar: {channel: {Energy: 40}}
      Bolt:
        instant: {Energy: 20}
        rank: 2
        variables: {damage: 3, range: 2}
        restrictions: {touch: 1}
      Flare: {instant: {Energy: 10}, channel: {Energy: 15}}
      Chorus: {instant: {Energy: 20}, rank: 3}
      Dome: {channel: {Energy: 20}, rank: 3}
      Swell: {channel: {Energy: 10}, raises: {Health: 10}}
    equipment:
      Torc: {raises: {Energy: 20}, worn: false}
    attributes:
      Strength: {max_intensity: 24, endurance: 70}
    skills:
      Run: {max_intensity: 16, endurance: 14, speed: true}
    specialties:
      Hills: {of: Run, bonus: 2}
    manifestations:
      Ember:
        bond: 5
        tier: d6
        abilities:
          Lash: deal power, push sync
          Hex: inflict Slow sync
          Balm: heal sync + 2
  Bram:
    initiative: 12
    stats:
      Health: 55
      Energy: {max: 100, regen: 2}
    abilities:
      Chorus: {instant: {Energy: 20}, rank: 3}
      Dome: {channel: {Energy: 20}, rank: 3}
    attributes:
      Grip: {max_intensity: 16, endurance: 7}
      Wind: {max_intensity: 8}
    skills:
      Run: {max_intensity: 72, endurance: 70, speed: true}
  Cleo:
    initiative: 5
    stats: {Health: 30, Energy: 100}
    abilities:
      Chorus: {instant: {Energy: 20}, rank: 3}
      Dome: {channel: {Energy: 20}, rank: 3}
    manifestations:
      Hound: {bond: 2, tier: d12, abilities: {Bite: deal power}}

bestiary:
  Goblin: {initiative: 9, stats: {Health: 7}}
  Troll: {initiative: 3, armor: 2, stats: {Health: 59}}

encounters:
  Cellar:
    Goblin: 2
    Troll: {count: 1, hidden: true}

base:
  stats: {Health: 20}
  attributes:
    Strength: {max_intensity: 8, endurance: 7}
  skills:
    Notice: {max_intensity: 6}

library:
  tatha:
    stats: {Energy: 40}
    abilities:
      Zap: {instant: {Energy: 5}, does: deal 1d4}
  manifest:
    abilities:
      Peck: deal power

professions:
  Guard:
    attributes:
      Strength: {max_intensity: 4, endurance: 7}
    skills:
      Pike: {max_intensity: 7, endurance: 3}
    values: {Guile: 1}
    abilities:
      Jab: {does: deal 1 + Pike / 4}
    unique: [Pike]
    duties: [watch the gate]
  Seer:
    any_doctrine: true
    skills:
      Omens: {max_intensity: 6}
  Mole:
    implants: skills
    skills:
      Sneak: {max_intensity: 3}
  Actor:
    implants: doctrine
