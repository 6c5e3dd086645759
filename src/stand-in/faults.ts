import type { FailRule, Hold, HoldRule, RequestPattern } from "./types.js";

interface Parking {
  rule: HoldRule;
  /** Reports the request's arrival, and resolves on release. */
  park(userAgent: string): Promise<void>;
}

function matches(rule: RequestPattern, method: string, path: string): boolean {
  // Unlike `test`, `search` keeps no position between calls with a global pattern.
  return (rule.method?.toUpperCase() ?? method) === method && path.search(rule.path) !== -1;
}

export class Faults {
  private readonly failures = new Set<{ rule: FailRule; left: number }>();
  private readonly parkings = new Set<Parking>();

  fail(rule: FailRule): () => void {
    const failure = { rule, left: rule.times ?? 1 };
    if (failure.left > 0) this.failures.add(failure);
    return () => void this.failures.delete(failure);
  }

  hold(rule: HoldRule): Hold {
    let arrive = (_userAgent: string): void => {};
    let proceed = (): void => {};
    const reached = new Promise<string>((resolve) => {
      arrive = resolve;
    });
    const released = new Promise<void>((resolve) => {
      proceed = resolve;
    });
    const parking: Parking = {
      rule,
      park(userAgent): Promise<void> {
        arrive(userAgent);
        return released;
      },
    };
    this.parkings.add(parking);
    return {
      reached,
      release: (): void => {
        this.parkings.delete(parking);
        proceed();
      },
    };
  }

  takeFailure(method: string, path: string): FailRule | undefined {
    const failure = [...this.failures].find(({ rule }) => matches(rule, method, path));
    if (failure && --failure.left <= 0) this.failures.delete(failure);
    return failure?.rule;
  }

  takeParking(method: string, path: string): Parking | undefined {
    const parking = [...this.parkings].find(({ rule }) => matches(rule, method, path));
    if (parking) this.parkings.delete(parking);
    return parking;
  }
}
