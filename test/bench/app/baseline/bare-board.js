/* global customElements, devicePixelRatio, location, requestAnimationFrame */
import { html, LitElement } from 'lit';

const size = new URLSearchParams(location.search);

/** The least that a Lit game could do: repaint one canvas at every frame. */
class BareBoard extends LitElement {
  render() {
    const [width, height] = [size.get('width'), size.get('height')];
    const style = `width: ${width / devicePixelRatio}px`;
    return html`<canvas width=${width} height=${height} style=${style}></canvas>`;
  }

  firstUpdated() {
    const canvas = this.renderRoot.querySelector('canvas');
    const pen = canvas.getContext('2d');
    const paint = (time) => {
      pen.clearRect(0, 0, canvas.width, canvas.height);
      pen.fillRect(0, time % canvas.height, canvas.width, 90);
      requestAnimationFrame(paint);
    };
    requestAnimationFrame(paint);
  }
}

customElements.define('bare-board', BareBoard);
