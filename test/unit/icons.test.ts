import { expect } from 'chai';

const GROUND = '21,18,42,255';

const fileOf = async (path) => (await fetch(`/public/${path}`)).blob();

async function pixelsOf(name) {
  const image = await createImageBitmap(await fileOf(`icons/${name}.png`));
  const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  return pen.getImageData(0, 0, image.width, image.height);
}

describe('The icons', () => {
  it('have the sizes that installing asks for', async () => {
    const sizes = {
      'icon-192': 192,
      'icon-512': 512,
      'maskable-512': 512,
      'apple-touch-icon': 180,
    };
    for (const [name, size] of Object.entries(sizes)) {
      expect(await pixelsOf(name)).to.include({ width: size, height: size });
    }
  });

  it('include a favicon under 1 kB', async () => {
    expect((await fileOf('icon.svg')).size).to.be.within(100, 999);
  });

  it('are opaque for iOS', async () => {
    const { data } = await pixelsOf('apple-touch-icon');
    expect(data.every((value, index) => index % 4 < 3 || value === 255)).to.be.true;
  });

  it('fill the safe circle of a mask, and leave plain ground outside it', async () => {
    const { data, width } = await pixelsOf('maskable-512');
    let reach = 0;
    for (let pixel = 0; pixel < width * width; pixel++) {
      if (data.subarray(pixel * 4, pixel * 4 + 4).join() === GROUND) continue;
      const [x, y] = [(pixel % width) / width, Math.floor(pixel / width) / width];
      reach = Math.max(reach, Math.hypot(x - 0.5, y - 0.5));
    }
    expect(reach).to.be.within(0.3, 0.4);
  });
});
