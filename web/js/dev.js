// Added to each page by the dev command: it reloads the page after a build,
// or shows why the build failed.

(() => {
  const { events, version } = document.currentScript.dataset;

  const report = document.createElement("pre");
  report.id = "build-error";
  report.setAttribute("role", "alert");
  // Styled here, because the style sheet may be what failed to build.
  Object.assign(report.style, {
    position: "fixed",
    inset: "0",
    zIndex: "1000",
    margin: "0",
    padding: "2rem",
    overflow: "auto",
    whiteSpace: "pre-wrap",
    color: "#ffd9d4",
    background: "#171a2b",
  });

  new EventSource(events).onmessage = ({ data }) => {
    /** @type {{version: string, error: string}} */
    const build = JSON.parse(data);
    if (build.error) {
      report.textContent = `The build failed.\n\n${build.error}`;
      document.body.append(report);
    } else if (build.version === version) {
      report.remove();
    } else {
      location.reload();
    }
  };
})();
