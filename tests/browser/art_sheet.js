/** Lays the card art out on an empty page, for the tests and for benchmarks/art_sheet.py. */

/**
 * Replace the sheet with rows of cards, and wait until they can be painted.
 * A card is a face such as "SA" or the id of a back.
 */
export async function layOut(rows) {
  const art = await import("/static/art/cards.js");
  const block = (style) => {
    const element = document.createElement("div");
    Object.assign(element.style, style);
    return element;
  };
  const sheet = block({ display: "inline-grid" });
  sheet.id = "sheet";
  for (const row of rows) {
    const { cards, design = "classic", slim = false, width = 140, step = width + 8 } = row;
    await art.loadArt({ design });
    const cloth = block({
      display: "flex",
      justifyContent: "center",
      padding: `8px ${Math.max(0, 8 + width - step)}px 8px 8px`,
      background: "var(--felt)",
    });
    cloth.dataset.theme = row.theme ?? "green";
    cloth.dataset.fourColour = row.four_colour ? "on" : "off";
    for (const card of cards) {
      const height = (width * 7) / (slim ? 4 : 5);
      const place = block({ width: `${width}px`, height: `${height}px`, marginRight: `${step - width}px` });
      place.append(card.length === 2 ? art.cardFace(card, { design, slim }) : art.cardBack(card, { slim }));
      cloth.append(place);
    }
    sheet.append(cloth);
  }
  document.getElementById("sheet")?.remove();
  document.body.append(sheet);
  await Promise.all([...sheet.querySelectorAll("img")].map((image) => image.decode()));
}
