import * as v from 'valibot';

/** What a site's `relay.json` says. A static host serves the build's own, which says that it has none. */
const SiteRelaySchema = v.fallback(
  v.object({
    hasRelay: v.boolean(),
    /** Where other devices can reach the site, if it is served to any. */
    sites: v.array(v.pipe(v.string(), v.url(), v.startsWith('http'))),
  }),
  { hasRelay: false, sites: [] },
);

export const parseSiteRelay = (json: unknown) => v.parse(SiteRelaySchema, json);
