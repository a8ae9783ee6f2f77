import { css } from 'lit';

export const homeStyles = css`
  :host {
    --page-width: 480px;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    padding-right: 4px;
    font-size: 0.875rem;
  }
  h1 {
    font-size: min(2rem, 14vw);
  }
  h2 {
    font-size: 1.45rem;
  }
  .continue {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    padding-block: 12px;
    background: var(--accent);
    color: #201a05;
  }
  .continue strong {
    display: block;
    font-size: 1.35rem;
    font-weight: 800;
  }
  .continue small {
    font-size: 0.85rem;
    font-weight: 600;
  }
  .continue .glyph {
    width: 36px;
    height: 36px;
  }
  .games {
    display: grid;
    gap: inherit;
  }
  .game {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 92px;
    gap: 8px;
    align-items: center;
    padding: 12px;
  }
  .game > div:first-child {
    padding-left: 4px;
  }
  .game p {
    font-size: 0.875rem;
  }
  block-picture {
    height: 58px;
  }
  .faces {
    display: flex;
    justify-content: center;
  }
  .game .row {
    grid-column: 1 / -1;
    gap: 6px;
  }
  .game .row > * {
    padding: 0 6px;
    font-size: clamp(0.72rem, 3.6vw, 0.9rem);
    white-space: nowrap;
  }
  .game .row > a {
    flex-direction: column;
    gap: 0;
    line-height: 1.2;
  }
  .game .row small {
    font-size: 0.82em;
    font-weight: 600;
  }
  .today {
    display: grid;
    padding: 12px 18px 14px;
    background: linear-gradient(110deg, #54309f, #2b4395);
    color: #f6f1ff;
    font-size: 0.85rem;
    line-height: 1.3;
    --meter: var(--accent);
  }
  .today small {
    font-weight: 800;
    letter-spacing: 0.04em;
    text-transform: uppercase;
  }
  .today strong {
    font-size: 1.2rem;
    font-weight: 800;
  }
  .link block-picture {
    flex: none;
    width: 92px;
    height: 48px;
  }
  .more {
    gap: 0;
  }
  .more > * {
    padding: 0 5px;
    font-size: 0.85rem;
  }
  .more button.quiet.install {
    color: var(--link);
  }
  @media (max-width: 19em) {
    .game {
      grid-template-columns: minmax(0, 1fr);
    }
    block-picture,
    .faces {
      display: none;
    }
  }
  @media (min-width: 45em) {
    :host {
      --page-width: 880px;
    }
    .games {
      grid-template-columns: 1fr 1fr;
    }

    .game.versus {
      grid-column: 1 / -1;
      grid-template-columns: 1fr auto 1.1fr;
      column-gap: 20px;
    }
    .versus .row {
      grid-column: auto;
    }
  }
  @media (min-width: 45em) and (min-height: 640px) {
    :host {
      gap: 14px;
      padding-top: max(14px, 50dvh - 400px);
    }
    h1 {
      font-size: 3.4rem;
    }
    .game {
      grid-template-columns: minmax(0, 1fr) 140px;
      gap: 20px 8px;
      padding: 22px;
    }
    block-picture {
      height: 120px;
    }
  }
`;
