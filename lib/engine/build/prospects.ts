import { areaOf } from "../rules/day-shape";
import { loadPoints } from "../rules/energy";
import { POINTS_A_MINUTE_OF_TRAVEL } from "../rules/movement";
import { stakeOf } from "../rules/timing";
import { hurryPoints } from "../rules/worth";
import type { DayFrame } from "../schedule/day-frame";
import { minutesBetween } from "../schedule/rides";
import { isEvent, type Stop } from "../schedule/stop";
import type { DayOption, DayOptions } from "./day-options";

// Timing a day is the search's great cost, so it first guesses what a further stop would add. A guess only decides
// what is tried: every day that is kept has been timed and scored by the rules themselves.

export interface Prospect {
  readonly stop: Stop;
  /** In points of taste. */
  readonly gain: number;
}

/** A stop with best hours usually gets most of them, and a crowded one sometimes gets a quiet hour. */
const SHARE_OF_THE_STAKE = 0.3;
const CHANCE_OF_QUIET = 4;

function hopeFromTiming(stop: Stop): number {
  const { best, crowded } = stop.sight;
  const hours = best ? SHARE_OF_THE_STAKE * stakeOf(stop) : crowded ? CHANCE_OF_QUIET : 0;
  return hours + hurryPoints(stop, stop.minutes, stop.minutes);
}

function passesNear(stops: readonly Stop[], stop: Stop): boolean {
  const area = areaOf(stop);
  if (!area || isEvent(stop)) return true;
  let placed = false;
  for (const other of stops) {
    const there = areaOf(other);
    if (!there || isEvent(other)) continue;
    if (there === area || there.neighbourIds.includes(area.id)) return true;
    placed = true;
  }
  return !placed;
}

function pointsFor(visitMinutes: number, travelMinutes: number, frame: DayFrame): number {
  return POINTS_A_MINUTE_OF_TRAVEL * travelMinutes + loadPoints(visitMinutes, travelMinutes, frame);
}

/** What one day's options could gain from each of a stay's free stops. */
export class Prospects {
  private readonly onAnyOption: Prospect[] = [];
  private readonly known = new Map<DayOption, readonly Prospect[]>();

  constructor(
    private readonly options: DayOptions,
    stops: readonly Stop[],
  ) {
    for (const stop of stops) {
      const { faults, merit } = options.scoreOf(stop);
      if (faults === 0) this.onAnyOption.push({ stop, gain: merit + hopeFromTiming(stop) });
    }
  }

  /** The stops, in each of their manners, that lie near enough to join this option. */
  of(option: DayOption): readonly Prospect[] {
    let prospects = this.known.get(option);
    if (!prospects) this.known.set(option, (prospects = this.guess(option)));
    return prospects;
  }

  private guess({ stops, traits: { visitMinutes } }: DayOption): Prospect[] {
    const { frame } = this.options;
    const { hotel, rideBetween } = frame.around;
    let travelMinutes = 0;
    let at = hotel;
    for (const { entry, exit } of stops) {
      travelMinutes += minutesBetween(rideBetween, at, entry);
      at = exit ?? at;
    }
    travelMinutes += minutesBetween(rideBetween, at, hotel);
    const before = pointsFor(visitMinutes, travelMinutes, frame);

    const prospects: Prospect[] = [];
    for (const { stop, gain } of this.onAnyOption) {
      if (!passesNear(stops, stop)) continue;
      let detour = Infinity;
      for (let place = 0; place <= stops.length; place++)
        detour = Math.min(detour, this.options.detourMinutes(stops, stop, place));
      const after = pointsFor(visitMinutes + stop.minutes, travelMinutes + detour, frame);
      prospects.push({ stop, gain: Math.round(gain + after - before) });
    }
    return prospects;
  }
}
