import { css } from 'lit';

export const recordsStyles = css`
  :host {
    --page-width: 880px;
  }
  .modes button {
    flex-basis: clamp(70px, 24vw, 100px);
    padding: 0 10px;
    font-size: 0.875rem;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(340px, 100%), 1fr));
    align-items: start;
    gap: 10px;
  }
  .empty {
    padding-block: 40px;
    text-align: center;
  }
  ol {
    margin: 0;
    padding: 0;
    font-variant-numeric: tabular-nums;
  }
  li {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 48px;
    padding: 4px 0;
    line-height: 1.25;
  }
  li + li {
    border-top: 1px solid var(--chip);
  }
  li p {
    display: grid;
    flex: 1;
  }
  .gone {
    visibility: hidden;
  }
  .place {
    width: 28px;
    border-radius: 9px;
    background: var(--chip);
    font-weight: 800;
    line-height: 28px;
    text-align: center;
  }
  :first-child > .place {
    background: var(--accent);
    color: #201a05;
  }
`;
