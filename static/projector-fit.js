// Fits a projector's scene to the screen: on as few pages as the least type allows, then in the largest type that those hold.
"use strict";
const pagesOf = (() => {
  const LEAST = 0.8; // of the screen's own type, which makes 24 px at 1280 by 720
  const MOST = 2.6;
  const MOST_LINES = 4; // of one name
  const FOR_ONE_LINE = 0.8; // how much smaller the type may be, if that keeps every name on one line
  const TALLEST_ROW = 8; // ems

  // The largest value that passes, or else the least. Trying a value sets it, so the answer is tried last.
  function largest(least, most, passes) {
    for (let step = 0; step < 7; step += 1) {
      const middle = (least + most) / 2;
      if (passes(middle)) least = middle;
      else most = middle;
    }
    passes(least);
    return least;
  }

  const spills = (box) => box.scrollWidth > box.clientWidth + 1;
  const isTooTall = (box) => box.scrollHeight > box.clientHeight + 1;
  const linesOf = (name) => Math.round(name.clientHeight / parseFloat(getComputedStyle(name).lineHeight));

  // A word is broken, or a name cut short, only in the least type.
  function grow(box, fits) {
    const names = [...box.querySelectorAll(".name")];
    const passes = (lines) => (size) => {
      box.style.fontSize = `${size}em`;
      box.classList.toggle("tight", size === LEAST);
      return fits() && !names.some((name) => spills(name) || linesOf(name) > lines);
    };
    const wrapped = largest(LEAST, MOST, passes(MOST_LINES));
    const nearly = Math.max(wrapped * FOR_ONE_LINE, LEAST + 0.001);
    if (passes(1)(nearly)) return largest(nearly, wrapped, passes(1));
    passes(MOST_LINES)(wrapped);
    return wrapped;
  }

  function fitPicture(picture) {
    const fits = () => !isTooTall(picture);
    grow(picture, fits);
    for (let lines = MOST_LINES; lines > 0; lines -= 1) {
      picture.style.setProperty("--lines", lines);
      if (fits()) return;
    }
    // A picture has no second page. Under a clock and a long announcement it shrinks, and loses no team.
    largest(LEAST / 3, LEAST, (size) => {
      picture.style.fontSize = `${size}em`;
      return fits();
    });
  }

  // The browser runs the lines down each column and on past the right edge. Where a line lands gives its page.
  function fitList(list) {
    const lines = [...list.children];
    const set = (name, value) => list.style.setProperty(name, value);
    const gutter = parseFloat(getComputedStyle(list).columnGap);
    const pageOf = (line) => Math.floor((line.offsetLeft + line.offsetWidth / 2) / (list.clientWidth + gutter));
    const within = (last) => pageOf(lines.at(-1)) <= last && !isTooTall(list);
    for (const line of lines) line.hidden = false;
    set("--row", 0);
    set("--lines", MOST_LINES);

    function inColumns(columns) {
      set("--columns", columns);
      list.style.fontSize = `${LEAST}em`;
      list.classList.add("tight");
      const last = pageOf(lines.at(-1));
      return { columns, last, size: grow(list, () => within(last)) };
    }
    const most = Number(getComputedStyle(list).getPropertyValue("--most-columns"));
    const tried = Array.from({ length: most }, (_, index) => inColumns(index + 1));
    const { last } = inColumns(tried.sort((a, b) => a.last - b.last || b.size - a.size)[0].columns);
    // Taller rows then even out the columns, and fill the screen.
    largest(0, TALLEST_ROW, (row) => {
      set("--row", `${row}em`);
      return within(last);
    });
    const pages = Array.from({ length: last + 1 }, () => new Set());
    for (const line of lines) pages[pageOf(line)].add(line);
    return pages;
  }

  return (scene) => {
    scene.hidden = false;
    scene.querySelectorAll(".fitted").forEach(fitPicture);
    const list = scene.querySelector(".paged");
    const pages = list?.children.length && list.clientWidth ? fitList(list) : [new Set()];
    scene.hidden = true;
    return pages.map((lines, page) => ({ scene, lines, number: pages.length > 1 ? `Page ${page + 1} of ${pages.length}` : "" }));
  };
})();
