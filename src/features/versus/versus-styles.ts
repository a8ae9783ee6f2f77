import { css } from 'lit';

export const versusStyles = css`
  :host {
    --page-width: 520px;
  }
  .choice {
    display: grid;
    grid-template-columns: 1.1fr 1fr 1fr;
    align-items: center;
    gap: 6px;
    font-weight: 700;
  }
  .choice button {
    padding: 0;
  }
  @media (max-width: 19em) {
    .choice {
      grid-template-columns: 1fr 1fr;
    }
    .choice > :first-child {
      grid-column: 1 / -1;
    }
  }
  a.card {
    display: flex;
    align-items: center;
    gap: 14px;
    padding-block: 12px;
  }
  a.card div {
    flex: 1;
  }
  a.card small {
    display: block;
  }
  a.card.even {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .even[inert] > :not(div) {
    visibility: hidden;
  }
  .level {
    font-size: 0.8rem;
    white-space: nowrap;
  }
  bot-face {
    width: 48px;
  }
  .card:has(> .field) {
    padding-block: 8px;
  }
  h2 {
    margin-top: 10px;
    font-size: 1.1rem;
  }
  .saved {
    color: var(--link);
    font-size: 0.875rem;
  }
  @media (min-width: 45em) and (min-height: 32em) {
    .stack.page {
      grid-template-columns: minmax(21rem, 2fr) 3fr;
      align-items: start;
      gap: 16px;
    }
    .stack.bots {
      grid-template-columns: repeat(auto-fill, minmax(19rem, 1fr));
    }
    .bots > :not(a) {
      grid-column: 1 / -1;
    }
    a.card {
      padding-block: 2.6vh;
    }
    bot-face {
      width: 64px;
    }
  }
  /* With room to spare, the bots stand in a gallery. */
  @media (min-width: 80em) and (min-height: 45em) {
    .stack.bots {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
    .bots > a:has(bot-face) {
      flex-direction: column;
      padding: 4vh 10px 3vh;
      text-align: center;
    }
    .bots > a:not(:has(bot-face)) {
      grid-column: 1 / -1;
    }
    .bots bot-face {
      width: 15vh;
      max-width: 70%;
    }
    .bots div > strong:first-child {
      font-size: 1.3rem;
    }
    .bots .level {
      display: block;
    }
  }
`;
