import { css } from 'lit';

/** A class for each grade of mark, which sets `--grade` to its colour. */
export const gradeStyles = css`
  .good {
    --grade: var(--good);
  }
  .slow,
  .bot {
    --grade: var(--focus);
  }
  .mistake {
    --grade: var(--caution);
  }
  .blunder {
    --grade: var(--warning);
  }
`;
