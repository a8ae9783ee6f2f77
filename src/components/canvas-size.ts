import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Follows an element's size and the pixel ratio, so that a canvas in it can stay sharp. */
export class CanvasSize implements ReactiveController {
  #width = 0;
  #height = 0;
  #ratioWatch?: AbortController;
  #observer?: ResizeObserver;

  constructor(
    private readonly host: ReactiveControllerHost & Element,
    private readonly onChange: () => void,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer = new ResizeObserver(([{ contentRect }]) => {
      this.#width = contentRect.width;
      this.#height = contentRect.height;
      this.onChange();
    });
    this.#observer.observe(this.host);
    this.#watchRatio();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#ratioWatch?.abort();
  }

  /** The largest cell, in whole device pixels, at which a grid fits. */
  cellFor(columns: number, rows: number): number {
    return Math.floor(
      Math.min(this.#width / columns, this.#height / rows) * devicePixelRatio + 0.01,
    );
  }

  // Moving to another monitor changes the ratio without any resize.
  #watchRatio(): void {
    this.#ratioWatch = new AbortController();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      'change',
      () => {
        this.#watchRatio();
        this.onChange();
      },
      { once: true, signal: this.#ratioWatch.signal },
    );
  }
}

/** Gives the canvas this many device pixels. A change clears it. */
export function sizeCanvas(canvas: HTMLCanvasElement, width: number, height: number): void {
  const cssWidth = `${width / devicePixelRatio}px`;
  if (canvas.width === width && canvas.height === height && canvas.dataset.width === cssWidth)
    return;
  Object.assign(canvas, { width, height });
  canvas.dataset.width = canvas.style.width = cssWidth;
  canvas.style.height = `${height / devicePixelRatio}px`;
}
