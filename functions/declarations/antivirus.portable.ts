import { IN_GUEST_LOSS } from "../../src/curves/antivirus";
import { VSIMAX_WITH_AGENTLESS, VSIMAX_WITHOUT_ANTIVIRUS } from "../../src/measurements/antivirus";
import type { Model } from "../../src/workbook/blueprint";
import { firstOf } from "../../src/workbook/formula";
import { constant } from "../../src/workbook/quantities";
import { rank, readNumber, type PortableForm } from "../adapter/portable-form";
import { vsimax } from "./antivirus";

export const ANTIVIRUS_TABLES: Model = {
  vsimaxUnprotected: constant("VSImax without antivirus", VSIMAX_WITHOUT_ANTIVIRUS, "Published."),
  vsimaxAgentless: constant("VSImax with agentless antivirus", VSIMAX_WITH_AGENTLESS, "Published."),
  inGuestLoss: constant("Users lost to in-guest antivirus", IN_GUEST_LOSS, "Assumption.", "0%"),
};

export const vsimaxAvPenalty: PortableForm = (arg, step) => {
  const users = readNumber(vsimax, arg(0), step);
  const kind = arg(1);
  const isAgentless = step("Antivirus is agentless", `OR(${kind}&""="",${kind}="agentless")`);
  const share = step(
    "Share of users lost",
    firstOf(
      [isAgentless, "([vsimaxUnprotected]-[vsimaxAgentless])/[vsimaxUnprotected]"],
      [`${kind}="in-guest"`, "[inGuestLoss]"],
      [`${kind}="none"`, "0"],
      [`AND(ISNUMBER(${kind}),${kind}>0,${kind}<1)`, kind],
      '"not allowed"',
    ),
  );
  return {
    isValid: [...users.isValid, `ISNUMBER(${share})`],
    hasData: [],
    value: `${users.value}*${share}`,
    basis: `IF(AND(${isAgentless},${users.value}=[vsimaxUnprotected]),${rank("measured")},${rank("estimated")})`,
  };
};
