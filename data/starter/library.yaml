# What new characters pick from. All of these numbers are Tabletick's own.

library:
  tatha:
    picks: 4
    stats:
      Energy: {max: 100, regen: 2}
    values: {Agility: 4}
    abilities:
      Bolt:
        instant: {Energy: 6}
        rank: 2
        variables: {damage: 4}
        range: 8
        attack: 1d20 + 6 vs AC + Agility / 2
        does: deal (rank)d8 force
        text: A plain attack from afar
      Flame Touch:
        instant: {Energy: 8}
        rank: 2
        variables: {damage: 3}
        range: 1
        attack: 1d20 + 7 vs AC + Agility / 2
        does: deal (rank)d8 fire, inflict Smouldering 2
        text: Sets one foe alight
      Hailstorm:
        instant: {Energy: 18}
        rank: 2
        targets: enemies
        range: 8
        area: burst 2
        save: 1d20 + Agility / 2 vs 12 + rank
        does: deal (rank)d6 cold
        otherwise: half
        text: Batters every foe under the cloud
      Thunderclap:
        instant: {Energy: 12}
        rank: 2
        targets: enemies
        area: around 1
        save: 1d20 + Agility / 2 vs 12 + rank
        does: deal (rank)d6 thunder, push 2
        otherwise: half
        text: Throws back those who crowd in
      Siphon:
        instant: {Energy: 10}
        rank: 2
        range: 4
        attack: 1d20 + 6 vs AC + Agility / 2
        does: deal (rank)d6 necrotic, heal 2 * rank to self
        text: Takes a little life, and keeps it
      Snare:
        instant: {Energy: 10}
        range: 6
        save: 1d20 + Agility / 2 vs 13 + rank
        does: inflict Grappled
        text: Roots hold one foe until it breaks free
      Glare:
        instant: {Energy: 10}
        range: 6
        save: 1d20 + Agility / 2 vs 13 + rank
        does: inflict Blinded 2
        text: A flash that blinds one foe
      Knit:
        instant: {Energy: 12}
        variables: {healing: 3}
        range: 3
        does: heal (rank)d8 + 2, cure Bleeding
        text: Closes an ally's wounds
      Ward:
        channel: {Energy: 25}
        targets: one
        range: 6
        gives: {takes: -2}
        text: Softens each blow on one ally
      Stoneskin:
        channel: {Energy: 20}
        targets: self
        gives: {values: {AC: 3}}
        text: Harder to hit, for as long as it is kept up
      Keen Edge:
        channel: {Energy: 20}
        targets: self
        gives: {deals: 1d4}
        text: Every blow bites deeper
      Levitate:
        channel: {Energy: 35}
        targets: self
        does: inflict Flying
        text: Rises out of easy reach
      Rebuke:
        when: hit
        asks: true
        uses: 1 per round
        instant: {Energy: 5}
        range: 6
        does: deal (rank)d6 radiant
        text: Answers a hit at once

  manifest:
    picks: 3
    values: {Agility: 6}
    abilities:
      Rend: {range: 1, effect: deal power + sync, text: All of its strength in one blow}
      Sting: {range: 6, effect: deal power, text: A plain attack from afar}
      Batter: {range: 1, effect: "deal power, push sync", text: Drives a foe back}
      Hook: {range: 4, effect: "deal power - 1, pull sync", text: Drags a foe near}
      Fell: {range: 1, effect: "deal power, inflict Prone sync", text: Knocks a foe flat}
      Gash: {range: 1, effect: "deal power - 1, inflict Bleeding sync", text: A wound that stays open}
      Ignite: {range: 4, effect: "deal power / 2, inflict Smouldering sync", text: Sets a foe alight}
      Harry: {range: 6, effect: "deal power - 1, inflict Distracted sync", text: Opens a foe to others}
      Loom: {range: 4, effect: "deal power / 2, inflict Frightened sync", text: Shakes a foe's aim}
      Sweep: {targets: enemies, area: around 1, does: deal power / 2 + sync, text: Strikes all who are near}
      Soothe: {range: 4, effect: heal sync + power / 2, text: Tends an ally}
      Shelter: {range: 4, effect: temp sync + power / 2, text: Stands between an ally and harm}
      Lash Out:
        when: hurt
        asks: true
        uses: 1 per round
        range: 2
        does: deal 1 + sync
        text: It answers a wound, asked or not
