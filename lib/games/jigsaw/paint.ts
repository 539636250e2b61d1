import { BOX, boxOf, type Cut, outlineOf } from "./cut";

const LONGEST_SIDE = 1600;
const SMALLEST_PIECE = 128;
const RETRY_MS = 2000;

/** Keeps trying until the picture loads, and draws it once so that cutting a piece is a mere copy. */
export function loadPicture(address: string, isWanted: () => boolean): Promise<HTMLCanvasElement> {
  return new Promise((resolve) => {
    const image = new Image();
    image.onerror = () => setTimeout(() => isWanted() && (image.src = address), RETRY_MS);
    image.onload = () => {
      const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
      const canvas = document.createElement("canvas");
      canvas.width = Math.ceil(image.width * scale);
      canvas.height = Math.ceil(image.height * scale);
      canvas.getContext("2d")!.drawImage(image, 0, 0, canvas.width, canvas.height);
      resolve(canvas);
    };
    image.fetchPriority = "low";
    image.src = address;
  });
}

/** A light edge above, a dark one below, and a fine line all round. Widths are in cells. */
const BEVEL = [
  { colour: "#ffffff70", offset: 0.012, width: 0.022 },
  { colour: "#00000048", offset: -0.012, width: 0.022 },
  { colour: "#00000070", offset: 0, width: 0.012 },
];

/** In a contest `picture` holds this piece alone, and `home` is unknown but makes no difference. */
export function paintPiece(
  canvas: HTMLCanvasElement,
  picture: HTMLCanvasElement,
  cut: Cut,
  home = 0,
): void {
  const box = cut.contest ? { left: 0, top: 0, width: 1, height: 1 } : boxOf(cut, home);
  canvas.width = Math.max(SMALLEST_PIECE, picture.width * box.width);
  canvas.height = Math.max(SMALLEST_PIECE, picture.height * box.height);
  const pen = canvas.getContext("2d")!;
  const outline = new Path2D(outlineOf(cut, home));
  pen.scale(canvas.width, canvas.height);
  pen.clip(outline);
  // A picture may have transparent parts, and a piece must not.
  pen.fillStyle = "white";
  pen.fillRect(0, 0, 1, 1);
  pen.drawImage(
    picture,
    -box.left / box.width,
    -box.top / box.height,
    1 / box.width,
    1 / box.height,
  );
  for (const { colour, offset, width } of BEVEL) {
    pen.setTransform(
      new DOMMatrix().scale(canvas.width, canvas.height).translate(offset / BOX, offset / BOX),
    );
    pen.strokeStyle = colour;
    pen.lineWidth = width / BOX;
    pen.stroke(outline);
  }
}
