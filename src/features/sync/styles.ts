import { css } from 'lit';
import { baseStyles, pageStyles } from '../../ui/styles.ts';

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

export const syncPageStyles = [
  syncStyles,
  pageStyles,
  css`
    :host {
      --page-width: 600px;
    }
  `,
];
