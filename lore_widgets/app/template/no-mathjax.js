// Voila loads MathJax, 230 KB, whether or not a page has any mathematics. This extension, in the
// form that webpack's module federation expects, gives it a typesetter that does nothing.
{
  let shared;
  (window._JUPYTERLAB ??= {})["no-mathjax"] = {
    init(scope) {
      shared = scope;
    },
    async get() {
      const [rendermime] = Object.values(shared["@jupyterlab/rendermime"]);
      const { ILatexTypesetter } = (await rendermime.get())();
      const activate = () => ({ typeset() {} });
      return () => ({ id: "no-mathjax", provides: ILatexTypesetter, activate });
    },
  };
}
