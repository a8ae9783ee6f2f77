// Paths for `glyph` that several screens use, and that a first game need not download.

export const STEP_BACK = 'M6 6v12zM18 6v12l-8-6z';
export const STEP_FORWARD = 'M18 6v12zM6 6v12l8-6z';
export const SHARE = 'M12 15V4M8 7.5L12 4l4 3.5M5 13v7h14v-7';
