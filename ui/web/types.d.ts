// What the page reads besides the structs of view.d.ts.

interface SeatView extends View {
  sheet: SheetView | null;
  to_tick: number | null;
}

interface Reply {
  ok: boolean;
  headline?: string | null;
  error?: string;
}

interface Preview {
  ok: boolean;
  kind: string;
  preview: string;
}

interface Chart {
  error?: string;
  columns: { title: string; summary: string; rows: { total: string; share: number; exactly: string; at_least: string }[] }[];
}

interface Point {
  x: number;
  y: number;
}

/** What a board shows. Its numbers are spaces. */
interface Scene {
  view: SeatView;
  map: MapView;
  /** What it keeps in sight, the most important first. */
  focus: number[];
  plot?: Plot | null;
  /** Of the plot's path. */
  start?: number;
  cursor?: number;
  chosen?: string[];
  faded?: string[];
  onTap?: (space: number) => void;
}

type Child = Node | string | number | false | null | undefined | Child[];
