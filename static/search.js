// Searching as the director types, with no wait for the laptop. Python searches the same way for the pages that it
// draws, and tests/browser/test_twins.py holds both to one table.

const STROKED = { đ: "d", ł: "l", ø: "o", ħ: "h", ı: "i", ß: "ss" };
const wordsOf = (text) => text.split(/\s+/).filter(Boolean);
const plain = (text) =>
  text.normalize("NFKD").toLowerCase().replace(/[đłøħıß]/g, (letter) => STROKED[letter]).replace(/[^\p{L}\p{N}\s]/gu, "");

// The twin of `team_matches` in tournament/subjects/teams/search.py.
export function teamMatches(query, number, names) {
  const text = plain(names);
  const whole = [String(number), ...wordsOf(text)];
  return wordsOf(plain(query)).every((word) => (/^[0-9]+$/.test(word) ? whole.includes(word) : text.includes(word)));
}

// The twin of `stems_of` in scoring/rules/search.py, whose VOCABULARY the page hands over.
export function stemsOf(query, { small, same }) {
  const words = (query.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? []).filter((word) => !small.includes(word));
  const stems = words.map((word) => word.replace(/^(.{3,}?)(ing|ed|es|s|e)$/u, "$1"));
  return [...new Set(stems.map((stem) => (Object.keys(same).includes(stem) ? same[stem] : stem)))];
}

// The twin of `hits`. The terms come ready from `terms_of`.
export const hits = (stems, terms) => stems.filter((stem) => terms.some((term) => term.startsWith(stem))).length;
