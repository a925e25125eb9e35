import type { RequestName } from "../../../features/classes/model/requests";
import type { Handlers } from "../context";
import { admin } from "./admin";
import { classes } from "./classes";
import { marking } from "./marking";
import { ownDevices } from "./ownDevices";
import { pupils } from "./pupils";
import { reports } from "./reports";
import { signIn } from "./signIn";
import { sync } from "./sync";
import { work } from "./work";

export const HANDLERS: Handlers<RequestName> = {
  ...signIn,
  ...ownDevices,
  ...sync,
  ...classes,
  ...pupils,
  ...work,
  ...marking,
  ...reports,
  ...admin,
};
