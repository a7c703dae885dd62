// Jobs for the server, run one at a time in their order. A job's `run` resolves to whether it worked.
// A job that will change the selection lists in `mayFollow` the actions that can wait for it, and stays the last.

class Outbox {
  constructor({ onChange, onFailure }) {
    Object.assign(this, { onChange, onFailure, jobs: [], waiting: [] });
  }

  get isBusy() {
    return this.jobs.length > 0;
  }

  get mayFollow() {
    return this.jobs.at(-1)?.mayFollow;
  }

  // Those on an item that the server has yet to confirm.
  verdicts(id) {
    return this.jobs.flatMap((job) => job.decisions ?? []).filter((one) => one.id === id).map((one) => one.verdict);
  }

  add(job) {
    if (this.jobs.push(job) === 1) this.runFirst();
    this.onChange();
  }

  afterwards(action) {
    this.waiting.push(action);
  }

  async runFirst() {
    if (await this.jobs[0].run().catch(reportError)) this.jobs.shift();
    else {
      this.waiting = [];
      this.onFailure(this.jobs.splice(0));
    }
    if (this.isBusy) this.runFirst();
    else for (const action of this.waiting.splice(0)) action();
    this.onChange();
  }
}
