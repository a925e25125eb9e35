import { MINUTE } from "../../../core/time";
import {
  PAIRING_LASTS,
  SENDS_FOR,
} from "../../../features/classes/model/limits";
import { refuse, type Context, type Handlers } from "../context";
import { flag } from "../database/tables";
import { keepSignIn } from "../devices";
import { invite } from "../invitations";
import { endOf } from "../visitors";

/** Another tab may still be closing a round. */
const LAST_WORDS = 10 * MINUTE;

async function signOutDevice(
  { db, me, tell }: Context,
  device: string,
): Promise<undefined> {
  const found = await db
    .updateTable("devices")
    .set({ token_hash: null })
    .where("id", "=", device)
    .where("person_id", "=", me.id)
    .returning("id")
    .executeTakeFirst();
  if (found === undefined) refuse("forbidden");
  tell({ kind: "standing", person: me.id });
}

async function renew(
  { db, me, jar, now }: Context,
  isOwn: boolean,
): Promise<undefined> {
  await db
    .updateTable("devices")
    .set({ used_at: now, is_own: flag(isOwn) })
    .where("id", "=", me.device)
    .execute();
  keepSignIn(jar, jar.token() ?? "", isOwn);
  const sender = jar.token(me.id);
  if (sender) jar.keep(sender, SENDS_FOR, me.id);
}

export const ownDevices: Handlers<
  | "signOut"
  | "forget"
  | "stillHere"
  | "devices"
  | "claimDevice"
  | "dropDevice"
  | "pair"
> = {
  async signOut(_, context) {
    await signOutDevice(context, context.me.device);
    // By now the cookie may be the next person's.
    if (!context.me.onlySends) context.jar.keep("", 0);
  },

  forget(_, { jar, me }) {
    if (me.onlySends) jar.keep(jar.token(me.id) ?? "", LAST_WORDS, me.id);
    return Promise.resolve(undefined);
  },

  stillHere: (_, context) => renew(context, context.me.isOwn),
  claimDevice: ({ isOwn }, context) => renew(context, isOwn),
  dropDevice: ({ device }, context) => signOutDevice(context, device),

  async devices(_, { db, me, now }) {
    const devices = await db
      .selectFrom("devices")
      .select(["id", "label", "is_own", "used_at as usedAt"])
      .where("person_id", "=", me.id)
      .where("token_hash", "is not", null)
      .orderBy("used_at", "desc")
      .execute();
    return devices
      .filter(({ is_own, usedAt }) => now < endOf({ isOwn: !!is_own, usedAt }))
      .map(({ id, label, usedAt }) => ({
        id,
        label,
        usedAt,
        isThis: id === me.device,
      }));
  },

  async pair(_, context) {
    const { me, classAddress: address } = context;
    const pairing = { role: me.role, person: me.id, lasts: PAIRING_LASTS };
    return { secret: await invite(context, pairing), address };
  },
};
