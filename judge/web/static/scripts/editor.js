// Ace, from the django-ace package. Its styles come from files, as the content policy demands.
ace.config.set("useStrictCSP", true);
ace.config.set("basePath", "/static/ace");

export function codeView(element, options) {
  const view = ace.edit(element, {
    mode: "ace/mode/python",
    theme: { cssClass: "ace-judge" },
    newLineMode: "unix",
    wrap: true,
    useWorker: false,
    showPrintMargin: false,
    showFoldWidgets: false,
    enableKeyboardAccessibility: true,
    ...options,
  });
  view.renderer.setScrollMargin(8, 8);
  return view;
}

export class Editor {
  #view;
  #markers = [];

  constructor(element, onEdit) {
    this.#view = codeView(element, {
      readOnly: true,
      textInputAriaLabel: "Your code",
      enableMobileMenu: false,
    });
    this.#view.on("change", () => {
      this.mark([]);
      onEdit();
    });
  }

  get text() {
    return this.#view.getValue();
  }

  // Undo brings the old text back, except for the first text, which opens the editor.
  set text(text) {
    if (this.#view.getReadOnly()) this.#view.session.setValue(text);
    else this.#view.setValue(text, -1);
    this.#view.setReadOnly(false);
  }

  focus(line) {
    if (line) this.#view.gotoLine(line, Infinity, false);
    this.#view.container.scrollIntoView({ block: "nearest" });
    this.#view.focus();
  }

  // Each mark has a line, perhaps an earlier one that it starts `from`, a text and a type, which is
  // "error" or "warning". An edit clears them.
  mark(marks) {
    const session = this.#view.session;
    for (const marker of this.#markers) session.removeMarker(marker);
    this.#markers = marks.map(({ line, from = line, type }) =>
      session.addMarker(
        new ace.Range(from - 1, 0, line - 1, Infinity),
        `marked ${type}`,
        "fullLine",
      ),
    );
    session.setAnnotations(marks.map(({ line, text, type }) => ({ row: line - 1, text, type })));
    const row = marks[0]?.line - 1;
    if (marks.length && !this.#view.isRowFullyVisible(row))
      this.#view.scrollToLine(row, true, false);
  }
}
