
// The rest of the page, and where its data comes from: the build while it runs, or what was saved at its end.

const POLL_MILLIS = 400;
const ICON_COLORS = { RUNNING: "#2f7bf0", SUCCEEDED: "#22a05a", FAILED: "#e03e3e" };

let saved = JSON.parse(byId("saved").textContent);
let loading = false;
let outdated = false;
let shownCause;
const log = new LogPane(refresh);

function duration(millis) {
  const seconds = Math.floor(millis / 1000);
  const two = (number) => String(number).padStart(2, "0");
  if (seconds < 60) return `${(millis / 1000).toFixed(1)} s`;
  const minutes = Math.floor(seconds / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes % 60)}`}:${two(seconds % 60)}`;
}

function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

function showHeader(run) {
  const running = run.state === "RUNNING";
  const word = (running && run.clusterState) || run.state;
  const label = word[0].toUpperCase() + word.slice(1).toLowerCase();
  if (byId("state").textContent !== label) {
    byId("state").textContent = label;
    byId("state").className = run.state;
    const dot = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r=".8" fill="${ICON_COLORS[run.state] ?? "#c9921b"}"/></svg>`;
    byId("icon").href = `data:image/svg+xml,${encodeURIComponent(dot)}`;
  }
  document.title = `${label} · ${run.name}`;
  setText("name", run.name || "Waiting for a run");
  setText("facts", [run.described?.mainClass, run.described?.master, run.described?.spark, run.id].filter(Boolean).join("  ·  "));
  setText("elapsed", duration(run.millis));
  byId("spark-ui").hidden = !running || !/^https?:/.test(run.sparkUi ?? "");
  byId("spark-ui").href = byId("spark-ui").hidden ? "" : run.sparkUi;
  byId("stop").hidden = !running || Boolean(saved);
  if (!running) {
    byId("stop").disabled = false;
    byId("stop").textContent = "Stop job";
  }
}

/** The summary is a verdict, then rows of the form "  Label: text", whose further lines are indented. */
function showFailure({ state, cause }) {
  if (cause === shownCause) return;
  shownCause = cause;
  byId("failure").hidden = !cause;
  byId("failure").className = state;
  const [verdict, ...rows] = (cause ?? "").split(/\n {2}(?=\S)/);
  byId("verdict").textContent = verdict;
  byId("summary").replaceChildren(
    ...rows.flatMap((row) => {
      const label = row.slice(0, row.indexOf(": "));
      const text = row.slice(label.length + 2).replaceAll(`\n${" ".repeat(label.length + 4)}`, "\n");
      return [element("dt", "", label), element("dd", ["Advice", "Task"].includes(label) ? "prose" : "", text)];
    }),
  );
}

function stageRow({ stage, millis }, live) {
  const bar = element("div", "bar");
  bar.style.setProperty("--done", `${stage.status === "running" ? (100 * stage.done) / Math.max(1, stage.tasks) : 100}%`);
  const figures = `${stage.done}/${stage.tasks}${stage.failed ? `, ${stage.failed} failed` : ""} · ${duration(millis)}`;
  const row = element("li", stage.status === "running" && !live ? "" : stage.status,
    element("span", "label", element("b", "", `${stage.id} `), stage.name), element("span", "figures", figures), bar);
  row.title = stage.name;
  return row;
}

function executorRow({ id, host, cores, removed }, live) {
  const row = element("li", removed ? "failed" : live ? "done" : "",
    element("span", "label", element("b", "", `${id} `), host),
    element("span", "figures", removed ? "removed" : `${cores} ${cores === 1 ? "core" : "cores"}`));
  row.title = removed ?? "";
  return row;
}

function show(run, view) {
  const live = run.state === "RUNNING";
  showHeader(run);
  showFailure(run);
  const active = run.stages.filter(({ stage }) => stage.status === "running").length;
  setText("stage-count", live && active ? `${active} running, ${run.stagesSeen} in all` : String(run.stagesSeen));
  byId("stages").replaceChildren(...[...run.stages].reverse().map((row) => stageRow(row, live)));
  setText("executor-count", String(run.executors.filter((executor) => !executor.removed).length));
  byId("executors").replaceChildren(...run.executors.map((row) => executorRow(row, live)));
  log.show(view);
}

function notify(text) {
  byId("notice").hidden = !text;
  setText("notice", text);
}

async function load() {
  if (!saved) {
    const reply = await (await fetch(`view?${log.query()}`)).json();
    if (reply.staysUp || ["WAITING", "RUNNING"].includes(reply.state.state)) {
      notify("");
      show(reply.state, reply.log);
      return;
    }
    saved = await (await fetch("saved")).json();
  }
  const { total, rows } = saved.log;
  notify(total > rows.length ? `These are the last ${rows.length.toLocaleString("en")} of ${total.toLocaleString("en")} lines. job.log has them all.` : "");
  show(saved.state, log.windowOf(rows));
}

/** One request at a time, so that a slow answer never piles up others behind it. */
async function refresh() {
  outdated = true;
  if (loading) return;
  loading = true;
  try {
    while (outdated) {
      outdated = false;
      await load();
    }
  } catch {
    notify("The build no longer answers. It saves its final state as target/spark/report.html.");
  }
  loading = false;
}

byId("stop").onclick = () => {
  byId("stop").disabled = true;
  byId("stop").textContent = "Stopping…";
  fetch("stop", { method: "POST" }).then(refresh, refresh);
};
setInterval(() => saved || refresh(), POLL_MILLIS);
refresh();
