# Four ready characters: one for each game, and one who uses all three.
# All of these numbers are Tabletick's own, and not the games' authors'.

characters:
  Sable:
    notes: A lamplighter who never says what she used to be. She plays all three games.
    initiative: 1d20+3
    soul_link: Lantern
    stats:
      Health: 36
      Energy: {max: 80, regen: 2}
    abilities:
      Veil: {channel: {Energy: 25}, text: Foes roll twice to hit her and take the lower}
      Ember Blade: {instant: {Energy: 10}, channel: {Energy: 20}, text: Her blows deal 1d6 more}
      Dart:
        instant: {Energy: 8}
        variables: {damage: 2}
        text: 1d8 damage, and 1d8 more a step
      Tempest: {instant: {Energy: 20}, rank: 3, text: 1d4 damage a rank to every foe}
    attributes:
      Agility: {max_intensity: 20, endurance: 70}
    skills:
      Run: {max_intensity: 16, endurance: 56, speed: true}
    manifestations:
      Moth:
        bond: 3
        tier: d6
        abilities:
          Scorch: deal power + sync
          Dazzle: inflict Blinded sync

  Odile:
    notes: A weather-worker in debt to her guild. She plays Tatha.
    initiative: 1d20+1
    soul_link: Lantern
    stats:
      Health: 30
      Energy: {max: 100, regen: 2}
      Focus: 40
    abilities:
      Aegis: {channel: {Energy: 30}, text: One ally takes 3 less from each blow}
      Updraft: {channel: {Energy: 40}, text: She flies}
      Spark:
        instant: {Energy: 10}
        rank: 2
        variables: {damage: 4, range: 2}
        restrictions: {touch: 1}
        text: 1d6 damage a rank
      Tempest: {instant: {Energy: 20}, rank: 3, text: 1d4 damage a rank to every foe}
      Rime: {instant: {Energy: 10}, channel: {Energy: 15}, text: "Overpowers one foe, for 1d6 a tick"}
      Mend: {instant: {Energy: 10, Focus: 10}, variables: {healing: 3}, text: Heals 1d8 a rank}
      Second Wind: {channel: {Focus: 15}, raises: {Health: 10}}
      Farsight: {instant: {Focus: 5}, channel: {Focus: 10}, text: She sees through any open flame}
      Gust:
        instant: {Energy: 5}
        variables: {force: 3, width: 2}
        restrictions: {wind-up: 2}
        text: Pushes 2 yards a rank
    equipment:
      Lodestone: {raises: {Energy: 20}, worn: false}

  Hale:
    notes: A quarryman who carries everyone's pack. He plays Intensity.
    initiative: 1d20
    stats: {Health: 52}
    attributes:
      Strength: {max_intensity: 28, endurance: 126}
      Agility: {max_intensity: 14, endurance: 70}
    skills:
      Fight: {max_intensity: 20, endurance: 112}
      Run: {max_intensity: 18, endurance: 84, speed: true}
      Climb: {max_intensity: 14, endurance: 49}
    specialties:
      Hammer: {of: Fight, bonus: 2}
    marks: {Compassion: 2}

  Wren:
    notes: A goatherd with two spirits who dislike each other. She plays Manifest.
    initiative: 1d20+2
    stats: {Health: 34}
    manifestations:
      Old Horn: # a Brute
        bond: 2
        tier: d12
        abilities:
          Maul: deal power, push sync
          Trample: deal power, inflict Prone sync
      Magpie: # a Trickster
        bond: 5
        tier: d6
        abilities:
          Peck: deal power, inflict Distracted sync
          Preen: heal sync + 2
