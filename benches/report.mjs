// Takes measurements in turns, and prints them as tables.

function median(values) {
  const sorted = values.toSorted((one, other) => one - other);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export const figure = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });
export const whole = (value) => value.toLocaleString("en");
const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

export function table(title, ...heads) {
  console.log(`\n### ${title}\n`);
  row(...heads);
  row(...heads.map(() => "---"));
}

/** Takes the contestants in turns for each seed, and returns each one's median. */
export async function inTurns(count, contestants) {
  const times = contestants.map(() => []);
  for (const seed of seeds(count)) {
    for (const [index, contestant] of contestants.entries()) times[index].push(await contestant(seed));
  }
  return times.map(median);
}
