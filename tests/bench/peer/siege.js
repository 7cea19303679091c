// The siege that every peer runs. It allocates nothing once it has been made.
export const ENEMIES = 80;
export const TOWERS = 30;
export const TICK_HZ = 60;
export const SNAPSHOT_MS = 50;
export const NO_SHOT = -1;
const PATH = [[0, 100], [1180, 100], [1180, 280], [100, 280], [100, 460], [1180, 460], [1180, 640], [0, 640]];
const STEP = Float64Array.of(40, 60, 80, 100).map((pxPerSecond) => pxPerSecond / TICK_HZ); // by kind
const HP = [400, 250, 150, 100];
const BOUNTY = 5;
const RANGE = 150;
const RELOAD_TICKS = 42;
const SHOT_STEP = 400 / TICK_HZ;
const DAMAGE = 5;
const UNITS_PER_PX = 8;

// Shots are kept by tower, which holds only while each lands before its tower fires again.
if (RANGE / (SHOT_STEP - Math.max(...STEP)) >= RELOAD_TICKS) throw new Error("a tower could have two shots in the air");

const TOWER_X = Float64Array.from({ length: TOWERS }, (_, tower) => 140 + 110 * (tower % 10));
const TOWER_Y = Float64Array.from({ length: TOWERS }, (_, tower) => 190 + 180 * Math.floor(tower / 10));
const SEGMENTS = [];
for (const [i, [toX, toY]] of PATH.slice(1).entries()) {
  const [x, y] = PATH[i];
  const length = Math.hypot(toX - x, toY - y);
  const start = SEGMENTS.at(-1)?.end ?? 0;
  SEGMENTS.push({ x, y, dx: (toX - x) / length, dy: (toY - y) / length, start, end: start + length });
}
const PATH_LENGTH = SEGMENTS.at(-1).end;

export const counters = { ticks: 0, shots: 0 };
export const quantise = (px) => (px * UNITS_PER_PX + 0.5) | 0;

export class Siege {
  gold = 0;
  nextEnemyId = 0;
  nextShotId = 0;

  // By enemy.
  id = new Uint16Array(ENEMIES);
  kind = new Uint8Array(ENEMIES);
  hp = new Int16Array(ENEMIES);
  segment = new Uint8Array(ENEMIES);
  progress = new Float64Array(ENEMIES);
  x = new Float64Array(ENEMIES);
  y = new Float64Array(ENEMIES);

  // By tower.
  reload = Uint8Array.from({ length: TOWERS }, (_, tower) => tower);
  shotId = new Int32Array(TOWERS).fill(NO_SHOT);
  shotX = new Float64Array(TOWERS);
  shotY = new Float64Array(TOWERS);
  target = new Uint8Array(TOWERS);
  targetId = new Uint16Array(TOWERS);

  // The towers whose shots are in the air.
  flying = new Uint8Array(TOWERS);
  flyingCount = 0;

  constructor() {
    for (let enemy = 0; enemy < ENEMIES; enemy++) this.spawn(enemy, (PATH_LENGTH * enemy) / ENEMIES);
  }

  step() {
    counters.ticks++;
    this.walk();
    this.fire();
    for (let i = this.flyingCount - 1; i >= 0; i--) {
      const tower = this.flying[i];
      if (this.fliesOn(tower)) continue;
      this.shotId[tower] = NO_SHOT;
      this.flying[i] = this.flying[--this.flyingCount];
    }
  }

  spawn(enemy, progress) {
    this.id[enemy] = this.nextEnemyId++;
    this.kind[enemy] = this.id[enemy] % HP.length;
    this.hp[enemy] = HP[this.kind[enemy]];
    this.segment[enemy] = 0;
    this.place(enemy, progress);
  }

  place(enemy, progress) {
    let segment = SEGMENTS[this.segment[enemy]];
    while (progress >= segment.end) segment = SEGMENTS[++this.segment[enemy]];
    const along = progress - segment.start;
    this.progress[enemy] = progress;
    this.x[enemy] = segment.x + segment.dx * along;
    this.y[enemy] = segment.y + segment.dy * along;
  }

  walk() {
    for (let enemy = 0; enemy < ENEMIES; enemy++) {
      const progress = this.progress[enemy] + STEP[this.kind[enemy]];
      if (progress >= PATH_LENGTH) this.spawn(enemy, 0);
      else this.place(enemy, progress);
    }
  }

  fire() {
    const { reload } = this;
    for (let tower = 0; tower < TOWERS; tower++) {
      if (reload[tower] > 0 && --reload[tower] > 0) continue;
      const target = this.furthestInRange(TOWER_X[tower], TOWER_Y[tower]);
      if (target < 0) continue;
      counters.shots++;
      reload[tower] = RELOAD_TICKS;
      this.shotId[tower] = this.nextShotId++ & 0xffff;
      this.shotX[tower] = TOWER_X[tower];
      this.shotY[tower] = TOWER_Y[tower];
      this.target[tower] = target;
      this.targetId[tower] = this.id[target];
      this.flying[this.flyingCount++] = tower;
    }
  }

  furthestInRange(fromX, fromY) {
    const { x, y, progress } = this;
    let furthest = -1;
    for (let enemy = 0; enemy < ENEMIES; enemy++) {
      const dx = x[enemy] - fromX;
      const dy = y[enemy] - fromY;
      if (dx * dx + dy * dy <= RANGE * RANGE && (furthest < 0 || progress[enemy] > progress[furthest])) furthest = enemy;
    }
    return furthest;
  }

  // Moves a tower's shot, or lands it. A shot whose target has gone is lost.
  fliesOn(tower) {
    const target = this.target[tower];
    if (this.id[target] !== this.targetId[tower]) return false;
    const dx = this.x[target] - this.shotX[tower];
    const dy = this.y[target] - this.shotY[tower];
    const distance = Math.sqrt(dx * dx + dy * dy);
    if (distance > SHOT_STEP) {
      this.shotX[tower] += (dx * SHOT_STEP) / distance;
      this.shotY[tower] += (dy * SHOT_STEP) / distance;
      return true;
    }
    this.hp[target] -= DAMAGE;
    if (this.hp[target] <= 0) {
      this.gold += BOUNTY;
      this.spawn(target, 0);
    }
    return false;
  }
}
