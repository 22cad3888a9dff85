// Shows the kernel's scenes in order, each for as long as it asks, and sends back what is chosen.
// It knows no rules: every picture, label and legal move arrives ready made.

const LOG_LINES = 5;
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

function render({ model, el }) {
  el.innerHTML = `
    <div class="hokm" data-lm-suppress-shortcuts="true">
      <div class="hokm-table" tabindex="0"></div>
      <div class="hokm-side">
        <label hidden><span></span><input type="range" min="0"></label>
        <div class="hokm-buttons"></div>
        <div class="hokm-note" aria-live="polite"></div>
        <div class="hokm-log" role="log"></div>
      </div>
    </div>`;
  const [root, table, buttons, note, log] = ["", "-table", "-buttons", "-note", "-log"].map(
    (part) => el.querySelector(`.hokm${part}`),
  );
  const slider = root.querySelector("input");
  root.lang = model.get("lang");
  root.dir = root.lang === "fa" ? "rtl" : "ltr";

  const queue = [];
  let shown = null;
  let newest = 0;
  let timer = null;
  let byKeyboard = false;

  const moves = () => [...table.querySelectorAll("[data-move]")];
  const focused = () => root.getRootNode().activeElement;
  const ask = (request) => request && model.send({ ...request, serial: shown.serial });

  function receive(scene) {
    if (!(scene.serial > newest)) return;
    newest = scene.serial;
    queue.push(scene);
    if (timer === null) showNext();
  }

  function showNext() {
    timer = null;
    while (timer === null && queue.length) {
      const scene = queue.shift();
      showNews(scene);
      if (scene.picture) show(scene);
      if (scene.pause) timer = setTimeout(showNext, 1000 * scene.pause);
    }
  }

  function show(scene) {
    shown = scene;
    root.dataset.serial = scene.serial;
    const wasOnTable = table.contains(focused());
    table.innerHTML = scene.picture;
    table.querySelector("title")?.remove(); // its tooltip would cover the cards
    note.innerHTML = scene.note ?? "";
    showButtons(scene.buttons);
    if (scene.slider) showSlider(scene.slider);
    if (wasOnTable) {
      const start = byKeyboard && (table.querySelector("[aria-current]") ?? moves()[0]);
      (start || table).focus({ preventScroll: true });
    }
  }

  // Buttons are kept and never truly disabled, since either would throw away the keyboard's focus.
  function showButtons(wanted) {
    wanted.forEach(({ label, key, request }, place) => {
      if (!buttons.children[place]) buttons.append(document.createElement("button"));
      const button = buttons.children[place];
      button.type = "button";
      button.textContent = label;
      button.title = key.replace("Key", "");
      button.setAttribute("aria-keyshortcuts", button.title);
      button.setAttribute("aria-disabled", !request);
      button.onclick = () => ask(request);
    });
  }

  function showNews({ news = [], rewound }) {
    if (rewound) log.replaceChildren();
    for (const line of news) log.appendChild(document.createElement("p")).textContent = line;
    while (log.children.length > LOG_LINES) log.firstChild.remove();
  }

  function showSlider({ value, last, label }) {
    slider.parentNode.hidden = false;
    slider.previousSibling.textContent = label;
    slider.max = last;
    slider.value = value;
  }

  function moveFocus(step) {
    const all = moves();
    const from = all.indexOf(focused());
    const [first, second] = all.map((move) => move.getBoundingClientRect());
    const backwards = second && second.left < first.left; // Persian buttons run right to left
    all.at(from < 0 ? 0 : (from + (backwards ? -step : step)) % all.length).focus();
  }

  function onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target === slider) return;
    byKeyboard = true;
    const move = event.target.closest("[data-move]");
    const button = shown.buttons.find(({ key }) => key === event.code);
    if (move && ["Enter", " "].includes(event.key)) {
      if (!event.repeat) ask({ move: move.dataset.move });
    } else if (button) {
      ask(button.request);
    } else if (event.key in ARROWS) {
      if (moves().length) moveFocus(ARROWS[event.key]);
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  root.addEventListener("keydown", onKey);
  root.addEventListener("pointerdown", () => (byKeyboard = false));
  slider.addEventListener("change", () => ask({ to: slider.valueAsNumber }));
  table.addEventListener("click", (event) => {
    const move = event.target.closest("[data-move]");
    ask(move && { move: move.dataset.move });
  });

  const onScene = () => receive(model.get("scene"));
  model.on("msg:custom", receive);
  model.on("change:scene", onScene);
  onScene();
  return () => {
    clearTimeout(timer);
    model.off("msg:custom", receive);
    model.off("change:scene", onScene);
  };
}

export default { render };
