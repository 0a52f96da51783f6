// The JSON of the structs in src/view, as far as the page reads it. Characters are named.

interface Gauge {
  name: string;
  kind: "health" | "bandwidth" | "endurance" | "burst";
  max: number;
  value: number;
  reserved: number;
  extra: number;
  next: number;
  worst: number;
  change: string | null;
  at_risk: boolean;
}

interface Offer {
  name: string | null;
  command: string | null;
  tail: string | null;
  asks: "nothing" | "words" | "target";
  price: string | null;
  why_not: string | null;
}

interface Item {
  name: string;
  kind: string;
  toggles: boolean;
  on: boolean;
  shapes: boolean;
  alarm: string;
  summaries: string[];
  lines: string[];
  text: string | null;
  source: string | null;
  gauge: Gauge | null;
  spare: Gauge | null;
  intensity: number;
  max_intensity: number;
  endurance: number;
  growth: Gauge[];
  use: Offer | null;
  relief: Offer | null;
  buy_intensity: Offer | null;
  buy_endurance: Offer | null;
  others: Offer[];
}

interface Sheet {
  name: string;
  note: string;
  notes: string | null;
  secrets: string | null;
  values: string;
  awaits_avatar: boolean;
  can_build: boolean;
  points: string;
  channels: string | null;
  excesses: string[];
  items: Item[];
  facts: Item[];
  learn: Offer;
  
}

interface Entry {
  name: string;
  foe: boolean;
  initiative: number | null;
  wounds: string;
  health_word: string;
  health: Gauge | null;
  gauges: Gauge[];
  status: string;
  show: Offer;
}

interface Runner {
  name: string;
  place: number;
  finished: boolean;
  mph: number;
  yards: number;
  gap: number;
  effort: string | null;
  pace: Offer;
  faster: Offer | null;
  slower: Offer | null;
  leave: Offer;
}

interface LogLine {
  text: string;
  tone: string;
}

interface DiceCard {
  name: string;
  faces: { name: string; kind: string }[];
  verdict: string;
  chance: string | null;
}

interface View {
  name: string;
  station: string;
  own: string | null;
  acting: string | null;
  round: number;
  to_tick: number | null;
  clock: { running: boolean; speed: number };
  entries: Entry[];
  runners: Runner[];
  log: LogLine[];
  dice: DiceCard | null;
  undo: { command: string } | null;
  initiative: Offer | null;
  sheet: Sheet | null;
  state: { clock: { seconds: number } };
}

interface Reply {
  ok: boolean;
  lines?: string[];
  error?: string;
}

interface Preview {
  ok: boolean;
  kind: string;
  preview: string;
}

interface Completions extends Preview {
  stem: string;
  completions: string[];
}

interface Command {
  name: string;
  usage: string;
  help: string;
}

interface Knob {
  name: string;
  value: number;
  least: number;
  most: number;
  about: string | null;
}

interface Shape extends Preview {
  name: string;
  source: string | null;
  text: string | null;
  rank: number;
  knobs: Knob[];
  targets: string[];
  candidates: { name: string; intended: boolean }[];
  several: boolean;
  whole_side: boolean;
  use: Offer | null;
  offer: Offer | null;
}

interface Yield {
  gross: number;
  loss: number;
  output: number;
  rank: number;
}

interface Muster {
  name: string | null;
  unticked: string[];
  abilities: string[];
  prospects: { name: string; rank: number; obstacle: string | null; ticked: boolean; offered: boolean; adds: number }[];
  ticked: Yield | null;
  commit: Offer | null;
  failure: string | null;
}

interface Build {
  knobs: Knob[];
  levels: number;
  most_levels: number;
  sums: { name: string; intensity: { total: number } | null; endurance: { total: number } | null }[];
  spawn: Offer;
}

interface Chart {
  error?: string;
  columns: { title: string; summary: string; rows: { total: string; share: number; exactly: string; at_least: string }[] }[];
}

type Child = Node | string | number | false | null | undefined | Child[];
