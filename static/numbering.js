// Which rows a sheet has, and what each is called. A screen cannot wait for the laptop to say, so these are twins of
// Python functions, and tests/browser/test_twins.py holds each pair to one table.

// The twin of `numbered_hands` in scoring/sheets/ruled.py. Hands count as they are played, so a redeal has no number.
export function handNames(redealt, labels) {
  let played = 0;
  return redealt.map((isRedeal) => (isRedeal ? "Redeal" : labels[played++] || String(played)));
}

// The twin of `rows_up_to` in tournament/subjects/phones/drafts.py: every hand up to the last in use, then the tie-breaks.
export function rowsUpTo(used) {
  return ["", "T"].flatMap((mark) => {
    const numbers = used.filter((row) => row.startsWith(mark)).map((row) => Number(row.slice(mark.length)) || 0);
    return Array.from({ length: Math.max(0, ...numbers) }, (_, place) => `${mark}${place + 1}`);
  });
}
