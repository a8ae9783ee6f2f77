import { css, html, nothing, type TemplateResult } from 'lit';
import { icon } from './icons.ts';
import { common } from './words/common.ts';

const TABS = { play: '#/', train: '#/train', lab: '#/lab', you: '#/you' };
type Tab = keyof typeof TABS;

/** For a page with `pageStyles` that is a column of cards over the tab bar. */
export const tabPageStyles = css`
  :host {
    --tabs: calc(58px + var(--safe-bottom));
    display: flex;
    flex-direction: column;
    gap: 10px;
    padding-bottom: calc(var(--tabs) + 14px);
  }
  h1 {
    padding: 6px 4px 2px;
    font-size: 1.9rem;
  }
  a,
  button,
  textarea {
    scroll-margin-bottom: calc(var(--tabs) + 14px);
  }
  .link {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    padding: 12px 14px 12px 18px;
    line-height: 1.3;
  }
  .link small {
    display: block;
  }
  @media (hover: hover) {
    a.card:hover {
      filter: brightness(var(--hover));
    }
  }
  .tabs {
    position: fixed;
    z-index: 1;
    inset: auto 0 0;
    display: flex;
    justify-content: center;
    height: var(--tabs);
    padding: 0 var(--safe-right) var(--safe-bottom) var(--safe-left);
    background: var(--ground);
    box-shadow: 0 -1px 0 var(--chip);
  }
  .tabs a {
    display: grid;
    flex: 0 1 130px;
    place-content: center;
    justify-items: center;
    gap: 1px;
    color: var(--dim);
    font-size: min(0.75rem, 16px);
    font-weight: 700;
    outline-offset: -4px;
  }
  .tabs [aria-current] {
    color: var(--link);
  }
`;

export const tabBar = (current?: Tab): TemplateResult => html`
  <nav class="tabs" aria-label=${common().tabs.name}>
    ${(Object.keys(TABS) as Tab[]).map(
      (tab) =>
        html`<a href=${TABS[tab]} aria-current=${tab === current ? 'page' : nothing}
          >${icon(tab)} ${common().tabs[tab]}</a
        >`,
    )}
  </nav>
`;
