// docs/formats.md lists every key of the store.

export const recordKey = (id: string) => `record:${id}`;
export const replayKey = (id: string) => `replay:${id}`;

/** All keys of the index start with this. Removing them only makes it be built again. */
export const INDEX_PREFIX = 'index:';
