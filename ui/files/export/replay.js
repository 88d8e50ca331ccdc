// Lets each drawing of an exported page draw itself again.

const LONGEST_MS = 4000, SHORTEST_PATH_MS = 10;

/** @param {Element} button */
function replay(button) {
  const paths = [...button.querySelectorAll("path")];
  const lengths = paths.map(path => Math.max(Number(path.dataset.ms), SHORTEST_PATH_MS));
  const pace = Math.min(0.5, LONGEST_MS / lengths.reduce((sum, ms) => sum + ms, 0));
  let delay = 0;
  paths.forEach((path, index) => {
    const duration = lengths[index] * pace, whole = path.getTotalLength() + 1;
    path.getAnimations().forEach(animation => animation.cancel());
    path.animate(
      {visibility: ["hidden", "visible"], strokeDasharray: [whole, whole], strokeDashoffset: [whole, 0]},
      {delay, duration, fill: "backwards"});
    delay += duration;
  });
}

const comingIntoView = new IntersectionObserver(seen => {
  for (const {target} of seen.filter(entry => entry.isIntersecting)) {
    comingIntoView.unobserve(target);
    replay(target);
  }
});
for (const button of document.querySelectorAll("button")) {
  button.onclick = () => replay(button);
  if (!matchMedia("(prefers-reduced-motion)").matches) comingIntoView.observe(button);
}
