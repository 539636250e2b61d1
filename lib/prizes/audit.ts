import { sqlOf } from "@/db/client";
import { database } from "@/lib/runtime/runtime";

export interface Audit {
  promotions: number;
  balances: number;
  faults: string[];
}

/** Recounts every promotion from its awards and codes, and every balance from its ledger, at one moment. */
export function audit(): Promise<Audit> {
  return database().transaction(
    async (tx) => {
      const sql = sqlOf(tx);
      const promotions = await sql`
        select workspaces.key || '/' || promotions.key as name, type, stock, awarded, retired,
          (select count(*)::int from awards where promotion_id = promotions.id and status in ('open', 'accepted')) as held,
          (select count(*)::int from codes where promotion_id = promotions.id) as loaded,
          (select count(*)::int from codes where promotion_id = promotions.id and award_id is null) as unspent,
          (select count(*)::int from awards where promotion_id = promotions.id and status in ('open', 'accepted')
            and not exists (select from codes where award_id = awards.id and code = coalesce(awards.code, code))) as codeless
        from promotions join workspaces on workspaces.id = workspace_id`;
      const [balances] = await sql`
        select count(*)::int as checked, coalesce(array_agg(id::text) filter (where points <> coalesce(total, 0)), '{}') as wrong
        from players left join (select player_id, sum(amount) as total from point_entries group by 1) as ledger on player_id = id
        where points <> 0 or total is not null`;

      const faults = promotions.flatMap(
        ({ name, type, stock, awarded, retired, held, loaded, unspent, codeless }) =>
          [
            awarded !== held + retired &&
              `${awarded} are counted as awarded, but ${held + retired} were`,
            type === "codes" &&
              (loaded !== stock || loaded !== unspent + awarded) &&
              `${loaded} codes are loaded, but ${unspent} are left and ${awarded} awarded`,
            type === "codes" && codeless > 0 && `${codeless} awards lack their code`,
          ].flatMap((fault) => (fault ? `Promotion ${name}: ${fault}.` : [])),
      );
      const wrong = (balances!.wrong as string[]).map(
        (id) => `Player ${id}: the balance differs from its ledger.`,
      );
      return {
        promotions: promotions.length,
        balances: balances!.checked,
        faults: [...faults, ...wrong],
      };
    },
    { isolationLevel: "repeatable read", accessMode: "read only" },
  );
}
