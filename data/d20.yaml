# The usual conditions of games that roll a d20, with concentration and death saves.
# The words and the choice of what to count are Tabletick's own. What only a text says is the GM's.

conditions:
  Blinded: {text: Sees nothing, gives: {attacks: disadvantage, attacked: advantage}}
  Charmed: {text: Won't harm whoever charmed it}
  Deafened: {text: Hears nothing}
  Dominated: {text: Fights for whoever took it over, gives: {charmed: true}}
  Exhausted:
    text: Worse with each level, and dead at the sixth
    stacks: true
    gives: {attacks: 0 - 2 * level, saves: 0 - 2 * level}
    triggers:
      Collapse: {when: Exhausted reaches 6, does: kill}
  Frightened: {text: Won't go nearer to what it fears, gives: {attacks: disadvantage}}
  Grappled: {text: Held where it stands, gives: {speed: -100}}
  Incapacitated: {text: Can take no action, gives: {helpless: true}}
  Invisible: {text: Can't be seen, gives: {attacks: advantage, attacked: disadvantage}}
  Paralyzed: {text: Can't move a muscle, gives: {helpless: true, attacked: advantage}}
  Petrified:
    text: Turned to stone
    gives:
      helpless: true
      attacked: advantage
      immune: [poison, Poisoned]
      resists: [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, psychic, radiant, slashing, thunder]
  Poisoned: {text: Sick, gives: {attacks: disadvantage}}
  Prone: {text: On the ground, gives: {attacks: disadvantage, attacked: advantage, speed: -3}}
  Restrained: {text: Tied or tangled, gives: {attacks: disadvantage, attacked: advantage, speed: -100}}
  Stunned: {text: Reeling, gives: {helpless: true, attacked: advantage}}
  Unconscious: {text: Out cold, gives: {helpless: true, attacked: advantage}}

  # Give it with afflict, or let a channel hold it with: inflict Concentrating to self
  Concentrating:
    text: A wound may break its channels, unless it saves against half the harm, or 10
    triggers:
      Concentration:
        when: hurt
        targets: self
        save: 1d20 + ConSave vs max(10, harm / 2)
        does: break, cure Concentrating
      Lost Thread: {when: down, does: cure Concentrating}

  # Give it once: afflict party Mortal
  Mortal:
    text: While down, it rolls a d20 each turn. Three of 10 or more steady it, and three below kill it
    triggers:
      Death Save:
        when: turn starts
        while: down
        unless: Stable
        save: 1d20 vs 10
        does: inflict Failing level (1 + 1 / natural) # a 1 counts twice
        otherwise: inflict Holding On level (1 + 19 * (natural / 20))
      Death: {when: Failing reaches 3, while: down, does: "kill, cure Failing, cure Holding On"}
      Steadying: {when: Holding On reaches 3, while: down, does: "cure Failing, cure Holding On, inflict Stable"}
      Last Gasp: {when: Holding On reaches 20, while: down, does: heal 1} # only a 20 gets it there
      Recovery: {when: up, does: "cure Failing, cure Holding On, cure Stable"}

  # A refill sets off no Recovery, so each of these also clears itself at the next fall.
  Failing:
    text: Death saves failed
    stacks: true
    triggers: {Fresh Start: {when: down, does: cure Failing}}
  Holding On:
    text: Death saves passed
    stacks: true
    triggers: {Lost Grip: {when: down, does: cure Holding On}}
  Stable:
    text: Down, but in no danger
    triggers: {Relapse: {when: down, does: cure Stable}}
