import { X509Certificate } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import path from "node:path";
import { createSecureContext } from "node:tls";
import { InputError } from "../src/refusal";
import type { Credentials } from "./static-server";

// Trusting a new authority is the user's decision, so we name the command and never run it.
const INSTALL = `Run "npx office-addin-dev-certs install"`;

/** The certificate and key that were named, or else Microsoft's development certificate. */
export async function loadCredentials(certFile?: string, keyFile?: string): Promise<Credentials> {
  if (certFile !== undefined && keyFile !== undefined) {
    return readCredentials(certFile, keyFile, "Renew it");
  }
  if (certFile !== undefined || keyFile !== undefined) {
    throw new InputError("Give --cert and --key together.");
  }
  const stem = path.join(homedir(), ".office-addin-dev-certs", "localhost");
  if (!existsSync(`${stem}.crt`)) {
    throw new InputError(
      `Excel needs HTTPS, and there is no development certificate. ${INSTALL} to make and ` +
        `trust one, give --cert and --key, or use --http for the wizard in a browser.`,
    );
  }
  return readCredentials(`${stem}.crt`, `${stem}.key`, `${INSTALL} to renew it`);
}

/** Excel shows only a blank pane for a bad certificate, so its faults are named here. */
async function readCredentials(certFile: string, keyFile: string, renewal: string) {
  const credentials = { cert: await readFile(certFile), key: await readFile(keyFile) };
  let certificate: X509Certificate;
  try {
    createSecureContext(credentials);
    certificate = new X509Certificate(credentials.cert);
  } catch {
    throw new InputError(`${certFile} and ${keyFile} are not a PEM certificate and its plain key.`);
  }
  if (new Date(certificate.validTo) < new Date()) {
    throw new InputError(`${certFile} expired on ${certificate.validTo}. ${renewal}.`);
  }
  if (!certificate.checkHost("localhost", { subject: "never" })) {
    throw new InputError(`${certFile} does not list localhost among its alternative names.`);
  }
  return credentials;
}
