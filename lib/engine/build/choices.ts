import type { StayDraft } from "../model/draft";
import { mapped } from "../model/one-shape";
import { compareScores } from "../rules/score";
import { worthOf } from "../rules/worth";
import type { DayFrame } from "../schedule/day-frame";
import type { Eatery, Stop } from "../schedule/stop";
import { minutesLate } from "../schedule/timed-day";
import type { Pins } from "../setting/pins";
import type { StaySetting } from "../setting/stay-setting";
import { DayOptions, type DayOption, type Meter, type Tables } from "./day-options";
import type { Filling } from "./filling";

// What the traveller chose goes in first, and what the engine chose last time goes in around it.

function overflows({ traits: { timed } }: DayOption): boolean {
  return minutesLate(timed) > 0;
}

export function tablesNamed(
  { eateries }: StaySetting,
  ids: { lunchId?: string; dinnerId?: string } = {},
): Tables {
  const named = (id?: string): Eatery | undefined => eateries.find(({ restaurant }) => restaurant.id === id);
  return { lunch: named(ids.lunchId), dinner: named(ids.dinnerId) };
}

/** A day's options around the restaurants that the traveller chose, unless those alone would miss a journey. */
export function optionsFor(frame: DayFrame, setting: StaySetting, meter: Meter): DayOptions {
  const options = new DayOptions(frame, tablesNamed(setting, frame.choice), meter);
  return overflows(options.of([])) ? new DayOptions(frame, {}, meter) : options;
}

/** Which day of the stay, from 0, the traveller has put a stop on. */
export type DayOfPin = (stop: Stop) => number | undefined;

export function dayOfPinIn({ placed }: Pins): DayOfPin {
  return ({ pin, sight }) => {
    const dayOfStay = pin && placed.get(sight.id)?.dayOfStay;
    return dayOfStay === undefined ? undefined : dayOfStay - 1;
  };
}

/** The stops that a day had last time and may still have, in the traveller's order where they gave one. */
export function keptStops(
  filling: Filling,
  day: number,
  previous: StayDraft | undefined,
  dayOfPin: DayOfPin,
): Stop[] {
  const { setting } = filling;
  const { choice } = filling.optionsOn(day).frame;
  const drafted = previous?.days.find(({ dayOfStay }) => dayOfStay === day + 1)?.stops ?? [];
  const stops = drafted.flatMap(({ placeId, manner }) => {
    const usual = setting.stops.find(({ sight }) => sight.id === placeId);
    if (!usual || setting.bars[usual.index]) return [];
    if ((dayOfPin(usual) ?? (choice?.locked ? -1 : day)) !== day) return [];
    return [setting.manners[usual.index]?.find((each) => each.manner === manner) ?? usual];
  });
  const rankOf = ({ sight }: Stop): number => choice?.order?.indexOf(sight.id) ?? -1;
  const ordered = stops.filter((stop) => rankOf(stop) >= 0).sort((a, b) => rankOf(a) - rankOf(b));
  return mapped(stops, (stop) => (rankOf(stop) >= 0 ? (ordered.shift() ?? stop) : stop));
}

function bestForced(filling: Filling, day: number, option: DayOption, stop: Stop): DayOption {
  const manners = (filling.setting.manners[stop.index] ?? []).filter(({ manner }) => manner !== "early");
  return manners
    .map((each) => filling.optionsOn(day).forcing(option, each))
    .reduce((best, next) => (compareScores(next, best) > 0 ? next : best));
}

/**
 * Puts a day's pins in among `stops`, whatever rules that breaks. Only the clock refuses: a day may not run into a
 * journey or the next morning, so stops give way, the engine's first. `tables` are the restaurants that the day will get
 * back, without which a stop may seem late for the very hour that it has.
 */
export function placeDay(
  filling: Filling,
  day: number,
  stops: readonly Stop[],
  dayOfPin: DayOfPin,
  tables?: Tables,
): void {
  const { setting, ground } = filling;
  const options = filling.optionsOn(day);
  let option = options.of(stops);
  const isSound = (): boolean =>
    option.faults === 0 ||
    (tables !== undefined && new DayOptions(options.frame, tables).of(option.stops).faults === 0);
  for (const stop of setting.stops) {
    if (dayOfPin(stop) !== day || setting.bars[stop.index]) continue;
    ground.held.add(stop.index);
    const there = option.stops.some(({ index }) => index === stop.index);
    if (there && (stop.pin?.startMinute === undefined || isSound())) continue;
    const placed = bestForced(filling, day, options.without(option, stop), stop);
    if (!there || placed.faults > option.faults) option = placed;
    // A day that is already past its end gets nothing more, however many pins name it.
    while (option.stops.length > 1 && overflows(option))
      option = options.without(option, leastWanted(option));
  }
  while (option.stops.length > 0 && overflows(option)) option = options.without(option, leastWanted(option));
  filling.put(day, option);
}

function leastWanted({ stops }: DayOption): Stop {
  const claim = (stop: Stop): number => worthOf(stop) + (stop.pin ? 1e3 : 0) + (stop.pin?.booked ? 1e4 : 0);
  return stops.reduce((least, stop) => (claim(stop) <= claim(least) ? stop : least));
}

/** A pin that breaks a limit on any day would never be chosen, so it is held on the empty day where it breaks least. */
export function placeAwkwardPins(filling: Filling, previous: StayDraft | undefined): void {
  const { setting, ground } = filling;
  for (const stop of setting.stops) {
    if (!stop.pin || ground.held.has(stop.index) || !filling.isFree(stop)) continue;
    const tries = ground.options.flatMap((options, day) =>
      options.frame.choice?.locked ? [] : [{ day, alone: bestForced(filling, day, options.of([]), stop) }],
    );
    if (tries.some(({ alone }) => alone.faults === 0)) continue;
    const wasOn = previous?.days.find(({ stops }) =>
      stops.some(({ placeId }) => placeId === stop.sight.id),
    )?.dayOfStay;
    const [best] = tries
      .filter(({ day, alone }) => filling.on(day).stops.length === 0 && !overflows(alone) && isOpenFor(alone))
      .sort(
        (a, b) =>
          b.alone.faults - a.alone.faults || Number(b.day + 1 === wasOn) - Number(a.day + 1 === wasOn),
      );
    if (!best) continue;
    ground.held.add(stop.index);
    filling.put(best.day, best.alone);
  }
}

function isOpenFor({ stops, traits }: DayOption): boolean {
  return stops.every(({ index }) => traits.timed.frame.openings[index]);
}
