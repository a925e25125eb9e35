/**
 * This runs while the rest of the page is on its way. A browser loads its fonts and its
 * form controls at first use, and that would otherwise hold up the first key.
 */
const sample = document.documentElement.appendChild(
  document.createElement("p"),
);
sample.innerHTML =
  "a<b>a</b><code>a</code><textarea></textarea><button>a</button><input type=number><svg></svg>";
sample.style.fontFamily = "system-ui";
sample.getBoundingClientRect();
sample.remove();

document.createElement("canvas").getContext("2d")?.measureText("a");
