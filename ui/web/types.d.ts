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

type Child = Node | string | number | false | null | undefined | Child[];
