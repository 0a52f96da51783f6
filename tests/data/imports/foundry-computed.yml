# A pack's source, whose text and numbers are mostly worked out from other fields.
name: Peat Ox
type: npc
system:
  abilities: {str: {value: 16}, dex: {value: 10}}
  attributes:
    hp: {max: 30}
    ac: {calc: flat, flat: 12}
    senses: {ranges: {darkvision: 60, truesight: 0}, units: ft}
  traits: {size: lg, dr: {value: [piercing], bypasses: [mgc, sil]}}
items:
  - _id: peatMultiattack0
    name: Multiattack
    type: feat
    system:
      description:
        value: >-
          <p>The [[lookup @name lowercase]] makes two [[/item .peatClod00000000.Activity.throwThrowThrow0]]
          attacks if it [[lookup @activation.condition activity=use]] (see @UUID[.peatKnit00000000]).</p>
          <section class="secret"><p><strong>Foundry Note</strong></p><p>Click 2 buttons.</p></section>
      activities:
        use: {type: utility, activation: {type: action, condition: moved 20+ feet}}
  - _id: peatClod00000000
    name: Clod
    type: weapon
    system:
      description: {value: "<p>[[/attack extended]]. [[/damage average extended]].</p>"}
      type: {value: natural}
      range: {value: 30, long: 90, units: ft}
      damage: {base: {number: 1, denomination: 6, types: [bludgeoning]}}
      activities:
        throwThrowThrow0: {type: attack, activation: {type: action}, attack: {type: {value: ranged}}}
  - _id: peatStamp0000000
    name: Stamp
    type: feat
    system:
      description:
        value: >-
          <p>Strength Saving Throw: DC [[lookup @save.dc.value activity=stamp]], one creature.
          Failure: [[/damage average]] damage.</p>
      activities:
        stamp:
          type: save
          activation: {type: action}
          target: {template: {type: radius, size: "10", units: ft}, affects: {count: "1"}}
          save: {ability: [str], dc: {calculation: "", formula: 8 + @mod + @prof}}
          damage: {onSave: none, parts: [{number: 2, denomination: 6, bonus: "@mod", types: [thunder]}]}
  - _id: peatKnit00000000
    name: Knit
    type: feat
    system:
      properties: [trait]
      description:
        value: >-
          <p>The [[lookup @name lowercase]] regains [[lookup @healing.formula activity=knit]] Hit Points
          at the start of each of its turns.</p>
      activities:
        knit: {type: heal, activation: {type: special}, healing: {bonus: "7", types: [healing]}}
  - name: Fork
    type: weapon
    system:
      properties: [ver]
      description:
        value: >-
          <p>[[/attack extended]]. [[/damage extended]], or [[/damage average attackMode=twoHanded]] damage
          in two hands. The target must succeed on a DC 11 Constitution saving throw or smell of peat.</p>
      damage: {base: {number: 1, denomination: 8, types: [piercing]}, versatile: {types: []}}
      activities:
        jab: {type: attack, activation: {type: action}}
        reek:
          type: save
          save: {ability: con, dc: {calculation: "", formula: "11"}}
          damage: {onSave: half, parts: [{number: 1, denomination: 8, bonus: "@mod", types: [piercing]}]}
  - name: Rush
    type: feat
    system:
      description:
        value: >-
          <section class="secret"><p></p></section><p>If the ox moves at least 20 feet toward a target,
          the target must succeed on a DC 13 Strength saving throw or be knocked prone.</p>
      activities:
        rush:
          type: save
          range: {value: "20", units: ft}
          save: {ability: [str], dc: {calculation: str}}
  - name: Wallow
    type: feat
    system:
      description:
        chat: "Strength Saving Throw: DC 13, each creature in the ox's space. Failure: 1d6 cold damage."
      activities:
        wallow:
          type: save
          activation: {type: action}
          target: {template: {type: circle, size: "15", units: ft}}
          save: {ability: [str], dc: {calculation: str}}
  - name: Fume
    type: feat
    system:
      description:
        value: Any creature that starts its turn in the fume must succeed on a DC 13 Strength save or be poisoned.
      activities:
        fume:
          type: save
          activation: {type: action}
          target: {template: {type: radius, size: "10", units: ft}}
          save: {ability: [str], dc: {calculation: str}}
