/** An element that can carry controllers, without rendering anything. */
export const makeHost = () =>
  Object.assign(document.createElement('div'), { addController() {}, requestUpdate() {} });
