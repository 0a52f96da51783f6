# The base template and the professions of the starter set.
# All of these numbers are Tabletick's own, and not the games' authors'.

base:
  stats: {Health: 30}
  values: {AC: 11}
  attributes:
    Strength: {max_intensity: 10, endurance: 14}
    Agility: {max_intensity: 10, endurance: 14}
    Logic: {max_intensity: 10, endurance: 14}
    Presence: {max_intensity: 10, endurance: 14}
  skills:
    Run: {max_intensity: 8, endurance: 14, speed: true}
    Notice: {max_intensity: 8, endurance: 14}
  abilities:
    Strike:
      range: 1
      attack: 1d20 + Strength / 2 vs AC + Agility / 2
      does: deal 1d6 + Strength / 3 bludgeoning
      text: With whatever is to hand. Raise Strength to hit harder, and Agility to dodge

professions:
  Warden:
    attributes:
      Strength: {max_intensity: 4, endurance: 14}
    skills:
      Fight: {max_intensity: 7, endurance: 14}
      Hold the Line: {max_intensity: 6, endurance: 21}
    values: {AC: 2}
    abilities:
      Cleave:
        range: 1
        attack: 1d20 + Fight / 2 vs AC + Agility / 2
        does: deal 1d8 + (Fight + Strength) / 4 slashing
        text: A trained blow
    unique: [Hold the Line]
    duties: [stand one night's watch a week, answer the muster horn]
  Scout:
    attributes:
      Agility: {max_intensity: 3, endurance: 10}
    skills:
      Run: {max_intensity: 4, endurance: 21, speed: true}
      Climb: {max_intensity: 6, endurance: 10}
      Pathfind: {max_intensity: 6, endurance: 14}
    values: {AC: 1}
    abilities:
      Arrow:
        range: 10
        attack: 1d20 + Agility / 2 vs AC + Agility / 2
        does: deal 1d8 + Agility / 4 piercing
        text: A shot from cover
    unique: [Pathfind]
    duties: [walk the boundary each season, report every new trail]
  Courier:
    attributes:
      Agility: {max_intensity: 2, endurance: 14}
    skills:
      Run: {max_intensity: 7, endurance: 28, speed: true}
      Cipher: {max_intensity: 5, endurance: 7}
    values: {AC: 1}
    abilities:
      Barge:
        range: 1
        attack: 1d20 + Run / 2 vs AC + Agility / 2
        does: deal 1d6 + Run / 3 bludgeoning, push 1
        text: A shoulder, at speed
    unique: [Cipher]
    duties: [carry any sealed letter that is going your way]
  Smith:
    attributes:
      Strength: {max_intensity: 5, endurance: 21}
    skills:
      Mend: {max_intensity: 6, endurance: 14}
      Temper: {max_intensity: 6, endurance: 10}
    values: {AC: 1}
    abilities:
      Sledge:
        range: 1
        attack: 1d20 + Strength / 2 vs AC + Agility / 2
        does: deal 1d10 + Strength / 3 bludgeoning
        text: The big hammer
    unique: [Temper]
    duties: [work a day a month at the guild forge, teach one apprentice]
  Physician:
    attributes:
      Logic: {max_intensity: 3, endurance: 10}
    skills:
      Nurse: {max_intensity: 6, endurance: 21}
      Surgery: {max_intensity: 6, endurance: 7}
    abilities:
      Bind Wounds:
        range: 1
        uses: 3 per rest
        does: heal 1d8 + Nurse / 2, cure Bleeding
        text: Tends an ally
    unique: [Surgery]
    duties: [turn nobody away, keep a casebook for the college]
  Archivist:
    attributes:
      Logic: {max_intensity: 5, endurance: 21}
    skills:
      Research: {max_intensity: 7, endurance: 21}
      Dead Tongues: {max_intensity: 5, endurance: 7}
    abilities:
      Find the Flaw:
        range: 8
        save: 1d20 vs 8 + Research / 2
        does: inflict Distracted 2
        text: Tells the others where to strike
    unique: [Dead Tongues]
    duties: [copy one failing book a year]
  Ferrier:
    attributes:
      Strength: {max_intensity: 2, endurance: 21}
    skills:
      Swim: {max_intensity: 6, endurance: 14}
      Read the River: {max_intensity: 6, endurance: 14}
    abilities:
      Boathook:
        range: 2
        attack: 1d20 + Strength / 2 vs AC + Agility / 2
        does: deal 1d6 + Strength / 3 piercing, pull 1
        text: Reaches, and drags
    unique: [Read the River]
    duties: [sound the fords after each flood, carry guild members free]
  Minister:
    any_doctrine: true
    attributes:
      Presence: {max_intensity: 5, endurance: 14}
    skills:
      Minister Doctrine: {max_intensity: 7}
      Preach: {max_intensity: 7, endurance: 14}
      Instil Phobia: {max_intensity: 6, endurance: 7}
      Lift Phobia: {max_intensity: 6, endurance: 7}
    abilities:
      Denounce:
        range: 6
        save: 1d20 vs 8 + Preach / 2
        does: deal 1d4 + Presence / 4 psychic, inflict Frightened 2
        text: Puts the fear in one foe
    unique: [Instil Phobia, Lift Phobia]
    duties: [lead the weekly meeting, visit those who have stopped coming]
  Spy:
    implants: skills
    attributes:
      Logic: {max_intensity: 2, endurance: 7}
      Agility: {max_intensity: 2, endurance: 7}
    skills:
      Sneak: {max_intensity: 6, endurance: 14}
      Keep Cover: {max_intensity: 6, endurance: 21}
    abilities:
      Stiletto:
        range: 1
        attack: 1d20 + Sneak / 2 + 2 vs AC + Agility / 2
        does: deal 1d4 + Sneak / 3 piercing, inflict Bleeding 2
        text: Where the armor isn't
    unique: [Keep Cover]
    duties: [check the dead drop weekly, keep one false name in good standing]
  Cinematic Illusionist:
    implants: doctrine
    attributes:
      Presence: {max_intensity: 3, endurance: 7}
    skills:
      Perform: {max_intensity: 6, endurance: 14}
      Stage Illusion: {max_intensity: 7, endurance: 7}
    abilities:
      Flash Powder:
        range: 4
        save: 1d20 + Agility / 2 vs 10 + Perform / 2
        does: inflict Blinded 2
        text: Blinds one foe
    unique: [Stage Illusion]
    duties: [mount one showing a season]
  Rehabilitationist:
    implants: doctrine
    attributes:
      Presence: {max_intensity: 2, endurance: 14}
      Logic: {max_intensity: 2, endurance: 7}
    skills:
      Counsel: {max_intensity: 6, endurance: 21}
      Recondition: {max_intensity: 6, endurance: 7}
    abilities:
      Steady:
        range: 4
        does: temp 1d6 + Counsel / 2, cure Frightened
        text: Talks an ally through it
    unique: [Recondition]
    duties: [sit with a held avatar each week, testify at release hearings]
