/** Search as you type: asks for the page that the form would load, and takes its results. */
const PAUSE = 120;

const form = document.getElementById("search");
const count = document.getElementById("count");
let pending = new AbortController();
let timer = 0;

async function search() {
  const { signal } = (pending = new AbortController());
  const query = new URLSearchParams(new FormData(form));
  try {
    const response = await fetch(`${form.action}?${query}`, { signal });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    // The settings' links carry the query, so that switching edition keeps it.
    for (const part of ["#results", "#count", ".settings > .card"]) {
      document.querySelector(part).innerHTML = page.querySelector(part).innerHTML;
    }
    history.replaceState(null, "", `?${query}`);
  } catch {
    if (!signal.aborted) count.textContent = count.dataset.offline;
  }
}

form.oninput = () => {
  pending.abort();
  clearTimeout(timer);
  timer = setTimeout(search, PAUSE);
};
