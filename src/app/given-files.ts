// Files that reach the app as a whole: by a drop, or by the system's "open with".
import { sendToImport } from '../widgets/tetrio-files.ts';

interface LaunchQueue {
  setConsumer(consumer: (launch: { files: readonly FileSystemFileHandle[] }) => void): void;
}

const isOverLiveGame = (event: Event) =>
  event.composedPath().some((node) => node instanceof Element && node.hasAttribute('live'));

function onDrag(event: DragEvent): void {
  const { dataTransfer, defaultPrevented: isTaken } = event;
  if (isTaken || !dataTransfer?.types.includes('Files')) return;
  // Otherwise the browser leaves the app to show the file.
  event.preventDefault();
  const file = dataTransfer.files.item(0);
  if (isOverLiveGame(event)) dataTransfer.dropEffect = 'none';
  else if (file && event.type === 'drop') sendToImport(file);
}

/** A screen that takes drops itself has to listen before the window does. */
export function watchForFiles(signal: AbortSignal): void {
  addEventListener('dragover', onDrag, { signal });
  addEventListener('drop', onDrag, { signal });

  const loads = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // Chromium hands the file over again after a reload, which would take the player off their review.
  if (loads.at(0)?.type === 'reload') return;
  const { launchQueue } = window as { launchQueue?: LaunchQueue };
  launchQueue?.setConsumer(({ files }) => {
    // The page then offers its picker, if the file has gone or may not be read.
    files
      .at(0)
      ?.getFile()
      .then(sendToImport, () => undefined);
  });
}
