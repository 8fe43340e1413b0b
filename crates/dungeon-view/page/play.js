// The controls: which frame is shown, and how far the quiz lets the reader go.

const PLAY_MS = 1100;

const slider = element("slider", HTMLInputElement);
const quiz = element("quiz", HTMLInputElement);
const answer = element("answer", HTMLInputElement);
const solverButtons = [...part("solvers").querySelectorAll("input")];

const state = {
  solver: lesson.first,
  /** @type {Frame[]} */
  frames: [],
  index: 0,
  /** The quiz has no questions left before this frame. */
  answered: 0,
  /** The interval that plays, or 0. */
  timer: 0,
};

/** @param {string} solver */
function choose(solver) {
  const { idea, steps } = lesson.solvers[solver];
  /** @type {(kind: Frame["kind"], text: string, note: string) => Frame} */
  const say = (kind, text, note) => ({ kind, at: -1, terms: [[text]], value: null, note });
  const opening = [say("intro", lesson.rule, lesson.ruleInWords), say("intro", `${solver} solver`, idea)];
  state.frames = [...opening, ...steps, ...lesson.walk, say("end", lesson.route, lesson.verdict)];
  state.solver = solver;
  state.answered = 0;
  for (const button of solverButtons) button.checked = button.value === solver;
  slider.max = String(state.frames.length - 1);
  part("count").style.minWidth = `${2 * slider.max.length + 2}ch`;
  resize();
  jump(0);
}

/** The frame that the quiz will not let the reader pass, or -1. */
function question() {
  if (!quiz.checked) return -1;
  return state.frames.findIndex(({ kind }, index) => index >= state.answered && (kind === "fill" || kind === "walk"));
}

/** The last frame that may be shown. Later ones would give the quiz's answer away. */
function limit() {
  return question() < 0 ? state.frames.length - 1 : question();
}

/** @param {number} index */
function go(index) {
  state.index = Math.max(0, Math.min(index, limit()));
  if (state.index === limit()) pause();
  answer.value = "";
  part("feedback").textContent = "";
  update();
}

/**
 * Goes where the reader asked, which stops playing.
 * @param {number} index
 */
function jump(index) {
  pause();
  go(index);
}

function update() {
  const secret = state.index === question();
  draw(state.solver, state.frames.slice(0, state.index + 1), secret);
  slider.value = String(state.index);
  slider.ariaValueText = `step ${state.index} of ${slider.max}`;
  part("count").textContent = `${state.index} / ${slider.max}`;
  // A button that is really disabled would lose the keyboard's focus.
  part("back").ariaDisabled = String(state.index === 0);
  part("next").ariaDisabled = String(state.index === limit());
  part("check").textContent = secret ? "Check" : "Go on";
}

function resize() {
  part("question").hidden = !quiz.checked;
  fit(state.solver, state.frames);
}

function pause() {
  clearInterval(state.timer);
  state.timer = 0;
  part("play").textContent = "Play";
  part("story").ariaLive = "polite";
}

function togglePlay() {
  if (state.timer) return pause();
  state.timer = setInterval(() => go(state.index + 1), PLAY_MS);
  part("play").textContent = "Pause";
  // A screen reader could not keep up.
  part("story").ariaLive = "off";
  go(state.index === state.frames.length - 1 ? 0 : state.index + 1);
}

/** The quiz starts at the current step, or over again once every need has been seen. */
function toggleQuiz() {
  const solved = state.index >= state.frames.length - 1 - lesson.walk.length;
  state.answered = solved ? 0 : state.index;
  resize();
  jump(quiz.checked ? question() : state.index);
  if (quiz.checked) answer.focus();
}

/** @param {SubmitEvent} event */
function check(event) {
  event.preventDefault();
  answer.focus();
  if (state.index !== question()) return jump(state.index + 1);
  const typed = answer.value.trim();
  const whole = /^[+-]?\d+$/.test(typed);
  const right = whole && Number(typed) === state.frames[state.index].value;
  if (right) state.answered = state.index + 1;
  part("feedback").textContent = right ? "✓ Right." : whole ? "✗ No. Try again." : "Type a whole number.";
  answer.select();
  update();
}

/** @type {Record<string, (() => void) | undefined>} */
const KEYS = {
  arrowleft: () => jump(state.index - 1),
  arrowright: () => jump(state.index + 1),
  // What a presenter's clicker sends.
  pageup: () => jump(state.index - 1),
  pagedown: () => jump(state.index + 1),
  home: () => jump(0),
  end: () => jump(Infinity),
  " ": togglePlay,
  t: () => choose("table"),
  r: () => choose("rolling"),
  m: () => choose("memo"),
  q: () => quiz.click(),
};

/** @param {KeyboardEvent} event */
function press(event) {
  const { target, key } = event;
  const action = KEYS[key.toLowerCase()];
  // A stray letter in an answer must not switch the solver and start the quiz over.
  const typing = key.length === 1 ? key.toLowerCase() !== "q" : answer.value !== "" && state.index === question();
  const editing = target === answer && typing;
  const activating = key === " " && (target instanceof HTMLButtonElement || target === quiz);
  if (!action || editing || activating || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
}

part("back").addEventListener("click", () => jump(state.index - 1));
part("next").addEventListener("click", () => jump(state.index + 1));
part("play").addEventListener("click", togglePlay);
slider.addEventListener("input", () => jump(slider.valueAsNumber));
quiz.addEventListener("change", toggleQuiz);
element("question", HTMLFormElement).addEventListener("submit", check);
for (const button of solverButtons) button.addEventListener("change", () => choose(button.value));
addEventListener("keydown", press);
addEventListener("resize", resize);
choose(lesson.first);
