// The JSON of the structs in src/view. `make page-types` writes this file.

interface View {
  name: string;
  station: "gm" | "player" | "watcher";
  own: string | null;
  acting: string | null;
  next: string | null;
  overloaded: string | null;
  newest: string | null;
  round: number;
  decided: boolean;
  finish: number;
  ticks: number;
  clock: Clock | null;
  map: MapView | null;
  maps: Offer[];
  entries: Entry[];
  runners: Runner[];
  log: LogLine[];
  headlines: Headline[];
  dice: DiceCard | null;
  own_dice: DiceCard | null;
  undo: Undo | null;
  suggestion: Offer | null;
  reactions: Offer[];
  initiative: Offer | null;
  end_turn: Offer | null;
  delays: Offer[];
  standing: string | null;
  hosting: Hosting | null;
  guests: Guest[];
}

interface SheetView {
  name: string;
  id: string | null;
  title: string | null;
  note: string | null;
  alarm: "quiet" | "none" | "warning" | "danger";
  notes: string | null;
  secrets: string | null;
  values: string | null;
  modifiers: string[];
  awaits_avatar: boolean;
  can_build: boolean;
  is_newcomer: boolean;
  points: string | null;
  channels: string | null;
  channel_alarm: "quiet" | "none" | "warning" | "danger";
  excesses: string[];
  items: SheetRow[];
  facts: SheetRow[];
  advocate: string | null;
  learn: Offer | null;
  roll: Offer | null;
  resume: Offer | null;
}

interface Shape {
  name: string;
  who: string | null;
  text: string | null;
  price: string | null;
  caution: string | null;
  rank: number;
  source: string | null;
  targets: string[];
  candidates: TargetChoice[];
  several: boolean;
  kin: number;
  together: boolean;
  whole_side: boolean;
  likeliest: string | null;
  knobs: Knob[];
  aims: boolean;
  steers: boolean;
  aim: number;
  anyway: boolean;
  falls_short: boolean;
  plot: Plot | null;
  takes_dice: boolean;
  dice: RealDie[];
  next_die: RealDie | null;
  use: Offer | null;
  offer: Offer | null;
}

interface CollabDraft {
  name: string;
  unticked: string[];
  abilities: string[];
  prospects: Prospect[];
  ticked: Yield | null;
  best: Yield | null;
  apart: string | null;
  boost: string | null;
  commit: Offer | null;
  failure: string | null;
}

interface Build {
  name: string;
  who: string | null;
  knobs: Knob[];
  levels: number;
  most_levels: number;
  sums: TraitSum[];
  spawn: Offer | null;
}

interface Errand {
  name: string;
  about: string | null;
  stem: string | null;
  blanks: Blank[];
}

interface Stride {
  name: string;
  who: string | null;
  goal: number;
  plot: Plot | null;
  plain: boolean;
  go: Offer | null;
  place: Offer | null;
}

interface Creation {
  name: string;
  who: string | null;
  manifestation: string | null;
  steps: CreationStep[];
  summary: string[];
  cautions: string[];
  stock: Offer | null;
  stock_is_safe: boolean;
  make: Offer | null;
}

interface Clock {
  name: string;
  running: boolean;
  speed: number;
  toggle: Offer | null;
}

interface MapView {
  name: string;
  width: number;
  rows: string[];
  legend: LegendRow[];
}

interface Offer {
  name: string;
  command: string | null;
  tail: string | null;
  asks: "nothing" | "words" | "target";
  price: string | null;
  why_not: string | null;
}

interface Entry {
  name: string;
  id: string | null;
  foe: boolean;
  benched: boolean;
  unseen: boolean;
  awaited: boolean;
  dead: boolean;
  overloaded: boolean;
  initiative: number;
  wounds: "none" | "hurt" | "bloodied" | "down";
  health_word: string | null;
  health: Gauge | null;
  gauges: Gauge[];
  status: string | null;
  team: string | null;
  omen: string | null;
  commanded: boolean;
  summoner: string | null;
  space: number;
  token: string | null;
  steps: number;
  kind: string | null;
  show: Offer | null;
}

interface Runner {
  name: string;
  foe: boolean;
  down: boolean;
  finished: boolean;
  tires_first: boolean;
  place: number;
  mph: number;
  yards: number;
  next_yards: number;
  gap: number;
  next_gap: number;
  effort: string | null;
  pace: Offer | null;
  faster: Offer | null;
  slower: Offer | null;
  leave: Offer | null;
}

interface LogLine {
  name: string;
  text: string | null;
  tone: "plain" | "routine" | "alert" | "round" | "turn" | "note" | "whisper" | "said";
  ticks: number;
  fight: number;
  round: number;
}

interface Headline {
  name: string;
  tone: "plain" | "routine" | "alert" | "round" | "turn" | "note" | "whisper" | "said";
  ticks: number;
  working: string[];
  news: "none" | "result" | "boon" | "condition" | "harm" | "waiting" | "whisper" | "fall" | "said";
  offers_reaction: boolean;
  made: number;
}

interface DiceCard {
  name: string;
  faces: Face[];
  sums: DiceSum[];
  verdict: string | null;
  chance: string | null;
}

interface Undo {
  name: string;
  command: string | null;
  headline: string | null;
  actor: string | null;
}

interface Hosting {
  name: string;
  address: string | null;
  fingerprint: string | null;
  port: number;
  site: string | null;
}

interface Guest {
  name: string;
  id: number;
  user: string | null;
  code: string | null;
  login: string | null;
  token: string | null;
  connected: boolean;
  invite: Offer | null;
  revoke: Offer | null;
}

interface SheetRow {
  name: string;
  kind: "stat" | "ability" | "trait" | "manifestation" | "effect" | "equipment" | "condition" | "thing" | "choice" | "fact";
  section: "stats" | "abilities" | "equipment" | "things" | "conditions" | "traits" | "manifestations" | "avatar" | "advocate";
  number: number;
  toggles: boolean;
  on: boolean;
  shapes: boolean;
  prompting: "none" | "trigger" | "reaction";
  waits: boolean;
  alarm: "quiet" | "none" | "warning" | "danger";
  summaries: string[];
  text: string | null;
  effect: string | null;
  caution: string | null;
  source: string | null;
  lines: string[];
  gauge: Gauge | null;
  spare: Gauge | null;
  intensity: number;
  max_intensity: number;
  endurance: number;
  growth: Gauge[];
  use: Offer | null;
  more: Offer | null;
  less: Offer | null;
  buy_intensity: Offer | null;
  buy_endurance: Offer | null;
  roll: Offer | null;
  relief: Offer | null;
  others: Offer[];
}

interface TargetChoice {
  name: string;
  id: string | null;
  intended: boolean;
  obstacle: string | null;
  odds: string | null;
}

interface Knob {
  name: string;
  kind: "steps" | "rank" | "variable" | "intensity";
  value: number;
  least: number;
  most: number;
  about: string | null;
}

interface Plot {
  name: string;
  reach: number[];
  path: number[];
  covered: number[];
  lanes: number[];
  text: string | null;
  hazardous: boolean;
}

interface RealDie {
  name: string;
  sides: number;
  face: number;
  handful: number;
}

interface Prospect {
  name: string;
  rank: number;
  obstacle: string | null;
  ticked: boolean;
  best: boolean;
  offered: boolean;
  adds: number;
  link: string | null;
}

interface Yield {
  name: string;
  gross: number;
  loss: number;
  output: number;
  rank: number;
  unequal: boolean;
}

interface TraitSum {
  name: string;
  intensity: AspectSum | null;
  endurance: AspectSum | null;
}

interface Blank {
  name: string;
  kind: "choice" | "number" | "text";
  before: string | null;
  after: string | null;
  choices: Offer[];
  least: number;
  most: number;
  optional: boolean;
  follows: boolean;
}

interface CreationStep {
  name: string;
  kind: "games" | "tatha" | "intensity" | "build" | "powers";
  prompt: string | null;
  tally: string | null;
  why_not: string | null;
  knobs: Knob[];
  notes: string[];
}

interface LegendRow {
  name: string;
  mark: string | null;
  text: string | null;
  look: "floor" | "wall" | "barrier" | "rough" | "cover" | "hazard";
  used: boolean;
}

interface Gauge {
  name: string;
  kind: "health" | "bandwidth" | "endurance" | "burst";
  max: number;
  value: number;
  reserved: number;
  extra: number;
  next: number;
  worst: number;
  lasts: number;
  change: string | null;
  at_risk: boolean;
}

interface Face {
  name: string;
  kind: "plain" | "struck" | "power" | "sync";
  leads: boolean;
}

interface DiceSum {
  name: string;
  faces: Face[];
  total: string | null;
}

interface AspectSum {
  name: string;
  total: number;
  base: number;
  professions: number;
  ledger: number;
}
