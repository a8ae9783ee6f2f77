/** Letters that trade places in a mirror. No other game uses them. */
const MIRRORED: Partial<Record<string, string>> = { J: 'L', L: 'J', S: 'Z', Z: 'S' };

export const mirroredKind = (kind: string): string => MIRRORED[kind] ?? kind;

export const mirroredRow = (row: string): string => [...row].map(mirroredKind).reverse().join('');
