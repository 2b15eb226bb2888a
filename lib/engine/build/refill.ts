import type { Stop } from "../schedule/stop";
import type { Filling } from "./filling";
import { squeezeIn } from "./ruins";
import { WISHED_FIRST, type Search } from "./search";

function isWorthTrying(filling: Filling, { prospects }: Search, stop: Stop, day: number): boolean {
  for (const prospect of prospects[day]?.of(filling.on(day)) ?? [])
    if (prospect.stop.index === stop.index) return true;
  return false;
}

/**
 * Fills the gaps greedily, in an order that `shuffle` (0 to 1) upsets. What has been taken out of `was` may go to any
 * day. Anything else has been refused by all but the opened ones.
 */
export function refill(
  filling: Filling,
  opened: number[],
  was: Filling,
  search: Search,
  shuffle: number,
): void {
  const { dice, candidates, openDays } = search;
  const { wished } = filling.ground;
  const queue = candidates
    .filter(({ stop }) => filling.planned[stop.index] === 0)
    .map(({ stop, merit }) => ({
      stop,
      turn: Math.round((merit + 20) * (1 - shuffle * dice.next())) + (wished[stop.index] ? WISHED_FIRST : 0),
    }))
    .sort((a, b) => b.turn - a.turn);
  for (const { stop } of queue) {
    const displaced = was.planned[stop.index] === 1;
    const days = displaced ? openDays : opened;
    if (!wished[stop.index]) {
      filling.add(
        stop,
        days.filter((day) => isWorthTrying(filling, search, stop, day)),
      );
      continue;
    }
    filling.add(stop, days);
    if (!displaced || !filling.isFree(stop)) continue;
    // A round that loses a wish is wasted, so something lesser makes way for it.
    const day = squeezeIn(filling, search, stop);
    if (day !== undefined && !opened.includes(day)) opened.push(day);
  }
}
