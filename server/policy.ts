import type { Limits } from './limits.ts';

/** Whom the operator lets in, and how much they may use. */
export interface Policy {
  limits: Limits;
  /** The other sites whose pages may use this server. */
  origins: string[];
  /** Whether the headers that a proxy adds are believed. */
  trustsProxy: boolean;
}
