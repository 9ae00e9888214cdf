// Fits a projector's scene to the screen: on as few pages as the least type allows, then in the largest type that those hold.
"use strict";
const pagesOf = (() => {
  const LEAST = 0.8; // of the screen's own type, which makes 24 px at 1280 by 720
  const MOST = 2.6;
  const MOST_LINES = 4; // of one name
  const FOR_FEWER_LINES = 0.8; // how much smaller the type may be, for the sake of fewer columns or of names on one line
  const TALLEST_ROW = 8; // ems
  const MOST_PAGES_GROWN = 5; // a longer list has little room to spare, and is slow to try at every size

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
    const nearly = Math.max(wrapped * FOR_FEWER_LINES, LEAST + 0.001);
    if (passes(1)(nearly)) return largest(nearly, wrapped, passes(1));
    passes(MOST_LINES)(wrapped);
    return wrapped;
  }

  function fitPicture(picture) {
    const fits = () => picture.scrollHeight <= picture.clientHeight + 1;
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
    const within = (last) => pageOf(lines.at(-1)) <= last && list.scrollHeight <= list.clientHeight;
    for (const line of lines) line.hidden = false;
    set("--row", 0);
    set("--lines", MOST_LINES);

    function lastPageIn(columns) {
      set("--columns", columns);
      list.style.fontSize = `${LEAST}em`;
      list.classList.add("tight");
      return pageOf(lines.at(-1));
    }
    function growIn(columns) {
      set("--columns", columns);
      return grow(list, () => within(last));
    }
    const most = Number(getComputedStyle(list).getPropertyValue("--most-columns"));
    const lasts = Array.from({ length: most }, (_, index) => lastPageIn(index + 1));
    const last = Math.min(...lasts);
    const choices = lasts.flatMap((each, index) => (each === last ? [index + 1] : []));
    if (last < MOST_PAGES_GROWN) {
      const sizes = choices.map(growIn);
      const chosen = sizes.findIndex((size) => size >= Math.max(...sizes) * FOR_FEWER_LINES);
      if (chosen < choices.length - 1) growIn(choices[chosen]);
      // Taller rows then even out the columns, and fill the screen.
      largest(0, TALLEST_ROW, (row) => {
        set("--row", `${row}em`);
        return within(last);
      });
    } else {
      lastPageIn(choices[0]);
    }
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
