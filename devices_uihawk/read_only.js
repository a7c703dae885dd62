// To the page, a request that was held back is only slow. Had it failed, error messages would cover the screens.
{
  const { fetch: send } = window, never = new Promise(() => {});
  window.fetch = (...given) => send(...given).catch((error) => (error.name === "TypeError" ? never : Promise.reject(error)));
  window.XMLHttpRequest = class extends XMLHttpRequest {
    constructor() {
      super();
      for (const type of ["readystatechange", "error", "loadend"]) {
        this.addEventListener(type, (event) => this.readyState === 4 && !this.status && event.stopImmediatePropagation());
      }
    }
  };
  WebSocket.prototype.send = () => {};  // its messages are no requests, so they pass the guard
}
