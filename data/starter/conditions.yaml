# The conditions that the starter party and its foes inflict, and a few that any table wants.
# All of these numbers are Tabletick's own, and not the games' authors'.

conditions:
  Prone: {text: On the ground, gives: {attacks: disadvantage, attacked: advantage, speed: -3}}
  Blinded: {text: Sees nothing, gives: {attacks: disadvantage, attacked: advantage, deals: -2}}
  Dazed: {text: Slow to answer, gives: {attacks: -2, saves: -2}}
  Distracted: {text: Looking the wrong way, gives: {attacked: advantage, takes: 1}}
  Deafened: {text: Hears only the bell, gives: {saves: disadvantage}}
  Stunned: {text: Can do nothing, gives: {helpless: true, attacked: advantage}}
  Grappled: {text: Held fast, gives: {attacks: disadvantage, speed: -100}, ends: 1d20 + Agility / 2 vs 13}
  Frightened: {text: Would rather be elsewhere, gives: {attacks: disadvantage}}
  Bleeding: {text: An open wound, does: drain 2 Health}
  Smouldering: {text: Clothes alight, does: deal 1d4 fire}
  Frostbitten: {text: In the grip of Rime, does: deal 1d6 cold, gives: {speed: -2}}
  Drowning: {text: Dragged under, does: drain 1d6 Health, gives: {speed: -3}}
  Lured: {text: Following the light, does: drain 1d10 Energy}
  Fogbound: {text: Sees ten yards, gives: {attacks: disadvantage}}
  Flying: {text: Out of easy reach, gives: {attacked: disadvantage, immune: [Prone], speed: 2}}
  Scrying: {text: Sees through any open flame, gives: {immune: [Blinded, Fogbound]}}
  Waxed: {text: Stiff with cooling wax, gives: {attacks: -2, speed: -3}}
  Vigil: {text: "When this runs out, the Great Candle flares"}
  Molten: {text: "His shell has run, and he burns", gives: {values: {AC: -3}, deals: 2, speed: 3}}
