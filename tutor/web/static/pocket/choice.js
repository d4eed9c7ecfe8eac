/** The teacher's page for exports. Once the choice changes, the file that is offered is not the one they want. */
document.getElementById("choice")?.addEventListener("change", () => {
  for (const link of document.querySelectorAll("#export a")) link.setAttribute("hidden", "");
  document.getElementById("make")?.classList.add("primary");
});
