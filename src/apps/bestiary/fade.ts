/** Once a row has been dragged out, the window lets it be dropped on the part of the scene that it covers. */
export function fadeWhileDragging(frame: HTMLElement): void {
  frame.addEventListener("dragstart", () => {
    const page = frame.ownerDocument;
    const drag = new AbortController();
    const options = { signal: drag.signal, capture: true };
    const onEnter = ({ target }: Event): void => {
      if (!frame.contains(target as Node)) frame.classList.add("faded");
    };
    const end = (): void => {
      frame.classList.remove("faded");
      drag.abort();
    };
    page.addEventListener("dragenter", onEnter, options);
    // If the row is removed during the drag, no `dragend` fires. A pointer event also shows that the drag is over.
    for (const type of ["dragend", "drop", "pointerover"]) page.addEventListener(type, end, options);
  });
}
