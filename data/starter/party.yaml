# Four ready characters: one for each game, and one who uses all three.
# All of these numbers are Tabletick's own, and not the games' authors'.
# An attack is against AC + Agility / 2. Agility is a plain value for most, and for Sable and Hale
# a trait, so that they dodge as hard as they choose to. Ranges and areas are in spaces, and count only
# on a map. Each has one reaction, which comes last.
# A Manifestation's `effect` is its short form, written out so that a range can stand beside it.

characters:
  Sable:
    notes: A lamplighter who never says what she used to be. She plays all three games.
    initiative: 1d20+3
    soul_link: Lantern
    stats:
      Health: 36
      Energy: {max: 80, regen: 2}
    values: {AC: 11}
    abilities:
      Veil:
        channel: {Energy: 25}
        gives: {attacked: disadvantage}
        text: Foes roll twice to hit her and take the lower
      Ember Blade:
        instant: {Energy: 10}
        channel: {Energy: 20}
        gives: {deals: 1d6}
        text: Her blows deal 1d6 more
      Dart:
        instant: {Energy: 8}
        variables: {damage: 2}
        range: 8
        attack: 1d20 + 6 vs AC + Agility / 2
        does: deal (1 + damage)d8 piercing
        text: 1d8 damage, and 1d8 more a step
      Tempest:
        instant: {Energy: 20}
        rank: 3
        targets: enemies
        range: 10
        area: burst 3
        save: 1d20 + Agility / 2 vs 12 + rank
        does: deal (rank)d4 thunder
        otherwise: half
        text: 1d4 damage a rank to every foe in the storm, or half to those who duck
    attributes:
      Agility: {max_intensity: 20, endurance: 70}
    skills:
      Run: {max_intensity: 16, endurance: 56, speed: true}
    manifestations:
      Moth:
        bond: 3
        tier: d6
        abilities:
          Scorch: {range: 4, effect: deal power + sync}
          Dazzle: {range: 4, effect: inflict Blinded sync}
          Cocoon:
            when: hurt
            asks: true
            uses: 1 per round
            instant: {Energy: 5}
            targets: self
            does: temp sync + Agility / 4
            text: The moth wraps her against the next blow

  Odile:
    notes: A weather-worker in debt to her guild. She plays Tatha.
    initiative: 1d20+1
    soul_link: Lantern
    stats:
      Health: 30
      Energy: {max: 100, regen: 2}
      Focus: 40
    values: {AC: 10, Agility: 4}
    abilities:
      Aegis:
        channel: {Energy: 30}
        targets: one
        range: 8
        gives: {takes: -3}
        text: One ally takes 3 less from each blow
      Updraft: {channel: {Energy: 40}, targets: self, does: inflict Flying, text: She flies}
      Spark:
        instant: {Energy: 10}
        rank: 2
        variables: {damage: 4, range: 2}
        restrictions: {touch: 1}
        range: (6 + 4 * range) * (1 - touch)
        attack: 1d20 + 6 vs AC + Agility / 2
        does: deal (rank)d6 lightning
        text: 1d6 damage a rank. A step of range adds 4 spaces
      Tempest:
        instant: {Energy: 20}
        rank: 3
        targets: enemies
        range: 10
        area: burst 3
        save: 1d20 + Agility / 2 vs 12 + rank
        does: deal (rank)d4 thunder
        otherwise: half
        text: 1d4 damage a rank to every foe in the storm, or half to those who duck
      Rime:
        instant: {Energy: 10}
        channel: {Energy: 15}
        range: 8
        does: inflict Frostbitten
        text: Freezes one foe for 1d6 a tick, as long as she keeps it up
      Mend:
        instant: {Energy: 10, Focus: 10}
        variables: {healing: 3}
        range: 3
        does: heal (rank)d8, cure Bleeding
        text: Heals 1d8 a rank, and stops bleeding
      Second Wind: {channel: {Focus: 15}, raises: {Health: 10}}
      Farsight:
        instant: {Focus: 5}
        channel: {Focus: 10}
        targets: self
        does: inflict Scrying
        text: She sees through any open flame
      Gust:
        instant: {Energy: 5}
        variables: {force: 3, width: 2}
        restrictions: {wind-up: 2}
        targets: any
        range: 6
        area: burst width
        does: push 2 * (rank - width)
        text: Pushes 2 spaces, and 2 more a step of force. Width catches those nearby
      Backlash:
        when: hit
        asks: true
        uses: 1 per round
        instant: {Energy: 5}
        variables: {damage: 2}
        range: 8
        does: deal (rank)d6 lightning
        text: Whoever hits her takes 1d6 a rank
    equipment:
      Lodestone: {raises: {Energy: 20}, worn: false}

  Hale:
    notes: A quarryman who carries everyone's pack. He plays Intensity.
    initiative: 1d20
    stats: {Health: 52}
    items: {Gold: 20}
    values: {AC: 11}
    gives: {takes: -(Agility / 4)} # he rolls with a blow
    abilities:
      Smash:
        range: 1
        attack: Fight + Strength + Hammer vs AC + Agility / 2
        does: deal 2 + margin / 2 bludgeoning
        text: The harder he swings, the more it deals
      Topple:
        range: 1
        attack: Strength vs AC + Agility / 2
        does: deal 2 bludgeoning, inflict Prone 1
        text: Knocks one foe flat for a round
      Backswing:
        when: missed
        asks: true
        uses: 1 per round
        range: 1
        attack: Fight + Strength vs AC + Agility / 2
        does: deal 1 + margin / 4 bludgeoning
        text: Answers a miss, so it pays to dodge hard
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
    items:
      Tonic: {count: 2, targets: one, range: 1, does: heal 2d4 + 2}
    values: {AC: 10, Agility: 6}
    manifestations:
      Old Horn: # a Brute
        bond: 2
        tier: d12
        abilities:
          Maul: {range: 1, effect: "deal power, push sync"}
          Trample: {range: 1, effect: "deal power, inflict Prone sync"}
      Magpie: # a Trickster
        bond: 5
        tier: d6
        abilities:
          Peck: {range: 6, effect: "deal power, inflict Distracted sync"}
          Preen: {range: 6, effect: heal sync + 2}
          Scold:
            when: hurt
            asks: true
            uses: 1 per round
            range: 6
            does: deal 1 + sync / 3, inflict Distracted 1
            text: The magpie flies at whoever hurt her
