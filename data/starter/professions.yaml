# The base template and the professions of the starter set.
# All of these numbers are Tabletick's own, and not the games' authors'.

base:
  stats: {Health: 30}
  attributes:
    Strength: {max_intensity: 10, endurance: 14}
    Agility: {max_intensity: 10, endurance: 14}
    Logic: {max_intensity: 10, endurance: 14}
    Presence: {max_intensity: 10, endurance: 14}
  skills:
    Run: {max_intensity: 8, endurance: 14, speed: true}
    Notice: {max_intensity: 8, endurance: 14}

professions:
  Warden:
    attributes:
      Strength: {max_intensity: 4, endurance: 14}
    skills:
      Fight: {max_intensity: 7, endurance: 14}
      Hold the Line: {max_intensity: 6, endurance: 21}
    unique: [Hold the Line]
    duties: [stand one night's watch a week, answer the muster horn]
  Scout:
    attributes:
      Agility: {max_intensity: 3, endurance: 10}
    skills:
      Run: {max_intensity: 4, endurance: 21, speed: true}
      Climb: {max_intensity: 6, endurance: 10}
      Pathfind: {max_intensity: 6, endurance: 14}
    unique: [Pathfind]
    duties: [walk the boundary each season, report every new trail]
  Courier:
    attributes:
      Agility: {max_intensity: 2, endurance: 14}
    skills:
      Run: {max_intensity: 7, endurance: 28, speed: true}
      Cipher: {max_intensity: 5, endurance: 7}
    unique: [Cipher]
    duties: [carry any sealed letter that is going your way]
  Smith:
    attributes:
      Strength: {max_intensity: 5, endurance: 21}
    skills:
      Mend: {max_intensity: 6, endurance: 14}
      Temper: {max_intensity: 6, endurance: 10}
    unique: [Temper]
    duties: [work a day a month at the guild forge, teach one apprentice]
  Physician:
    attributes:
      Logic: {max_intensity: 3, endurance: 10}
    skills:
      Nurse: {max_intensity: 6, endurance: 21}
      Surgery: {max_intensity: 6, endurance: 7}
    unique: [Surgery]
    duties: [turn nobody away, keep a casebook for the college]
  Archivist:
    attributes:
      Logic: {max_intensity: 5, endurance: 21}
    skills:
      Research: {max_intensity: 7, endurance: 21}
      Dead Tongues: {max_intensity: 5, endurance: 7}
    unique: [Dead Tongues]
    duties: [copy one failing book a year]
  Ferrier:
    attributes:
      Strength: {max_intensity: 2, endurance: 21}
    skills:
      Swim: {max_intensity: 6, endurance: 14}
      Read the River: {max_intensity: 6, endurance: 14}
    unique: [Read the River]
    duties: [sound the fords after each flood, carry guild members free]
  Minister:
    any_doctrine: true
    attributes:
      Presence: {max_intensity: 5, endurance: 14}
    skills:
      Preach: {max_intensity: 7, endurance: 14}
      Instil Phobia: {max_intensity: 6, endurance: 7}
      Lift Phobia: {max_intensity: 6, endurance: 7}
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
    unique: [Keep Cover]
    duties: [check the dead drop weekly, keep one false name in good standing]
  Cinematic Illusionist:
    implants: doctrine
    attributes:
      Presence: {max_intensity: 3, endurance: 7}
    skills:
      Perform: {max_intensity: 6, endurance: 14}
      Stage Illusion: {max_intensity: 7, endurance: 7}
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
    unique: [Recondition]
    duties: [sit with a held avatar each week, testify at release hearings]
