// A certificate for the tests' own servers on loopback.

import { execFileSync } from "node:child_process";

/**
 * Writes a key and its self-signed certificate for 127.0.0.1, and gives their paths.
 * @param {string} folder
 */
export function makeCertificate(folder) {
  const [key, certificate] = [`${folder}/key.pem`, `${folder}/certificate.pem`];
  const request = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
  const flags = [...request.split(" "), "-addext", "basicConstraints=CA:FALSE", "-keyout", key, "-out", certificate];
  execFileSync("openssl", flags, { stdio: "pipe" });
  return { key, certificate };
}
