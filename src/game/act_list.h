
/* Every kind of act, as ACT(kind, rule, traits, what `name` must name, its command line).
 *
 * The line shows which of an Act's members it reads; src/view/drafts/act_line.c has its slots. A
 * kind's name is stored in table files. This list is included wherever a column of it is needed. */
// clang-format off
ACT(ADD,         play_add,         NO_WHO | PREPARES, NAMES_NOTHING, "add NUMBER MODEL")
ACT(REMOVE,      play_remove,      NO_WHO, NAMES_NOTHING, "remove OTHERS")
ACT(RENAME,      play_rename,      0, NAMES_NEW, "rename WHO NAME")
ACT(HIDE,        play_hide,        0, NAMES_NOTHING, "hide WHO")
ACT(REVEAL,      play_reveal,      0, NAMES_NOTHING, "reveal WHO")
ACT(BENCH,       play_bench,       0, NAMES_NOTHING, "bench WHO")
ACT(ENTER,       play_enter,       0, NAMES_NOTHING, "enter WHO")
ACT(YIELD,       play_yield,       0, NAMES_NOTHING, "yield WHO")
ACT(KILL,        play_kill,        0, NAMES_NOTHING, "kill WHO")

ACT(TEAM,         play_team,        0,                      NAMES_NEW,      "team WHO NAME")
ACT(NEXT,        play_next,        NO_WHO, NAMES_NOTHING, "next")
ACT(END,         play_end,         NO_WHO, NAMES_NOTHING, "end")
ACT(ROLL_ORDER,  play_roll_order,  NO_WHO, NAMES_NOTHING, "init")
ACT(INITIATIVE,  play_initiative,  0, NAMES_NOTHING, "init QUOTED_WHO NUMBER")
ACT(MOVE_AFTER,  play_move,        NEEDS_OTHER, NAMES_NOTHING, "move WHO after OTHER")
ACT(MOVE_BEFORE, play_move,        0, NAMES_NOTHING, "move WHO PLACE")
ACT(DELAY,       play_delay,       0, NAMES_NOTHING, "delay WHO after:OTHER")
ACT(TURN,        play_turn,        0, NAMES_NOTHING, "turn WHO")
ACT(TICK,        play_wait,        NO_WHO | COUNTS, NAMES_NOTHING, "tick NUMBER")
ACT(WAIT,        play_wait,        NO_WHO | COUNTS, NAMES_NOTHING, "wait NUMBER")
ACT(REST,        play_wait,        NO_WHO | COUNTS, NAMES_NOTHING, "rest NUMBER OTHERS")
ACT(LIVE_TICK,   play_live_tick,   NO_WHO | COUNTS | PREPARES, NAMES_NOTHING, "tick NUMBER")

ACT(HIT,         play_hit,         0, NAMES_NOTHING, "hit QUOTED_WHO NUMBER NAME SOURCE")
ACT(HEAL,        play_heal,        0, NAMES_NOTHING, "heal QUOTED_WHO NUMBER NAME")
ACT(TEMP,        play_temp,        0, NAMES_NOTHING, "temp QUOTED_WHO NUMBER")
ACT(REFILL,      play_refill,      0, NAMES_NOTHING, "refill WHO")
ACT(EQUIP,       play_wear,        0, NAMES_EQUIPMENT, "equip WHO NAME")
ACT(UNEQUIP,     play_wear,        0, NAMES_EQUIPMENT, "unequip WHO NAME")
ACT(AFFLICT,     play_afflict,     0, NAMES_NOTHING, "afflict WHO CONDITION")
ACT(CURE,        play_cure,        0, NAMES_NEW, "cure WHO NAME")

ACT(GIVE,        play_give,        0, NAMES_NEW, "give QUOTED_WHO NUMBER NAME")
ACT(TAKE,        play_take,        COUNTS, NAMES_ITEM, "take QUOTED_WHO NUMBER NAME")
ACT(PASS,        play_pass,        COUNTS | NEEDS_OTHER, NAMES_ITEM,
    "pass QUOTED_WHO NUMBER NAME to OTHER")
ACT(LOOT,        play_loot,        0, NAMES_NOTHING, "loot WHO")

ACT(USE,         play_use,         STANDING, NAMES_USABLE,
    "use WHO NAME RANK STEPS PUSHES at:OTHERS rolled:FACES")
ACT(DROP,        play_drop,        0, NAMES_NEW, "drop WHO NAME")
ACT(OFFER,       play_offer,       0, NAMES_ABILITY, "offer WHO NAME RANK")
ACT(COLLAB,      play_collab,      NO_WHO, NAMES_NEW,
    "collab NAME MEMBERS STEPS at:OTHERS rolled:FACES")
ACT(LINK,        play_link,        NO_WHO, NAMES_NOTHING, "link OTHERS")
ACT(UNLINK,      play_unlink,      0, NAMES_NOTHING, "unlink WHO")
ACT(OVERPOWER,   play_overpower,   0, NAMES_ABILITY, "overpower WHO NAME CONDITION")
ACT(CONTEST,     play_contest,     NEEDS_OTHER, NAMES_NOTHING, "contest QUOTED_WHO CONTEST")

ACT(INTENSITY,   play_intensity,   0, NAMES_NOTHING, "intensity WHO INTENSITY")
ACT(RESUME, play_resume, 0, NAMES_NOTHING, "resume WHO")
ACT(CHECK,       play_check,       STANDING, NAMES_SPECIALTY, "check WHO PUSHES NAME vs:NUMBER")
ACT(TEST,         play_test,        0,                      NAMES_NOTHING,  "check QUOTED_WHO FORMULA vs:NUMBER rolled:FACES")
ACT(SAVE,         play_save,        NO_WHO,                 NAMES_NOTHING,  "save OTHERS SAVE rolled:FACES")
ACT(PACE,        play_pace,        0, NAMES_NOTHING, "pace WHO PUSHES SPEED ahead:NUMBER")
ACT(FINISH,      play_finish,      NO_WHO, NAMES_NOTHING, "finish NUMBER")
ACT(LEAVE_CHASE, play_leave_chase, 0, NAMES_NOTHING, "pace WHO off")
ACT(OVERDRAFT,   play_overdraft,   0, NAMES_TRAIT, "overdraft WHO NAME SWITCH")
ACT(TRAIN,       play_train,       0, NAMES_TRAIT, "train WHO NAME ASPECT")
ACT(ROUTINE,     play_routine,     0, NAMES_NOTHING, "routine WHO SWITCH")
ACT(EAT,         play_eat,         0, NAMES_NOTHING, "eat WHO")

ACT(SPAWN,       play_spawn,       NO_WHO | PREPARES, NAMES_NEW, "spawn NAME PICKS")
ACT(NEWCOMER,    play_newcomer,    NO_WHO | PREPARES, NAMES_NEW, "newcomer NAME")
ACT(ACCEPT,      play_accept,      0, NAMES_NOTHING, "accept WHO")
ACT(RESPAWN,     play_respawn,     0, NAMES_NOTHING, "respawn WHO PICKS")
ACT(REHAB,       play_rehab,       0, NAMES_NOTHING, "rehab WHO PICKS")
ACT(RELEASE,     play_release,     0, NAMES_NOTHING, "release WHO")
ACT(NPC,         play_npc,         NO_WHO | PREPARES | COUNTS, NAMES_NEW,
    "npc NUMBER NAME ADVOCATE")
ACT(BUY,         play_buy,         COUNTS, NAMES_NEW, "buy WHO NAME ASPECT NUMBER")
ACT(QUEST,       play_quest,       0, NAMES_PROFESSION, "quest WHO NAME")
ACT(EMERITUS,    play_emeritus,    0, NAMES_CALLING, "emeritus WHO NAME NUMBER")
ACT(STUDY,       play_study,       0, NAMES_PROFESSION, "study WHO NAME")
ACT(ATTEND,      play_attend,      0, NAMES_PROFESSION, "attend WHO NAME")
ACT(IMPLANT,     play_implant,     COUNTS, NAMES_NEW, "implant WHO NAME NUMBER")
ACT(UNIMPLANT,   play_unimplant,   0, NAMES_NOTHING, "unimplant WHO")

ACT(POWER,       play_power,       STANDING, NAMES_POWER,
    "power WHO SOURCE NAME RANK STEPS PUSHES at:OTHERS rolled:FACES")
ACT(AWARD,       play_award,       0, NAMES_NOTHING, "award WHO levelup")
ACT(RAISE_BOND,  play_level_up,    0, NAMES_MANIFESTATION, "levelup WHO NAME bond")
ACT(RAISE_TIER,  play_level_up,    0, NAMES_MANIFESTATION, "levelup WHO NAME tier")

ACT(ROLL,        play_roll,        NO_WHO, NAMES_NOTHING, "roll TEXT")
ACT(ROLL_AMOUNT, play_roll_amount, NO_WHO, NAMES_NOTHING, "roll TEXT")
ACT(QUEUE,       play_queue,       NO_WHO, NAMES_NOTHING, "queue FACES")
ACT(NOTE,        play_note,        NO_WHO | TALK, NAMES_NOTHING, "note TEXT")
ACT(WHISPER,     play_whisper,     NO_WHO | TALK, NAMES_NOTHING, "whisper READER TEXT")
ACT(SESSION,     play_session,     NO_WHO | PREPARES, NAMES_NOTHING, "session TEXT")

ACT(SET,         play_on_sheets, PREPARES | QUIET, NAMES_NOTHING, "set WHO PATH TEXT")
ACT(UNSET,       play_on_sheets, PREPARES | QUIET, NAMES_NOTHING, "unset WHO PATH")
ACT(DEFINE,      play_on_sheets, NO_WHO | PREPARES | QUIET, NAMES_NOTHING, "define PATH TEXT")
ACT(UNDEFINE,    play_on_sheets, NO_WHO | PREPARES | QUIET, NAMES_NOTHING, "undefine PATH")
ACT(RULE,        play_on_sheets, NO_WHO | PREPARES | QUIET, NAMES_NOTHING, "rule PATH TEXT")
ACT(LOAD,        play_on_sheets, NO_WHO | PREPARES | QUIET, NAMES_NOTHING, "load TEXT")
// clang-format on
