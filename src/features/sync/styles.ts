import { css } from 'lit';
import { baseStyles, pageStyles } from '../../ui/styles.ts';
import { railStyles } from '../../ui/tab-bar.ts';

export const syncStyles = [
  baseStyles,
  css`
    :host {
      display: block;
    }
    p,
    h2,
    button {
      overflow-wrap: anywhere;
    }
    button,
    .button {
      padding-block: 6px;
      line-height: 1.25;
    }
    .card {
      padding: 16px;
    }
    .lede {
      font-size: 1.1rem;
    }
    .list {
      margin: 0;
      padding: 0;
      list-style: none;
    }
    .list li {
      display: flex;
      align-items: center;
      gap: 10px;
      padding: 8px 0;
    }
    .list li + li {
      border-top: 1px solid var(--chip);
    }
    .list li > div {
      display: grid;
      flex: 1;
      line-height: 1.3;
      overflow-wrap: anywhere;
    }
    .list button {
      flex: none;
    }
  `,
];

/** For a page with a `tabBar`, and one `stack`, which has two columns where there is room. */
export const syncPageStyles = [
  syncStyles,
  pageStyles,
  railStyles,
  css`
    @media (min-width: 72em) and (min-height: 32em) {
      :host > .stack {
        grid-template-columns: repeat(2, minmax(0, 1fr));
        align-items: start;
        gap: 16px;
      }
    }
  `,
];
