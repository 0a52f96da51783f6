# Foes and encounters for the starter party. Each foe has a Power roll, and most a weapon too.
# Speeds, ranges, areas and spaces count only on a map.
# All of these numbers are Tabletick's own, and not the games' authors'.

bestiary:
  Bandit:
    initiative: 1d20+1
    stats: {Health: 2d6+10}
    items: {Gold: 4}
    values: {AC: 10, Agility: 4}
    abilities:
      Knife:
        range: 1
        attack: 1d20 + 4 vs AC + Agility / 2
        does: deal 1d8 + 2 piercing
    manifestations:
      Cudgel:
        bond: 2
        tier: d8
        abilities:
          Club: {range: 1, effect: deal power + sync}
  Slinger:
    initiative: 1d20+3
    stats: {Health: 2d4+7}
    items: {Gold: 2}
    values: {AC: 9, Agility: 6}
    abilities:
      Shot:
        range: 10
        attack: 1d20 + 5 vs AC + Agility / 2
        does: deal 1d6 + 1 bludgeoning
    manifestations:
      Sling:
        bond: 1
        tier: d8
        abilities:
          Stone: {range: 10, effect: "deal power, inflict Dazed sync"}
  Toll Captain:
    notes: Takes a bribe if he is bloodied and it is offered politely.
    initiative: 1d20+2
    tactics: {prefers: [Lunge]}
    stats: {Health: 48, Energy: 40}
    items: {Gold: 35, Toll Key: {text: Opens the strongbox under the bridge}}
    values: {AC: 13, Agility: 4}
    abilities:
      Rally:
        channel: {Energy: 20}
        targets: allies
        range: 8
        gives: {attacks: 1, immune: [Frightened]}
        text: His bandits don't flee
      Lunge:
        range: 2
        attack: 1d20 + 6 vs AC + Agility / 2
        does: deal 2d6 + 3 piercing
    manifestations:
      Sabre:
        bond: 3
        tier: d8
        abilities:
          Slash: {range: 1, effect: deal power + sync + 2}
  Mastiff:
    initiative: 1d20+4
    speed: 8
    stats: {Health: 2d6+6}
    values: {AC: 9, Agility: 6}
    skills:
      Run: {max_intensity: 48, endurance: 70, speed: true}
    manifestations:
      Jaws:
        bond: 2
        tier: d6
        abilities:
          Bite: {range: 1, effect: "deal power, inflict Prone sync"}
  Goblin:
    initiative: 1d20+2
    stats: {Health: 7}
    values: {AC: 9, Agility: 6}
    manifestations:
      Shiv:
        bond: 1
        tier: d6
        abilities:
          Stab: {range: 1, effect: deal power}
  Wolf:
    initiative: 1d20+3
    speed: 8
    stats: {Health: 2d8+4}
    values: {AC: 10, Agility: 6}
    skills:
      Run: {max_intensity: 64, endurance: 98, speed: true}
    manifestations:
      Fangs:
        bond: 2
        tier: d8
        abilities:
          Bite: {range: 1, effect: deal power}
  Bog Leech:
    initiative: 1d20-2
    speed: 4
    stats: {Health: 2d4+7}
    values: {AC: 9, Agility: 0}
    manifestations:
      Sucker:
        bond: 2
        tier: d4
        abilities:
          Latch: {range: 1, effect: "deal power + sync + 1, inflict Bleeding 3"}
  Drowned Man:
    initiative: 1d20-3
    speed: 4
    stats:
      Health: {max: 24, regen: 1}
    values: {AC: 10, Agility: 0}
    gives: {resists: [cold], immune: [Bleeding]}
    abilities:
      Throttle:
        range: 1
        attack: 1d20 + 4 vs AC + Agility / 2
        does: deal 1d8 + 3 bludgeoning, inflict Grappled
    manifestations:
      Cold Hands:
        bond: 2
        tier: d8
        abilities:
          Drag: {range: 2, effect: "deal power + 3, pull sync"}
  Marsh Light:
    initiative: 1d20+6
    speed: 8
    stats: {Health: 16, Energy: 40}
    values: {AC: 9, Agility: 12}
    abilities:
      Lure: {channel: {Energy: 20}, range: 8, does: inflict Lured, text: Draws 1d10 Energy a tick from one traveller}
    manifestations:
      Glimmer:
        bond: 4
        tier: d4
        abilities:
          Flare: {range: 4, effect: "deal power, inflict Blinded 1"}
  Reed Witch:
    initiative: 1d20+2
    stats:
      Health: 48
      Energy: {max: 90, regen: 3}
    values: {AC: 11, Agility: 4}
    abilities:
      Fog: {channel: {Energy: 30}, targets: enemies, range: 12, does: inflict Fogbound, text: Her foes see ten yards}
      Undertow:
        instant: {Energy: 15}
        channel: {Energy: 20}
        range: 8
        save: 1d20 + Agility / 2 vs 14
        does: inflict Drowning
        text: Drags a wader under, for 1d6 a tick
    manifestations:
      Heron:
        bond: 3
        tier: d10
        abilities:
          Spear: {range: 4, effect: deal power + sync + 3}
  Cinder Imp:
    initiative: 1d20+5
    speed: 7
    stats: {Health: 2d4+8}
    values: {AC: 9, Agility: 8}
    gives: {immune: [fire, Smouldering], vulnerable: [cold]}
    manifestations:
      Sparks:
        bond: 3
        tier: d4
        abilities:
          Singe: {range: 3, effect: "deal power + 1, inflict Smouldering sync"}
  Kiln Guard:
    initiative: 1d20
    speed: 5
    armor: 1
    stats: {Health: 32}
    values: {AC: 14, Agility: 2}
    abilities:
      Halberd:
        range: 2
        attack: 1d20 + 5 vs AC + Agility / 2
        does: deal 1d10 + 3 slashing
    attributes:
      Strength: {max_intensity: 22, endurance: 98}
    manifestations:
      Poker:
        bond: 2
        tier: d8
        abilities:
          Jab: {range: 2, effect: "deal power + 2, push sync"}
  Bell Golem:
    notes: It rings when struck, and every imp in the foundry hears.
    initiative: 4
    speed: 4
    armor: 2
    stats: {Health: 88}
    values: {AC: 15, Agility: 0}
    gives: {resists: [piercing], vulnerable: [thunder], immune: [Bleeding, Blinded]}
    abilities:
      Stomp:
        range: 1
        attack: 1d20 + 6 vs AC + Agility / 2
        does: deal 2d8 + 4 bludgeoning, inflict Prone 1
    attributes:
      Strength: {max_intensity: 40, endurance: 140}
    manifestations:
      Clapper:
        bond: 2
        tier: d12
        abilities:
          Toll: {range: 4, effect: "deal power + 6, inflict Deafened sync"}
  Ogre:
    initiative: 1d20-2
    speed: 5
    armor: 1
    stats: {Health: 6d10+26}
    values: {AC: 11, Agility: 0}
    abilities:
      Hurl:
        range: 8
        attack: 1d20 + 5 vs AC + Agility / 2
        does: deal 2d8 + 4 bludgeoning
    attributes:
      Strength: {max_intensity: 36, endurance: 84}
    manifestations:
      Gatepost:
        bond: 2
        tier: d12
        abilities:
          Swing: {range: 2, effect: "deal power + 2, push sync"}
  Zealot:
    initiative: 1d20+1
    stats: {Health: 18, Energy: 60}
    values: {AC: 10, Agility: 2}
    abilities:
      Chant:
        channel: {Energy: 10}
        rank: 3
        targets: allies
        range: 6
        gives: {takes: -(rank / 3)}
        text: A ward for the faithful, which is stronger sung together
    marks: {Blind Faith (Minister): 6}
    manifestations:
      Censer:
        bond: 2
        tier: d6
        abilities:
          Swing: {range: 1, effect: deal power}
  Cutpurse:
    notes: Runs rather than fights; a good start to a chase.
    initiative: 1d20+5
    speed: 7
    stats: {Health: 12}
    values: {AC: 10}
    attributes:
      Agility: {max_intensity: 18, endurance: 42}
    skills:
      Run: {max_intensity: 20, endurance: 35, speed: true}
    manifestations:
      Razor:
        bond: 3
        tier: d4
        abilities:
          Nick: {range: 1, effect: deal power}
  Tallow King:
    notes: He has two Legend a round, to spend as his enemies' turns end. Bloodied, he melts.
    initiative: 1d20+2
    speed: 4
    stats: {Health: 128, Legend: 2}
    values: {AC: 14, Agility: 0}
    gives: {immune: [fire, Smouldering, Waxed, Bleeding]}
    abilities:
      Sceptre:
        range: 2
        attack: 1d20 + 7 vs AC + Agility / 2
        does: deal 2d6 + 3 bludgeoning, push 2
      Wax Wave:
        while: Molten
        uses: 2 per fight
        targets: enemies
        area: cone 4
        save: 1d20 + Agility / 2 vs 14
        does: deal 3d6 fire, inflict Waxed 1
        otherwise: half
      Flick:
        when: enemy turn ends
        asks: true
        instant: {Legend: 1}
        range: 12
        attack: 1d20 + 6 vs AC + Agility / 2
        does: deal 1d6 + 1 fire
        text: A legendary action
      Beckon:
        when: enemy turn ends
        asks: true
        instant: {Legend: 2}
        range: 12
        save: 1d20 + Agility / 2 vs 14
        does: pull 4, inflict Prone through its turn
        text: A legendary action. They come, and they kneel
      Hold Court: {when: turn starts, targets: self, does: restore 2 Legend}
      Melt:
        when: bloodied
        uses: 1 per fight
        targets: self
        does: >-
          inflict Molten, summon 2 Wickling,
          say "His face runs, and two drips get up and walk. Now he can use Wax Wave"
    manifestations:
      Crown of Wicks:
        bond: 3
        tier: d8
        abilities:
          Drip: {range: 8, does: "deal power + 2 fire, inflict Waxed sync"}
  Chandler:
    notes: Her ritual ends if she goes down. A pillar shades whoever stands behind it.
    initiative: 1d20
    speed: 5
    stats: {Health: 48}
    values: {AC: 11, Agility: 2}
    abilities:
      Light the Candle:
        when: fight starts
        targets: self
        does: >-
          inflict Vigil 3,
          say "The Chandler lifts the Great Candle. In three rounds it will burn all whom she can see"
      Great Candle:
        when: Vigil ends
        targets: enemies
        area: around 20
        save: 1d20 + Agility / 2 vs 15
        does: deal 5d6 fire
        otherwise: half
      Trim the Wick:
        when: Vigil ends
        targets: self
        does: inflict Vigil 3, say "The Great Candle flares white, sinks, and starts to climb again"
      Gutter:
        when: down
        targets: self
        does: cure Vigil, say "The Great Candle rolls away and goes out"
    manifestations:
      Ladle:
        bond: 2
        tier: d6
        abilities:
          Spatter: {range: 14, does: "deal power fire, inflict Waxed sync"}
  Wickling:
    initiative: 1d20+3
    stats: {Health: 6}
    values: {AC: 9, Agility: 4}
    gives: {immune: [fire, Smouldering, Waxed], vulnerable: [cold]}
    abilities:
      Pop: {when: down, targets: enemies, area: around 1, does: deal 2 fire}
    manifestations:
      Flame:
        bond: 2
        tier: d4
        abilities:
          Lick: {range: 1, does: deal power + sync fire}
  Footman:
    initiative: 1d20
    stats: {Health: 16}
    values: {AC: 12, Agility: 2}
    gives: {immune: [Waxed]}
    abilities:
      Bar the Way:
        when: enemy leaves
        uses: 1 per round
        range: 1
        attack: 1d20 + 4 vs AC + Agility / 2
        does: deal 1d6 bludgeoning
    manifestations:
      Brass Cone:
        bond: 2
        tier: d8
        abilities:
          Snuff: {range: 1, does: "deal power + 1, inflict Blinded sync"}
  Grey Mother:
    notes: She leads the wolves, and wants only the dead carthorse.
    initiative: 1d20+4
    speed: 8
    stats: {Health: 40}
    values: {AC: 11, Agility: 6}
    abilities:
      Hamstring:
        range: 1
        attack: 1d20 + 6 vs AC + Agility / 2
        does: deal 2d6 + 2 piercing, inflict Prone 1
      Hackles:
        when: fight starts
        targets: self
        does: say "Wolves and raiders both want the wagon. Each goes for the nearest who isn't its own"
      Howl:
        when: bloodied
        uses: 1 per fight
        targets: enemies
        area: around 4
        save: 1d20 vs 12
        does: inflict Frightened 1
    skills:
      Run: {max_intensity: 64, endurance: 98, speed: true}
    manifestations:
      Old Fangs:
        bond: 3
        tier: d8
        abilities:
          Worry: {range: 1, does: "deal power, inflict Bleeding sync"}

encounters:
  Harrow Bridge:
    Toll Captain: 1
    Bandit: 3
    Slinger: {count: 1, hidden: true, space: N2}
  Sunken Chapel:
    Reed Witch: {count: 1, space: P5}
    Drowned Man: {count: 3, space: [J5, J7, K6]}
    Marsh Light: {count: 2, space: [L3, L9]}
    Bog Leech: {count: 2, hidden: true, space: [H3, H9]}
  The Foundry:
    Bell Golem: {count: 1, space: L6}
    Kiln Guard: {count: 3, space: [L3, L10, M6]}
    Cinder Imp: {count: 5, space: [O2, P3, N7, M10, P11]}
  Candle Hall:
    Tallow King: {count: 1, space: K6}
    Chandler: {count: 1, space: Q6}
    Footman: {count: 2, round: 3, space: [H1, H11]}
  Carrion Cross:
    Ogre: {count: 3, team: raiders, space: [F2, H2, L3]}
    Goblin: {count: 4, team: raiders, space: [E2, I3, N4, O6]}
    Slinger: {count: 1, team: raiders, hidden: true, space: P2}
    Grey Mother: {count: 1, team: wolves, space: K11}
    Wolf: {count: 4, team: wolves, space: [F11, H11, N11, P10]}
