# Something of every key that an act reads.
conditions:
  Keen: {gives: {attacks: 1d4}}
  Reeling: {gives: {attacked: advantage, saves: disadvantage}}
  Bound: {gives: {helpless: true}, ends: 1d20 + Grit vs 12}
  Alight: {does: deal level fire}
  Chained: {does: drain 1 Health}
  Cursed: {gives: {values: {Guard: -3}, attacks: -1}}

characters:
  Ines:
    initiative: 18
    stats: {Health: 30, Energy: 60}
    values: {Guard: 12, Might: 2, Grit: 1}
    abilities:
      Spear: {attack: 1d20 + Might vs Guard, does: deal 1d6 + Might piercing}
      Flame:
        instant: {Energy: 10}
        variables: {heat: 2}
        restrictions: {slow: 1}
        targets: enemies
        save: 1d20 + Grit vs 12
        does: deal (1 + heat)d4 fire, inflict Alight 2
        otherwise: half
      Chain: {channel: {Energy: 10}, does: inflict Chained}
      Shelter: {channel: {Energy: 10}, targets: one, gives: {takes: -2, values: {Guard: 1}}}
      Salve: {does: "heal 4, cure Alight"}
      Leech: {attack: 1d20 vs Guard, does: "drain 5 Energy, heal min(margin, 3) to self"}
      Flurry: {does: "use Spear, use Spear"}
    manifestations:
      Owl:
        bond: 2
        tier: d6
        abilities:
          Rake: deal power + 1d4, push sync
          Stare: {instant: {Energy: 5}, save: 1d20 + Grit vs 8 + power, does: inflict Bound sync}
  Joss:
    initiative: 8
    stats: {Health: 40, Energy: {max: 30, regen: 1d4}}
    values: {Guard: 10, Grit: 3}
    skills:
      Brawl: {max_intensity: 16, endurance: 140}
    abilities:
      Punch: {attack: Brawl + 4 vs Guard, does: deal 1 + margin}
      Chain: {channel: {Energy: 10}, does: inflict Chained}

bestiary:
  Ghoul:
    initiative: 12
    stats: {Health: 20, Energy: 6}
    values: {Guard: 11, Grit: 0}
    gives: {resists: [piercing], vulnerable: [fire]}
    abilities:
      Claw: {attack: 1d20 + 3 vs Guard, does: deal 1d4 + 1}
