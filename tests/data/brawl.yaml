# The fight that the simulator is timed on: four Brawlers against five Raiders.
bestiary:
  Brawler:
    {initiative: 1d20+2, stats: {Health: 27}, values: {AC: 16},
     abilities: {Club: {attack: 1d20 + 4 vs AC, does: deal 2d8 + 2}}}
  Raider:
    {initiative: 1d20+1, stats: {Health: 15}, values: {AC: 13},
     abilities: {Axe: {attack: 1d20 + 5 vs AC, does: deal 1d12 + 3}}}
