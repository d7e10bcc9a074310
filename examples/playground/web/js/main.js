// Shows the page that the address names, such as "#dice?e=3d6".

import { openDice } from "./dice.js";
import { openGame } from "./game.js";
import { openPacing } from "./pacing.js";

const links = [...document.querySelectorAll("nav a")];
let leaving = new AbortController();

function route() {
  const [hash, ...query] = location.hash.split("?");
  // In a link that was typed by hand, such as "?e=2d6+3", a plus sign is not a space.
  const params = new URLSearchParams(query.join("?").replaceAll("+", "%2B"));
  const current = links.find((link) => link.hash === hash) ?? links[0];
  for (const link of links) link.ariaCurrent = link === current ? "page" : null;
  document.title = `${current.textContent} · houserules playground`;

  scrollTo(0, 0);
  leaving.abort();
  leaving = new AbortController();
  const name = current.hash.slice(1);
  if (name === "dice") openDice(params, leaving.signal);
  else if (name === "pacing") openPacing(leaving.signal);
  else openGame(name, params);
}

addEventListener("hashchange", route);
route();
