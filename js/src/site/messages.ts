// What the page and its workers say to each other.

/** A worker runs the app's services, or one lane of their slow work, or a student's bot. */
export type Role = "services" | "thinker" | "botEditor";

export type ToWorker =
  | { role: Role }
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
  /** From the bot editor, as JSON. */
  | { reply: string }
  | { job: number; lane: string; work: Uint8Array }
  | { job: number; answer: Uint8Array };

export type FromHost =
  { state: Record<string, unknown> } | { reply: unknown } | { trouble: string | null };
