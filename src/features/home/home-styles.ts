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
  .games,
  .returns {
    display: grid;
    gap: inherit;
  }
  .returns:not(:has(*)),
  .game .row > .further,
  .about {
    display: none;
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
  .versus .row {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(5rem, 30%), 1fr));
  }
  .versus .row > a {
    padding: 0 2px;
    white-space: normal;
  }
  .game .row small {
    font-size: 0.82em;
    font-weight: 600;
  }
  .conditions {
    display: -webkit-box;
    max-width: 5.2em;
    overflow: hidden;
    font-size: 10px;
    font-weight: 400;
    line-height: 1.1;
    white-space: normal;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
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
      grid-template-columns: 1fr auto 1.7fr;
      column-gap: 20px;
    }
    .versus .row {
      grid-column: auto;
    }
  }
  /* With room to spare, each game lists all of its modes and says what they are. */
  @media (min-width: 45em) and (min-height: 32em) {
    :host {
      --page-width: none;
    }
    h1 {
      font-size: 2.8rem;
    }
    h2 {
      font-size: 2rem;
    }
    .returns {
      grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr));
    }
    .games {
      flex: 1;
      grid-template-rows: 1fr auto;
    }
    .game {
      grid-template: auto 1fr / minmax(0, 1fr) 34%;
      gap: 16px 8px;
      padding: 20px;
      background: radial-gradient(22rem 14rem at 85% 0, var(--tint, #0000), #0000) var(--card);
    }
    .game.lines {
      --tint: #4fd6e82e;
    }
    .game.chains {
      --tint: #ff6b812e;
    }
    .game p {
      font-size: 1rem;
    }
    .game > block-picture {
      height: clamp(70px, 12vh, 150px);
    }
    .game:not(.versus) .row {
      display: grid;
      align-self: stretch;
      gap: 8px;
    }
    .game:not(.versus) .row > a {
      display: grid;
      grid-template-columns: 1fr auto;
      align-content: center;
      padding: 8px 14px;
      font-size: 1.1rem;
      text-align: start;
      white-space: normal;
    }
    .game .row .about {
      display: block;
      grid-column: 1 / -1;
      font-size: 0.82rem;
      font-weight: 400;
    }
    .game.versus {
      grid-template-rows: auto;
    }
    .versus .row > a {
      font-size: 1rem;
    }
    .more {
      justify-content: center;
    }
    .more > * {
      flex: 0 1 12rem;
      font-size: 1rem;
    }
  }
  @media (min-width: 62em) and (min-height: 32em) {
    .games {
      max-height: 60rem;
    }
    .game:not(.versus) .row {
      grid-template-columns: 1fr 1fr;
      grid-auto-rows: 1fr;
    }
    .game .row > :last-child:nth-child(odd) {
      grid-column: span 2;
    }
  }
`;
