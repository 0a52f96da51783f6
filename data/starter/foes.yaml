# Foes and encounters for the starter party. Each foe has a Power roll, and most a weapon too.
# All of these numbers are Tabletick's own, and not the games' authors'.

bestiary:
  Bandit:
    initiative: 1d20+1
    tactics: random
    stats: {Health: 2d6+10}
    items: {Gold: 4}
    values: {AC: 10, Agility: 4}
    abilities:
      Knife:
        attack: 1d20 + 4 vs AC + Agility / 2
        does: deal 1d8 + 2 piercing
    manifestations:
      Cudgel: {bond: 2, tier: d8, abilities: {Club: deal power + sync}}
  Slinger:
    initiative: 1d20+3
    tactics: random
    stats: {Health: 2d4+7}
    items: {Gold: 2}
    values: {AC: 9, Agility: 6}
    abilities:
      Shot:
        attack: 1d20 + 5 vs AC + Agility / 2
        does: deal 1d6 + 1 bludgeoning
    manifestations:
      Sling: {bond: 1, tier: d8, abilities: {Stone: "deal power, inflict Dazed sync"}}
  Toll Captain:
    notes: Takes a bribe if he is bloodied and it is offered politely.
    initiative: 1d20+2
    tactics: {prefers: [Lunge]}
    stats: {Health: 48, Energy: 40}
    items: {Gold: 35, Toll Key: {text: Opens the strongbox under the bridge}}
    values: {AC: 13, Agility: 4}
    abilities:
      Rally: {channel: {Energy: 20}, targets: allies, gives: {attacks: 1, immune: [Frightened]}, text: His bandits don't flee}
      Lunge:
        attack: 1d20 + 6 vs AC + Agility / 2
        does: deal 2d6 + 3 piercing
    manifestations:
      Sabre: {bond: 3, tier: d8, abilities: {Slash: deal power + sync + 2}}
  Mastiff:
    initiative: 1d20+4
    stats: {Health: 2d6+6}
    values: {AC: 9, Agility: 6}
    skills:
      Run: {max_intensity: 48, endurance: 70, speed: true}
    manifestations:
      Jaws: {bond: 2, tier: d6, abilities: {Bite: "deal power, inflict Prone sync"}}
  Goblin:
    initiative: 1d20+2
    stats: {Health: 7}
    values: {AC: 9, Agility: 6}
    manifestations:
      Shiv: {bond: 1, tier: d6, abilities: {Stab: deal power}}
  Wolf:
    initiative: 1d20+3
    stats: {Health: 2d8+4}
    values: {AC: 10, Agility: 6}
    skills:
      Run: {max_intensity: 64, endurance: 98, speed: true}
    manifestations:
      Fangs: {bond: 2, tier: d8, abilities: {Bite: deal power}}
  Bog Leech:
    initiative: 1d20-2
    stats: {Health: 2d4+7}
    values: {AC: 9, Agility: 0}
    manifestations:
      Sucker: {bond: 2, tier: d4, abilities: {Latch: "deal power + sync + 1, inflict Bleeding 3"}}
  Drowned Man:
    initiative: 1d20-3
    stats:
      Health: {max: 24, regen: 1}
    values: {AC: 10, Agility: 0}
    gives: {resists: [cold], immune: [Bleeding]}
    abilities:
      Throttle:
        attack: 1d20 + 4 vs AC + Agility / 2
        does: deal 1d8 + 3 bludgeoning, inflict Grappled
    manifestations:
      Cold Hands: {bond: 2, tier: d8, abilities: {Drag: "deal power + 3, pull sync"}}
  Marsh Light:
    initiative: 1d20+6
    stats: {Health: 16, Energy: 40}
    values: {AC: 9, Agility: 12}
    abilities:
      Lure: {channel: {Energy: 20}, does: inflict Lured, text: Draws 1d10 Energy a tick from one traveller}
    manifestations:
      Glimmer: {bond: 4, tier: d4, abilities: {Flare: "deal power, inflict Blinded 1"}}
  Reed Witch:
    initiative: 1d20+2
    stats:
      Health: 48
      Energy: {max: 90, regen: 3}
    values: {AC: 11, Agility: 4}
    abilities:
      Fog: {channel: {Energy: 30}, targets: enemies, does: inflict Fogbound, text: Her foes see ten yards}
      Undertow:
        instant: {Energy: 15}
        channel: {Energy: 20}
        save: 1d20 + Agility / 2 vs 14
        does: inflict Drowning
        text: Drags a wader under, for 1d6 a tick
    manifestations:
      Heron: {bond: 3, tier: d10, abilities: {Spear: deal power + sync + 3}}
  Cinder Imp:
    initiative: 1d20+5
    stats: {Health: 2d4+8}
    values: {AC: 9, Agility: 8}
    gives: {immune: [fire, Smouldering], vulnerable: [cold]}
    manifestations:
      Sparks: {bond: 3, tier: d4, abilities: {Singe: "deal power + 1, inflict Smouldering sync"}}
  Kiln Guard:
    initiative: 1d20
    armor: 1
    stats: {Health: 32}
    values: {AC: 14, Agility: 2}
    abilities:
      Halberd:
        attack: 1d20 + 5 vs AC + Agility / 2
        does: deal 1d10 + 3 slashing
    attributes:
      Strength: {max_intensity: 22, endurance: 98}
    manifestations:
      Poker: {bond: 2, tier: d8, abilities: {Jab: "deal power + 2, push sync"}}
  Bell Golem:
    notes: It rings when struck, and every imp in the foundry hears.
    initiative: 4
    armor: 2
    stats: {Health: 72}
    values: {AC: 15, Agility: 0}
    gives: {resists: [piercing], vulnerable: [thunder], immune: [Bleeding, Blinded]}
    abilities:
      Stomp:
        attack: 1d20 + 6 vs AC + Agility / 2
        does: deal 2d8 + 4 bludgeoning, inflict Prone 1
    attributes:
      Strength: {max_intensity: 40, endurance: 140}
    manifestations:
      Clapper: {bond: 2, tier: d12, abilities: {Toll: "deal power + 6, inflict Deafened sync"}}
  Ogre:
    initiative: 1d20-2
    armor: 1
    stats: {Health: 6d10+26}
    values: {AC: 11, Agility: 0}
    abilities:
      Hurl:
        attack: 1d20 + 5 vs AC + Agility / 2
        does: deal 2d8 + 4 bludgeoning
    attributes:
      Strength: {max_intensity: 36, endurance: 84}
    manifestations:
      Gatepost: {bond: 2, tier: d12, abilities: {Swing: "deal power + 2, push sync"}}
  Zealot:
    initiative: 1d20+1
    stats: {Health: 18, Energy: 60}
    values: {AC: 10, Agility: 2}
    abilities:
      Chant:
        channel: {Energy: 10}
        rank: 3
        targets: allies
        gives: {takes: -(rank / 3)}
        text: A ward for the faithful, which is stronger sung together
    marks: {Blind Faith (Minister): 6}
    manifestations:
      Censer: {bond: 2, tier: d6, abilities: {Swing: deal power}}
  Cutpurse:
    notes: Runs rather than fights; a good start to a chase.
    initiative: 1d20+5
    stats: {Health: 12}
    values: {AC: 10}
    attributes:
      Agility: {max_intensity: 18, endurance: 42}
    skills:
      Run: {max_intensity: 20, endurance: 35, speed: true}
    manifestations:
      Razor: {bond: 3, tier: d4, abilities: {Nick: deal power}}

encounters:
  Harrow Bridge:
    Toll Captain: 1
    Bandit: 3
    Slinger: {count: 1, hidden: true}
  Sunken Chapel:
    Reed Witch: 1
    Drowned Man: 2
    Marsh Light: 2
    Bog Leech: {count: 2, hidden: true}
  The Foundry:
    Bell Golem: 1
    Kiln Guard: 2
    Cinder Imp: 5
