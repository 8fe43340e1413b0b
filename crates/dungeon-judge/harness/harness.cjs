// Loads solution.js as LeetCode would, and answers each grid on standard input.
"use strict";

const fs = require("node:fs");
const { Readable, Writable } = require("node:stream");
const vm = require("node:vm");

const DOES_NOT_COMPILE = 65;
const { exit } = process;

/**
 * LeetCode's `PriorityQueue`: a binary heap.
 * @template T
 */
class PriorityQueue {
  /** @param {(a: T, b: T) => number} compare */
  constructor(compare) {
    this.compare = compare;
    this.heap = /** @type {T[]} */ ([]);
  }

  /** @param {T} item */
  enqueue(item) {
    const { heap } = this;
    let at = heap.length;
    for (; at > 0 && this.compare(heap[(at - 1) >> 1], item) > 0; at = (at - 1) >> 1) {
      heap[at] = heap[(at - 1) >> 1];
    }
    heap[at] = item;
    return this;
  }

  dequeue() {
    const { heap } = this;
    const [first, last] = [this.front(), /** @type {T} */ (heap.pop())];
    let at = 0;
    for (let child = 1; child < heap.length; at = child, child = 2 * child + 1) {
      if (child + 1 < heap.length && this.compare(heap[child], heap[child + 1]) > 0) child++;
      if (this.compare(last, heap[child]) <= 0) break;
      heap[at] = heap[child];
    }
    if (heap.length > 0) heap[at] = last;
    return first;
  }

  push = this.enqueue;
  pop = this.dequeue;
  front = () => this.heap[0] ?? null;
  size = () => this.heap.length;
  isEmpty = () => this.heap.length === 0;
  toArray = () => [...this.heap].sort(this.compare);
}

/** @param {number} sign 1 puts the smallest key first, -1 the largest. */
const keyedQueue = (sign) =>
  /** @extends {PriorityQueue<unknown>} */
  class extends PriorityQueue {
    /** @param {(item: unknown) => number} key */
    constructor(key = Number) {
      super((a, b) => sign * (key(a) - key(b)));
    }
  };

/** LeetCode's `Queue`. */
class Queue {
  #front = 0;

  /** @param {unknown[]} items */
  constructor(items = []) {
    this.items = items;
  }

  enqueue = (/** @type {unknown} */ item) => (this.items.push(item), this);
  dequeue = () => (this.isEmpty() ? null : this.items[this.#front++]);
  push = this.enqueue;
  pop = this.dequeue;
  front = () => this.items[this.#front] ?? null;
  size = () => this.items.length - this.#front;
  isEmpty = () => this.size() === 0;
}

/**
 * Writes to the judge. The mark tells our lines from the solution's prints.
 * @param {string} message
 */
function tell(message) {
  fs.writeFileSync(1, `\x1edungeon:${message}\n`);
}

/**
 * Prints an error and its stack, without the harness.
 * @param {unknown} error
 */
function show(error) {
  const lines = String(error instanceof Error ? error.stack : error).split("\n");
  fs.writeFileSync(2, lines.filter((line) => !/harness\.cjs|node:/.test(line)).join("\n") + "\n");
}

/** Gives the solution LeetCode's globals, an empty input, and prints that wait for no event loop. */
function furnish() {
  for (const [fd, name] of ["stdin", "stdout", "stderr"].entries()) {
    const output = new Writable({ write: (bytes, _, done) => (fs.writeFileSync(fd, bytes), done()) });
    Object.defineProperty(process, name, { value: fd === 0 ? Readable.from([]) : output });
  }
  const { readFileSync } = fs;
  /** @type {typeof readFileSync} */
  const readNoGrids = new Proxy(readFileSync, {
    apply: (read, self, args) => ([0, "/dev/stdin"].includes(args[0]) ? "" : Reflect.apply(read, self, args)),
  });
  fs.readFileSync = readNoGrids;
  if (process.env.DUNGEON_MUTE) {
    for (const name of ["log", "info", "debug", "warn", "error", "table", "dir"]) {
      Reflect.set(console, name, () => {});
    }
  }
  const [MinPriorityQueue, MaxPriorityQueue, exports] = [keyedQueue(1), keyedQueue(-1), {}];
  Object.assign(globalThis, { Queue, PriorityQueue, MinPriorityQueue, MaxPriorityQueue });
  Object.assign(globalThis, { require, exports, module: { exports } });
}

/** @returns {(dungeon: number[][]) => unknown} */
function load() {
  const source = fs.readFileSync("solution.js", "utf8").replace(/^export (default )?/gm, "");
  let [failure, loaded] = [DOES_NOT_COMPILE, false];
  process.exit = () => {
    throw new Error("the solution called process.exit");
  };
  try {
    const script = new vm.Script(source, { filename: "solution.js" });
    failure = 1;
    script.runInThisContext();
    loaded = true;
  } catch (error) {
    // A main of the file's own may exit, or miss its input. The function is all we need.
    show(error);
  }
  const solve = vm.runInThisContext(`typeof calculateMinimumHP === "function" ? calculateMinimumHP
    : typeof Solution === "function" ? (dungeon) => new Solution().calculateMinimumHP(dungeon)
    : module.exports.calculateMinimumHP ?? module.exports`);
  if (typeof solve === "function") return solve;
  if (loaded) show("solution.js has no function calculateMinimumHP");
  return exit(loaded ? DOES_NOT_COMPILE : failure);
}

/** @returns {Generator<number[], number[]>} The numbers on each line of standard input. */
function* lines() {
  const buffer = Buffer.alloc(1 << 16);
  for (let rest = "", length; (length = fs.readSync(0, buffer)) > 0; ) {
    const whole = (rest + buffer.toString("latin1", 0, length)).split("\n");
    rest = whole.pop() ?? "";
    for (const line of whole) yield line.split(" ").map(Number);
  }
  return [];
}

try {
  furnish();
  const [solve, input] = [load(), lines()];
  tell("ready");
  for (const [rows] of input) {
    const answer = solve(Array.from({ length: rows }, () => input.next().value));
    tell(["string", "object"].includes(typeof answer) ? JSON.stringify(answer) : String(answer));
  }
  exit(0);
} catch (error) {
  show(error);
  exit(1);
}
