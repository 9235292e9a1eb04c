// A tiny Voilà extension. It stands in for the 3D and camera libraries, and fetches each of them
// when Python first makes one of its widgets.
(() => {
  const config = JSON.parse(document.getElementById("jupyter-config-data").textContent);
  let sharedModules;

  function fetchScript(path) {
    const src = `${config.fullLabextensionsUrl}/${path}`;
    return new Promise((onload, onerror) => {
      const script = document.createElement("script");
      document.head.append(Object.assign(script, { src, onload, onerror }));
    });
  }

  async function fetchWidgets(app, { name, load, extension }) {
    await Promise.all([fetchScript(`${name}/chunks.js`), fetchScript(`${name}/${load}`)]);
    await _JUPYTERLAB[name].init(sharedModules);
    const plugin = (await _JUPYTERLAB[name].get(extension))();
    const { exports } = await new Promise((registerWidget) =>
      plugin.activate(app, { registerWidget }),
    );
    return typeof exports === "function" ? exports() : exports;
  }

  function standIn(app, manager, library) {
    let widgets;
    const forget = (error) => {
      widgets = undefined;
      throw error;
    };
    const exports = () => (widgets ??= fetchWidgets(app, library).catch(forget));
    manager.register({ name: library.name, version: library.version, exports });
    if (library.name !== "jupyter-threejs") return;
    // It loads while the page waits anyway: for Python, or for a child to choose a game.
    const fetchEarly = () => exports().catch(() => {});
    if (/^#(cakes|pixlinks)\b/.test(location.hash)) fetchEarly();
    else onceInTheHub(fetchEarly);
  }

  function onceInTheHub(action) {
    new MutationObserver((_, observer) => {
      if (!document.querySelector("[data-pastel-game=hub]")) return;
      observer.disconnect();
      setTimeout(action, 600); // The cards have arrived by then.
    }).observe(document.body, { subtree: true, attributeFilter: ["data-pastel-game"] });
  }

  const plugin = {
    id: "pastel:later",
    autoStart: true,
    activate(app) {
      app.widgetManagerPromise.promise.then((manager) => {
        for (const library of config.laterExtensions) standIn(app, manager, library);
        manager.rendermime.latexTypesetter = null; // Or Voilà fetches MathJax, to typeset nothing.
      });
    },
  };
  window._JUPYTERLAB ??= {};
  _JUPYTERLAB.pastel = { init: (modules) => (sharedModules = modules), get: () => () => plugin };
})();
