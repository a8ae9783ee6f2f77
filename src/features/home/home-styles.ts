import { css } from 'lit';

export const homeStyles = css`
  :host {
    --page-width: 480px;
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 12px;
  }
  header {
    padding: 8px 4px 4px;
  }
  h1 {
    font-size: min(2.4rem, 14vw);
  }
  h2 {
    font-size: 1.7rem;
  }
  .continue {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    background: var(--accent);
    color: #201a05;
  }
  .continue strong,
  .tile strong {
    display: block;
    font-size: 1.15rem;
    font-weight: 800;
  }
  .continue strong {
    font-size: 1.35rem;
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
    gap: 12px 8px;
    align-items: center;
    padding: 14px;
  }
  .game > div:first-child {
    padding-left: 4px;
  }
  .game p {
    font-size: 0.875rem;
  }
  block-picture {
    height: 78px;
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
  .tiles {
    display: grid;
    grid-template-columns: repeat(3, auto);
    gap: 8px;
  }
  .tile {
    padding: 11px clamp(10px, 3.2vw, 18px);
  }
  .tiles .tile strong {
    font-size: clamp(0.9rem, 4vw, 1.15rem);
  }
  .tile small {
    display: block;
    line-height: 1.25;
  }
  @media (hover: hover) {
    a.card:hover {
      filter: brightness(var(--hover));
    }
  }
  nav.row {
    gap: 0;
  }
  nav.row > * {
    padding: 0 5px;
    font-size: 0.85rem;
  }
  nav.row button.quiet.install {
    color: var(--link);
  }
  @media (max-width: 19em) {
    .tiles,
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
    .tiles {
      grid-template-columns: repeat(3, 1fr);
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
      gap: 16px;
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
    .tiles {
      gap: inherit;
    }
  }
`;
