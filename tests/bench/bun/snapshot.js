// Snapshots, as differences from what the client expects: that everything repeats its last move. Nothing is lost.
//
// There is a slot for each enemy, and then one for each tower's shot. A snapshot is the gold gained, and then for each
// slot that is not as expected: (slots skipped << 5 | a bit for each field that differs), and those differences.
// Every number is a varint, and a difference is zigzagged.
import { ENEMIES, NO_SHOT, TOWERS, quantise } from "../peer/siege.js";

const SLOTS = ENEMIES + TOWERS;
const [ID, KIND, HP, X, Y, MOVE_X, MOVE_Y] = [0, 1, 2, 3, 4, 5, 6];
const SENT_FIELDS = 5;
const STRIDE = 7;
const LONGEST_VARINT = 5;

// One buffer serves all matches, since `send` copies. It takes no length, so a view of each length is kept.
const buffer = new Uint8Array((1 + SLOTS * (1 + SENT_FIELDS)) * LONGEST_VARINT);
const views = new Array(buffer.length + 1).fill(null);

function putVarint(end, value) {
  for (; value > 0x7f; value >>>= 7) buffer[end++] = value | 0x80;
  buffer[end] = value;
  return end + 1;
}

const putDifference = (end, value) => (value === 0 ? end : putVarint(end, (value << 1) ^ (value >> 31)));
const bit = (field, difference) => (difference === 0 ? 0 : 1 << field);

// What a client knows. The server keeps one for each client, and both ends change theirs through `advance` alone.
class Picture {
  slots = new Int32Array(SLOTS * STRIDE);
  gold = 0;

  advance(at, id, kind, hp, x, y) {
    const { slots } = this;
    slots[at + X] += x += slots[at + MOVE_X];
    slots[at + Y] += y += slots[at + MOVE_Y];
    // A newcomer's jump from where the slot's last holder was is no move to repeat.
    slots[at + MOVE_X] = id === 0 ? x : 0;
    slots[at + MOVE_Y] = id === 0 ? y : 0;
    slots[at + ID] += id;
    slots[at + KIND] += kind;
    slots[at + HP] += hp;
  }
}

export class Encoder extends Picture {
  // The result is good until the next call on any encoder.
  encode(siege) {
    const { slots } = this;
    let end = putVarint(0, siege.gold - this.gold);
    this.gold = siege.gold;
    for (let slot = 0, skipped = 0; slot < SLOTS; slot++) {
      const at = slot * STRIDE;
      let id, kind = 0, hp = 0, x = 0, y = 0;
      if (slot < ENEMIES) {
        id = siege.id[slot] - slots[at + ID];
        kind = siege.kind[slot] - slots[at + KIND];
        hp = siege.hp[slot] - slots[at + HP];
        x = quantise(siege.x[slot]) - slots[at + X] - slots[at + MOVE_X];
        y = quantise(siege.y[slot]) - slots[at + Y] - slots[at + MOVE_Y];
      } else {
        const tower = slot - ENEMIES;
        id = siege.shotId[tower] - slots[at + ID];
        if (siege.shotId[tower] !== NO_SHOT) {
          x = quantise(siege.shotX[tower]) - slots[at + X] - slots[at + MOVE_X];
          y = quantise(siege.shotY[tower]) - slots[at + Y] - slots[at + MOVE_Y];
        }
      }
      this.advance(at, id, kind, hp, x, y);
      if ((id | kind | hp | x | y) === 0) {
        skipped++;
        continue;
      }
      const fields = bit(ID, id) | bit(KIND, kind) | bit(HP, hp) | bit(X, x) | bit(Y, y);
      end = putVarint(end, (skipped << SENT_FIELDS) | fields);
      end = putDifference(end, id);
      end = putDifference(end, kind);
      end = putDifference(end, hp);
      end = putDifference(end, x);
      end = putDifference(end, y);
      skipped = 0;
    }
    return (views[end] ??= buffer.subarray(0, end));
  }
}

export class Decoder extends Picture {
  decode(bytes) {
    let read = 0;
    function varint() {
      let value = 0;
      for (let shift = 0; ; shift += 7) {
        value |= (bytes[read] & 0x7f) << shift;
        if ((bytes[read++] & 0x80) === 0) return value;
      }
    }
    function difference(head, field) {
      const value = head & (1 << field) ? varint() : 0;
      return (value >>> 1) ^ -(value & 1);
    }

    this.gold += varint();
    let slot = 0;
    const passTo = (next) => {
      while (slot < next) this.advance(slot++ * STRIDE, 0, 0, 0, 0, 0);
    };
    while (read < bytes.length) {
      const head = varint();
      passTo(slot + (head >> SENT_FIELDS));
      this.advance(slot++ * STRIDE, ...[ID, KIND, HP, X, Y].map((field) => difference(head, field)));
    }
    passTo(SLOTS);
  }

  state() {
    const all = Array.from({ length: SLOTS }, (_, slot) => {
      const [id, kind, hp, x, y] = this.slots.subarray(slot * STRIDE);
      return slot < ENEMIES ? { id, kind, hp, x, y } : { id, x, y };
    });
    const shots = all.slice(ENEMIES).filter(({ id }) => id !== NO_SHOT);
    return { enemies: all.slice(0, ENEMIES), shots, gold: this.gold };
  }
}

// What `Decoder.state` must give, taken straight from the siege.
export function stateOf(siege) {
  const enemies = Array.from(siege.id, (id, i) => (
    { id, kind: siege.kind[i], hp: siege.hp[i], x: quantise(siege.x[i]), y: quantise(siege.y[i]) }));
  const shots = Array.from(siege.shotId, (id, i) => ({ id, x: quantise(siege.shotX[i]), y: quantise(siege.shotY[i]) }));
  return { enemies, shots: shots.filter(({ id }) => id !== NO_SHOT), gold: siege.gold };
}
