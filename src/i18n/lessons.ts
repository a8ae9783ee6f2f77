export const lessonWords = (): Record<string, { title: string; text: string }> => ({});
