export * from "./frame.js";
import type { Rule } from "./frame.js";

/** Where a rule or a component comes from. "mixed" is for a part of the table that holds several. */
export type Basis = Rule["basis"] | "own" | "mixed";

/** The part of anywidget's module interface that we use. */
export type Model = {
  get(trait: string): any;
  on(event: string, listener: (...args: any[]) => void): void;
  off(event: string, listener: (...args: any[]) => void): void;
  send(message: object): void;
};

export type Host = {
  getModel(ref: string): Promise<Model>;
  getWidget(ref: string): Promise<{
    render(to: { el: HTMLElement; signal: AbortSignal }): Promise<void>;
  }>;
};

export type RenderProps = { model: Model; el: HTMLElement; host: Host; signal: AbortSignal };
