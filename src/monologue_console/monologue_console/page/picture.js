// A camera frame, with the detector's boxes over it.

import { element } from "./dom.js";

export class Picture {
  #host;
  #canvas = Object.assign(element("canvas"), { width: 640, height: 480, role: "img" });
  #overlay = element("ul", "boxes");
  #look = { boxes: [] };

  constructor(host, label) {
    this.#host = host;
    this.#canvas.ariaLabel = label;
    this.#overlay.ariaLabel = "Detections";
    host.append(this.#canvas, this.#overlay);
    new ResizeObserver(() => this.mark(this.#look)).observe(host);
  }

  async draw(blob) {
    const image = await createImageBitmap(blob);
    const canvas = this.#canvas;
    if (canvas.width !== image.width || canvas.height !== image.height) {
      Object.assign(canvas, { width: image.width, height: image.height });
      this.#host.style.setProperty("--shape", image.width / image.height);
      this.mark(this.#look);
    }
    canvas.getContext("2d").drawImage(image, 0, 0);
    image.close();
  }

  /** `size` is that of the image in which the boxes were found, if it was another. */
  mark(look) {
    this.#look = look;
    const [width, height] = look.size ?? [this.#canvas.width, this.#canvas.height];
    const percent = (pixels, whole) => `${(100 * pixels) / whole}%`;
    const marks = look.boxes.map(({ label, score, box: [left, top, right, bottom] }) => {
      const sure = element("small", "", score === null ? "" : ` ${Math.round(100 * score)}%`);
      const mark = element("li", "", element("span", "", label, sure));
      mark.style.left = percent(left, width);
      mark.style.top = percent(top, height);
      mark.style.width = percent(right - left, width);
      mark.style.height = percent(bottom - top, height);
      return mark;
    });
    this.#overlay.replaceChildren(...marks);
    untangle(marks.map((mark) => mark.firstChild));
  }
}

/** In a tower or a bowl, labels would cover one another: move each to a side that is free. */
function untangle(labels) {
  const taken = labels.map((label) => label.parentNode.getBoundingClientRect());
  for (const [index, label] of labels.entries()) {
    const covered = (side) => {
      label.className = side;
      const own = label.getBoundingClientRect();
      const frame = label.closest(".boxes").getBoundingClientRect();
      const cutOff = own.width * own.height - overlap(own, frame);
      const areas = taken.map((other, at) => (at === index ? 0 : overlap(own, other)));
      const share = areas.reduce((sum, area) => sum + area, cutOff) / (own.width * own.height);
      return share > 0.05 ? share : 0;
    };
    const sides = ["above", "below", "right", "left"];
    const shares = sides.map(covered);
    label.className = sides[shares.indexOf(Math.min(...shares))];
    taken.push(label.getBoundingClientRect());
  }
}

function overlap(one, other) {
  const width = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  const height = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
  return Math.max(width, 0) * Math.max(height, 0);
}
