import { css } from 'lit';

export const menuStyles = css`
  .scrim {
    position: fixed;
    z-index: 1;
    inset: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-items: center;
    padding: max(8px, var(--safe-top)) 8px max(8px, var(--safe-bottom));
    overflow-y: auto;
    background: #0c0a1a73;
    animation: appear calc(0.15s * var(--motion));
  }
  .card {
    width: min(300px, 100%);
    box-shadow:
      0 0 0 1px var(--edge),
      0 16px 50px #0009;
    text-align: center;
  }
  .card.result {
    width: min(400px, 100%);
  }
  @media (max-height: 460px) {
    .card.paused {
      grid-template-columns: 1fr 1fr;
      width: min(560px, 100%);
    }
    .paused > :is(header, .primary) {
      grid-column: 1 / -1;
    }
  }
  @media (min-width: 640px) and (max-height: 560px) {
    .card.result {
      width: min(760px, 100%);
    }
  }
  h2 {
    font-size: 1.6rem;
  }
  .primary {
    min-height: 52px;
    font-size: 1.1rem;
  }
  .row > * {
    padding: 0 10px;
  }
  @media (max-width: 370px) {
    .result .row > * {
      padding: 0 6px;
      font-size: 0.9rem;
    }
  }
  modal-sheet.settings {
    --sheet-width: 640px;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
`;
