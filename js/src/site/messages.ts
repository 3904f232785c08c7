// What the page and its workers say to each other.

/** A worker runs either the app's services or, in one of several lanes, their slow work. */
export type ToWorker =
  | { role: "services" | "thinker" }
  | { request: string }
  | { job: number; work: Uint8Array }
  | { job: number; answer: Uint8Array }
  | { job: number; failure: string };

export type FromWorker =
  | { progress: number }
  | { broken: string }
  | { blocked: true }
  /** A list of `FromHost`, as JSON. */
  | { messages: string }
  | { job: number; lane: string; work: Uint8Array }
  | { job: number; answer: Uint8Array };

export type FromHost =
  { state: Record<string, unknown> } | { reply: unknown } | { trouble: string | null };
