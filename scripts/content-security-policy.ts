import type { Plugin } from 'vite';

/** Styles may be inline, as Lit's are in older browsers. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "img-src 'self'",
  // An invitation can name any relay. The app asks before it contacts a stranger's.
  "connect-src 'self' ws: wss:",
  "style-src 'unsafe-inline'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** Only for the built page, since the policy would break the development server. */
export const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      /<meta charset.*?>/,
      (charset) => `${charset}<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
    ),
};
