"use strict";

// Light up the words behind a step or role, or put them out if they are lit already.
function choose(article, key) {
  if (article.querySelector(".chosen")?.dataset.key === key) key = null;
  for (const item of article.querySelectorAll("[data-key]")) {
    item.classList.toggle("chosen", item.dataset.key === key);
  }
  for (const mark of article.querySelectorAll("mark")) {
    mark.classList.toggle("lit", JSON.parse(mark.dataset.keys).includes(key));
  }
  const stories = [...article.querySelectorAll(".story")];
  if (!stories.length) return;
  const telling = stories.filter((story) => story.querySelector(".lit"));
  for (const story of stories) story.classList.toggle("silent", key !== null && !telling.includes(story));
  const status = article.querySelector(".status");
  status.dataset.hint ??= status.textContent;
  status.textContent = key === null ? status.dataset.hint : `${key} is in ${telling.length} of ${stories.length} stories.`;
}

function revealFirstEvidence(article) {
  const story = article.querySelector(".lit")?.closest(".story");
  story?.parentElement.scrollTo({ top: story.offsetTop - story.parentElement.offsetTop });
}

function showDefinition(name) {
  [...document.querySelectorAll("dialog")].find((dialog) => dialog.dataset.name === name).showModal();
}

// Keep the entries that hold every word, and the entries above them in the hierarchy.
function search(query) {
  const words = query.toLowerCase().split(/\s+/);
  let found = 0;
  let neededDepth = 0;
  for (const item of [...document.querySelectorAll("nav li")].reverse()) {
    const text = item.textContent.toLowerCase();
    const matches = words.every((word) => text.includes(word));
    item.hidden = !matches && Number(item.dataset.depth) >= neededDepth;
    if (!item.hidden) neededDepth = Number(item.dataset.depth);
    if (matches && item.querySelector(".entry")) found++;
  }
  document.getElementById("found").textContent = `${found} schema${found === 1 ? "" : "s"}`;
}

document.addEventListener("click", ({ target }) => {
  const article = target.closest("article");
  if (target.matches("[data-definition]")) showDefinition(target.dataset.definition);
  else if (target.matches("mark")) choose(article, JSON.parse(target.dataset.keys)[0]);
  else if (target.closest("[data-key]") && !target.matches("a")) {
    choose(article, target.closest("[data-key]").dataset.key);
    revealFirstEvidence(article);
  }
});
document.addEventListener("keydown", ({ key, target }) => {
  if (key === "Enter" && target.matches("[data-key]")) target.click();
});
document.getElementById("search")?.addEventListener("input", ({ target }) => search(target.value));
