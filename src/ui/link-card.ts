import { html, type TemplateResult } from 'lit';
import { icon } from './icons.ts';

interface Link {
  address: string;
  name: string;
  about: unknown;
  /** In place of the arrow. */
  end?: unknown;
}

/** A wide card that leads somewhere. It needs `tabPageStyles`. */
export const linkCard = ({ address, name, about, end }: Link): TemplateResult => html`
  <a class="card link" href=${address}>
    <span><strong>${name}</strong> <small class="dim">${about}</small></span>
    ${end ?? icon('onward')}
  </a>
`;
