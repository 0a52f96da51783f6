// The brawl, played by dnd-combat-simulator. Prints microseconds a fight, and the Brawlers' chance.

import peer from "dnd-combat-simulator";

const { Combat, Combatant, Party } = peer;
const WARM_UP = 20000; // so that compiling it isn't counted against it
const FIGHTS = 50000;

function side(count, { health, ac, initiative, attack, dice, sides, bonus }) {
  const party = new Party();
  for (let i = 0; i < count; i++) party.addMember(new Combatant(`${i}`, health, ac, initiative, attack, sides, dice, bonus));
  return party;
}

const combat = new Combat();
combat.addParty(side(4, { health: 27, ac: 16, initiative: 2, attack: 4, dice: 2, sides: 8, bonus: 2 }), "brawlers");
combat.addParty(side(5, { health: 15, ac: 13, initiative: 1, attack: 5, dice: 1, sides: 12, bonus: 3 }), "raiders");

function chance(fights) {
  let wins = 0;
  for (let i = 0; i < fights; i++) {
    if (combat.runFight()[0].party_id === "brawlers") wins++;
    combat.reset();
  }
  return wins / fights;
}

chance(WARM_UP);
const start = performance.now();
const found = chance(FIGHTS);
console.log(((performance.now() - start) * 1000) / FIGHTS, found);
