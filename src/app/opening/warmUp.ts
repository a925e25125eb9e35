/**
 * This runs while the app's script is still on its way. A browser loads its number
 * and text tables and its fonts at first use, and that would otherwise hold up the first key.
 */
new Intl.NumberFormat("en").format(0);
Array.from(new Intl.Segmenter().segment("a"));

const sample = document.documentElement.appendChild(
  document.createElement("p"),
);
sample.innerHTML =
  "a<b>a</b><code>a</code><textarea></textarea><button>a</button><input type=number><svg></svg>";
sample.style.fontFamily = "system-ui";
sample.getBoundingClientRect();
sample.remove();

document.createElement("canvas").getContext("2d")?.measureText("a");
