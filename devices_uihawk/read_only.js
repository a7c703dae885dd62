// To the page, a request that was held back is only slow. Had it failed, error messages would cover the screens.
{
  const { fetch: send } = window, never = new Promise(() => {});
  // A request that outlives its page could get past the guard.
  window.fetch = (resource, options) => send(resource, { ...options, keepalive: false }).catch((error) => (error.name === "TypeError" ? never : Promise.reject(error)));
  navigator.sendBeacon = () => true;
  window.XMLHttpRequest = class extends XMLHttpRequest {
    constructor() {
      super();
      for (const type of ["readystatechange", "error", "loadend"]) {
        this.addEventListener(type, (event) => this.readyState === 4 && !this.status && event.stopImmediatePropagation());
      }
    }
  };
  WebSocket.prototype.send = () => {};
  window.SharedWorker = undefined;  // whose requests belong to no page
}
