import { GamepadReader } from './gamepad.ts';

/** By seat, the place of its gamepad. They are kept from one match to the next. */
const places: (number | undefined)[] = [undefined, undefined];

export const padOf = (seat: number): number | undefined => places[seat];

export const swapPads = (): void => void places.reverse();

addEventListener('gamepaddisconnected', () => {
  const pads = navigator.getGamepads();
  places.forEach(
    (place, seat) => place !== undefined && !pads[place] && (places[seat] = undefined),
  );
});

/** Lets each gamepad join one of two seats by a press. */
export class PadJoiner {
  readonly #reader = new GamepadReader();

  /** A pad takes the first of `seats` that has none. Tells whether one did. */
  poll(seats: number[]): boolean {
    const isFree = (place: number) => !places.includes(place);
    const { pressedOn } = this.#reader.read({ isRead: isFree, countsFirstPress: true });
    const empty = seats.filter((seat) => places[seat] === undefined);
    const joining = pressedOn.slice(0, empty.length);
    joining.forEach((place, turn) => (places[empty[turn]] = place));
    return joining.length > 0;
  }
}
